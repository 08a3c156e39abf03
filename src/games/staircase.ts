// Staircase Nim, and its moves on a bare list of steps, lowest first, which the silver dollar game shares.
//
// Only every other step counts, starting with the lowest from which counters can move. Counters moved onto such a step
// can be moved straight off it again, so those steps play as Nim heaps that may also grow.

import type { Game, Option } from '../core/game.js';
import { type Integer, listOf, natural } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { type Position, positionOf } from '../core/position.js';
import type { Entry } from './entry.js';
import { xorText } from './shared/heaps.js';
// Staircase Nim on a list of steps, lowest first, for the games that are it in disguise.
//
// Only every other step counts, starting with the lowest from which counters can move. Counters moved onto such a step
// can be moved straight off it again, so those steps play as Nim heaps that may also grow.

/** Move `amount` counters down from the step with this index. */
export interface Descent {
  readonly step: number;
  readonly amount: bigint;
}

/** The steps that count. `lowest` is the index of the lowest step that counters can leave. */
export function countingSteps(steps: readonly bigint[], lowest: number): bigint[] {
  return steps.filter((_, step) => step >= lowest && (step - lowest) % 2 === 0);
}

export function stairsValue(steps: readonly bigint[], lowest: number): bigint {
  return countingSteps(steps, lowest).reduce((xor, counters) => xor ^ counters, 0n);
}

export function* descents(steps: readonly bigint[], lowest: number): Generator<Descent> {
  for (let step = lowest; step < steps.length; step++) {
    for (let amount = 1n; amount <= steps[step]; amount++) yield { step, amount };
  }
}

/** Every move to the value `target`: it empties a counting step in part, or fills one from the step above. */
export function* descentsToValue(steps: readonly bigint[], lowest: number, target: bigint): Generator<Descent> {
  const change = stairsValue(steps, lowest) ^ target;
  for (let step = lowest; step < steps.length && change !== 0n; step += 2) {
    const gain = (steps[step] ^ change) - steps[step];
    if (gain < 0n) yield { step, amount: -gain };
    else if (gain <= (steps[step + 1] ?? 0n)) yield { step: step + 1, amount: gain };
  }
}

type Steps = readonly bigint[];

function stepOption(steps: Steps, { step, amount }: Descent): Option<Steps> {
  return {
    get parts() {
      return [steps.map((counters, i) => counters + (i === step ? -amount : i === step - 1 ? amount : 0n))];
    },
    coordinates: [step + 1, amount],
    describe: () =>
      step === 0
        ? phrase`move ${amount} from step 1 off the stairs`
        : phrase`move ${amount} from step ${step + 1} to step ${step}`,
  };
}

function staircaseGame(floor: boolean): Game<Steps> {
  const name = floor ? 'staircase[floor=1]' : 'staircase';
  const lowest = Number(floor);
  return {
    name,
    neverSplits: true,
    format: states => states.map(steps => `${name}(${steps.join(',')})`).join(' + '),
    *options(steps) {
      for (const descent of descents(steps, lowest)) yield stepOption(steps, descent);
    },
    optionAt(steps, [number, amount, ...extra]) {
      const step = Number(number) - 1;
      const legal = extra.length === 0 && step >= lowest && amount > 0n && amount <= steps[step];
      return legal ? stepOption(steps, { step, amount }) : undefined;
    },
    evaluate(steps, budget) {
      budget.tick(steps.length);
      return { value: stairsValue(steps, lowest) };
    },
    *optionsWithValue(steps, target) {
      for (const descent of descentsToValue(steps, lowest, target)) yield stepOption(steps, descent);
    },
    reasons(steps) {
      const sum = `${xorText(countingSteps(steps, lowest))} = ${stairsValue(steps, lowest)}`;
      return [
        floor
          ? phrase`Staircase Nim: step 1 is the floor, so only steps 2, 4, 6… count, as Nim heaps: ${sum}.`
          : phrase`Staircase Nim: only steps 1, 3, 5… count, as Nim heaps: ${sum}.`,
        phrase`Counters moved onto one of those steps can be moved straight off it again, so the others change nothing.`,
      ];
    },
    picture: steps => ({ kind: 'stairs', steps, floor }),
  };
}

const openStairs = /* @__PURE__ */ staircaseGame(false);
const stairsWithFloor = /* @__PURE__ */ staircaseGame(true);

/**
 * Staircase Nim: move any number of counters one step down. `steps` lists the counters, lowest step first. From the
 * lowest step they leave the game; with `floor` they stay on it. O(steps).
 * @example solve(staircase([2, 1, 3, 1])).value // 1n
 */
export function staircase(steps: Iterable<Integer>, { floor = false }: { readonly floor?: boolean } = {}): Position {
  const counters = Array.from(listOf(steps, 'staircase'), (count, i) =>
    natural(count, phrase`${'staircase'}, step ${i + 1}`),
  );
  return positionOf(floor ? stairsWithFloor : openStairs, [counters]);
}

export function staircaseEntry(): Entry {
  return {
    name: 'staircase',
    title: phrase`Staircase Nim`,
    syntax: 'staircase(a1,a2,…), staircase[floor=1](a1,a2,…)',
    rule: phrase`Move any number of counters one step down; from step 1 they leave the game, unless it is the floor.`,
    method: phrase`Every other step is a Nim heap.`,
    limit: phrase`Steps of any size; ten million steps.`,
    example: 'staircase(2,1,3,1)',
    read(parameters) {
      const [setting] = parameters.count(0, 1, phrase`floor=1, or no parameter`);
      const floor =
        setting &&
        (/^floor\s*=\s*([01])$/.exec(setting.text) ?? setting.fail(phrase`floor=1 or floor=0`, 'syntax'))[1] === '1';
      return { position: state => staircase(state.integers(), { floor }) };
    },
  };
}
