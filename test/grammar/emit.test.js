// Emits formulas with every pass, routine, operation and arrangement of the grammar, and runs them.
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { codePoints, lengthOf } from '../../src/core/shape.js';
import { emit } from '../../src/pattern/emit/emit.js';
import { evaluator } from '../../src/pattern/evaluate.js';
import { binaryOperations, unaryOperations } from '../../src/pattern/grammar/operations.js';
import { fingerprint } from '../../src/pattern/rewrite.js';
import { binary, term, times } from '../../src/pattern/term.js';
import { runners } from '../support/emitted.js';
import { seeded } from '../support/naive.js';
import { arrangements, formulaOn, LIST, tuple, variedFeatures, WORD } from './samples.js';

const random = seeded(3);

/** Every third call has entries up to `top`. */
function caseOf(formula, top = 2n ** 36n) {
  const { of, shape, parameters } = formula;
  const letters = shape.alphabet && codePoints(shape.alphabet);
  const number = turn => BigInt(1 + random(4)) + (turn % 3 === 0 ? top / BigInt(1 + random(9)) : 0n);
  const entry = turn => (letters ? BigInt(letters[random(letters.length)]) : number(turn));
  const places = Array.from({ length: 7 }, (_, turn) => ({
    entries: Array.from({ length: lengthOf(shape) ?? 1 + random(7) }, () => entry(turn)),
    values: parameters.map(() => BigInt(2 + random(2))),
  }));
  const own = entries =>
    letters ? [String.fromCodePoint(...entries.map(Number))] : shape === LIST ? [entries] : entries;
  return {
    of,
    emit: language => emit(formula, language, []),
    calls: places.map(({ entries, values }) => [...own(entries), ...values]),
    expected: places.map(({ entries, values }) => evaluator(formula)([...values, ...entries], new Budget())).join(' '),
  };
}

const [a, b] = [term('a'), term('b')];
const digits = ['a', 'b', 'c', 'd'].map(term).reduce((all, name) => binary(times(10, all), '+', name));
const asTest = formula => ({ ...formula, of: 'outcomes', term: binary(formula.term, '>', 1) });
/** The names of a pass's variables, of coordinates and of keywords. */
const AWKWARD = ['x', 'a', 'total', 'int', 'in', 'sum', 'lambda'];
const withParameter = (shape, name) =>
  variedFeatures(shape, [name]).find(({ term }) => fingerprint(term).includes('fractal'));

const CASES = [
  ...[LIST, WORD, tuple(2), tuple(5), { kind: 'number' }].flatMap(shape =>
    variedFeatures(shape).map(own => caseOf(own)),
  ),
  ...variedFeatures({ kind: 'string', alphabet: '黑白' }, [])
    .slice(0, 2)
    .map(own => caseOf(asTest(own))),
  ...[
    ...unaryOperations().map(({ of }) => binary(of(binary(a, '+', 2)), '%', b)),
    ...binaryOperations().map(({ of }) => binary(of(binary(a, '+', b), b), '%', 1_000_000_007)),
  ].map(item => caseOf(formulaOn(tuple(2), item), 10n ** 18n)),
  ...[LIST, tuple(2)].flatMap(shape => AWKWARD.map(name => caseOf(withParameter(shape, name)))),
  ...arrangements().map(arrangement => caseOf(formulaOn(tuple(4), digits, { arrangement }))),
];

test.each(runners())('%s', (_, run) => {
  const lines = run(CASES);
  expect(CASES.length).toBeGreaterThan(100);
  for (const [i, own] of CASES.entries()) expect(lines[i], own.emit('python')).toBe(own.expected);
});
