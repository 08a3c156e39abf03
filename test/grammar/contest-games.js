// Rules on lists, strings and parameters, most after public problems as remembered, each with the test for a loss that
// an editorial would give. Model-written. These were used while the grammar was made; unseen-games.js has others.

export const total = list => list.reduce((sum, x) => sum + x, 0);
export const xorOf = list => list.reduce((sum, x) => sum ^ x, 0);
export const tally = items => [...items].reduce((counts, x) => counts.set(x, (counts.get(x) ?? 0) + 1), new Map());
const { abs, floor, max, min } = Math;
const count = (items, wanted) => tally(items).get(wanted) ?? 0;

export const POSITIVE = '\nexport const domain = a => a.every(x => x > 0);';
const SORTED = '\nconst sorted = a => a.sort((x, y) => x - y);';
const RISING = '\nexport const domain = a => a.every((x, i) => i === 0 || x > a[i - 1]);';
export const rule = (head, body, rest = '') => `export function* moves(${head}) {${body}}${rest}${SORTED}`;

export const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
export const isEven = n => n % 2 === 0;
const bitsOf = n => (n === 0 ? 0 : n.toString(2).length);
export const placesOf = (s, letter) => [...s].flatMap((own, i) => (own === letter ? [i] : []));
export const eachHeap = body => `for (const [i, n] of a.entries()) { ${body} }`;

function primeFactorCount(n) {
  for (let p = 2; p * p <= n; p++) if (n % p === 0) return 1 + primeFactorCount(n / p);
  return Number(n > 1);
}

function leastZeckendorfTerm(n) {
  let [term, next] = [1, 2];
  while (next <= n) [term, next] = [next, term + next];
  return term === n ? n : leastZeckendorfTerm(n - term);
}

/** The values of a row of n pins in Dawson's Kayles, which have the period 34 from 53 on. */
const DAWSON = [0, 0];
while (DAWSON.length < 87) {
  const options = DAWSON.slice(1).map((_, left) => DAWSON[left] ^ DAWSON[DAWSON.length - 2 - left]);
  DAWSON.push([...options.keys(), options.length].find(value => !options.includes(value)));
}

function decrementingLoses(a) {
  const odd = a.filter(x => !isEven(x));
  if (!isEven(a.length - odd.length)) return false;
  if (odd.length > 1 || odd[0] === 1) return true;
  const next = a.map(x => x - (x % 2));
  return !decrementingLoses(next.map(x => x / next.reduce(gcd)));
}

/** Each has an `id`, a `shape`, a rule file's `source` and `loses`; perhaps `ranges` of parameters, an `alphabet` and `misere`. */
export const CONTEST_GAMES = [
  {
    id: 'nim',
    source: rule('a', 'for (const [i, n] of a.entries()) for (let x = 0; x < n; x++) yield sorted(a.with(i, x));'),
    loses: a => xorOf(a) === 0,
  },
  {
    id: 'misere-nim',
    misere: true,
    source: rule('a', 'for (const [i, n] of a.entries()) for (let x = 0; x < n; x++) yield sorted(a.with(i, x));'),
    loses: a => xorOf(a) === (max(...a) > 1 ? 0 : 1),
  },
  {
    id: 'staircase',
    source: rule(
      'a',
      'for (const [i, n] of a.entries()) for (let t = 1; t <= n; t++) yield (i > 0 ? a.with(i - 1, a[i - 1] + t) : a).with(i, n - t);',
    ),
    loses: a => xorOf(a.filter((_, i) => i % 2 === 0)) === 0,
  },
  {
    id: 'silver-dollar',
    source: rule(
      'a',
      'for (const [i, n] of a.entries()) for (let x = i > 0 ? a[i - 1] + 1 : 0; x < n; x++) yield a.with(i, x);',
      RISING,
    ),
    loses: a => xorOf(a.map((x, i) => ((a.length - i) % 2 === 1 ? x - (a[i - 1] ?? -1) - 1 : 0))) === 0,
  },
  {
    id: 'greedy-nim',
    source: rule(
      'a',
      'const top = Math.max(...a); for (let x = 0; x < top; x++) yield sorted(a.with(a.indexOf(top), x));',
      POSITIVE,
    ),
    loses: a => count(a, max(...a)) % 2 === 0,
  },
  {
    id: 'moore-2',
    source: rule(
      'a',
      'for (let i = 0; i < a.length; i++) for (let x = 0; x < a[i]; x++) { yield sorted(a.with(i, x)); for (let j = 0; j < i; j++) for (let y = 0; y < a[j]; y++) yield sorted(a.with(i, x).with(j, y)); }',
    ),
    loses: a => Array.from({ length: 20 }, (_, bit) => total(a.map(x => (x >> bit) & 1))).every(ones => ones % 3 === 0),
  },
  {
    id: 'everything-nim',
    source: rule(
      'a',
      'for (let t = 1; a.length > 0 && t <= Math.min(...a); t++) yield a.map(x => x - t).filter(x => x > 0);',
      POSITIVE,
    ),
    loses: a => {
      let gap = 1;
      while (a.includes(gap)) gap++;
      return (gap > max(...a) ? gap - 1 : gap) % 2 === 0;
    },
  },
  {
    id: 'one-from-any',
    source: rule(
      'a',
      'const live = a.filter(x => x > 0); for (let set = 1; set < 2 ** live.length; set++) yield sorted(live.map((x, i) => x - (Math.floor(set / 2 ** i) % 2)));',
    ),
    loses: a => a.every(x => x % 2 === 0),
  },
  {
    id: 'distinct-numbers',
    source: rule(
      'a',
      'for (let x = 0; x < a.at(-1); x++) if (!a.includes(x)) yield sorted([...a.slice(0, -1), x]);',
      '\nexport const domain = a => a.length > 1 && a.every((x, i) => i === 0 || x > a[i - 1]);',
    ),
    loses: a => a.at(-1) - a.at(-2) === 1 && (a.at(-1) - a.length + 1) % 2 === 0,
  },
  {
    id: 'take-and-spread',
    source: rule(
      'a',
      `function* spread(rest, left) {
         if (rest.length === 0) return yield [];
         for (let t = 0; t <= left; t++) for (const others of spread(rest.slice(1), left - t)) yield [rest[0] + t, ...others];
       }
       for (const [i, n] of a.entries()) for (let x = 0; x < n; x++) for (const others of spread(a.toSpliced(i, 1), n - x - 1)) yield sorted([x, ...others].filter(Boolean));`,
      POSITIVE,
    ),
    loses: a => [...tally(a).values()].every(times => times % 2 === 0),
  },
  {
    id: 'chalkboard',
    source: rule(
      'a',
      'for (const i of a.keys()) yield a.toSpliced(i, 1);',
      "\nexport const ending = a => a.reduce((s, x) => s ^ x, 0) === 0 && 'win';",
    ),
    loses: a => xorOf(a) !== 0 && a.length % 2 === 1,
  },
  {
    id: 'log-chopping',
    source: rule(
      'a',
      'for (const [i, n] of a.entries()) for (let x = 1; 2 * x <= n; x++) yield sorted([...a.with(i, x), n - x].filter(y => y > 1));',
      POSITIVE,
    ),
    loses: a => (total(a) - a.length) % 2 === 0,
  },
  {
    id: 'submission-bait',
    source: rule('a', 'for (const [i, n] of a.entries()) yield a.toSpliced(i, 1).filter(x => x >= n);', POSITIVE),
    loses: a => [...tally(a).values()].every(times => times % 2 === 0),
  },
  {
    id: 'half-of-a-heap',
    source: rule(
      'a',
      'for (const [i, n] of a.entries()) for (let t = 1; 2 * t <= n; t++) yield sorted(a.with(i, n - t));',
    ),
    loses: a => xorOf(a.map(n => floor((n + 1) / (2 * ((n + 1) & ~n))))) === 0,
  },
  {
    id: 'bounded-nim',
    ranges: { k: [1, Infinity] },
    source: rule(
      'a, { k }',
      'for (const [i, n] of a.entries()) for (let t = 1; t <= k && t <= n; t++) yield sorted(a.with(i, n - t));',
    ),
    loses: (a, k) => xorOf(a.map(x => x % (k + 1))) === 0,
  },
  {
    id: 'ordinary-game',
    shape: 'string',
    alphabet: 'abcde',
    source: rule(
      's',
      'for (let i = 1; i + 1 < s.length; i++) if (s[i - 1] !== s[i + 1]) yield s.slice(0, i) + s.slice(i + 1);',
      '\nexport const domain = s => s.length > 2 && !/(.)\\1/.test(s);',
    ),
    loses: s => (s[0] === s.at(-1)) === (s.length % 2 === 1),
  },
  {
    id: 'delete-equal-pair',
    shape: 'string',
    alphabet: 'abc',
    source: rule(
      's',
      'for (let i = 1; i < s.length; i++) if (s[i] === s[i - 1]) yield s.slice(0, i - 1) + s.slice(i + 1);',
    ),
    loses: s =>
      (s.length - [...s].reduce((left, x) => (left.endsWith(x) ? left.slice(0, -1) : left + x), '').length) % 4 === 0,
  },
  {
    id: 'palindrome-goal',
    shape: 'string',
    alphabet: 'abcdef',
    source: rule(
      's',
      "for (let i = 0; i < s.length; i++) yield [...s].toSpliced(i, 1).sort().join('');",
      "\nexport const ending = s => [...new Set(s)].filter(x => s.split(x).length % 2 === 0).length < 2 && 'win';",
    ),
    loses: s => {
      const odd = [...tally(s).values()].filter(times => times % 2 === 1).length;
      return odd > 0 && odd % 2 === 0;
    },
  },
  {
    id: 'turning-turtles',
    shape: 'string',
    alphabet: 'HT',
    source: rule(
      's',
      "const flip = (t, i) => t.slice(0, i) + (t[i] === 'H' ? 'T' : 'H') + t.slice(i + 1); for (let i = 0; i < s.length; i++) if (s[i] === 'H') { yield flip(s, i); for (let j = 0; j < i; j++) yield flip(flip(s, i), j); }",
    ),
    loses: s => xorOf([...s].map((x, i) => (x === 'H' ? i + 1 : 0))) === 0,
  },
  {
    id: 'swap-one-zero',
    shape: 'string',
    source: rule(
      's',
      "for (let i = 1; i < s.length; i++) if (s[i - 1] === '1' && s[i] === '0') yield s.slice(0, i - 1) + '01' + s.slice(i + 1);",
    ),
    loses: s => total([...s].map((x, i) => (x === '0' ? count(s.slice(0, i), '1') : 0))) % 2 === 0,
  },
  {
    id: 'take-l-to-r',
    shape: 'number',
    ranges: { L: [1, Infinity], R: [1, Infinity] },
    source: 'export const heap = (n, { L, R }) => [{ from: Math.max(0, n - R), to: n - L }];',
    loses: (n, L, R) => L > R || n % (L + R) < L,
  },
  {
    id: 'one-two-k',
    shape: 'number',
    ranges: { k: [3, Infinity] },
    source: 'export const heap = (n, { k }) => [1, 2, k].filter(t => t <= n).map(t => n - t);',
    loses: (n, k) => (k % 3 > 0 ? n % 3 === 0 : n % (k + 1) !== k && (n % (k + 1)) % 3 === 0),
  },
  {
    id: 'take-a-share',
    shape: 'number',
    ranges: { k: [1, Infinity] },
    source: 'export const heap = (n, { k }) => [{ from: n - Math.floor(n / k), to: n - 1 }];',
    loses(n, k) {
      let left = n;
      while (left % k > 0) left -= floor(left / k) + 1;
      return left === 0;
    },
  },
  {
    id: 'powers-of-k',
    shape: 'number',
    ranges: { k: [2, Infinity] },
    source: 'export function* heap(n, { k }) { for (let t = 1; t <= n; t *= k) yield n - t; }',
    loses: (n, k) => (k % 2 === 1 ? n % 2 === 0 : n % (k + 1) !== k && (n % (k + 1)) % 2 === 0),
  },
  {
    id: 'reach-the-target',
    shape: 'number',
    ranges: { k: [1, Infinity] },
    source:
      "export function* moves(n, { k }) { for (let t = 1; t <= k; t++) yield n + t; }\nexport const ending = n => n >= 100 && 'loss';\nexport const domain = n => n <= 100;",
    loses: (n, k) => (100 - n) % (k + 1) === 0,
  },
  {
    id: 'two-for-one',
    shape: 'pair',
    source: rule(
      '[a, b]',
      'for (let t = 1; 2 * t <= a; t++) yield [a - 2 * t, b + t]; for (let t = 1; 2 * t <= b; t++) yield [a + t, b - 2 * t];',
    ),
    loses: ([a, b]) => abs(a - b) <= 1,
  },
  {
    id: 'bounded-pair',
    shape: 'pair',
    ranges: { k: [1, Infinity] },
    source: rule(
      '[a, b], { k }',
      'for (let t = 1; t <= k; t++) { if (t <= a) yield [a - t, b]; if (t <= b) yield [a, b - t]; }',
    ),
    loses: ([a, b], k) => (a - b) % (k + 1) === 0,
  },
  {
    id: 'candy-piles',
    misere: true,
    source: rule(
      'a',
      'if (a.length === 0) return; yield sorted(a).slice(0, -1); yield a.map(x => x - 1).filter(x => x > 0);',
      POSITIVE,
    ),
    loses: heaps => {
      const a = heaps.toSorted((x, y) => y - x);
      const side = a.findLastIndex((x, i) => x > i) + 1;
      return isEven(a[side - 1] - side) && isEven(a.findLastIndex(x => x >= side) + 1 - side);
    },
  },
  {
    id: 'circle-of-heaps',
    source: rule('[first, ...others]', 'for (let x = 0; x < first; x++) yield [...others, x];', POSITIVE),
    loses: a => isEven(a.length) && isEven(a.indexOf(min(...a))),
  },
  {
    id: 'decrementing',
    source: rule(
      'a',
      eachHeap(
        'if (n < 2) continue; const next = a.with(i, n - 1); const g = next.reduce(gcd); yield sorted(next.map(x => x / g));',
      ),
      '\nconst gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));\nexport const domain = a => a.every(x => x > 0) && a.reduce(gcd) === 1;',
    ),
    loses: decrementingLoses,
  },
  {
    id: 'add-a-difference',
    source: rule(
      'a',
      'for (const x of a) for (const y of a) if (x > y && !a.includes(x - y)) yield sorted([...a, x - y]);',
      '\nexport const domain = a => a.every(x => x > 0) && new Set(a).size === a.length;',
    ),
    loses: a => isEven(max(...a) / a.reduce(gcd) - a.length),
  },
  {
    id: 'card-and-all-below',
    source: rule('a', eachHeap('yield a.filter((x, j) => j !== i && x >= n);'), POSITIVE),
    loses: a => [...tally(a).values()].every(isEven),
  },
  {
    id: 'halve-a-heap',
    source: rule('a', eachHeap('if (n > 0) yield sorted(a.with(i, Math.floor(n / 2)));')),
    loses: a => isEven(total(a.map(bitsOf))),
  },
  {
    id: 'tower-breakers',
    source: rule('a', eachHeap('for (let d = 1; d < n; d++) if (n % d === 0) yield sorted(a.with(i, d));'), POSITIVE),
    loses: a => xorOf(a.map(primeFactorCount)) === 0,
  },
  {
    id: 'one-from-a-prefix',
    source: rule(
      'a',
      'for (let i = 0; i < a.length && a[i] > 0; i++) yield a.map((x, j) => (j <= i ? x - 1 : x));',
      POSITIVE,
    ),
    loses: a => isEven(a[0]),
  },
  {
    id: 'lower-the-least',
    source: rule(
      'a',
      'const [least, ...others] = sorted(a); for (let x = 0; x < least; x++) yield x > 0 ? [x, ...others] : others;',
      POSITIVE,
    ),
    loses: a => isEven(tally(a).get(1) ?? 0) === (max(...a) === 1),
  },
  {
    id: 'constrained-nim',
    ranges: { L: [1, 3], R: [3, Infinity] },
    source: rule('a, { L, R }', eachHeap('for (let t = L; t <= R && t <= n; t++) yield sorted(a.with(i, n - t));')),
    loses: (a, L, R) => xorOf(a.map(x => floor((x % (L + R)) / L))) === 0,
  },
  {
    id: 'coins-in-a-ring',
    shape: 'string',
    alphabet: 'DU',
    source: rule(
      's',
      `for (let i = 0; i < s.length; i++) { if (s[i] !== 'U') continue; const rest = [...(s.slice(i + 1) + s.slice(0, i))];
  for (const j of rest.length > 0 ? [0, rest.length - 1] : []) rest[j] = rest[j] === 'U' ? 'D' : 'U';
  yield rest.join(''); }`,
    ),
    loses: s => isEven(placesOf(s, 'U').length),
  },
  {
    id: 'flip-two-pluses',
    shape: 'string',
    alphabet: '+-',
    source: rule(
      's',
      "for (let i = 1; i < s.length; i++) if (s[i - 1] + s[i] === '++') yield s.slice(0, i - 1) + '--' + s.slice(i + 1);",
    ),
    loses: s => xorOf(s.split('-').map(({ length }) => DAWSON[length < 53 ? length : 53 + ((length - 53) % 34)])) === 0,
  },
  {
    id: 'turn-a-run',
    shape: 'string',
    alphabet: 'HT',
    source: rule(
      's',
      `for (let i = 0; i < s.length; i++) { if (s[i] !== 'H') continue; const next = [...s];
  for (let j = i; j >= 0; j--) { next[j] = next[j] === 'H' ? 'T' : 'H'; yield next.join(''); } }`,
    ),
    loses: s => xorOf(placesOf(s, 'H').map(i => (i + 1) & ~i)) === 0,
  },
  {
    id: 'delete-a-before-b',
    shape: 'string',
    alphabet: 'ab',
    source: rule(
      's',
      "for (let i = 1; i < s.length; i++) if (s[i - 1] + s[i] === 'ab') yield s.slice(0, i - 1) + s.slice(i);",
    ),
    loses: s => isEven(placesOf(s, 'a').filter(i => i < s.lastIndexOf('b')).length),
  },
  {
    id: 'odd-steps',
    shape: 'pair',
    source: rule(
      '[a, b]',
      'for (let t = 1; t <= a; t += 2) yield [a - t, b]; for (let t = 1; t <= b; t += 2) yield [a, b - t];',
    ),
    loses: ([a, b]) => isEven(a + b),
  },
  {
    id: 'at-most-twice-the-last',
    shape: 'pair',
    source: rule('[n, most]', 'for (let t = 1; t <= most && t <= n; t++) yield [n - t, 2 * t];', POSITIVE),
    loses: ([n, most]) => leastZeckendorfTerm(n) > most,
  },
  {
    id: 'one-from-two-of-three',
    shape: 'triple',
    source: rule(
      '[a, b, c]',
      'for (const next of [[a - 1, b - 1, c], [a - 1, b, c - 1]]) if (Math.min(...next) >= 0) yield next;',
    ),
    loses: ([a, b, c]) => isEven(min(a, b + c)),
  },
  {
    id: 'two-pairs',
    shape: 'quadruple',
    source: rule(
      '[a, b, c, d]',
      'for (let t = 1; t <= a && t <= b; t++) yield [a - t, b - t, c, d]; for (let t = 1; t <= c && t <= d; t++) yield [a, b, c - t, d - t];',
    ),
    loses: ([a, b, c, d]) => min(a, b) === min(c, d),
  },
  {
    id: 'misere-take-up-to-k',
    shape: 'number',
    misere: true,
    ranges: { k: [1, Infinity] },
    source: 'export const heap = (n, { k }) => (n > 0 ? [{ from: Math.max(n - k, 0), to: n - 1 }] : []);',
    loses: (n, k) => n % (k + 1) === 1,
  },
  {
    id: 'take-one-or-k',
    shape: 'number',
    ranges: { k: [2, Infinity] },
    source: 'export const heap = (n, { k }) => [1, k].filter(t => t <= n).map(t => n - t);',
    loses: (n, k) => (isEven(k) ? isEven(n % (k + 1)) && n % (k + 1) < k : isEven(n)),
  },
].map(game => ({ shape: 'list', ...game }));
