import { braced, bracedBlock, type Dialect, type Signature } from './dialect.js';

const IS_PRIME = `// Miller-Rabin. These bases decide every 64-bit number.
bool is_prime(Int n) {
  if (n < 2) return false;
  for (int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
    if (n % base == 0) return n == base;
    Int odd = (n - 1) / ((n - 1) & (1 - n)), x = 1;
    for (Int square = base, rest = odd; rest > 0; rest /= 2, square = square * square % n) {
      if (rest % 2 == 1) x = x * square % n;
    }
    if (x == 1) continue;
    for (; x != n - 1 && 2 * odd < n - 1; odd *= 2) x = x * x % n;
    if (x != n - 1) return false;
  }
  return true;
}`;

const LEAST_FACTOR = `// Trial division, then Pollard's rho.
Int least_factor(Int n) {
  for (int divisor = 2; divisor < 256; divisor++) {
    if (n < 2 || n % divisor == 0) return n < 2 ? n : divisor;
  }
  if (is_prime(n)) return n;
  for (int shift = 1;; shift++) {
    Int slow = 2, fast = 2;
    long long divisor = 1;
    while (divisor == 1) {
      slow = (slow * slow + shift) % n;
      for (int step = 0; step < 2; step++) fast = (fast * fast + shift) % n;
      divisor = n;
      for (long long rest = slow > fast ? slow - fast : fast - slow; rest > 0; std::swap(divisor, rest)) divisor %= rest;
    }
    if (divisor != n) return std::min(least_factor(divisor), least_factor(n / divisor));
  }
}`;

const PRIME_COUNT = `// Lucy's sieve, in O(n^(3/4)).
Int prime_count(long long n) {
  if (n < 2) return 0;
  long long root = 1;
  while ((root + 1) * (root + 1) <= n) root++;
  std::vector<long long> low(root + 1), high(root + 1);
  for (long long k = 1; k <= root; k++) low[k] = k - 1, high[k] = n / k - 1;
  for (long long p = 2; p <= root; p++) {
    long long before = low[p - 1];
    if (low[p] == before) continue;
    for (long long k = 1; k <= root && k * p * p <= n; k++) {
      high[k] -= (k * p <= root ? high[k * p] : low[n / (k * p)]) - before;
    }
    for (long long k = root; k >= p * p; k--) low[k] -= low[k / p] - before;
  }
  return high[1];
}`;

const HEADERS = ['algorithm', 'map', 'set', 'vector'];

function head({ name, parameters, isTest }: Signature, integer: string): string {
  return `${isTest ? 'bool' : integer} ${name}(${parameters.map(parameter => `${integer} ${parameter}`).join(', ')})`;
}

export const CPP: Dialect = {
  comment: '//',
  operators: {},
  number: String,
  truth: String,
  not: test => `!${test}`,
  choice: (test, yes, no) => `${test} ? ${yes} : ${no}`,
  shifted: value => `Int(${value})`,
  lookup: (table, index) => `${table}[${index}]`,
  contains: (set, item) => `${set}.count(${item})`,
  table: (name, entries) => `const long long ${name}[] = {${entries}};`,
  set: (name, members) => `const std::set<Int> ${name} = {${members}};`,
  map: (name, entries, isTest) => `const std::map<Int, ${isTest ? 'bool' : 'Int'}> ${name} = {${entries}};`,
  entry: (key, value) => `{${key}, ${value}}`,
  mapped: (map, key) => `${map}.at(${key})`,
  declare: (name, value) => `Int ${name} = ${value};`,
  statement: text => `${text};`,
  block: bracedBlock,
  routine: (signature, body) => braced(head(signature, 'Int'), body),
  natives: { is_prime: IS_PRIME, least_factor: LEAST_FACTOR, prime_count: PRIME_COUNT },
  file: (definitions, main) =>
    [
      '// For arguments up to 2^62, with GCC or Clang.',
      ...HEADERS.map(header => `#include <${header}>`),
      `\nnamespace ${main.name}_pattern {\n\nusing Int = __int128;\n\n${definitions}\n\n}\n`,
      `${head(main, 'long long')} { return ${main.name}_pattern::${main.name}(${main.parameters.join(', ')}); }`,
    ].join('\n'),
};
