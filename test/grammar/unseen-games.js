// Twenty rules that were written after the grammar and its search were finished, in the form of contest-games.js. The
// benchmark reports how many get their formula. Whoever tunes the search to one moves them all there, and writes
// twenty more. Model-written.
import { eachHeap, isEven, POSITIVE, placesOf, rule, tally, total, xorOf } from './contest-games.js';

const { abs, floor, max, min, sqrt } = Math;
const bitCount = n => n.toString(2).replaceAll('0', '').length;
const digitCount = (n, base) => (n === 0 ? 0 : 1 + digitCount(floor(n / base), base));
const eachPair = body => `for (let j = 0; j < a.length; j++) for (let i = 0; i < j; i++) { ${body} }`;

export const UNSEEN_GAMES = [
  {
    id: 'empty-any-heap',
    source: rule(
      'a',
      eachHeap('for (const t of [1, 2]) if (t <= n) yield sorted(a.with(i, n - t));'),
      `${POSITIVE}\nexport const ending = a => (a.includes(0) ? 'loss' : undefined);`,
    ),
    loses: a => min(...a) > 2 && xorOf(a.map(x => x % 3)) === 0,
  },
  {
    id: 'take-or-split',
    source: rule(
      'a',
      eachHeap(
        'for (let x = 0; x < n; x++) { const rest = a.toSpliced(i, 1); yield sorted(x > 0 ? [...rest, x] : rest); if (x > 0) yield sorted([...a.with(i, x), n - x]); }',
      ),
      POSITIVE,
    ),
    loses: a => xorOf(a.map(x => x + [-1, 0, 0, 1][x % 4])) === 0,
  },
  {
    id: 'slow-staircase',
    source: rule(
      'a',
      eachHeap(
        'for (const t of [1, 2]) if (t <= n) yield (i + 1 < a.length ? a.with(i + 1, a[i + 1] + t) : a).with(i, n - t);',
      ),
    ),
    loses: a => xorOf(a.map((x, i) => (isEven(a.length - i) ? 0 : x % 3))) === 0,
  },
  {
    id: 'nimble',
    source: rule('a', eachHeap('for (let j = 0; j < i && n > 0; j++) yield a.with(i, n - 1).with(j, a[j] + 1);')),
    loses: a => xorOf(a.map((x, i) => (x % 2) * i)) === 0,
  },
  {
    id: 'level-up',
    source: rule('a', eachHeap('if (n < Math.max(...a)) yield sorted(a.with(i, n + 1));')),
    loses: a => isEven(a.length * max(...a) - total(a)),
  },
  {
    id: 'merge-equal-parities',
    source: rule(
      'a',
      eachPair('if ((a[i] + a[j]) % 2 === 0) yield sorted(a.with(i, a[i] + a[j]).toSpliced(j, 1));'),
      POSITIVE,
    ),
    loses: a => a.length === 1 || !isEven(a.length + total(a)),
  },
  {
    id: 'bubble-sort',
    source: rule('a', eachHeap('if (n < a[i - 1]) yield a.with(i, a[i - 1]).with(i - 1, n);')),
    loses: a => isEven(total(a.map((x, i) => a.slice(i).filter(y => y < x).length))),
  },
  {
    id: 'remove-equal-heaps',
    source: rule('a', eachPair('if (a[i] === a[j]) yield a.toSpliced(j, 1).toSpliced(i, 1);'), POSITIVE),
    loses: a => isEven(total([...tally(a).values()].map(times => times >> 1))),
  },
  {
    id: 'misere-clear-a-bit',
    misere: true,
    source: rule(
      'a',
      eachHeap(
        'for (let bit = 1; bit <= n; bit *= 2) if (Math.floor(n / bit) % 2 === 1) yield sorted(a.with(i, n - bit));',
      ),
    ),
    loses: a => !isEven(total(a.map(bitCount))),
  },
  {
    id: 'blocks-of-k',
    ranges: { k: [1, Infinity] },
    source: rule('a, { k }', eachHeap('for (let x = n - k; x >= 0; x -= k) yield sorted(a.with(i, x));')),
    loses: (a, k) => xorOf(a.map(x => floor(x / k))) === 0,
  },
  {
    id: 'trim-the-ends',
    shape: 'string',
    alphabet: 'ab',
    source: rule('s', "if (s.startsWith('a')) yield s.slice(1); if (s.endsWith('a')) yield s.slice(0, -1);"),
    loses: s => isEven(s.length - s.replace(/^a*|a*$/g, '').length),
  },
  {
    id: 'slide-left',
    shape: 'string',
    alphabet: '.o',
    source: rule(
      's',
      "for (let i = 0; i < s.length; i++) for (let j = i - 1; s[i] === 'o' && s[j] === '.'; j--) yield [...s].with(i, '.').with(j, 'o').join('');",
    ),
    loses: s =>
      xorOf(placesOf(s, 'o').map((place, i, all) => (isEven(all.length - i) ? 0 : place - (all[i - 1] ?? -1) - 1))) ===
      0,
  },
  {
    id: 'eat-from-a-run',
    shape: 'string',
    alphabet: '01',
    source: rule(
      's',
      "for (let i = 0; i < s.length; i++) for (let j = i; s[i - 1] !== '1' && s[j] === '1'; j++) yield s.slice(0, i) + s.slice(j + 1);",
    ),
    loses: s => xorOf(s.split('0').map(({ length }) => length)) === 0,
  },
  {
    id: 'knight',
    shape: 'pair',
    source: rule(
      '[a, b]',
      'yield* [[a - 2, b + 1], [a - 2, b - 1], [a + 1, b - 2], [a - 1, b - 2]].filter(([x, y]) => x >= 0 && y >= 0);',
    ),
    loses: ([a, b]) => a % 4 < 2 && b % 4 < 2,
  },
  {
    id: 'misere-queen',
    shape: 'pair',
    misere: true,
    source: rule(
      '[a, b]',
      'for (let t = 1; t <= Math.max(a, b); t++) yield* [[a - t, b], [a, b - t], [a - t, b - t]].filter(([x, y]) => x >= 0 && y >= 0);',
    ),
    loses: ([a, b]) =>
      max(a, b) > 2 ? min(a, b) === floor((abs(a - b) * (1 + sqrt(5))) / 2) && a !== b : [1, 4].includes(a + b),
  },
  {
    id: 'steps-of-k',
    shape: 'pair',
    ranges: { k: [1, Infinity] },
    source: rule(
      '[a, b], { k }',
      'if (a >= k) yield [a - k, b]; if (b >= k) yield [a, b - k]; if (a >= k && b >= k) yield [a - k, b - k];',
    ),
    loses: ([a, b], k) => isEven(floor(a / k)) && isEven(floor(b / k)),
  },
  {
    id: 'from-two-of-three',
    shape: 'triple',
    source: rule(
      '[a, b, c]',
      'for (let x = 0; x <= a; x++) for (let y = 0; y <= b; y++) for (let z = x < a && y < b ? c : 0; z <= c; z++) if (x + y + z < a + b + c) yield sorted([x, y, z]);',
    ),
    loses: ([a, b, c]) => a === b && b === c,
  },
  {
    id: 'five-small-bites',
    shape: 'quintuple',
    source: rule(
      '[v, w, x, y, z]',
      `const a = [v, w, x, y, z]; ${eachHeap('for (let t = 1; t <= 3 && t <= n; t++) yield sorted(a.with(i, n - t));')}`,
    ),
    loses: a => xorOf(a) % 4 === 0,
  },
  {
    id: 'take-k-to-twice-k',
    shape: 'number',
    ranges: { k: [1, Infinity] },
    source: 'export const heap = (n, { k }) => (n >= k ? [{ from: Math.max(n - 2 * k, 0), to: n - k }] : []);',
    loses: (n, k) => n % (3 * k) < k,
  },
  {
    id: 'divide-by-k',
    shape: 'number',
    ranges: { k: [2, Infinity] },
    source: 'export const heap = (n, { k }) => (n > 0 ? [Math.floor(n / k)] : []);',
    loses: (n, k) => isEven(digitCount(n, k)),
  },
].map(game => ({ shape: 'list', ...game }));
