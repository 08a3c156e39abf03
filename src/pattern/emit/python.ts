import { type Dialect, indent } from './dialect.js';

const IS_PRIME = `def is_prime(n):
    """Miller-Rabin. These bases decide every number below 3.3e24."""
    if n < 2:
        return False
    odd = (n - 1) // ((n - 1) & (1 - n))
    for base in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41):
        if n % base == 0:
            return n == base
        x, exponent = pow(base, odd, n), odd
        if x == 1:
            continue
        while x != n - 1 and 2 * exponent < n - 1:
            x, exponent = x * x % n, 2 * exponent
        if x != n - 1:
            return False
    return True`;

const LEAST_FACTOR = `def least_factor(n):
    """Trial division, then Pollard's rho."""
    from math import gcd
    for divisor in range(2, 256):
        if n < 2 or n % divisor == 0:
            return min(n, divisor)
    if is_prime(n):
        return n
    for shift in range(1, n):
        slow, fast, divisor = 2, 2, 1
        while divisor == 1:
            slow = (slow * slow + shift) % n
            fast = ((fast * fast + shift) ** 2 + shift) % n
            divisor = gcd(slow - fast, n)
        if divisor != n:
            return min(least_factor(divisor), least_factor(n // divisor))`;

const PRIME_COUNT = `def prime_count(n):
    """Lucy's sieve, in O(n^(3/4))."""
    from math import isqrt
    if n < 2:
        return 0
    root = isqrt(n)
    low = [k - 1 for k in range(root + 1)]
    high = [0] + [n // k - 1 for k in range(1, root + 1)]
    for p in range(2, root + 1):
        before = low[p - 1]
        if low[p] == before:
            continue
        for k in range(1, min(root, n // (p * p)) + 1):
            high[k] -= (high[k * p] if k * p <= root else low[n // (k * p)]) - before
        for k in range(root, p * p - 1, -1):
            low[k] -= low[k // p] - before
    return high[1]`;

const CANCELLED = `def cancelled_list(a):
    stack = []
    for x in a:
        if stack and stack[-1] == x:
            stack.pop()
        else:
            stack.append(x)
    return stack`;

const INDENT = '    ';

export const PYTHON: Dialect = {
  comment: '#',
  operators: { '/': '//', '&&': 'and', '||': 'or' },
  number: String,
  truth: value => (value ? 'True' : 'False'),
  not: test => `not ${test}`,
  choice: (test, yes, no) => `${yes} if ${test} else ${no}`,
  shifted: value => value,
  lookup: (table, index) => `${table}[${index}]`,
  contains: (set, item) => `(${item} in ${set})`,
  table: (name, entries) => `${name} = [${entries}]`,
  set: (name, members) => `${name} = {${members}}`,
  map: (name, entries) => `${name} = {${entries}}`,
  entry: (key, value) => `${key}: ${value}`,
  mapped: (map, key) => `${map}[${key}]`,
  declare: (name, value) => `${name} = ${value}`,
  statement: text => text,
  block: (keyword, test, body) => [`${keyword} ${test}:`, ...indent(body, INDENT)],
  arrange: (orders, picks) =>
    `${orders[0].join(', ')} = ${picks === 'least' ? 'min' : 'max'}(${orders.map(order => `(${order.join(', ')})`).join(', ')})`,
  length: list => `len(${list})`,
  declareList: (name, string) => `${name} = ${string ? `[ord(letter) for letter in ${string}]` : '[]'}`,
  append: (list, entry) => `${list}.append(${entry})`,
  eachPlace: (list, body) => [`for i in range(len(${list})):`, ...indent(body, INDENT)],
  routine: ({ name, parameters }, body) => [`def ${name}(${parameters.join(', ')}):`, ...indent(body, INDENT)],
  natives: {
    is_prime: IS_PRIME,
    least_factor: LEAST_FACTOR,
    prime_count: PRIME_COUNT,
    sorted: 'def sorted_list(a):\n    return sorted(a)',
    cancelled: CANCELLED,
  },
  file: definitions => definitions,
};
