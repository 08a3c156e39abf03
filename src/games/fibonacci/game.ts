import type { Budget } from '../../core/budget.js';
import { least } from '../../core/enumerate.js';
import type { Game, Option } from '../../core/game.js';
import { type Integer, natural } from '../../core/integers.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { type Position, positionOf } from '../../core/position.js';
import { heapOption } from '../../heap/game.js';
import type { Family } from '../entry.js';
import { type Entry, expectNoParameters, withTables } from '../entry.js';
import { isCheap, solvedBy } from '../shared/winner-theorem.js';
import { FibonacciValues, fibonacciCost } from './values.js';

/** `cap` is the most that the next move may take. Without it the game is at its start: any move but the whole heap. */
interface Pile {
  readonly heap: bigint;
  readonly cap?: bigint;
}

const MOST_TERMS_SHOWN = 12;

function mostTaken({ heap, cap }: Pile): bigint {
  return cap === undefined ? heap - least(heap, 1n) : least(heap, cap);
}

/** The terms of Zeckendorf's sum, the largest first. They are not kept: all of them take space quadratic in the bits. */
function* zeckendorf(number: bigint, budget: Budget): Generator<bigint> {
  let [term, above] = [1n, 2n];
  for (; above <= number; budget.tick()) [term, above] = [above, term + above];
  for (let rest = number; rest > 0n; budget.tick()) {
    if (term <= rest) {
      yield term;
      rest -= term;
    }
    [term, above] = [above - term, term];
  }
}

function take({ heap }: Pile, taken: bigint): Option<Pile> {
  const { coordinates, describe } = heapOption(heap, [heap - taken]);
  return { parts: [{ heap: heap - taken, cap: 2n * taken }], coordinates, describe };
}

/** A move wins when it takes the smallest terms whole, and less than half of the next term. The largest comes first. */
function* winningTakings(pile: Pile, budget: Budget): Generator<bigint> {
  const most = mostTaken(pile);
  let rest = pile.heap;
  let previous: bigint | undefined;
  for (const term of zeckendorf(pile.heap, budget)) {
    if (rest <= most && (previous === undefined || previous > 2n * rest)) yield rest;
    rest -= term;
    previous = term;
  }
}

function reasons(pile: Pile, budget: Budget): Phrase[] {
  const theorem = phrase`By Whinihan's theorem the player to move wins just when they may take the smallest term of the heap's Zeckendorf sum, which is made of Fibonacci numbers that are not neighbours.`;
  const terms: bigint[] = [];
  for (const term of zeckendorf(pile.heap, budget)) {
    if (terms.push(term) > MOST_TERMS_SHOWN + 1) terms.shift();
  }
  const smallest = terms.at(-1);
  if (smallest === undefined) return [theorem, phrase`The heap is empty.`];
  const shown = terms.length > MOST_TERMS_SHOWN ? ['…', ...terms.slice(1)] : terms;
  const figures = phrase`${pile.heap} = ${shown.join(' + ')}. The smallest term is ${smallest}, and at most ${mostTaken(pile)} may be taken.`;
  return [theorem, figures];
}

function fibonacciGame(values: FibonacciValues): Game<Pile> {
  function* optionsWithValue(pile: Pile, target: bigint, budget: Budget): Generator<Option<Pile>> {
    const [heap, most] = [Number(pile.heap), Number(mostTaken(pile))];
    if (most > 0) values.reserve(heap, budget);
    for (let taken = 1; taken <= most; taken++) {
      budget.tick();
      if (values.hasValue(heap - taken, 2 * taken, Number(target), budget)) yield take(pile, BigInt(taken));
    }
  }

  return {
    name: 'fibonacci',
    neverSplits: true,
    format: piles =>
      piles.map(({ heap, cap }) => `fibonacci(${heap}${cap === undefined ? '' : `,${cap}`})`).join(' + '),
    key: pile => `${pile.heap},${mostTaken(pile)}`,
    *options(pile) {
      for (let taken = 1n; taken <= mostTaken(pile); taken++) yield take(pile, taken);
    },
    optionAt(pile, left) {
      const taken = left.length === 1 ? pile.heap - left[0] : 0n;
      return taken > 0n && taken <= mostTaken(pile) ? take(pile, taken) : undefined;
    },
    ...solvedBy<Pile>({
      loses: (pile, budget) => winningTakings(pile, budget).next().done === true,
      *winningOptions(pile, budget) {
        for (const taken of winningTakings(pile, budget)) yield take(pile, taken);
      },
      valueIsCheap: ({ heap }) => isCheap(fibonacciCost(Number(heap))),
      value: (pile, budget) => BigInt(values.value(Number(pile.heap), Number(mostTaken(pile)), budget)),
      optionsWithValue,
    }),
    reasons,
    picture: ({ heap }) => ({ kind: 'heap', size: heap }),
  };
}

function fibonacciFamily(): Family {
  const values = new FibonacciValues();
  const game = fibonacciGame(values);
  return {
    position(state) {
      const [heap, cap] = state.count(1, 2, phrase`a heap, and perhaps the most that the next move may take`);
      return positionOf(game, [{ heap: heap.integer(), cap: cap?.integer() }]);
    },
    plane: {
      name: game.name,
      origin: 0,
      values(lastHeap, _, budget) {
        values.reserve(lastHeap, budget);
        return (heap, cap) => values.value(heap, cap, budget);
      },
    },
  };
}

function fibonacciPosition(heap: Integer, cap?: Integer): Position {
  const pile = {
    heap: natural(heap, phrase`${'fibonacci'}, heap`),
    cap: cap === undefined ? undefined : natural(cap, phrase`${'fibonacci'}, cap`),
  };
  return positionOf(fibonacciGame(new FibonacciValues()), [pile]);
}

/**
 * Fibonacci Nim: take at most twice what the last move took. `cap` is the most that the next move may take; without it,
 * anything but the whole heap. Played alone it is solved at any size. In a sum it needs a table as long as the heap, so
 * heaps up to several million.
 * @example solve(fibonacci(13)).outcome // 'P'
 */
export const fibonacci: (heap: Integer, cap?: Integer) => Position = /* @__PURE__ */ withTables(fibonacciPosition, {
  // Each question gets a table of its own, so that none outlives it.
  get plane() {
    return fibonacciFamily().plane;
  },
});

export function fibonacciEntry(): Entry {
  return {
    name: 'fibonacci',
    title: phrase`Fibonacci Nim`,
    syntax: 'fibonacci(n), fibonacci(n,cap)',
    rule: phrase`Take at most twice what the last move took; the first move may take all but one counter, or up to the cap.`,
    method: phrase`Whinihan's theorem on the Zeckendorf sum; a table of values for sums.`,
    limit: phrase`Alone, any size. In a sum, heaps to several million.`,
    example: 'fibonacci(20)',
    read(parameters) {
      expectNoParameters(parameters);
      return fibonacciFamily();
    },
  };
}
