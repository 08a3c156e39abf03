// Games on one to five numbers, each as the text of a rule file, with its known test for a loss. They are well-known
// variants of Nim, Wythoff's game and Chomp. The rule files are model-written.

const take = most => `export const heap = n => [{ from: Math.max(0, n - ${most}), to: n - 1 }];`;
const markAndDivide = d => `export const heap = n => (n === 0 ? [] : n % ${d} === 0 ? [n - 1, n / ${d}] : [n - 1]);`;
const file = (head, body, domain) =>
  `export function* moves(${head}) {${body}}${domain ? `\nexport const domain = (${head}) => ${domain};` : ''}`;
const pair = (body, domain) => file('[a, b]', body, domain);
const triple = (body, domain) => file('[a, b, c]', body, domain);

const NIM_2 = 'for (let x = 0; x < a; x++) yield [x, b]; for (let y = 0; y < b; y++) yield [a, y];';
const ring = (head, size, width) =>
  file(
    head,
    `const p = ${head};
     function* lower(q, start, left) {
       if (left === 0) { if (q.some((x, i) => x !== p[i])) yield q; return; }
       for (let x = 0; x <= p[start]; x++) yield* lower(q.with(start, x), (start + 1) % ${size}, left - 1);
     }
     for (let i = 0; i < ${size}; i++) yield* lower(p, i, ${width});`,
  );

const { abs, floor, max, min } = Math;
const v2 = n => Math.log2(n & -n);
const turns = (...row) =>
  [row, row.toReversed()].flatMap(own => own.map((_, i) => [...own.slice(i), ...own.slice(0, i)]));
const PHI = (1 + Math.sqrt(5)) / 2;

const SHAPES = ['number', 'pair', 'triple', 'quadruple', 'quintuple'];

/** Each is [id, entries, rule file, test for a loss, whether play is misère]. */
const GAMES = [
  ['take-1-to-6', 1, take(6), a => a % 7 === 0],
  ['take-1-to-15', 1, take(15), a => a % 16 === 0],
  ['misere-take-1-to-5', 1, take(5), a => a % 6 === 1, true],
  [
    'subtract-2-5-8',
    1,
    'export const heap = n => [2, 5, 8].filter(k => k <= n).map(k => n - k);',
    a => [0, 1, 4, 7].includes(a % 10),
  ],
  ['mark-halve', 1, markAndDivide(2), a => a % 2 === (a <= 3 ? 0 : 1)],
  ['mark-quarter', 1, markAndDivide(4), a => a % 2 === (a <= 7 ? 0 : 1)],
  ['nim-2', 2, pair(NIM_2), (a, b) => a === b],
  ['misere-nim-2', 2, pair(NIM_2), (a, b) => (a === b && a >= 2) || a + b === 1, true],
  [
    'nim-3',
    3,
    triple('const p = [a, b, c]; for (const i of [0, 1, 2]) for (let x = 0; x < p[i]; x++) yield p.with(i, x);'),
    (a, b, c) => (a ^ b ^ c) === 0,
  ],
  [
    'monotonic-nim-3',
    3,
    triple(
      'for (let x = 0; x < a; x++) yield [x, b, c]; for (let x = a; x < b; x++) yield [a, x, c]; for (let x = b; x < c; x++) yield [a, b, x];',
      'a <= b && b <= c',
    ),
    (a, b, c) => a === c - b,
  ],
  [
    'empty-and-divide',
    2,
    pair('for (const n of [a, b]) for (let x = 1; x < n; x++) yield [x, n - x];', 'a > 0 && b > 0'),
    (a, b) => a % 2 === 1 && b % 2 === 1,
  ],
  [
    'empty-and-transfer-3',
    3,
    triple(
      'for (const [kept, n] of [[a, b], [a, c], [b, a], [b, c], [c, a], [c, b]]) for (let x = 1; x < n; x++) yield [kept, x, n - x];',
      'a > 0 && b > 0 && c > 0',
    ),
    (a, b, c) => v2(a) === v2(b) && v2(b) === v2(c),
  ],
  [
    'keep-one-split-3',
    3,
    triple(
      'for (const n of [a, b, c]) for (let x = 1; x < n; x++) for (let y = 1; x + y < n; y++) yield [x, y, n - x - y];',
      'a > 0 && b > 0 && c > 0',
    ),
    (...p) => p.every(x => x % 6 === 1 || x % 6 === 2),
  ],
  [
    'slow-nim-3',
    2,
    pair('for (let t = 1; t <= 3; t++) { if (t <= a) yield [a - t, b]; if (t <= b) yield [a, b - t]; }'),
    (a, b) => (a - b) % 4 === 0,
  ],
  [
    'sharing-nim-3',
    3,
    triple(
      'const p = [a, b, c]; for (const i of [0, 1, 2]) for (const j of [0, 1, 2]) for (let t = 1; p[j] + t <= p[i] - t; t++) yield p.with(i, p[i] - t).with(j, p[j] + t);',
    ),
    (...p) => turns(...p).some(([x, y, z]) => x === y && (z === x || v2(abs(z - x)) % 2 === 0)),
  ],
  [
    'small-nim-2',
    2,
    pair(
      'if (a > 0 && (b === 0 || a <= b)) for (let x = 0; x < a; x++) yield [x, b]; if (b > 0 && (a === 0 || b <= a)) for (let y = 0; y < b; y++) yield [a, y];',
    ),
    (a, b) => a + b === 0 || min(a, b) === 1,
  ],
  [
    'greedy-nim-3',
    3,
    triple(
      'const p = [a, b, c]; for (const i of [0, 1, 2]) if (p[i] === Math.max(a, b, c)) for (let x = 0; x < p[i]; x++) yield p.with(i, x);',
    ),
    (...p) => max(...p) === 0 || p.filter(x => x === max(...p)).length === 2,
  ],
  [
    'even-nim-2',
    2,
    pair('for (let x = a - 2; x >= 0; x -= 2) yield [x, b]; for (let y = b - 2; y >= 0; y -= 2) yield [a, y];'),
    (a, b) => floor(a / 2) === floor(b / 2),
  ],
  [
    'end-nim-3',
    3,
    triple(
      'for (let x = 0; x < a; x++) yield [x, b, c]; for (let x = 0; x < c; x++) yield [a, b, x]; if (a === 0 || c === 0) for (let x = 0; x < b; x++) yield [a, x, c];',
    ),
    (a, b, c) => (a > 0 && c > 0 ? a === c && b !== a : a + c === b),
  ],
  [
    'staircase-3',
    3,
    triple(
      'for (let t = 1; t <= a; t++) yield [a - t, b, c]; for (let t = 1; t <= b; t++) yield [a + t, b - t, c]; for (let t = 1; t <= c; t++) yield [a, b + t, c - t];',
    ),
    (a, _, c) => a === c,
  ],
  ['circular-nim-4-2', 4, ring('[a, b, c, d]', 4, 2), (a, b, c, d) => a === c && b === d],
  [
    'circular-nim-5-2',
    5,
    ring('[a, b, c, d, e]', 5, 2),
    (...row) => turns(...row).some(([p, q, r, s, t]) => q === t && p + q === r + s && p === max(...row)),
  ],
  [
    'circular-nim-5-3',
    5,
    ring('[a, b, c, d, e]', 5, 3),
    (...row) => turns(...row).some(([p, q, r, s, t]) => p === 0 && q === t && q === r + s),
  ],
  [
    'welter-2',
    2,
    pair(
      'for (let x = 0; x < a; x++) if (x !== b) yield [x, b]; for (let y = 0; y < b; y++) if (y !== a) yield [a, y];',
      'a !== b',
    ),
    (a, b) => floor(a / 2) === floor(b / 2),
  ],
  [
    'max-welter-2',
    2,
    pair(
      'for (let x = 0; x < Math.max(a, b); x++) if (x !== Math.min(a, b)) yield a > b ? [x, b] : [a, x];',
      'a !== b',
    ),
    (a, b) => abs(a - b) === 1 && min(a, b) % 2 === 0,
  ],
  [
    'wythoff',
    2,
    pair(`${NIM_2} for (let t = 1; t <= Math.min(a, b); t++) yield [a - t, b - t];`),
    (a, b) => min(a, b) === floor(abs(a - b) * PHI),
  ],
  [
    'odd-wythoff',
    2,
    pair(
      'for (let t = 1; t <= Math.max(a, b); t += 2) { if (t <= a) yield [a - t, b]; if (t <= b) yield [a, b - t]; if (t <= a && t <= b) yield [a - t, b - t]; }',
    ),
    (a, b) => a % 2 === 0 && b % 2 === 0,
  ],
  [
    'monotonic-diet-wythoff-2',
    2,
    pair(
      'for (const t of [1, 2]) for (const [x, y] of [[a - t, b], [a, b - t], [a - t, b - t]]) if (x >= 0 && x <= y) yield [x, y];',
      'a <= b',
    ),
    (a, b) => (a + b) % 3 === 0,
  ],
  [
    'wythoff-diagonal-1',
    2,
    pair(`${NIM_2} if (a > 0 && b > 0) yield [a - 1, b - 1];`),
    (a, b) => floor(a / 3) === floor(b / 3) && (a + b) % 3 === 0,
  ],
  [
    'wythoff-ratio-2',
    2,
    pair(`${NIM_2} for (let t = 1; 2 * t <= a && t <= b; t++) yield [a - 2 * t, b - t];`),
    (a, b) => a === b,
  ],
  [
    'chomp-2-rows',
    2,
    pair(
      'for (let x = 1; x < a; x++) yield [x, Math.min(b, x)]; for (let y = 0; y < b; y++) yield [a, y];',
      'a >= 1 && a >= b',
    ),
    (a, b) => a === b + 1,
  ],
  [
    'chomp-3-rows-short',
    3,
    triple(
      'for (let x = 1; x < a; x++) yield [x, Math.min(b, x), Math.min(c, x)]; for (let x = 0; x < b; x++) yield [a, x, Math.min(c, x)]; for (let x = 0; x < c; x++) yield [a, b, x];',
      'a >= 1 && a >= b && b >= c && c <= 2',
    ),
    (a, b, c) => (c === 0 ? a === b + 1 : c === 1 ? a + b === 4 : a === b + 2),
  ],
];

/** In the form of `CONTEST_GAMES`. */
export const TUPLE_GAMES = GAMES.map(([id, entries, source, test, misere]) => ({
  id,
  shape: SHAPES[entries - 1],
  source,
  misere,
  loses: position => test(...[position].flat()),
}));
