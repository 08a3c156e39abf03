// Counts the work inside one call of a rule, such as a loop of trial divisions, by calling a metered copy of it.
import { Budget } from '../../core/budget.js';
import { take } from '../../core/enumerate.js';
import { LimitError } from '../../core/errors.js';
import type { RuleFunction, UserRule } from '../../search/user-rule.js';
import { hasBigintLiteral, mentions } from '../source/inspect.js';
import { isLazy, METER, Meter, meteringEdits } from '../source/meter.js';
import { edited, memberName, nodesOf } from '../source/tree.js';

export interface InnerSteps {
  /** What a rule of this style usually spends on making one option. It stands in where nothing can be counted. */
  readonly perOption: number;
  /**
   * The steps of a call, of which a generator is read to `mostOptions`; Infinity past `mostSteps`. Undefined where the
   * copy throws, or there is none.
   */
  count(position: unknown, mostOptions: number, mostSteps: number): number | undefined;
}

type MeteredCall = (position: unknown, budget: Budget) => unknown;

/** The turns of a loop that waits for one of these measure the machine, not the rule. */
const CLOCKS = ['Date', 'performance', 'hrtime'];
/**
 * The steps of one tick of the meter, and of making one option, in a rule that calls this method; the first that it
 * calls counts. They take several times as long for each item as a loop, `map` or `filter` does.
 */
const SLOW_METHODS = [
  { method: 'flatMap', perTick: 4, perOption: 8 },
  { method: 'from', perTick: 2, perOption: 4 },
];
/** The same in a rule that computes with bigints, each of which is allocated. */
const WITH_BIGINTS = { perTick: 6, perOption: 8 };

/**
 * A function given in the library, compiled again from its text. The copy lacks the variables of the closure, so one
 * that uses any throws a `ReferenceError`, and goes uncounted.
 */
function meteredCopy({ source, parameters }: UserRule, name: string): MeteredCall {
  const node = source.functions.get(name);
  return (position, budget) => {
    if (!node) throw new ReferenceError(name);
    const edits = meteringEdits(source.tree)
      .filter(({ start }) => start > node.start && start <= node.end)
      .map(({ start, end, text }) => ({ start: start - node.start, end: end - node.start, text }));
    const text = edited(source.text.slice(node.start, node.end), edits);
    const [meter, silent] = [new Meter(), new Proxy({}, { get: () => () => {} })];
    const copy: RuleFunction = new Function(METER, 'console', `'use strict'; return (${text}\n)`)(meter, silent);
    return meter.call(copy, node, [position, parameters], budget);
  };
}

/** `name` is the function that gives the moves. */
export function innerStepsOf(rule: UserRule, name: 'heap' | 'moves'): InnerSteps {
  const { source } = rule;
  const call = rule.meteredCall?.bind(rule) ?? meteredCopy(rule, name);
  const isTimed = CLOCKS.some(clock => mentions(source, clock));
  const methods = new Set(nodesOf(source.tree).map(node => node.type === 'CallExpression' && memberName(node.callee)));
  const style =
    rule.bigints || hasBigintLiteral(source) ? WITH_BIGINTS : SLOW_METHODS.find(({ method }) => methods.has(method));
  const { perTick = 1, perOption = 1 } = style ?? {};
  return {
    perOption,
    count(position, mostOptions, mostSteps) {
      if (isTimed) return undefined;
      const budget = new Budget().child(mostSteps / perTick);
      try {
        const result = call(position, budget);
        if (isLazy(result)) for (const _ of take(result, Math.ceil(mostOptions)));
        return budget.steps * perTick;
      } catch (error) {
        return error instanceof LimitError ? Infinity : undefined;
      }
    },
  };
}
