import type { Budget } from '../core/budget.js';
import type { Certainty, Game, Option } from '../core/game.js';
import { type Integer, natural } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { type Position, positionOf } from '../core/position.js';
import type { RareStatistics } from './statistics.js';

/** g(n + period) = g(n) + saltus for every n from `preperiod` on. Both are the least possible. */
export type Period = Certainty & { period: number; preperiod: number; saltus: number };

/** A game whose state is one heap. */
export interface HeapRules extends Game<bigint> {
  /**
   * The values of heaps 0..to, computed and never conjectured: a view that holds until the next call. A game without
   * this is tabulated by `evaluate`.
   */
  values?(to: number, budget: Budget): ArrayLike<number>;
  /** Like `values` for heaps from..to, where a period or a formula spares the game the whole table. */
  slice?(from: number, to: number, budget: Budget): ArrayLike<number>;
  /** A proved period past 2^53, which `period` cannot return. Its preperiod and saltus are 0. */
  readonly longPeriod?: bigint;
  /** Looks for the period among heaps 0..max, and throws a `LimitError` if there is none. */
  period?(max: number | undefined, budget: Budget): Period;
  /** The sparse space of heaps 0..to. Only a finite code that splits a heap in two at most has this. */
  statistics?(to: number, budget: Budget): RareStatistics;
  /** How many heaps, from 0, the table holds by now. Short of a limit, this does not depend on timing. */
  computed?(): number;
  /** Drops the table. No view or move that came from it may be used after this. */
  forget?(): void;
  /** Set where a move takes any number from `least` to `most`: heap n then has the value ⌊(n mod (least + most)) / least⌋. */
  readonly takes?: { readonly least: bigint; readonly most: bigint };
}

/** A game on heaps. Call it with heap sizes to get their sum as a position. */
export interface HeapGame {
  (...heaps: Integer[]): Position;
  /** @internal */
  readonly rules: HeapRules;
}

/** Makes the callable game. Heaps are written as `name(3,4,5)`. */
export function defineHeapGame(definition: Omit<HeapRules, 'format'>): HeapGame {
  const rules: HeapRules = Object.assign(definition, {
    format: (heaps: readonly bigint[]): string => `${definition.name}(${heaps.join(',')})`,
  });
  const position = (...heaps: Integer[]): Position =>
    positionOf(
      rules,
      heaps.map((heap, i) => natural(heap, `${rules.name}, heap ${i + 1}`)),
    );
  return Object.assign(position, { rules });
}

/** The move that leaves `left` of a heap: no heap, one, or several. */
export function heapOption(heap: bigint, left: readonly bigint[]): Option<bigint> {
  const parts = left.length === 0 ? [0n] : left;
  return {
    parts,
    coordinates: parts,
    describe(place) {
      const taken = parts.reduce((rest, part) => rest - part, heap);
      const after = parts.join(' + ');
      if (taken < 0n) return phrase`replace heap ${place} (${heap} → ${after})`;
      if (taken === 0n) return phrase`split heap ${place} (${heap} → ${after})`;
      if (parts.length === 1) return phrase`take ${taken} from heap ${place} (${heap} → ${after})`;
      return phrase`take ${taken} from heap ${place} and split the rest (${heap} → ${after})`;
    },
  };
}
