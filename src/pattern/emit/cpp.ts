import { codePoints } from '../../core/shape.js';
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

const SORTED = `List sorted_list(List a) {
  std::sort(a.begin(), a.end());
  return a;
}`;

const CANCELLED = `List cancelled_list(const List& a) {
  List stack;
  for (Int x : a) {
    if (!stack.empty() && stack.back() == x) stack.pop_back();
    else stack.push_back(x);
  }
  return stack;
}`;

const HEADERS = ['algorithm', 'map', 'set', 'string', 'tuple', 'vector'];
const LAST_ASCII = 127;

function head({ name, parameters, isTest, takes, givesList }: Signature, integer: string, list: string): string {
  const isWide = takes?.kind === 'string' && codePoints(takes.alphabet).some(code => code > LAST_ASCII);
  const first = takes && `const ${takes.kind === 'list' ? list : isWide ? 'std::u32string' : 'std::string'}&`;
  const inputs = parameters.map((parameter, i) => `${(i === 0 && first) || integer} ${parameter}`);
  return `${givesList ? list : isTest ? 'bool' : integer} ${name}(${inputs.join(', ')})`;
}

/** The public function takes 64-bit numbers, and the one that it calls works in 128 bits. */
function file(definitions: string, main: Signature): string {
  const [space, [first, ...rest]] = [`${main.name}_pattern`, main.parameters];
  const inputs = [main.takes?.kind === 'list' ? `${space}::List(${first}.begin(), ${first}.end())` : first, ...rest];
  return [
    '// For arguments up to 2^62, with GCC or Clang.',
    ...HEADERS.map(header => `#include <${header}>`),
    `\nnamespace ${space} {\n\nusing Int = __int128;${main.takes ? '\nusing List = std::vector<Int>;' : ''}\n\n${definitions}\n\n}\n`,
    `${head(main, 'long long', 'std::vector<long long>')} { return ${space}::${main.name}(${inputs.join(', ')}); }`,
  ].join('\n');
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
  arrange(orders, picks) {
    const tuples = orders.map(order => `std::make_tuple(${order.join(', ')})`);
    return `std::tie(${orders[0].join(', ')}) = std::${picks === 'least' ? 'min' : 'max'}({${tuples.join(', ')}});`;
  },
  length: list => `Int(${list}.size())`,
  declareList: (name, string) => `List ${name}${string ? `(${string}.begin(), ${string}.end())` : ''};`,
  append: (list, entry) => `${list}.push_back(${entry});`,
  eachPlace: (list, body) => braced(`for (Int i = 0; i < Int(${list}.size()); i++)`, body),
  routine: (signature, body) => braced(head(signature, 'Int', 'List'), body),
  natives: {
    is_prime: IS_PRIME,
    least_factor: LEAST_FACTOR,
    prime_count: PRIME_COUNT,
    sorted: SORTED,
    cancelled: CANCELLED,
  },
  file,
};
