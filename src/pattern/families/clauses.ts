// Finds the simplest clauses for one residue class: a line, as in g(2n) = n, and one value on a thin set of heaps with
// another on the rest, as in "n loses iff n is one of 1, 2, 4, 8, …". cases.ts puts clauses together into formulas.
import type { Budget } from '../../core/budget.js';
import { gcd } from '../numbers.js';
import { primality } from '../routines.js';
import type { Sample } from '../sample.js';
import { sequencesThrough } from '../sequences.js';
import { affine, binary, type Clause, call, choice, literal, over, type Term } from '../term.js';

export interface ResidueClass {
  readonly modulus: number;
  readonly residue: number;
  /** Its heaps in the short prefix, ascending. */
  readonly heaps: readonly number[];
}

/** Proposes clauses for one class, and may skip those that cost `bound` or more. The caller checks them and finds their exceptions. */
export type ClauseFamily = (of: ResidueClass, bound: number) => Iterable<Clause>;

/** A prime above any count of heaps, and far from a simple fraction of the usual ones. */
const STRIDE = 7919;

/** The heaps in an order that is far from sorted, so that a wrong guess soon meets a heap that refutes it. */
export function scattered(heaps: readonly number[]): number[] {
  return heaps.map((_, i) => heaps[(i * STRIDE) % heaps.length]);
}

/** g(m·q + r) = slope·q + offset, a constant included. */
export function affineClauses({ values, of }: Sample): ClauseFamily {
  return function* ({ modulus, heaps }) {
    // Two pairs of neighbours, since one may hold an exception.
    for (const i of new Set([heaps.length - 1, Math.ceil(heaps.length / 2)])) {
      const [heap, value] = [heaps[i], values[heaps[i]]];
      const slope = value - values[heaps[i - 1]];
      if (slope === 0) yield { term: literal(value, of) };
      else if (slope > 0 && of === 'values') {
        const quotient = Math.floor(heap / modulus);
        yield { term: affine(slope, modulus === 1 ? 'n' : 'q', value - slope * quotient) };
      }
    }
  };
}

/** Thin sets are sought only within classes of a modulus up to this. */
const LARGEST_MODULUS = 12;
/** Enough members to recognise any of the sequences that are tried. */
const MOST_MEMBERS = 200;

function* testsFor(members: readonly number[], budget: Budget): Generator<Term> {
  for (const { has } of sequencesThrough(members, budget)) yield call(has, 'n');
  const factor = Number(
    members
      .slice(members.length >> 1)
      .map(BigInt)
      .reduce(gcd, 0n),
  );
  if (factor > 1) yield binary(binary(binary('n', '%', factor), '==', 0), '&&', call(primality(), over('n', factor)));
}

/** One value on a sparse sequence, or on a multiple of the primes, and another on the rest of the class. */
export function setClauses({ values, of, budget }: Sample): ClauseFamily {
  return function* ({ modulus, heaps }) {
    if (modulus > LARGEST_MODULUS) return;
    budget.tick(2 * heaps.length + (Math.floor(values.length / modulus) >> 3));
    const usual = heaps.map(heap => values[heap]).sort((a, b) => a - b)[heaps.length >> 1];
    // The prefix has too few members of a thin set. They come from the whole table, and the first must predict the others.
    const members: number[] = [];
    for (let heap = heaps[0]; heap < values.length && members.length < MOST_MEMBERS; heap += modulus) {
      if (values[heap] !== usual) members.push(heap);
    }
    if (members.length === 0) return;
    const rare = values[members[members.length - 1]];
    for (const test of testsFor(
      members.filter(heap => values[heap] === rare),
      budget,
    )) {
      yield { term: choice(test, literal(rare, of), literal(usual, of)) };
    }
  };
}
