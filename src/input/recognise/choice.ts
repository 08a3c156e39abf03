// The one rule for a file that fits several readings.
import type { Place } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { ambiguous, chooseLayout, type Layout, type Reading } from '../reading.js';

/** A reading that the file fits. */
export interface Fit<Format> {
  readonly layout: Layout;
  /** What the file then is: "an edge list". */
  readonly name: Phrase;
  readonly format: Format;
  /** Whether it is the usual reading of such a file, which is taken although another fits. */
  readonly isUsual?: boolean;
}

/**
 * The reading with the user's layout; or else the only one; or else the usual one, with a note that names the others.
 * Where several fit and none is usual, the file is refused. Undefined where none is left.
 */
export function choose<Format>(
  candidates: readonly (Fit<Format> | undefined | false)[],
  place: Place,
  reading: Reading,
): Fit<Format> | undefined {
  const fits = candidates.filter(fit => !!fit);
  if (reading.layout !== undefined) return fits.find(({ layout }) => layout === reading.layout);
  if (fits.length < 2) return fits[0];
  const usual = fits.find(({ isUsual }) => isUsual);
  if (!usual) {
    const [first, second] = fits;
    throw ambiguous(place, phrase`this may be ${first.name}, or ${second.name}`, [first.layout, second.layout]);
  }
  for (const other of fits.filter(fit => fit !== usual)) {
    const remedy = chooseLayout([other.layout], phrase`to read it so`);
    reading.note({ place, phrase: phrase`read as ${usual.name}, though it may be ${other.name}`, remedy });
  }
  return usual;
}
