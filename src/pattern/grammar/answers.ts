// What one case of a formula may say, each with the examples at which it is wrong.
import type { Budget } from '../../core/budget.js';
import { tabulate, term } from '../term.js';
import { BitRows, bitsWhere, sizeOf } from './bit-rows.js';
import type { Example } from './examples.js';
import { binaryOperations, unaryOperations } from './operations.js';
import { type Candidate, type Candidates, VALUES_PER_STEP } from './terms.js';

/** Of outcomes, any test is an answer. */
export function outcomeAnswers(conditions: BitRows, examples: readonly Example[], budget: Budget): BitRows {
  const [losing, answers] = [bitsWhere(examples.length, i => examples[i].target === 1), new BitRows(examples.length)];
  budget.tick(2 * conditions.count);
  const wrong = losing.slice();
  for (let row = 0; row < conditions.count; row++) {
    for (let w = 0; w < wrong.length; w++) wrong[w] = conditions.words[row * wrong.length + w] ^ losing[w];
    answers.push(wrong, conditions.costs[row], conditions.terms[row]);
  }
  return answers;
}

const [PROBES, MOST_FOUND] = [6, 64];
/** The i-th and the j-th term are combined while i·j is at most this many times the number of terms. */
const PAIRS_PER_TERM = 4;
const SMALL_VALUES = [0, 1, 2, 3, 4];

/** Adds the terms, one operation beyond those that were listed, which give the target at these few examples. */
function addOuterTerms(
  made: Candidates,
  terms: readonly Candidate[],
  probes: readonly number[],
  examples: readonly Example[],
  budget: Budget,
): void {
  const targets = probes.map(i => examples[i].target);
  const last = made.all.length + MOST_FOUND;
  for (const operation of unaryOperations()) {
    budget.tick(terms.length);
    for (const x of terms) {
      if (made.all.length < last && probes.every((i, k) => operation.at(x.values[i]) === targets[k]))
        made.addUnary(operation, x);
    }
  }
  const firsts = Int32Array.from(terms, ({ values }) => values[probes[0]]);
  for (const operation of binaryOperations()) {
    for (const [row, x] of terms.entries()) {
      const columns = Math.min(
        (PAIRS_PER_TERM * terms.length) / (row + 1),
        operation.commutes ? row + 1 : terms.length,
      );
      budget.tick(1 + columns / VALUES_PER_STEP);
      for (let column = 0; column < columns && made.all.length < last; column++) {
        if (operation.at(firsts[row], firsts[column]) !== targets[0]) continue;
        const y = terms[column];
        if (probes.every((i, k) => operation.at(x.values[i], y.values[i]) === targets[k]))
          made.addBinary(operation, x, y);
      }
    }
  }
}

/** For a remainder: the table of the last target at each of its values, if that is mostly right. */
function addTable(made: Candidates, x: Candidate, examples: readonly Example[]): void {
  if (!x.modulus) return;
  const table = new Array<number>(x.modulus).fill(-1);
  let spare = examples.length / 8;
  for (let i = examples.length - 1; i >= 0; i--) {
    if (table[x.values[i]] < 0) table[x.values[i]] = examples[i].target;
    else if (table[x.values[i]] !== examples[i].target && --spare < 0) return;
  }
  if (table.includes(-1)) return;
  made.addValues(
    x.cost + 2 * table.length,
    x.values.map(value => table[value]),
    () => tabulate(table, x.term(), 'values'),
  );
}

/** Of values: small numbers, the terms, and what one more operation or a short table makes of them. */
export function valueAnswers(made: Candidates, examples: readonly Example[], budget: Budget): BitRows {
  const terms = [...made.all];
  const telling = [...examples.keys()]
    .filter(i => examples[i].target > 0)
    .sort((i, j) => examples[j].target - examples[i].target);
  const spread = (from: readonly number[]): number[] =>
    Array.from({ length: PROBES }, (_, k) => from[Math.floor((k * from.length) / PROBES)]);
  for (const probes of telling.length < 4 * PROBES ? [] : [telling, telling.slice(0, telling.length / 4)].map(spread))
    addOuterTerms(made, terms, probes, examples, budget);
  budget.tick((2 * terms.length * examples.length) / VALUES_PER_STEP);
  for (const x of terms) addTable(made, x, examples);
  const answers = new BitRows(examples.length);
  for (const value of SMALL_VALUES)
    answers.push(
      bitsWhere(examples.length, i => examples[i].target !== value),
      1,
      () => term(value),
    );
  for (const x of made.all) {
    const wrong = bitsWhere(examples.length, i => x.values[i] !== examples[i].target);
    if (sizeOf(wrong) < examples.length) answers.push(wrong, x.cost, x.term);
  }
  return answers;
}
