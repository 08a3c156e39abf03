// Misère quotients, as the library gives them.
import { Budget, type Limits } from '../core/budget.js';
import { PATIENCE } from '../core/effort.js';
import { LimitError, usageError } from '../core/errors.js';
import { bounded, type Integer } from '../core/integers.js';
import { phrase } from '../core/phrase.js';
import { componentsOf, Position } from '../core/position.js';
import { type Family, heapGameOf } from '../games/entry.js';
import type { HeapDefinition, HeapGame } from '../heap/game.js';
import { FormFinder } from '../misere/form-finder.js';
import { losingWords, presentationOf, wordOf } from '../misere/quotient/presentation.js';
import { GrowingQuotient, type Quotient as VerifiedQuotient } from '../misere/quotient/quotient.js';

/**
 * A misère quotient. A sum is lost exactly when the product of its components' elements is in `losing`. An element is a
 * word in the generators: `ab2` is a·b·b, and `1` the identity.
 * @example quotient(kayles).order // 40
 */
export interface Quotient {
  order: number;
  losing: string[];
  /** `<a,b | a2=1,b3=b>`. Using the relations from left to right takes any word to its element's own. */
  presentation: string;
  /** The element of each heap from 0, through one period if there is one. For a position, that of each of its components. */
  heaps: string[];
  /** Null unless the period is proved, and with it the quotient for heaps of any size. */
  period: number | null;
  preperiod: number | null;
  /** The largest heap of a partial quotient, or else null. */
  to: number | null;
  /** Nothing is given that has not passed the full verification. */
  certainty: 'proved';
  /** For a position: the element of each different component that play can reach. */
  positions?: { position: string; element: string }[];
}

/** @example quotient(dawsonKayles, { to: 24 }).order // 24 */
export interface QuotientOptions extends Limits {
  /** Gives the partial quotient of the sums of heaps up to this one. */
  readonly to?: Integer;
}

const MOST_HEAPS = 10 ** 7;

function described({ monoid, proved, lastHeap }: VerifiedQuotient, images: readonly number[]): Quotient {
  const words: string[] = [];
  const wordFor = (image: number): string => {
    words[image] ??= wordOf(monoid, image);
    return words[image];
  };
  return {
    order: monoid.order,
    losing: losingWords(monoid),
    presentation: presentationOf(monoid),
    heaps: images.map(wordFor),
    period: proved?.period ?? null,
    preperiod: proved?.preperiod ?? null,
    to: proved || lastHeap < 0 ? null : lastHeap,
    certainty: 'proved',
  };
}

function ofPosition(position: Position, budget: Budget): Quotient {
  const finder = new FormFinder(budget);
  const own = componentsOf(position).map(({ game, state }) => finder.reduce(game, state));
  const quotient = new GrowingQuotient(finder.forms, undefined, finder.budget);
  quotient.extend(-1, finder.budget);
  const { parts, known } = finder.reduction;
  const positions = known.flatMap((form, part) => {
    const { game, state } = parts.at(part);
    return { position: game?.format([state]) ?? `*${state}`, element: wordOf(quotient.monoid, quotient.images[form]) };
  });
  return {
    ...described(
      quotient,
      own.map(form => quotient.images[form]),
    ),
    positions,
  };
}

/** @internal */
export function heapQuotient(rules: HeapDefinition, to: number | undefined, budget: Budget): Quotient {
  if (rules.hasGoals) throw usageError(phrase`${rules.name} has an \`ending\`, so it has no canonical form`);
  if (rules.coinCode !== undefined)
    throw usageError(phrase`under misère play a row of coins is no sum of its heads; give the row as a position`);
  const quotient = new GrowingQuotient(undefined, rules, budget);
  try {
    quotient.extend(to ?? MOST_HEAPS, to === undefined ? budget.patience(PATIENCE.misereSearch) : budget);
    if (to === undefined && !quotient.proved)
      throw new LimitError('out-of-reach', phrase`no period of the quotient is proved by heap ${MOST_HEAPS}`);
  } catch (error) {
    if (error instanceof LimitError && quotient.lastHeap >= 0) error.partial = described(quotient, quotient.images);
    throw error;
  }
  const { proved } = quotient;
  const count = to === undefined && proved ? proved.preperiod + proved.period : (to as number) + 1;
  return described(
    quotient,
    Array.from({ length: count }, (_, heap) => quotient.imageOf(BigInt(heap))),
  );
}

/**
 * The misère quotient of a heap game, with its period; or of all sums of what play can leave of a position. Many games have
 * no finite one. The `LimitError` that then ends the work has the last partial quotient of a heap game as its `partial`.
 * Each heap costs at most the square of the order, and one that enlarges the quotient costs that many times over.
 * @example quotient(kayles).period // 12
 */
export function quotient(subject: HeapGame | Position, options?: QuotientOptions): Quotient;
/** @internal */
export function quotient(subject: HeapGame | Family | Position, options?: QuotientOptions): Quotient;
export function quotient(subject: HeapGame | Family | Position, options: QuotientOptions = {}): Quotient {
  const budget = new Budget(options);
  const to = options.to === undefined ? undefined : bounded(options.to, 'to', 0, MOST_HEAPS);
  if (!(subject instanceof Position)) return heapQuotient(heapGameOf(subject, 'quotient').rules, to, budget);
  if (to !== undefined) throw usageError(phrase`a position has no last heap to give; its quotient is whole`);
  return ofPosition(subject, budget);
}
