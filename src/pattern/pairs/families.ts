// Finds formulas on two coordinates that come down to sequences on one: g(a, b) = (a xor b) mod 2, g(a, b) = u(a) xor v(b),
// or "(a, b) loses iff a = u(b)"; and Wythoff's pairs, which lose iff min(a, b) = ⌊α·|a-b|⌋.
import { compile, numberAt } from '../evaluate.js';
import { beatty, commonDivisor, digitCount, digitSum, distance, larger, smaller, trailingZeros } from '../routines.js';
import { binary, call, over, plus, type Term, term, times } from '../term.js';
import { everyCell, MOST_PAIR_EXCEPTIONS, type PairSample, range, sequenceTerms } from './sample.js';

function keys(): Term[] {
  const sum = plus('a', 'b');
  return [
    ...[0, -1, 1].map(shift => binary(plus('a', shift), '^', plus('b', shift))),
    ...[0, -1].map(shift => binary(plus('a', shift), '|', plus('b', shift))),
    ...[sum, distance(), smaller(), larger(), commonDivisor(), term('a'), term('b'), binary('a', '&', 'b')],
    ...[2, 3].flatMap(weight => [plus('a', times(weight, 'b')), plus(times(weight, 'a'), 'b')]),
    ...[0, 1].flatMap(shift => [binary('a', '%', plus('b', shift)), binary('b', '%', plus('a', shift))]),
    // ⌊|a/b − b/a|⌋, the value of Euclid's game.
    binary(binary(distance(), '*', sum), '/', binary('a', '*', 'b')),
  ];
}

/** The position depends on one number made of both coordinates: their xor, sum or difference, and the like. */
export function* reductions(sample: PairSample): Generator<Term> {
  for (const key of keys()) {
    const run = compile(key, ['a', 'b']);
    const values: number[] = [];
    let spare = MOST_PAIR_EXCEPTIONS;
    const isFunction = everyCell(sample, (a, b, target) => {
      const x = numberAt(run, [a, b], sample.budget);
      if (!(x >= 0)) return --spare >= 0;
      values[x] ??= sample.value(a, b);
      return (sample.of === 'values' ? values[x] : Number(values[x] === 0)) === target || --spare >= 0;
    });
    if (!isFunction) continue;
    const sequence = Array.from(values, value => value ?? Number.NaN);
    yield* sequenceTerms(sequence, key, sample.of, sample.budget);
  }
}

/** Each coordinate is a game of its own: g(a, b) = u(a) xor v(b), and the position loses where the two agree. */
export function* sums(sample: PairSample): Generator<Term> {
  const { of, origin, lastRow, lastColumn, budget, value } = sample;
  const row = (a: number): number => (a < origin ? Number.NaN : value(a, origin));
  const column = (b: number): number => (b < origin ? Number.NaN : value(origin, b));
  const xor = (x: number, y: number): number => (Number.isNaN(x + y) ? Number.NaN : Number(BigInt(x) ^ BigInt(y)));
  if (everyCell(sample, (a, b) => value(a, b) === xor(row(a), column(b)))) {
    for (const u of sequenceTerms(range(0, lastRow).map(row), term('a'), 'values', budget)) {
      for (const v of sequenceTerms(range(0, lastColumn).map(column), term('b'), 'values', budget)) {
        yield binary(u, of === 'values' ? '^' : '==', v);
      }
    }
  }
  if (of === 'values') return;
  // A position may lose exactly where one function of a and of b agrees, although the values are no xor.
  for (const routine of [trailingZeros(2), digitCount(2), digitSum(2)]) {
    for (const shift of [0, 1]) yield binary(call(routine, plus('a', shift)), '==', call(routine, plus('b', shift)));
  }
}

function* lineTerms(
  lines: readonly number[][],
  own: string,
  other: string,
  { origin, budget }: PairSample,
): Generator<Term> {
  const losing = lines.map(line => line.flatMap((value, i) => (value === 0 ? [i] : [])));
  const only = losing.map(places => (places.length === 1 ? places[0] : Number.NaN));
  const firstWinning = lines.map((line, i) => {
    const place = line.findIndex(value => value > 0);
    return place >= origin && losing[i].every(at => at < place) ? place : Number.NaN;
  });
  for (const edge of sequenceTerms(only, term(own), 'values', budget)) yield binary(other, '==', edge);
  for (const edge of sequenceTerms(firstWinning, term(own), 'values', budget)) yield binary(other, '<', edge);
}

/** Each row loses at one column, or at all columns before one, and that column follows a formula. Likewise for columns. */
export function* boundaries(sample: PairSample): Generator<Term> {
  if (sample.of === 'values') return;
  const [rows, columns] = [range(0, sample.lastRow), range(0, sample.lastColumn)];
  sample.budget.tick(4 * rows.length * columns.length);
  const byRow = rows.map(a => columns.map(b => sample.value(a, b)));
  const byColumn = columns.map(b => rows.map(a => sample.value(a, b)));
  yield* lineTerms(byRow, 'a', 'b', sample);
  yield* lineTerms(byColumn, 'b', 'a', sample);
}

const LARGEST_GAP = 8;

/** Losing pairs (⌊kα⌋, ⌊kα⌋ + tk), as in Wythoff's game and Fraenkel's extension of it. */
export function* beattyPairs({ of }: PairSample): Generator<Term> {
  for (let gap = 1; of === 'outcomes' && gap <= LARGEST_GAP; gap++) {
    for (const shift of [0, 1, -1]) {
      const matches = binary(smaller(), '==', plus(beatty(over(distance(), gap), gap), shift));
      yield gap === 1 ? matches : binary(binary(binary(distance(), '%', gap), '==', 0), '&&', matches);
    }
  }
}
