// Concrete positions of an induction, and their moves by the translation. They guide the guesses, and test the translation.
import { bitLength } from '../core/integers.js';
import { type Random, seededRandom } from '../core/random.js';
import { randomRow, shellOf } from '../rules/discovery/boxes.js';
import type { Induction } from './trusted/induction.js';
import { evaluatorIn, inRangeOf, type Model, type Variable } from './trusted/logic.js';
import type { Move } from './trusted/rule.js';
import type { Counter } from './trusted/values.js';

/** Those of a middle size come first, since a case that is guessed from one is the least special. */
const SIDES = [14, 30, 7, 100, 1000, 1e6, 1e9, 2 ** 43];
const [PER_SIDE, PER_OCTAVE, FRACTION_BITS] = [40, 6, 52n];
/** Every position is taken up to the side at which a box has so many. */
const WHOLE_BOX = 300;
const [NEIGHBOURS, NEAR] = [48, 13];

const below = (count: number, random: Random): bigint => BigInt(Math.floor(random() * count));

/** About so many of the items, evenly spaced. */
export const spread = <Item>(items: readonly Item[], count: number): Item[] =>
  items.filter((_, i) => i % Math.ceil(items.length / count) === 0);

export const entriesIn = (model: Model, { position }: Induction): bigint[] =>
  position.map(evaluatorIn(model)) as bigint[];

function isAllowed(model: Model, { isInside }: Induction): boolean {
  return [...model].every(([own, value]) => inRangeOf(own, value) === true) && evaluatorIn(model)(isInside) === true;
}

/** Up to a bound, a strategy may need a case for each number of digits. */
function inEachOctave(like: Model, { position, statement: { bound } }: Induction, random: Random): Model[] {
  return Array.from({ length: PER_OCTAVE * bitLength(bound?.last ?? 0n) }, (_, i) => {
    const entry = (): bigint =>
      (((1n << FRACTION_BITS) + below(2 ** Number(FRACTION_BITS), random)) << BigInt(Math.floor(i / PER_OCTAVE))) >>
      FRACTION_BITS;
    return new Map([...like, ...position.map((own): [Variable, bigint] => [own, entry() + below(NEAR, random)])]);
  });
}

/** Positions of the statement, small and large, each with values for the parameters. */
export function samplesOf(induction: Induction): Model[] {
  const [{ position, parameters }, random] = [induction, seededRandom(2n)];
  const { length } = position;
  const drawn = SIDES.flatMap(side =>
    Array.from({ length: PER_SIDE * length }, () => randomRow({ length, side }, random)),
  );
  const small = [...shellOf({ length, side: Math.floor(WHOLE_BOX ** (1 / length)) }, -1)];
  const rows = [...drawn.slice(0, drawn.length / 2), ...small, ...drawn.slice(drawn.length / 2)];
  const models = rows.map((row): Model => {
    const spread = Math.max(...row) > 200 && random() < 0.5 ? 200 : 9;
    const values = [...parameters.values()].map((own): [Variable, bigint] => {
      const [least, count] = [
        own.least as bigint,
        own.most === undefined ? spread : Number(own.most - (own.least as bigint)) + 1,
      ];
      return [own, least + below(Math.min(count, spread), random)];
    });
    return new Map([...values, ...position.map((own, i): [Variable, bigint] => [own, BigInt(row[i])])]);
  });
  return [...models, ...inEachOctave(models[0], induction, random)].filter(model => isAllowed(model, induction));
}

/** Positions of the statement that are like this one: with some entries moved a little, or all alike, or all multiplied. */
export function neighboursOf(model: Model, induction: Induction): Model[] {
  const [random, entries] = [seededRandom(3n), entriesIn(model, induction)];
  const models = Array.from({ length: NEIGHBOURS }, (_, turn): Model => {
    const shift = below(2 * NEAR, random) - BigInt(turn % 2 === 0 ? NEAR : 0);
    const moved = (entry: bigint): bigint =>
      turn % 6 === 0
        ? entry * (2n + below(3, random))
        : turn % 6 === 1
          ? entry + (entry * shift) / 32n
          : turn % 6 === 2 || random() < 0.6
            ? entry + shift
            : entry;
    return new Map([...model, ...induction.position.map((own, i): [Variable, bigint] => [own, moved(entries[i])])]);
  });
  return models.filter(own => isAllowed(own, induction));
}

/** Walks through the moves of a family at one position, for as long as its turns last. */
export class MoveWalk {
  turnsLeft: number;

  constructor(turns: number) {
    this.turnsLeft = turns;
  }

  /** The model with each choice of the counters that is a move. With `asIntervals`, an interval gives its first heap alone. */
  *choices(move: Move, model: Model, asIntervals = false): Generator<Model> {
    for (const own of this.turns(move.counters, model, asIntervals && move.lastHeap !== undefined)) {
      if (evaluatorIn(own)(move.test)) yield own;
    }
  }

  private *turns([counter, ...inner]: readonly Counter[], model: Model, stopsEarly: boolean): Generator<Model> {
    if (!counter) return yield model;
    const [from, step] = [counter.from, counter.step].map(evaluatorIn(model)) as bigint[];
    for (let value = from; this.turnsLeft-- > 0; value += step) {
      const own = new Map(model).set(counter.variable, value);
      if (inRangeOf(counter.variable, value) !== true || !evaluatorIn(own)(counter.test)) return;
      yield* this.turns(inner, own, stopsEarly);
      if (stopsEarly && inner.length === 0) return;
    }
  }
}
