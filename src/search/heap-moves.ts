// Calls a user's heap rule, and checks what it gives.
import type { Budget } from '../core/budget.js';
import { InputError } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { BadResult, badResult, listOf, pastReach, ruleError, safeNumber, show } from './rule-faults.js';
import type { UserHeapRule } from './user-rule.js';

/** `times` equal heaps. */
export interface Part {
  readonly heap: bigint;
  readonly times: bigint;
}

/** A move to each heap of `from..to`, ends included. Never empty. */
export interface Interval {
  readonly from: bigint;
  readonly to: bigint;
}

/** One move, as the heaps that it leaves; or an interval of moves. */
export type Choice = { readonly parts: readonly Part[] } | Interval;

type Fields = Readonly<Record<string, unknown>>;

const EMPTY_HEAP: Choice = { parts: [{ heap: 0n, times: 1n }] };

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
export const isInterval = (option: unknown): option is Fields => isObject(option) && 'from' in option && 'to' in option;

/** `field` names the number in its object; without it, the number is a heap. */
function whole(value: unknown, field?: string): bigint {
  if (typeof value === 'bigint') return value;
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  const kind: Phrase = Number.isInteger(value) ? safeNumber() : phrase`a whole number`;
  throw new BadResult(
    field
      ? phrase`expected \`${field}\` to be ${kind}, found ${show(value)}`
      : phrase`expected a heap to be ${kind}, found ${show(value)}`,
  );
}

/** Checks a heap that a move from `before` leaves. */
function heapOf(value: unknown, before: number | bigint): bigint {
  const heap = whole(value);
  if (heap < 0n) throw badResult(phrase`a heap of 0 or more`, value);
  if (heap >= before) throw badResult(phrase`a heap smaller than ${before}`, value);
  return heap;
}

export function partOf(item: unknown, before: number | bigint): Part {
  if (!isObject(item)) return { heap: heapOf(item, before), times: 1n };
  if (!('heap' in item)) throw badResult(phrase`a heap or { heap, times }`, item);
  const times = whole(item.times, 'times');
  if (times < 0n) throw new BadResult(phrase`expected \`times\` to be 0 or more, found ${show(item.times)}`);
  return { heap: heapOf(item.heap, before), times };
}

/** Undefined for an empty interval, whose ends need not be heaps: `{ from: 0, to: n - 1 }` is right at 0 too. */
export function intervalOf(option: Fields, before: number | bigint): Interval | undefined {
  for (const name of Object.keys(option)) {
    if (name !== 'from' && name !== 'to') throw badResult(phrase`an interval with \`from\` and \`to\` alone`, option);
  }
  const [from, to] = [whole(option.from, 'from'), whole(option.to, 'to')];
  return from > to ? undefined : { from: heapOf(from, before), to: heapOf(to, before) };
}

/** The options in what a rule returned. */
export function optionsIn(result: unknown): Iterable<unknown> {
  return isInterval(result) ? [result] : listOf(result, 'options');
}

function choiceOf(option: unknown, before: bigint): Choice | undefined {
  if (isInterval(option)) return intervalOf(option, before);
  // The spread turns a hole into `undefined`, which `map` would pass over.
  return { parts: Array.isArray(option) ? [...option].map(item => partOf(item, before)) : [partOf(option, before)] };
}

export function checkReach({ reach }: UserHeapRule, heap: bigint): void {
  if (reach && heap > reach.heap) throw pastReach(phrase`heap ${heap}`, reach);
}

/** Whether a heap of 0 can stand for no heap. It cannot where 0 has a move of its own, `[]`, or is a fault. */
function endsAtZero(rule: UserHeapRule, budget: Budget): boolean {
  try {
    const [first] = choicesAt(rule, 0n, budget);
    return first === undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * The moves from a heap, lazily, from one call of the rule. One that leaves nothing leaves a heap of 0 if it can, so
 * that the heaps keep their numbers. The call is a step, and so is each option.
 */
export function* choicesAt(rule: UserHeapRule, heap: bigint, budget: Budget): Generator<Choice> {
  checkReach(rule, heap);
  budget.tick();
  try {
    const argument = rule.bigints ? heap : Number(heap);
    for (const option of optionsIn(rule.heap(argument as never, rule.parameters as never))) {
      budget.tick();
      const choice = choiceOf(option, heap);
      if (!choice) continue;
      const leavesNothing = 'parts' in choice && choice.parts.every(({ times }) => times === 0n);
      yield leavesNothing && heap > 0n && endsAtZero(rule, budget) ? EMPTY_HEAP : choice;
    }
  } catch (error) {
    throw ruleError(error, rule.locate, 'heap', phrase`heap ${heap}`);
  }
}

/** Equal heaps cancel in pairs, so only an odd number of them counts. */
export const isOdd = (times: bigint): boolean => times === 1n || times % 2n === 1n;

export function valueOfParts(parts: readonly Part[], valueAt: (heap: bigint) => number): number {
  return parts.reduce((total, { heap, times }) => (isOdd(times) ? total ^ valueAt(heap) : total), 0);
}
