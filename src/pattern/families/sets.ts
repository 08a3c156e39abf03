// One value on a thin set of heaps and another on the rest: the powers of 2 lose, or the Fibonacci numbers.

import type { Budget } from '../../core/budget.js';
import { lawsThrough } from '../laws/find.js';
import { gcd } from '../numbers.js';
import { IS_PRIME } from '../routines/factors.js';
import type { Sample } from '../sample.js';
import { binary, call, choice, literal, over, type Term } from '../term.js';
import type { ClauseKind } from './clause-kind.js';

const LARGEST_MODULUS = 12;
/** Enough members to tell any law that is tried. */
const MOST_MEMBERS = 200;

function* testsFor(members: readonly number[], budget: Budget): Generator<Term> {
  for (const { has } of lawsThrough(members, budget)) yield call(has, 'n');
  const factor = Number(
    members
      .slice(members.length >> 1)
      .map(BigInt)
      .reduce(gcd, 0n),
  );
  if (factor > 1) yield binary(binary(binary('n', '%', factor), '==', 0), '&&', call(IS_PRIME, over('n', factor)));
}

export function setClauses({ values, of, budget }: Sample): ClauseKind {
  return function* ({ modulus, heaps }) {
    if (modulus > LARGEST_MODULUS) return;
    budget.tick(2 * heaps.length + (Math.floor(values.length / modulus) >> 3));
    const usual = heaps.map(heap => values[heap]).sort((a, b) => a - b)[heaps.length >> 1];
    // A thin set has too few members in the prefix, so the unseen part is counted in members and not in heaps.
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
