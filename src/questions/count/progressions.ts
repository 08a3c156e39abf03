// A multiset of whole numbers that is too large to list, such as the values of 10^18 heaps, as arithmetic progressions.

import type { Budget } from '../../core/budget.js';
import { gcd } from '../../pattern/numbers.js';
import { addTo, append } from './maps.js';

/** Each of the `count` numbers `first`, `first + step`, … occurs `weight` times. `step` and `count` are 1 or more. */
export interface Progression {
  readonly first: bigint;
  readonly step: bigint;
  readonly count: bigint;
  readonly weight: bigint;
}

/** The steps charged for making a progression and sorting it among others. */
export const STEPS_PER_PROGRESSION = 8;
/** A progression this short is taken as single numbers, whose step then keeps no others from joining. */
const FEW = 2n;
/** Residue classes are joined if they differ only over stretches of so many steps, as they do at their ends. */
const RAGGED_STEPS = 4n;

export const single = (first: bigint, weight: bigint): Progression => ({ first, step: 1n, count: 1n, weight });
export const lastOf = ({ first, step, count }: Progression): bigint => first + (count - 1n) * step;

/** The remainder from 0 to `divisor − 1`, of a negative number too. */
export const modulo = (value: bigint, divisor: bigint): bigint => ((value % divisor) + divisor) % divisor;
export const floorDivide = (value: bigint, divisor: bigint): bigint => (value - modulo(value, divisor)) / divisor;

/** How many members are below the bound. */
export function countBelow({ first, step, count }: Progression, bound: bigint): bigint {
  const below = bound <= first ? 0n : (bound - first + step - 1n) / step;
  return below < count ? below : count;
}

/** The members with the places `start..end`, end excluded, if there are any. */
export function sliceOf(whole: Progression, start: bigint, end: bigint): Progression[] {
  return start < end ? [{ ...whole, first: whole.first + start * whole.step, count: end - start }] : [];
}

/** The same members, as progressions with a multiple of the step. */
export function* withStep({ first, step, count, weight }: Progression, multiple: bigint): Generator<Progression> {
  const classes = multiple / step;
  for (let i = 0n; i < classes && i < count; i++) {
    yield { first: first + i * step, step: multiple, count: (count - i + classes - 1n) / classes, weight };
  }
}

export function* membersOf({ first, step, count }: Progression): Generator<bigint> {
  for (let i = 0n; i < count; i++) yield first + i * step;
}

/** The places, ascending, at which the weight of a residue class changes, and by how much. */
function changesOf(group: readonly Progression[]): [at: bigint, change: bigint][] {
  const changes = new Map<bigint, bigint>();
  for (const { first, step, count, weight } of group) {
    addTo(changes, first, weight);
    addTo(changes, first + count * step, -weight);
  }
  return [...changes].filter(([, change]) => change !== 0n).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Progressions of one step and residue, without overlaps. */
function* disjoint(group: readonly Progression[], step: bigint): Generator<Progression> {
  let [first, weight] = [0n, 0n];
  for (const [at, change] of changesOf(group)) {
    if (weight !== 0n) yield { first, step, count: (at - first) / step, weight };
    [first, weight] = [at, weight + change];
  }
}

/** Progressions of one step with a smaller one, where they fill its class evenly, as the evens and the odds do. */
function interleaved(group: readonly Progression[], step: bigint, budget: Budget): Progression[] | undefined {
  const finer = group.reduce((common, { first }) => gcd(common, modulo(first - group[0].first, step)), step);
  const classes = Number(step / finer);
  if (classes === 1 || classes > group.length) return undefined;
  const classOf = (at: bigint): number => Number(modulo(at, step) / finer);
  const weights = new Array<bigint>(classes).fill(0n);
  const classesWith = new Map([[0n, BigInt(classes)]]);
  const joined: Progression[] = [];
  let first = 0n;
  for (const [at, change] of changesOf(group)) {
    const stretch = { first, step: finer, count: (at - first) / finer, weight: weights[0] };
    if (classesWith.get(weights[0]) === BigInt(classes)) {
      if (weights[0] !== 0n) joined.push(stretch);
    } else {
      if (at - first > RAGGED_STEPS * step) return undefined;
      budget.tick(STEPS_PER_PROGRESSION * Number(stretch.count));
      for (const member of membersOf(stretch)) joined.push(single(member, weights[classOf(member)]));
    }
    addTo(classesWith, weights[classOf(at)], -1n);
    weights[classOf(at)] += change;
    addTo(classesWith, weights[classOf(at)], 1n);
    first = at;
  }
  return joined;
}

/** The same multiset in few progressions. Without this, each turn of a loop or a recurrence would multiply them. */
export function merged(progressions: Iterable<Progression>, budget: Budget): Progression[] {
  const byStep = new Map<bigint, Progression[]>();
  for (const progression of progressions) {
    budget.tick(STEPS_PER_PROGRESSION);
    if (progression.count > FEW) append(byStep, progression.step, progression);
    else for (const member of membersOf(progression)) append(byStep, 1n, single(member, progression.weight));
  }
  const all: Progression[] = [];
  while (byStep.size > 0) {
    const [step, group] = [...byStep].reduce((widest, next) => (next[0] > widest[0] ? next : widest));
    budget.tick(byStep.size);
    byStep.delete(step);
    const finer = step > 1n && interleaved(group, step, budget);
    const byResidue = new Map<bigint, Progression[]>();
    if (finer) for (const progression of finer) append(byStep, progression.step, progression);
    else for (const progression of group) append(byResidue, modulo(progression.first, step), progression);
    for (const same of byResidue.values()) for (const progression of disjoint(same, step)) all.push(progression);
  }
  return all;
}
