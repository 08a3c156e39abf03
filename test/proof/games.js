// The rules that `prove` is measured on, beside those of ../grammar/tuple-games.js. Model-written.

const onBigints = text => `export const integers = 'bigint';\n${text}`;
const AT_MOST_HALF = onBigints('export const heap = n => [{ from: n - n / 2n, to: n - 1n }];');

/** Each has an `id`, a rule file's `source`, what is to be proved `of` it, and perhaps `ranges`. */
export const PARAMETER_GAMES = [
  {
    id: 'take-1-to-k',
    ranges: { k: [1, Infinity] },
    source: 'export function* heap(n, { k }) { for (let t = 1; t <= k && t <= n; t++) yield n - t; }',
  },
  {
    id: 'take-l-to-r',
    ranges: { L: [1, Infinity], R: [1, Infinity] },
    source: 'export const heap = (n, { L, R }) => [{ from: Math.max(n - R, 0), to: n - L }];',
  },
  {
    id: 'take-1-2-or-k',
    ranges: { k: [1, Infinity] },
    source: 'export const heap = (n, { k }) => [1, 2, k].filter(t => t <= n).map(t => n - t);',
  },
].map(game => ({ of: 'values', ...game }));

export const BINARY_GAMES = [
  {
    id: 'lasker',
    of: 'values',
    source:
      'export function* heap(n) { for (let x = 0; x < n; x++) yield x; for (let x = 1; x < n; x++) yield [x, n - x]; }',
  },
  {
    id: 'nim-3',
    of: 'values',
    source:
      'export function* moves([a, b, c]) { for (let x = 0; x < a; x++) yield [x, b, c]; for (let x = 0; x < b; x++) yield [a, x, c]; for (let x = 0; x < c; x++) yield [a, b, x]; }',
  },
  { id: 'at-most-half', of: 'outcomes', source: AT_MOST_HALF },
];

export const HARDER_GAMES = [
  { id: 'at-most-half-values', of: 'values', source: AT_MOST_HALF },
  {
    id: 'at-most-a-third',
    of: 'outcomes',
    source: onBigints('export const heap = n => [{ from: n - n / 3n, to: n - 1n }];'),
  },
  {
    id: 'powers-of-2',
    of: 'values',
    source: onBigints('export function* heap(n) { for (let t = 1n; t <= n; t *= 2n) yield n - t; }'),
  },
  {
    id: 'kayles',
    of: 'values',
    source:
      'export function* heap(n) { for (const t of [1, 2]) for (let x = 0; x <= n - t; x++) yield [x, n - t - x]; }',
  },
];
