// What misère theory says of a position beside its outcome, as far as a small effort finds it.
import { Budget, type Limits } from '../../core/budget.js';
import { EFFORT } from '../../core/effort.js';
import { greatest } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import type { Phrase } from '../../core/phrase.js';
import type { Position } from '../../core/position.js';
import type { HeapDefinition } from '../../heap/game.js';
import { genusWithin, tamenessOf } from '../../questions/genus.js';
import { heapQuotient, type Quotient } from '../../questions/quotient.js';

export interface QuotientFacts extends Omit<Quotient, 'heaps' | 'positions'> {
  readonly game: string;
  /** The first of the position's heaps in this game, each with its element. */
  readonly heaps: readonly (readonly [size: bigint, element: string])[];
}

export interface MisereFacts {
  /** `label` says whether the position is tame. */
  readonly genus?: { readonly symbol: string; readonly form: string; readonly label: Phrase };
  /** One for each heap code in the position. */
  readonly quotients: readonly QuotientFacts[];
}

const [MOST_GAMES, MOST_HEAPS] = [4, 12];
/** For a larger heap, only a quotient with a period will do. */
const LAST_PARTIAL_HEAP = 1000n;

/** Undefined where the work needs more effort, or does not apply, as a genus does not to a game that can circle. */
function ifCheap<Result>(limits: Limits, work: (budget: Budget) => Result): Result | undefined {
  try {
    return new Budget(limits).attempt(EFFORT.sidelight, work);
  } catch (error) {
    if (error instanceof InputError && error.reason === 'usage') return undefined;
    throw error;
  }
}

function quotientOf(rules: HeapDefinition, sizes: readonly bigint[], limits: Limits): QuotientFacts | undefined {
  const last = sizes.reduce(greatest, 0n);
  const to = last <= LAST_PARTIAL_HEAP ? Number(last) : undefined;
  const found = ifCheap(limits, budget => heapQuotient(rules, to, budget));
  if (!found) return undefined;
  const [count, period] = [BigInt(found.heaps.length), BigInt(found.period ?? 1)];
  const elementOf = (size: bigint): string =>
    found.heaps[Number(size < count ? size : count - period + ((size - count) % period))];
  return { ...found, game: rules.name, heaps: sizes.slice(0, MOST_HEAPS).map(size => [size, elementOf(size)]) };
}

const isHeapCode = (game: Game<unknown>): boolean => 'moveSet' in game && !game.actsAsNim;

export function misereFacts(position: Position, limits: Limits): MisereFacts {
  const genus = ifCheap(limits, budget => genusWithin(position, budget));
  const games = [...new Set(position.terms.map(({ game }) => game))].filter(isHeapCode).slice(0, MOST_GAMES);
  const quotients = games.flatMap(game => {
    const sizes = position.terms.flatMap(term => (term.game === game ? term.states : []));
    return quotientOf(game as HeapDefinition, sizes as bigint[], limits) ?? [];
  });
  return { genus: genus && { symbol: genus.genus, form: genus.form, label: tamenessOf(genus) }, quotients };
}
