import type { Budget } from '../../core/budget.js';
import { preorder } from '../../core/enumerate.js';
import type { Game } from '../../core/game.js';
import { type Integer, natural, positive } from '../../core/integers.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { type Position, positionOf } from '../../core/position.js';
import type { Family } from '../entry.js';
import { type Entry, positiveItem } from '../entry.js';
import { type Heaps, heapsOption, takings } from '../shared/heaps.js';
import { isCheap, solvedBy } from '../shared/winner-theorem.js';
import { BinaryColumns } from './columns.js';
import { type MooreMethod, oneHeap, oneHeapMore, plainNim } from './formulas.js';
import { MooreTable, mooreCost } from './table.js';

const MOST_COLUMNS_SHOWN = 64;

const occupied = (heaps: Heaps): Heaps => heaps.filter(heap => heap > 0n);

function* moves(k: number, heaps: Heaps): Generator<Heaps> {
  const root = { after: heaps, next: 0, heapsLeft: k };
  const partials = preorder(root, function* ({ after, next, heapsLeft }) {
    for (let i = next; i < heaps.length && heapsLeft > 0; i++) {
      for (let size = heaps[i] - 1n; size >= 0n; size--) {
        yield { after: after.with(i, size), next: i + 1, heapsLeft: heapsLeft - 1 };
      }
    }
  });
  for (const partial of partials) if (partial !== root) yield partial.after;
}

function formulaFor(k: number, heaps: Heaps): MooreMethod | undefined {
  if (k === 1) return plainNim(heaps);
  if (heaps.length <= k) return oneHeap(heaps);
  return heaps.length === k + 1 ? oneHeapMore(heaps) : undefined;
}

function reasons(k: bigint, heaps: Heaps): Phrase[] {
  const columns = new BinaryColumns(heaps);
  const unbalanced = columns.firstUnbalanced(Number(k));
  const totals = [...columns.totals.subarray(0, MOST_COLUMNS_SHOWN)].join(' ');
  return [
    phrase`By Moore's theorem the player to move loses just when, with the heaps in binary, the number of ones in every column is a multiple of ${k + 1n}.`,
    phrase`From the top column down, those numbers are: ${totals || 0}${columns.count > MOST_COLUMNS_SHOWN ? ' …' : ''}.`,
    unbalanced < 0
      ? phrase`Each is a multiple of ${k + 1n}.`
      : phrase`The column worth 2^${columns.count - 1 - unbalanced} is the first that is not such a multiple.`,
  ];
}

function mooreGame(most: bigint): Game<Heaps> {
  const name = `moore[${most}]`;
  // No list is longer than this, so a larger k plays the same.
  const k = Math.min(Number(most), 2 ** 32);
  let lastTable: MooreTable | undefined;

  function methodFor(heaps: Heaps, budget: Budget): MooreMethod {
    const formula = formulaFor(k, heaps);
    if (formula) return formula;
    const table = lastTable?.covers(heaps) ? lastTable : new MooreTable(k, heaps, budget);
    lastTable = table;
    return { value: () => table.value(heaps), movesTo: target => table.movesTo(heaps, target, budget) };
  }

  return {
    name,
    neverSplits: true,
    format: states => states.map(heaps => `${name}(${heaps.join(',')})`).join(' + '),
    key: heaps => occupied(heaps).map(String).sort().join(','),
    *options(heaps) {
      for (const after of moves(k, heaps)) yield heapsOption(heaps, after);
    },
    optionAt: (heaps, after) =>
      (takings(heaps, after)?.length ?? Infinity) <= k ? heapsOption(heaps, after) : undefined,
    ...solvedBy<Heaps>({
      loses(heaps, budget) {
        budget.tick(heaps.length);
        return new BinaryColumns(heaps).firstUnbalanced(k) < 0;
      },
      *winningOptions(heaps, budget) {
        for (const after of new BinaryColumns(heaps).movesToLosing(k, budget)) yield heapsOption(heaps, after);
      },
      valueIsCheap: heaps => isCheap(mooreCost(Math.min(k, heaps.length), heaps)),
      value: (heaps, budget) => methodFor(occupied(heaps), budget).value(),
      *optionsWithValue(heaps, target, budget) {
        for (const after of methodFor(occupied(heaps), budget).movesTo(target, budget)) {
          let next = 0;
          const withEmpty = heaps.map(heap => (heap > 0n ? after[next++] : 0n));
          yield heapsOption(heaps, withEmpty);
        }
      },
    }),
    reasons: heaps => reasons(most, heaps),
    picture: sizes => ({ kind: 'heaps', sizes }),
  };
}

function mooreFamily(k: bigint): Family {
  const game = mooreGame(k);
  return { position: state => positionOf(game, [state.integers()]) };
}

/**
 * Moore's Nim-k, as a function from heaps to a position: take from at least one heap and at most k. Played alone it is
 * solved at any size. In a sum, so are up to k + 1 heaps; more need a table of every position that play can reach.
 * @example solve(moore(2)(5, 5, 5)).outcome // 'P'
 */
export function moore(k: Integer): (...heaps: Integer[]) => Position {
  const game = mooreGame(positive(k, phrase`${'moore'}, k`));
  return (...heaps) => positionOf(game, [heaps.map((heap, i) => natural(heap, phrase`${game.name}, heap ${i + 1}`))]);
}

export function mooreEntry(): Entry {
  return {
    name: 'moore',
    title: phrase`Moore's Nim`,
    syntax: 'moore[k](a,b,…)',
    rule: phrase`Take any counters from at least one heap and at most k.`,
    method: phrase`Moore's theorem on binary columns; for sums, the Jenkyns–Mayberry formula or a table of values.`,
    limit: phrase`Alone, any size. In a sum, k + 1 heaps of any size, or more heaps that are small: four of 70, ten of 15.`,
    example: 'moore[2](1,2,3,5)',
    read(parameters) {
      const [k] = parameters.count(1, 1, phrase`the most heaps that a move may take from, as in moore[2]`);
      return mooreFamily(positiveItem(k));
    },
  };
}
