// Far numbers: whole numbers that a rule on numbers cannot compute with, alone or in arrays. A state holds them as
// bigints, so that a formula can answer for it, and the rule itself is never given them.
import { pastReach } from './rule-faults.js';
import type { NumberReach, UserRule } from './user-rule.js';

/** A bit mask may well have its highest bit set, so a position may hold any number up to this. */
const LAST_MASK = 2n ** 32n - 1n;

function firstPast(value: unknown, last: bigint): bigint | undefined {
  if (typeof value === 'bigint') return value > last || value < -last ? value : undefined;
  if (!Array.isArray(value)) return undefined;
  for (const item of value) {
    const found = typeof item === 'number' ? undefined : firstPast(item, last);
    if (found !== undefined) return found;
  }
  return undefined;
}

function farNumberIn({ reach }: Pick<UserRule, 'reach'>, state: unknown): bigint | undefined {
  const far = reach && firstPast(state, reach.heap);
  return far === undefined || reach?.takesBigints ? undefined : far;
}

/** Whether the rule may be called with this state. Linear in its size. */
export function isWithinReach(rule: Pick<UserRule, 'reach'>, state: unknown): boolean {
  return farNumberIn(rule, state) === undefined;
}

/** Throws a `LimitError` unless the rule may be called with this state. */
export function requireReach(rule: Pick<UserRule, 'reach'>, state: unknown): void {
  const far = farNumberIn(rule, state);
  if (far !== undefined) throw pastReach(far, rule.reach as NumberReach);
}

/** The same position with each bigint that could be a far number as `convert` gives it. */
function mapBigints(value: unknown, convert: (value: bigint) => unknown): unknown {
  if (typeof value === 'bigint') return convert(value);
  return Array.isArray(value) ? value.map(item => mapBigints(item, convert)) : value;
}

/** A checked position as a state: its far numbers as bigints, and beside those, every other as a number. */
export function withFarNumbers(rule: Pick<UserRule, 'reach'>, position: unknown): unknown {
  const { reach } = rule;
  if (!reach) return position;
  const last = reach.heap;
  const bound = Number(last > LAST_MASK ? last : LAST_MASK) + 1;
  const widened = (item: unknown): unknown => {
    if (typeof item !== 'number' || item < bound || item === Infinity) return item;
    if (reach.takesBigints || !Number.isInteger(item)) throw pastReach(item, reach);
    return BigInt(item);
  };
  const state = Array.isArray(position) ? position.map(widened) : widened(position);
  if (isWithinReach(rule, state)) return state;
  return mapBigints(state, value => (value > last || value < -last ? value : Number(value)));
}
