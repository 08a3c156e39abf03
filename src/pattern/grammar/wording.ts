// Rewrites a formula that the grammar found in the forms that an editorial would use. Its meaning stays the same.
import { type PhraseValue, phrase } from '../../core/phrase.js';
import { fingerprint, mapOperands, substitute } from '../rewrite.js';
import { distance, GOLDEN_RATIO, larger, smaller } from '../routines.js';
import { binary, call, choice, not, type PositionFormula, plus, type Routine, type Term } from '../term.js';
import { list, math } from '../text.js';

function parity(rest: bigint): Routine {
  const [even, odd] = [(n: PhraseValue) => phrase`${n} is even`, (n: PhraseValue) => phrase`${n} is odd`];
  const showForAll = (names: readonly PhraseValue[]): PhraseValue => {
    const [others, last] = [list(names.slice(0, -1)), names[names.length - 1]];
    if (names.length === 2)
      return rest === 0n ? phrase`${others} and ${last} are both even` : phrase`${others} and ${last} are both odd`;
    return rest === 0n ? phrase`${others} and ${last} are all even` : phrase`${others} and ${last} are all odd`;
  };
  return {
    kind: 'routine',
    name: rest === 0n ? 'is_even' : 'is_odd',
    isTest: true,
    weight: 1,
    show: rest === 0n ? even : odd,
    showNegated: rest === 0n ? odd : even,
    showForAll,
    result: binary(binary('n', '%', 2), '==', rest),
  };
}

/** x ≤ ⌊φ·y⌋, in whole numbers. */
function belowGoldenRatio(): Routine {
  const square = (name: string): Term => binary(name, '*', name);
  return {
    kind: 'routine',
    name: 'is_below_golden_ratio',
    parameters: ['x', 'y'],
    isTest: true,
    weight: 1,
    bracketsInputs: true,
    show: (x, y) => math`${x}/${y} < φ`,
    showNegated: (x, y) => math`${x}/${y} > φ`,
    legend: GOLDEN_RATIO,
    result: not(binary(square('x'), '>', plus(binary('x', '*', 'y'), square('y')))),
  };
}

const isNumber = (item: Term, value: bigint): boolean => item.kind === 'number' && item.value === value;

function goldenInput(item: Term): Term | undefined {
  const isBeatty = item.kind === 'call' && item.callee.kind === 'routine' && item.callee.name === 'beatty';
  return isBeatty && isNumber(item.inputs[1], 1n) ? item.inputs[0] : undefined;
}

function rewordedComparison(item: Extract<Term, { kind: 'binary' }>): Term {
  const { left, operator, right } = item;
  if ((operator === '==' || operator === '!=') && right.kind === 'number' && right.value < 2n) {
    const isOne = (right.value === 1n) === (operator === '==');
    if (left.kind === 'binary' && left.operator === '%' && isNumber(left.right, 2n))
      return call(parity(isOne ? 1n : 0n), left.left);
    if (left.kind === 'choice' && isNumber(left.yes, 1n) && isNumber(left.no, 0n))
      return isOne ? left.test : not(left.test);
    const isOfTwo =
      left.kind === 'binary' && left.operator === '^' && !(left.left.kind === 'binary' && left.left.operator === '^');
    if (isOfTwo && right.value === 0n) return binary(left.left, operator, left.right);
    if (left.kind === 'binary' && left.operator === '-' && right.value === 0n)
      return binary(left.right, operator, left.left);
  }
  const [low, high] = operator === '<' ? [left, right] : [right, left];
  const base = (operator === '<' || operator === '>') && goldenInput(low);
  return base ? not(call(belowGoldenRatio(), high, base)) : item;
}

function reworded(given: Term): Term {
  if (given.kind === 'fold')
    return given.pass.shown ? { ...given, pass: { ...given.pass, shown: given.pass.shown.map(reworded) } } : given;
  const item = mapOperands(given, reworded);
  if (item.kind === 'binary') return rewordedComparison(item);
  if (item.kind === 'not') {
    const { test } = item;
    const isParity = test.kind === 'call' && test.callee.kind === 'routine' && test.callee.showForAll;
    if (isParity) return call(parity((test.callee as Routine).name === 'is_odd' ? 0n : 1n), ...test.inputs);
    return test.kind === 'binary' && test.operator === '!=' ? binary(test.left, '==', test.right) : not(test);
  }
  if (item.kind !== 'choice') return item;
  // The case with cases of its own goes last, so that they read as one list.
  const { test, yes, no } = item;
  const isNegative = test.kind === 'not' || (test.kind === 'binary' && test.operator === '!=');
  const swaps = (yes.kind === 'choice') === (no.kind === 'choice') ? isNegative : yes.kind === 'choice';
  return swaps ? choice(reworded(not(test)), no, yes) : item;
}

/** A sorted pair needs no arranging: its entries are the minimum and the maximum. */
function unsorted(item: Term): Term {
  const difference = fingerprint(binary(larger(), '-', smaller()));
  const shortened = (part: Term): Term =>
    fingerprint(part) === difference ? distance() : mapOperands(part, shortened);
  const symmetric = [
    distance(),
    smaller(),
    larger(),
    binary('a', '+', 'b'),
    binary('a', '^', 'b'),
    binary('a', '==', 'b'),
    binary('a', '!=', 'b'),
  ].map(fingerprint);
  const replaced = (part: Term): Term => {
    if (symmetric.includes(fingerprint(part))) return part;
    return part.kind === 'variable' ? substitute(part, { a: smaller(), b: larger() }) : mapOperands(part, replaced);
  };
  return shortened(replaced(item));
}

export function worded(formula: PositionFormula): PositionFormula {
  const { shape, arrangement } = formula;
  const term = reworded(formula.term);
  const isSortedPair = arrangement && shape.kind === 'tuple' && shape.length === 2;
  return isSortedPair ? { ...formula, term: unsorted(term), arrangement: undefined } : { ...formula, term };
}
