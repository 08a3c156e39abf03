// The tests that the grammar makes of its terms: comparisons with a small number or another term, and sets of residues.
// A test stands for its opposite too.
import type { Budget } from '../../core/budget.js';
import { binary, coordinateNames, type Term, tabulate, term, truth } from '../term.js';
import { BitRows, type Bits, bitsWhere } from './bit-rows.js';
import type { Example, Subject } from './examples.js';
import { type Unary, unaryOperations } from './operations.js';
import { type Candidate, type Candidates, mixed, VALUES_PER_STEP } from './terms.js';

/** The extra cost of a comparison with 0, 1, 2 and so on. */
const NUMBER_COSTS = [1, 1, 2, 3, 3, 4, 4, 4, 4];
const LARGEST_COMMON_MODULUS = 8;
/** A term is set equal to so many of the cheapest that match it. */
const MOST_MATCHES = 3;
const IDENTITY: Unary = { cost: 0, of: x => x, at: x => x };

class Conditions {
  readonly rows: BitRows;
  private readonly seen = new Set<number>();
  private readonly size: number;
  private readonly budget: Budget;
  private readonly all: Bits;
  private readonly scratch: readonly Bits[];
  /** How many have been tried, new or not. */
  tried = 0;

  constructor(size: number, budget: Budget) {
    this.rows = new BitRows(size);
    this.size = size;
    this.budget = budget;
    this.all = bitsWhere(size, () => true);
    this.scratch = [0, 1, 2].map(() => this.all.slice());
    this.add(this.all, 0, () => truth(true));
  }

  add(bits: Bits, cost: number, term: () => Term): void {
    const { all, seen } = this;
    const flip = -(bits[0] & 1);
    let hash = 1;
    for (let w = 0; w < bits.length; w++) {
      const word = (bits[w] ^ flip) & all[w];
      hash = mixed(mixed(hash, word & 0xffff), word >>> 16);
    }
    this.tried++;
    if (seen.size < seen.add(hash).size) this.rows.push(bits, cost, term);
  }

  /** Adds x = y, x < y and x > y. */
  compare(left: Int32Array, right: Int32Array, cost: number, x: () => Term, y: () => Term | number): void {
    const { size, all } = this;
    const [equal, below, above] = this.scratch;
    this.budget.tick(size / VALUES_PER_STEP);
    for (let w = 0; w < all.length; w++) {
      let less = 0;
      let more = 0;
      for (let i = 32 * w, end = Math.min(i + 32, size); i < end; i++) {
        const difference = left[i] - right[i];
        less |= (difference >>> 31) << i;
        more |= (-difference >>> 31) << i;
      }
      below[w] = less;
      above[w] = more;
      equal[w] = all[w] & ~(less | more);
    }
    this.add(equal, cost, () => binary(x(), '==', y()));
    this.add(above, cost, () => binary(x(), '>', y()));
    this.add(below, cost, () => binary(x(), '<', y()));
  }
}

/** For a remainder: that it is one of those that it has at the losing examples, or at the winning ones. */
function addSets(made: Conditions, { values, modulus = 0, cost, term }: Candidate, examples: readonly Example[]): void {
  if (modulus < 4) return;
  const occurring = [0, 0];
  for (let i = 0; i < values.length; i++) occurring[Number(examples[i].target === 1)] |= 1 << values[i];
  for (const set of occurring.filter(own => own !== (occurring[0] | occurring[1]))) {
    const table = Array.from({ length: modulus }, (_, value) => (set >> value) & 1);
    const members = table.filter(Boolean).length;
    const bits = bitsWhere(values.length, i => table[values[i]] === 1);
    made.add(bits, cost + 1 + 2 * Math.min(members, table.length - members), () => tabulate(table, term(), 'outcomes'));
  }
}

/** That every entry of a tuple has one of the residues that those of the losing examples have. */
function addCommonResidues(made: Conditions, { shape }: Subject, examples: readonly Example[]): void {
  const losing = examples.filter(({ target }) => target === 1).flatMap(({ entries }) => entries);
  for (let modulus = 2; shape.kind === 'tuple' && modulus <= LARGEST_COMMON_MODULUS; modulus++) {
    const table = Array.from({ length: modulus }, (_, rest) => Number(losing.some(entry => entry % modulus === rest)));
    const bits = bitsWhere(examples.length, i => examples[i].entries.every(entry => table[entry % modulus] === 1));
    const tests = (): Term[] =>
      coordinateNames(shape).map(name => tabulate(table, binary(name, '%', modulus), 'outcomes'));
    made.add(bits, 4 + table.filter(Boolean).length, () => tests().reduce((all, test) => binary(all, '&&', test)));
  }
}

/** Of a longer tuple: that two entries are equal, or that one operation gives the same at all. */
function addCommonValues(made: Conditions, { shape }: Subject, examples: readonly Example[]): void {
  const names = coordinateNames(shape);
  if (names.length <= 2) return;
  const ties = (): Term[] => names.flatMap((name, i) => names.slice(i + 1).map(other => binary(name, '==', other)));
  const hasTie = bitsWhere(examples.length, i => new Set(examples[i].entries).size < names.length);
  made.add(hasTie, 7, () => ties().reduce((any, tie) => binary(any, '||', tie)));
  for (const { cost, at, of } of [IDENTITY, ...unaryOperations()]) {
    const isCommon = ([first, ...others]: readonly number[]): boolean => others.every(entry => at(entry) === at(first));
    const tests = (): Term[] => names.slice(1).map((name, i) => binary(of(term(names[i])), '==', of(term(name))));
    const bits = bitsWhere(examples.length, i => isCommon(examples[i].entries));
    made.add(bits, 7 + cost, () => tests().reduce((all, test) => binary(all, '&&', test)));
  }
}

/**
 * Equations between terms too costly to try in every pair. Those that matter hold at the losing examples, or at least
 * at the larger ones, so the terms are matched by their values there.
 */
function addEquations(made: Conditions, terms: readonly Candidate[], examples: readonly Example[]): void {
  const weight = (i: number): number => Math.min(...examples[i].entries);
  const losing = [...examples.keys()].filter(i => examples[i].target === 1).sort((i, j) => weight(j) - weight(i));
  const larger = losing.slice(0, Math.ceil(losing.length / 2));
  const firsts = new Map<number, Candidate[]>();
  for (const x of larger.length > 0 ? terms : []) {
    const hash = larger.reduce((sum, i) => mixed(sum, x.values[i]), 1);
    const matches = firsts.get(hash) ?? [];
    for (const y of matches) made.compare(y.values, x.values, x.cost + y.cost + 1, y.term, x.term);
    if (matches.length < MOST_MATCHES) firsts.set(hash, [...matches, x]);
  }
}

/** About the `count` cheapest tests, and then the special ones. The first is the one that always holds. */
export function listConditions(
  { byCost, all }: Candidates,
  subject: Subject,
  examples: readonly Example[],
  count: number,
  bound: number,
  budget: Budget,
): BitRows {
  const made = new Conditions(examples.length, budget);
  const numbers = NUMBER_COSTS.map((_, number) => new Int32Array(examples.length).fill(number));
  const isOfOutcomes = subject.of === 'outcomes';
  if (isOfOutcomes) for (const add of [addCommonResidues, addCommonValues]) add(made, subject, examples);
  for (let cost = 2; cost < Math.min(bound, 2 * byCost.length); cost++) {
    const isFull = (): boolean => made.tried > count;
    for (const [number, extra] of NUMBER_COSTS.entries()) {
      for (const x of byCost[cost - extra] ?? []) {
        // Every term is compared with 0, since that is how a formula for a value becomes one for the outcome.
        if (number <= x.most && (number === 0 || !isFull()))
          made.compare(x.values, numbers[number], cost, x.term, () => number);
      }
    }
    for (let own = cost - 2; 2 * own >= cost - 1; own--) {
      const others = byCost[cost - 1 - own] ?? [];
      for (const [i, x] of (byCost[own] ?? []).entries()) {
        for (let j = 2 * own === cost - 1 ? i + 1 : 0; j < others.length && !isFull(); j++)
          made.compare(x.values, others[j].values, cost, x.term, others[j].term);
      }
    }
  }
  if (!isOfOutcomes) return made.rows;
  budget.tick((2 * all.length * examples.length) / VALUES_PER_STEP);
  for (const x of all) addSets(made, x, examples);
  addEquations(made, all, examples);
  return made.rows;
}
