import { braced, bracedBlock, type Dialect } from './dialect.js';

const IS_PRIME = `// Miller-Rabin. These bases decide every number below 3.3e24.
function is_prime(n: bigint): boolean {
  if (n < 2n) return false;
  for (const base of [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n]) {
    if (n % base === 0n) return n === base;
    let odd = (n - 1n) / ((n - 1n) & (1n - n));
    let x = 1n;
    for (const bit of odd.toString(2)) x = (x * x * (bit === '1' ? base : 1n)) % n;
    if (x === 1n) continue;
    for (; x !== n - 1n && 2n * odd < n - 1n; odd *= 2n) x = (x * x) % n;
    if (x !== n - 1n) return false;
  }
  return true;
}`;

const LEAST_FACTOR = `// Trial division, then Pollard's rho.
function least_factor(n: bigint): bigint {
  if (n < 2n) return n;
  for (let divisor = 2n; divisor < 256n; divisor++) if (n % divisor === 0n) return divisor;
  if (is_prime(n)) return n;
  for (let shift = 1n; ; shift++) {
    let [slow, fast, divisor] = [2n, 2n, 1n];
    while (divisor === 1n) {
      slow = (slow * slow + shift) % n;
      fast = ((fast * fast + shift) ** 2n + shift) % n;
      divisor = n;
      for (let rest = (slow - fast + n) % n; rest > 0n; ) [divisor, rest] = [rest, divisor % rest];
    }
    if (divisor === n) continue;
    const [first, second] = [least_factor(divisor), least_factor(n / divisor)];
    return first < second ? first : second;
  }
}`;

const PRIME_COUNT = `// Lucy's sieve, in O(n^(3/4)).
function prime_count(limit: bigint): bigint {
  if (limit < 2n) return 0n;
  const n = Number(limit);
  const root = Math.floor(Math.sqrt(n));
  const low = Float64Array.from({ length: root + 1 }, (_, k) => k - 1);
  const high = low.map((_, k) => Math.floor(n / k) - 1);
  for (let p = 2; p <= root; p++) {
    const before = low[p - 1];
    if (low[p] === before) continue;
    for (let k = 1; k <= root && k * p * p <= n; k++) {
      high[k] -= (k * p <= root ? high[k * p] : low[Math.floor(n / (k * p))]) - before;
    }
    for (let k = root; k >= p * p; k--) low[k] -= low[Math.floor(k / p)] - before;
  }
  return BigInt(high[1]);
}`;

const SORTED = `function sorted_list(a: readonly bigint[]): bigint[] {
  return [...a].sort((x, y) => (x < y ? -1 : x > y ? 1 : 0));
}`;

const CANCELLED = `function cancelled_list(a: readonly bigint[]): bigint[] {
  const stack: bigint[] = [];
  for (const x of a) {
    if (stack[stack.length - 1] === x) stack.pop();
    else stack.push(x);
  }
  return stack;
}`;

const typeOf = (isTest: boolean): string => (isTest ? 'boolean' : 'bigint');

export const TYPESCRIPT: Dialect = {
  comment: '//',
  operators: { '==': '===', '!=': '!==' },
  number: value => `${value}n`,
  truth: String,
  not: test => `!${test}`,
  choice: (test, yes, no) => `${test} ? ${yes} : ${no}`,
  shifted: value => value,
  lookup: (table, index) => `${table}[Number(${index})]`,
  contains: (set, item) => `${set}.has(${item})`,
  table: (name, entries) => `const ${name} = [${entries}];`,
  set: (name, members) => `const ${name} = new Set([${members}]);`,
  map: (name, entries, isTest) => `const ${name} = new Map<bigint, ${typeOf(isTest)}>([${entries}]);`,
  entry: (key, value) => `[${key}, ${value}]`,
  mapped: (map, key) => `${map}.get(${key})!`,
  declare: (name, value) => `let ${name} = ${value};`,
  statement: text => `${text};`,
  block: bracedBlock,
  arrange(orders, picks) {
    const tuples = orders.map(order => `[${order.join(', ')}]`);
    const isBetter = `y.reduceRight((later, item, i) => (item === x[i] ? later : item ${picks === 'least' ? '<' : '>'} x[i]), false)`;
    if (orders[0].length === 2)
      return `if (${orders[1].join(picks === 'least' ? ' < ' : ' > ')}) ${tuples.join(' = ')};`;
    return `${tuples[0]} = [${tuples.join(', ')}].reduce((x, y) => (${isBetter} ? y : x));`;
  },
  length: list => `BigInt(${list}.length)`,
  declareList: (name, string) =>
    `const ${name}: bigint[] = ${string ? `Array.from(${string}, letter => BigInt(letter.codePointAt(0)!))` : '[]'};`,
  append: (list, entry) => `${list}.push(${entry});`,
  eachPlace: (list, body) => braced(`for (let i = 0n; i < ${list}.length; i++)`, body),
  routine: ({ name, parameters, isTest, isPublic, takes, givesList }, body) => {
    const first = takes && (takes.kind === 'list' ? 'readonly bigint[]' : 'string');
    const inputs = parameters.map((item, i) => `${item}: ${(i === 0 && first) || 'bigint'}`).join(', ');
    return braced(
      `${isPublic ? 'export ' : ''}function ${name}(${inputs}): ${givesList ? 'bigint[]' : typeOf(isTest)}`,
      body,
    );
  },
  natives: {
    is_prime: IS_PRIME,
    least_factor: LEAST_FACTOR,
    prime_count: PRIME_COUNT,
    sorted: SORTED,
    cancelled: CANCELLED,
  },
  file: definitions => definitions,
};
