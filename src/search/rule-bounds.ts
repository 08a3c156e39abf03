// Calls the functions with which a rule says where it may be asked about, where a goal ends the game, and what a move
// is called.
import { badInput } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { PositionCode } from './position-code.js';
import { isWithinReach } from './reach.js';
import { badResult, ruleError, show } from './rule-faults.js';
import type { UserRule } from './user-rule.js';

/** How a goal has ended the game, for the player to move. */
export type Ending = 'win' | 'loss';

/** The position as a fault names it. */
function positionName(rule: UserRule, position: unknown): Phrase {
  return 'heap' in rule ? phrase`heap ${show(position)}` : phrase`position ${show(position)}`;
}

const code = new PositionCode();

const copyOf = (position: unknown): unknown => (typeof position === 'object' ? code.copy(position) : position);

/** Whether the position, as the rule takes it, can be asked about. A throw is an `InputError` with its place. */
export function isInDomain(rule: UserRule, position: unknown): boolean {
  if (!rule.domain) return true;
  try {
    const result = rule.domain(copyOf(position) as never, rule.parameters as never);
    // A list or a promise is always true, so it would let every position pass.
    if (typeof result === 'object' && result !== null) throw badResult(phrase`true or false`, result);
    return Boolean(result);
  } catch (error) {
    throw ruleError(error, rule.locate, 'domain', positionName(rule, position));
  }
}

/** Throws for a position that the user may not ask about. */
export function requireDomain(rule: UserRule, position: unknown): void {
  if (isInDomain(rule, position)) return;
  const fault = phrase`${positionName(rule, position)} is outside the rule's \`domain\``;
  throw badInput('illegal-position', rule.locate('domain'), fault);
}

/** The name of a move, if the rule gives it one. */
export function labelOfMove(rule: UserRule, from: unknown, to: unknown): string | undefined {
  // A proof gives moves between far numbers, which no function of the rule may be given.
  if (!rule.label || !isWithinReach(rule, [from, to])) return undefined;
  try {
    const result = rule.label(copyOf(from) as never, copyOf(to) as never, rule.parameters as never);
    if (result === undefined || result === null) return undefined;
    if (['string', 'number', 'bigint'].includes(typeof result)) return String(result);
    throw badResult(phrase`a string as the name of a move`, result);
  } catch (error) {
    throw ruleError(error, rule.locate, 'label', positionName(rule, from));
  }
}

/** Undefined while play goes on. A throw or a bad result is an `InputError` with its place. */
export function endingAt(rule: UserRule, position: unknown, parameters: object = rule.parameters): Ending | undefined {
  if (!rule.ending) return undefined;
  try {
    const result = rule.ending(copyOf(position) as never, parameters as never);
    if (result === 'win' || result === 'loss') return result;
    // `n >= 100 && 'loss'` gives false while play goes on.
    if (!result) return undefined;
    throw badResult(phrase`'win' or 'loss' for the player to move, or nothing while play goes on`, result);
  } catch (error) {
    throw ruleError(error, rule.locate, 'ending', positionName(rule, position));
  }
}
