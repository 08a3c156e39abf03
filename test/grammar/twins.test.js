// The parts of the grammar, each against its definition.
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { compile, numberAt } from '../../src/pattern/evaluate.js';
import { featuresOf } from '../../src/pattern/grammar/features.js';
import { binaryOperations, unaryOperations } from '../../src/pattern/grammar/operations.js';
import { ExampleSample } from '../../src/pattern/grammar/sample.js';
import * as lists from '../../src/pattern/passes.js';
import { fractal } from '../../src/pattern/routines.js';
import { binary, term } from '../../src/pattern/term.js';
import { shellOf, shellSize } from '../../src/rules/discovery/boxes.js';
import { naiveGrundy, naiveMex, seeded } from '../support/naive.js';
import { tally, total, xorOf } from './contest-games.js';

const budget = new Budget();
const termAt = (item, variables, inputs) => numberAt(compile(item, variables), inputs, budget);
const upTo = count => Array.from({ length: count }, (_, i) => i);
const noneIfNegative = value => (value >= 0 ? value : 'none');

test('an operation on machine numbers gives what its term does', () => {
  for (const { of, at } of unaryOperations()) {
    for (const x of [...upTo(70), 4095, 65_535])
      expect(noneIfNegative(at(x))).toBe(noneIfNegative(termAt(of(term('x')), ['x'], [x])));
  }
  const inputs = [...upTo(9), 24, 1000, 2 ** 28 - 1].flatMap((x, _, all) => all.map(y => [x, y]));
  for (const { of, at, commutes } of binaryOperations()) {
    const results = inputs.map(pair => noneIfNegative(at(...pair)));
    expect(results).toEqual(inputs.map(pair => noneIfNegative(termAt(of(term('x'), term('y')), ['x', 'y'], pair))));
    expect(inputs.every(([x, y]) => at(x, y) === at(y, x))).toBe(commutes);
  }
});

const rising = a => a.toSorted((x, y) => x - y);
const [least, most] = [Math.min, Math.max].map(pick => a => (a.length > 0 ? pick(...a) : 0));
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
const runsOf = a =>
  upTo(a.length)
    .filter(i => a[i] !== a[i - 1])
    .map((start, k, starts) => a.slice(start, starts[k + 1]));
const runAt = (run, entry) => (run?.[0] === entry ? run.length : 0);
const cancel = a => {
  const i = a.findIndex((x, i) => x === a[i + 1]);
  return i < 0 ? a : cancel(a.toSpliced(i, 2));
};
const isOdd = binary(binary('x', '%', 2), '==', 1);

const FOLDS = {
  length: [lists.length, a => a.length],
  sum: [lists.sum, total],
  xor: [lists.xor, xorOf],
  or: [lists.bitwiseOr, a => a.reduce((all, x) => all | x, 0)],
  and: [lists.bitwiseAnd, a => a.reduce((all, x) => all & x, a[0] ?? 0)],
  minimum: [lists.minimum, least],
  maximum: [lists.maximum, most],
  gcd: [lists.divisorOfAll, a => a.reduce(gcd, 0)],
  first: [lists.first, a => a[0] ?? 0],
  second: [lists.second, a => a[1] ?? 0],
  last: [lists.last, a => a.at(-1) ?? 0],
  'last but one': [lists.lastButOne, a => a.at(-2) ?? 0],
  count: [list => lists.count(list, isOdd), a => a.filter(x => x % 2 === 1).length],
  leading: [list => lists.runAtEnd(list, 'leading', 1, '1'), a => runAt(runsOf(a)[0], 1)],
  trailing: [list => lists.runAtEnd(list, 'trailing', 0, '0'), a => runAt(runsOf(a).at(-1), 0)],
  'count of the least': [list => lists.countOfExtreme(list, 'min'), a => tally(a).get(least(a)) ?? 0],
  'count of the greatest': [list => lists.countOfExtreme(list, 'max'), a => tally(a).get(most(a)) ?? 0],
  'first place of the least': [list => lists.placeOfExtreme(list, 'min', 'first'), a => a.indexOf(least(a)) + 1],
  'last place of the greatest': [list => lists.placeOfExtreme(list, 'max', 'last'), a => a.lastIndexOf(most(a)) + 1],
  mex: [list => lists.mex(lists.sorted(list), 0), naiveMex],
  'positive mex': [list => lists.mex(lists.sorted(list), 1), a => naiveMex([0, ...a])],
  durfee: [
    list => lists.durfeeSide(lists.sorted(list)),
    a => upTo(a.length + 1).findLast(h => a.filter(x => x >= h).length >= h),
  ],
  moore: [
    list => lists.mooreSum(list, term(3)),
    a => total(upTo(10).map(bit => (total(a.map(x => (x >> bit) & 1)) % 3) * 3 ** bit)),
  ],
  inversions: [
    list => lists.pairsLedBy(list, 1, '1'),
    a => total(a.map((x, i) => (x === 1 ? a.slice(i).filter(y => y !== 1).length : 0))),
  ],
};

const VIEWS = {
  whole: [list => list, a => a],
  sorted: [lists.sorted, rising],
  cancelled: [lists.cancelled, cancel],
  mapped: [list => lists.mapped(list, binary('x', '/', 2)), a => a.map(x => x >> 1)],
  filtered: [list => lists.filtered(list, isOdd), a => a.filter(x => x % 2 === 1)],
  places: [list => lists.places(list, isOdd), a => a.flatMap((x, i) => (x % 2 === 1 ? [i + 1] : []))],
  'odd places': [list => lists.everyOther(list, 'odd', 'start'), a => a.filter((_, i) => i % 2 === 0)],
  'even places from the end': [
    list => lists.everyOther(list, 'even', 'end'),
    a => a.filter((_, i) => (a.length - i) % 2 === 0),
  ],
  'without the first': [list => lists.without(list, 'first'), a => a.slice(1)],
  'without the last': [list => lists.without(list, 'last'), a => a.slice(0, -1)],
  gaps: [lists.gaps, a => a.map((x, i) => Math.abs(x - (a[i - 1] ?? 0)))],
  spaces: [lists.spaces, a => a.map((x, i) => Math.abs(x - (a[i - 1] ?? -1) - 1))],
  runs: [lists.runs, a => runsOf(a).map(run => run.length)],
  'runs of 1': [list => lists.runs(list, [1, '1']), a => runsOf(a).flatMap(run => runAt(run, 1) || [])],
  multiplicities: [list => lists.multiplicities(lists.sorted(list)), a => [...tally(rising(a)).values()]],
  distinct: [list => lists.distinct(lists.sorted(list)), a => [...new Set(rising(a))]],
};

const random = seeded(5);
// The longest are sorted in a typed array.
const ROWS = upTo(40).map(i => upTo(1 + (i < 36 ? random(9) : 70)).map(() => random([2, 4, 9, 1000][i % 4])));

test.each(Object.entries(VIEWS))('every fold of the list %s', (_, [view, naiveView]) => {
  for (const [name, [fold, naiveFold]] of Object.entries(FOLDS)) {
    const run = compile(fold(view(lists.WHOLE)), []);
    expect(
      ROWS.map(row => numberAt(run, row, budget)),
      name,
    ).toEqual(ROWS.map(row => naiveFold(naiveView(row))));
  }
});

test('a long list past 2^64 is sorted exactly', () => {
  const row = upTo(100).map(i => 2n ** 64n + BigInt(60 - i));
  expect(compile(lists.second(lists.sorted(lists.WHOLE)), [])(row, budget)).toBe(2n ** 64n - 38n);
});

test.each([{ kind: 'list' }, { kind: 'string', alphabet: '\0\x01\x02' }])(
  'a sample that shares its lists gives each feature of a $kind its own value',
  shape => {
    const subject = { of: 'outcomes', shape, parameters: ['k'], constants: [] };
    const examples = ROWS.slice(0, 8).map((entries, i) => ({ parameters: [2 + i], entries, target: 0 }));
    const sample = new ExampleSample(subject, budget);
    for (const example of examples) sample.add(example);
    for (const feature of featuresOf(subject, false)) {
      const run = compile(feature.term, ['k']);
      const expected = examples.map(({ parameters, entries }) => numberAt(run, [...parameters, ...entries], budget));
      const values = sample.valuesOf(feature);
      if (values) expect([...values]).toEqual(expected);
      else expect(expected.some(value => !(value >= 0))).toBe(true);
    }
  },
);

test('the fractal sequence is that of "take at most ⌊n/k⌋"', () => {
  for (const k of [1, 2, 3, 7, 20]) {
    const grundy = naiveGrundy(n => upTo(Math.floor(n / k)).map(taken => n - 1 - taken));
    expect(upTo(300).map(n => termAt(fractal('n', 'k'), ['n', 'k'], [n, k]))).toEqual(upTo(300).map(n => grundy(n)));
  }
});

test('the shells of a box hold each of its rows once', () => {
  const rowsOf = (length, side) =>
    length === 0 ? [[]] : rowsOf(length - 1, side).flatMap(row => upTo(side + 1).map(x => [...row, x]));
  for (const length of [1, 2, 3, 4]) {
    const [inner, outer] = [[...shellOf({ length, side: 1 }, -1)], [...shellOf({ length, side: 3 }, 1)]];
    expect([...inner, ...outer].map(String).sort()).toEqual(rowsOf(length, 3).map(String).sort());
    expect(outer).toHaveLength(shellSize({ length, side: 3 }, 1));
  }
});
