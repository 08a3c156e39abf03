import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dawsonKayles, InputError, legalMoves, nim, positionRule, solve, sum, table } from '../../src/index.js';
import { naiveGrundy, seeded } from '../support/naive.js';
import { twinOf } from '../support/twin.js';
import { withRule } from './support.js';

const exactValue = position => solve(position, { moves: 0, proved: true }).value;

/** A random acyclic graph on 0..40, as the moves from each vertex. */
function randomMoves(seed) {
  const below = seeded(seed);
  return Array.from({ length: 41 }, (_, vertex) => [
    ...new Set(Array.from({ length: vertex && below(5) }, () => below(vertex))),
  ]);
}

/** Ways to write a vertex as a position. Several are equal to one another but for their types or brackets. */
const SHAPES = {
  numbers: vertex => vertex,
  'negative and fractional numbers': vertex => (vertex - 20) / 4,
  bigints: vertex => (BigInt(vertex) - 20n) ** 15n,
  tuples: vertex => [vertex % 3, Math.floor(vertex / 3)],
  strings: vertex => '棋😀a'.repeat(vertex % 4) + 'b'.repeat(vertex >> 2),
  objects: vertex => ({ flag: vertex % 2 === 1, rest: [{ half: vertex >> 1 }, null] }),
  lookalikes: vertex => {
    const n = Math.floor(vertex / 8);
    return [n, BigInt(n), `${n}`, [n], [[n]], [n, []], { 0: n }, `[${n}]`][vertex % 8];
  },
};
const nameOf = state =>
  JSON.stringify(state, (_, item) => (typeof item === 'bigint' ? { bigint: String(item) } : item));

test.each(Object.entries(SHAPES))('a random game on %s has the naive values, winners and moves', (_, shape) => {
  const vertices = new Map(Array.from({ length: 41 }, (_, vertex) => [nameOf(shape(vertex)), vertex]));
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.tuple(fc.nat(40), fc.nat(3)), { minLength: 4, maxLength: 4 }), (seed, asked) => {
      const edges = randomMoves(seed);
      const grundy = naiveGrundy(vertex => edges[vertex]);
      const game = positionRule(state => edges[vertices.get(nameOf(state))].map(shape));
      const check = twinOf(
        vertex => game(shape(vertex)),
        vertex => edges[vertex],
      );
      // Questions of both kinds share one memo.
      for (const [vertex, heap] of asked) {
        expect(solve(game(shape(vertex)), { outcomeOnly: true }).outcome).toBe(grundy(vertex) === 0 ? 'P' : 'N');
        if (heap > 0) check(vertex, heap - 1);
      }
    }),
    { numRuns: 30 },
  );
});

describe('a game on many tuples', () => {
  // The items grow as well as shrink, and pass out of the small whole numbers.
  function* shift([a, b, c]) {
    if (a > 0)
      yield* [
        [a - 1, b + 2, c],
        [a - 1, b, c],
      ];
    if (b > 0)
      yield* [
        [a, b - 1, c],
        [a, b >> 1, c === 1 ? 2 ** 31 : 1],
      ];
    if (c > 0) yield [a, b, c > 1 ? -0.5 : 0];
  }
  function* wythoff([a, b]) {
    for (let take = 1; take <= Math.max(a, b); take++) {
      yield* [
        [a - take, b],
        [a, b - take],
        [a - take, b - take],
      ].filter(pair => Math.min(...pair) >= 0);
    }
  }

  test.each([
    [
      'that grow',
      shift,
      {},
      [
        [3, 1, 0],
        [12, 9, 1],
        [40, 3, 2],
        [0, 300, 5],
        [7, 7, 7],
      ],
    ],
    [
      'with a key',
      wythoff,
      { key: pair => pair.sort((a, b) => a - b) },
      [
        [5, 3],
        [20, 31],
        [33, 9],
        [25, 40],
      ],
    ],
  ])('%s has the naive values', (_, moves, options, starts) => {
    const [game, grundy] = [positionRule(moves, options), naiveGrundy(moves)];
    for (const start of starts) expect(exactValue(game(start))).toBe(BigInt(grundy(start)));
  });

  test('calls the rule once for each position, or once for each key', () => {
    const callsWith = options => {
      let calls = 0;
      const moves = ([a, b]) => {
        calls++;
        return [...(a > 0 ? [[a - 1, b]] : []), ...(b > 0 ? [[a, b - 1]] : [])];
      };
      const game = positionRule(moves, options);
      for (const side of [20, 50, 70]) exactValue(game(side - 1, side - 1));
      return calls;
    };
    expect(callsWith({})).toBe(70 * 70);
    expect(callsWith({ key: ([a, b]) => [Math.min(a, b), Math.max(a, b)] })).toBe((70 * 71) / 2);
  });
});

test('the state after a move can be read, as a copy', () => {
  const game = positionRule(({ left }) => (left > 0 ? [{ left: left - 1 }] : []));
  const { result } = solve(game({ left: 3 })).moves[0];
  game.stateOf(result).left = 9;
  expect(game.stateOf(result)).toEqual({ left: 2 });
  for (const other of [nim(3), sum(result, result), sum(), [3]]) expect(() => game.stateOf(other)).toThrow(InputError);
});

test('objects are equal whatever the order of their fields', () => {
  let calls = 0;
  const game = positionRule(({ a, b }) => {
    calls++;
    return [...(a > 0 ? [{ a: a - 1, b }] : []), ...(b > 0 ? [{ b: b - 1, a }] : [])];
  });
  expect([exactValue(game({ a: 9, b: 8 })), calls]).toEqual([1n, 90]);
});

test('a rule may change its argument, and give the same array again', () => {
  const game = positionRule(function* (heaps) {
    for (const [i, heap] of heaps.entries()) {
      for (heaps[i] = 0; heaps[i] < heap; heaps[i]++) yield heaps;
    }
  });
  const start = [3, 4, 5];
  const { value, moves } = solve(game(start), { moves: 'all' });
  expect([value, moves.map(({ result }) => String(result)), start]).toEqual([2n, ['rule(1,4,5)'], [3, 4, 5]]);
});

test('asked for the winner, the search stops at the first losing option', () => {
  let calls = 0;
  const game = positionRule(function* (n) {
    calls++;
    for (let left = 0; left < n; left++) yield left;
  });
  const { outcome, moves } = solve(game(10 ** 7), { outcomeOnly: true, moves: 1, proved: true });
  expect([outcome, String(moves[0].result)]).toEqual(['N', 'rule(0)']);
  expect(calls).toBeLessThan(5);
});

test.each([
  ['for the value', {}, { moves: 0 }, 300_001],
  ['for the winner', {}, { outcomeOnly: true }, 300_001],
  ['with parts', { parts: n => [n] }, { moves: 0 }, 50_001],
])('a long chain needs no deep stack, %s', (_, options, question, length) => {
  const game = positionRule(n => (n > 0 ? [n - 1] : []), options);
  expect(solve(game(length), question).outcome).toBe('N');
});

describe('a rule with parts', () => {
  const moves = row =>
    [...row.matchAll(/(?=\+\+)/g)].map(({ index }) => `${row.slice(0, index)}--${row.slice(index + 2)}`);
  const game = positionRule(moves, { parts: row => row.split('-') });

  test('has the values and moves of the same rule without them', () => {
    const check = twinOf(game, moves);
    fc.assert(fc.property(fc.string({ unit: fc.constantFrom('+', '++', '+++', '-'), maxLength: 6 }), fc.nat(3), check));
  });

  test('reaches rows that the whole game never could', () => {
    expect(exactValue(game('+'.repeat(100)))).toBe(BigInt(table(dawsonKayles, 100).values[100]));
    expect(solve(sum(game('+'.repeat(60)), dawsonKayles(60), nim(0))).outcome).toBe('P');
  });
});

describe('a lone number', () => {
  const NIM = `export function* moves(heaps) {
    for (let i = 0; i < heaps.length; i++) for (let left = 0; left < heaps[i]; left++) yield heaps.with(i, left);
  }`;

  test.each([
    ['a loop over it', NIM],
    ['a method', 'export const moves = p => p.flatMap((n, i) => Array.from({ length: n }, (_, m) => p.with(i, m)));'],
    ['a pattern', '([n, ...rest]) => Array.from({ length: n }, (_, m) => [m, ...rest])'],
  ])('is a list of one heap where the rule takes lists, by %s', (_, text) => {
    const { value, moves } = solve(withRule(text).position('rule(5)'));
    expect([value, String(moves[0].result)]).toEqual([5n, 'rule([0])']);
  });

  test('stays a number where the rule takes numbers as well', () => {
    const fibonacci = `export function* moves(p) {
      const [n, cap] = Array.isArray(p) ? p : [p, p - 1];
      for (let take = 1; take <= Math.min(n, cap); take++) yield [n - take, 2 * take];
    }`;
    const losing = [2, 3, 4, 5, 6, 7, 8].filter(n => solve(withRule(fibonacci).position(`rule(${n})`)).outcome === 'P');
    expect(losing).toEqual([2, 3, 5, 8]);
  });

  test('is refused where the rule takes strings or objects', () => {
    const digits = withRule(`export function* moves(s) {
      for (let i = 0; i < s.length; i++) if (s[i] === '1') yield s.slice(0, i) + '0' + s.slice(i + 1);
    }`);
    expect(exactValue(digits.position('rule("1011")'))).toBe(1n);
    expect(() => digits.position('rule(1011)')).toThrow('column 6: expected a string in quotes');
    expect(() => table(digits.game('rule').heaps, 5)).toThrow('expected a rule on one number or two');
    const fields = withRule('export const moves = p => (p.left > 0 ? [{ left: p.left - 1 }] : []);');
    expect(() => fields.position('rule(3)')).toThrow('column 6: expected');
  });
});

test('a rule with bit operators is not believed past 32 bits', () => {
  const { position } = withRule('([a, b]) => (a > 0 ? [[a >>> 1, b]] : [])');
  expect(exactValue(position('rule(2^32-1,0)'))).toBe(0n);
  expect(() => exactValue(position('rule(2^32,0)'))).toThrow(/4294967296 is out of reach.*32 bits/);
});

test.each(['number', 'bigint'])("any position is written so that it reads back, with integers = '%s'", integers => {
  const number = fc.oneof(
    fc.maxSafeInteger(),
    fc.double({ min: -1e15, max: 1e15, noNaN: true }).map(x => x + 0),
  );
  const text = fc.oneof(
    fc.string(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('３，４', '“a”', '3', 'true', '@f'),
  );
  const { state } = fc.letrec(tie => ({
    state: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(number, text, fc.bigInt(), fc.boolean(), fc.constant(null)),
      fc.array(tie('state'), { maxLength: 3 }),
      fc.dictionary(text, tie('state'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const { position } = withRule(`export const integers = '${integers}'; export const moves = () => [];`);
  fc.assert(
    fc.property(state, start => {
      const written = String(positionRule(() => [], { integers })(start));
      expect(position(written).terms[0].states).toEqual([start]);
    }),
    { numRuns: 400 },
  );
});

describe('a rule whose moves know only single parts', () => {
  const moves = n => (Array.isArray(n) ? [] : Array.from({ length: Math.max(n >> 1, 0) }, (_, i) => [i, n - 2 - i]));
  const rows = positionRule(moves, { parts: position => [position].flat() });

  test.each([{}, { misere: true }])('is the same game as the sum of the parts under %j', convention => {
    fc.assert(
      fc.property(fc.array(fc.nat(9), { minLength: 1, maxLength: 3 }), heaps => {
        const [ours, theirs] = [rows(heaps), dawsonKayles(...heaps)].map(position => {
          const { outcome, moves } = solve(position, { ...convention, moves: 'all' });
          const results = moves.map(({ result }) => solve(result, convention).outcome);
          return { outcome, results, legal: [...legalMoves(position)].length };
        });
        expect(ours).toEqual(theirs);
      }),
      { numRuns: 25 },
    );
  });
});

test('parts that promise a move which the rule lacks are reported', () => {
  const firstOnly = positionRule(([n]) => (n > 0 ? [[n - 1]] : []), { parts: heaps => heaps.map(n => [n]) });
  expect(() => solve(firstOnly([2, 1]))).toThrow('at position [2,1]: expected `parts` to agree with `moves`');
});

test.each(['s.length ? [s.slice(1)] : []', 's.length > 0 ? [s.slice(1)] : []'])(
  'a lone number is a list of one for the rule %s',
  body => {
    expect(solve(withRule(`export const moves = s => ${body};`).position('rule(7)')).outcome).toBe('N');
  },
);
