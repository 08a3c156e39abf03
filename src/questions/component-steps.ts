// The part of an explanation that concerns one component: its game's reasons, and the options behind its value.
import { Budget } from '../core/budget.js';
import { take } from '../core/enumerate.js';
import { LimitError } from '../core/errors.js';
import type { Infinite } from '../core/game.js';
import { type Phrase, phrase, render } from '../core/phrase.js';
import type { Component } from '../core/position.js';
import { detail, type Step, shorten } from '../core/steps.js';
import { valueOfOption } from '../core/sums.js';

const MOST_OPTIONS = 12;
// The options behind a mex are an illustration, so they get little time.
const OPTION_SECONDS = 1;

export function formatValue(value: bigint | Infinite): string {
  return typeof value === 'bigint' ? String(value) : `∞(${value.exits.join(',')})`;
}

/** The component's reasons, but for those already `given` for another. */
export function reasonSteps({ game, state }: Component, budget: Budget, given = new Set<string>()): Step[] {
  const fresh = (game.reasons?.(state, budget) ?? []).filter(reason => !given.has(render(reason)));
  for (const reason of fresh) given.add(render(reason));
  return fresh.map(detail);
}

function mexPhrase(reached: readonly (bigint | Infinite)[], value: bigint | Infinite): Phrase {
  if (reached.length === 0) return phrase`It has no move, and the mex of no values is 0.`;
  const finite = new Set(reached.filter(option => typeof option === 'bigint'));
  const set = [...finite].sort((a, b) => Number(a - b)).join(', ');
  return typeof value === 'bigint'
    ? phrase`The least value that no move reaches is mex {${set}} = ${value}.`
    : phrase`The finite values are {${set}}, and some move to an infinite value cannot be answered by a move to their mex.`;
}

/** The options of a small component and their mex; nothing for a large one. */
export function optionSteps({ game, state }: Component, value: bigint | Infinite, budget: Budget): Step[] {
  const brief = new Budget({ ...budget.limits, timeout: OPTION_SECONDS, checkpoint: undefined });
  try {
    const options = [...take(game.options(state, brief), MOST_OPTIONS + 1)];
    if (options.length > MOST_OPTIONS) return [];
    const reached = options.map(option => valueOfOption(game, option, brief));
    const moves = options.map(
      ({ parts }, i) => phrase`move to ${shorten(game.format(parts))}: value ${formatValue(reached[i])}`,
    );
    return [...moves, mexPhrase(reached, value)].map(detail);
  } catch (error) {
    if (error instanceof LimitError && error.code !== 'aborted') return [];
    throw error;
  }
}
