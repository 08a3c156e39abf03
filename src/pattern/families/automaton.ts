// Finds automatic sequences, as in g(n) = [0, 1, 2, 0][final_state(n)], where a finite automaton reads n's digits. Two
// strings of digits lead to the same state if no continuation within the prefix tells them apart (Myhill–Nerode).

import { phrase } from '../../core/phrase.js';
import { lastRunStart, type Sample, withExceptions } from '../sample.js';
import {
  assign,
  binary,
  call,
  type Formula,
  over,
  plus,
  type Routine,
  type Term,
  tabulate,
  term,
  times,
} from '../term.js';
import { list } from '../text.js';

const LARGEST_BASE = 16;
const MOST_STATES = 48;
/** States are told apart by at least the first, and at most the second, number of continuations. */
const [FEWEST_CONTINUATIONS, MOST_CONTINUATIONS] = [4, 4096];
/** A table that is constant after this share of it is left to the families of periods and runs, which test such an end. */
const CONSTANT_FROM = 1 / 16;

/** Digits read so far: their value as a number, and the base to the power of their count. */
interface Word {
  readonly value: number;
  readonly scale: number;
}

interface Direction {
  readonly from: 'lowest' | 'highest';
  extend(word: Word, digit: number, base: number): Word;
  /** The heaps below `end` whose digits begin so, in an order that is the same for every word. */
  continuations(word: Word, base: number, end: number): Iterable<number>;
  /** The loop that reads the digits of `n` into `state`. */
  reader(base: number, next: (digit: Term) => Term): Pick<Routine, 'start' | 'loop'>;
}

function highestPlace(base: number): Routine {
  const loop = { test: binary(times(base, 'place'), '<', plus('n', 1)), step: assign({ place: times(base, 'place') }) };
  return {
    kind: 'routine',
    name: 'highest_place',
    weight: 1,
    start: assign({ place: 1 }),
    loop,
    result: term('place'),
  };
}

const DIRECTIONS: readonly Direction[] = [
  {
    from: 'lowest',
    extend: ({ value, scale }, digit, base) => ({ value: value + digit * scale, scale: scale * base }),
    *continuations({ value, scale }, _, end) {
      for (let heap = value; heap < end; heap += scale) yield heap;
    },
    reader: (base, next) => ({
      start: assign({ state: 0 }),
      loop: { test: binary('n', '>', 0), step: assign({ state: next(binary('n', '%', base)), n: over('n', base) }) },
    }),
  },
  {
    from: 'highest',
    extend: ({ value, scale }, digit, base) => ({ value: value * base + digit, scale: scale * base }),
    *continuations({ value }, base, end) {
      for (let width = 1; ; width *= base) {
        for (let heap = value * width; heap < (value + 1) * width; heap++) {
          if (heap >= end) return;
          yield heap;
        }
      }
    },
    reader: (base, next) => ({
      start: assign({ state: 0, place: call(highestPlace(base), 'n') }),
      loop: {
        test: binary('place', '>', 0),
        step: assign({ state: next(binary(binary('n', '/', 'place'), '%', base)), place: over('place', base) }),
      },
    }),
  },
];

interface Automaton {
  /** The state after a digit, at `state·base + digit`. */
  readonly next: number[];
  readonly outputs: number[];
}

function learn(direction: Direction, base: number, { values, prefix, budget }: Sample): Automaton | undefined {
  const behaviourOf = (word: Word): number[] => {
    const behaviour: number[] = [];
    for (const heap of direction.continuations(word, base, prefix)) {
      if (behaviour.push(values[heap]) === MOST_CONTINUATIONS) break;
    }
    budget.tick(behaviour.length);
    return behaviour;
  };
  // A comparison with NaN is false, so heaps before the first, and past either end, tell nothing apart.
  const differ = (a: readonly number[], b: readonly number[]): boolean => {
    const length = Math.min(a.length, b.length);
    let same = 0;
    while (same < length && !(a[same] < b[same] || a[same] > b[same])) same++;
    budget.tick(1 + (same >> 3));
    return same < length;
  };
  const empty = { value: 0, scale: 1 };
  const states = [{ word: empty, behaviour: behaviourOf(empty) }];
  const next: number[] = [];
  for (const state of states) {
    for (let digit = 0; digit < base; digit++) {
      const word = direction.extend(state.word, digit, base);
      const behaviour = behaviourOf(word);
      const same = states.findIndex(known => !differ(behaviour, known.behaviour));
      if (behaviour.length < FEWEST_CONTINUATIONS || (same < 0 && states.length === MOST_STATES)) return undefined;
      next.push(same < 0 ? states.push({ word, behaviour }) - 1 : same);
    }
  }
  return { next, outputs: states.map(({ behaviour }) => behaviour[0] || 0) };
}

function finalState(direction: Direction, base: number, { next, outputs }: Automaton): Routine {
  const rows = outputs.map((_, state) => `${state} → ${next.slice(state * base, (state + 1) * base).join(' ')}`);
  return {
    kind: 'routine',
    name: 'final_state',
    legend:
      direction.from === 'lowest'
        ? phrase`final_state(n) is reached from state 0 by reading n's digits in base ${base} from the lowest, and the digits from 0 up lead ${list(rows)}`
        : phrase`final_state(n) is reached from state 0 by reading n's digits in base ${base} from the highest, and the digits from 0 up lead ${list(rows)}`,
    weight: next.length + 2,
    ...direction.reader(base, digit => tabulate(next, plus(times(base, 'state'), digit), 'values')),
    result: term('state'),
  };
}

export function* automata(sample: Sample, bound: number): Generator<Formula> {
  if (lastRunStart(sample) < CONSTANT_FROM * sample.values.length) return;
  for (let base = 2; base <= Math.min(LARGEST_BASE, bound / 2); base++) {
    for (const direction of DIRECTIONS) {
      const automaton = learn(direction, base, sample);
      if (!automaton || automaton.next.length >= bound) continue;
      const state = call(finalState(direction, base, automaton), 'n');
      yield* withExceptions([{ term: tabulate(automaton.outputs, state, sample.of) }], 1, sample);
    }
  }
}
