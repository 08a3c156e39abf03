// Games of one question that have the same rule and differ in its parameters, as the cases of a judge's file do. One
// formula in the parameters serves them all, once each has tested it against its own rule.
import type { Budget, Limits } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { greatest, least } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import type { AnyFormula } from '../../pattern/term.js';
import type { UserRule } from '../../search/user-rule.js';
import { discoverPositions, type PositionQuestion, specialised } from '../discovery/discover-positions.js';
import type { Discovery } from '../discovery/discovery.js';
import { MOST_VARIED, withRanges } from '../discovery/variation.js';

/** So few games each get a search of their own, and an attempt at a proof. */
const MOST_ALONE = 3;

/** A front that knows all the games beforehand adds this to its limits. */
export interface SharingLimits extends Limits {
  readonly siblings?: Siblings | undefined;
}

interface Kin {
  /** The games, as far as it takes to tell that they are many. */
  readonly seen: Set<string>;
  readonly ranges: Record<string, [from: bigint, to: bigint]>;
  /** By the kind of position and of play. Null where the search found nothing. */
  readonly found: Map<string, Discovery<AnyFormula> | null>;
}

const isWhole = (value: unknown): value is number | bigint =>
  (typeof value === 'bigint' || Number.isSafeInteger(value)) && (value as number) >= 0;
const textOf = (value: unknown): string =>
  JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? `${item}n` : item));

export class Siblings {
  /** Set if some position needs values, so that a formula for outcomes would not do. */
  needsValues = false;
  /** What their exact searches have taken so far. */
  searchSteps = 0;
  /** By the rule's text, and its parameters but for the values of those that are whole numbers. */
  private readonly kin = new Map<string, Kin>();

  add(rule: UserRule): void {
    const key = keyOf(rule);
    const kin: Kin = this.kin.get(key) ?? { seen: new Set(), ranges: {}, found: new Map() };
    this.kin.set(key, kin);
    if (kin.seen.size <= MOST_ALONE) kin.seen.add(textOf(rule.parameters));
    for (const [name, given] of Object.entries(rule.parameters)) {
      if (!isWhole(given)) continue;
      const value = BigInt(given);
      const [from, to] = kin.ranges[name] ?? [value, value];
      kin.ranges[name] = [least(from, value), greatest(to, value)];
    }
  }

  /** The shared formulas at this rule's parameters. Undefined where the game must seek its own. */
  discover(question: Omit<PositionQuestion, 'bound'>, budget: Budget): Discovery<AnyFormula> | undefined {
    const { rule, shape, hasValues } = question;
    const kin = this.kin.get(keyOf(rule));
    const varied = Object.entries(kin?.ranges ?? {}).filter(([, [from, to]]) => from < to);
    if (!kin || kin.seen.size <= MOST_ALONE || varied.length > MOST_VARIED || budget.limits.proved) return undefined;
    const kind = JSON.stringify([shape, hasValues]);
    try {
      if (!kin.found.has(kind)) {
        kin.found.set(kind, null);
        const ranged = { ...question, rule: withRanges(rule, Object.fromEntries(varied)), bound: {} };
        kin.found.set(
          kind,
          budget.attempt(EFFORT.positionDiscovery, child => discoverPositions(ranged, child)) ?? null,
        );
      }
      const general = kin.found.get(kind);
      const own = general && specialised(general, { ...question, bound: {} }, budget);
      return own && (own.values || (own.outcomes && !(this.needsValues && hasValues)))
        ? { ...own, isShared: true }
        : undefined;
    } catch (error) {
      // The small parameters of the search are our own, so the rule's fault at one is not the user's.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}

function keyOf({ source, parameters }: UserRule): string {
  return textOf([
    source?.text,
    Object.entries(parameters).map(([name, value]) => (isWhole(value) ? name : [name, value])),
  ]);
}

export const siblingsOf = (budget: Budget): Siblings | undefined => (budget.limits as SharingLimits).siblings;
