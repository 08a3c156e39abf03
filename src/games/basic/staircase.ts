import type { Game, Option } from '../../core/game.js';
import { type Integer, listOf, natural } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { type Position, positionOf } from '../../core/position.js';
import type { Arguments, Family } from '../entry.js';
import { countingSteps, type Descent, descents, descentsToValue, stairsValue, xorText } from './stairs.js';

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
    evaluate: steps => ({ value: stairsValue(steps, lowest) }),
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
 */
export function staircase(steps: Iterable<Integer>, { floor = false }: { readonly floor?: boolean } = {}): Position {
  const counters = Array.from(listOf(steps, 'staircase'), (count, i) => natural(count, `staircase, step ${i + 1}`));
  return positionOf(floor ? stairsWithFloor : openStairs, [counters]);
}

export function readStaircase(parameters: Arguments): Family {
  const [setting] = parameters.count(0, 1, 'floor=1, or no parameter');
  const floor = setting && (/^floor\s*=\s*([01])$/.exec(setting.text) ?? setting.fail('floor=1 or floor=0'))[1] === '1';
  return { position: state => staircase(state.integers(), { floor }) };
}
