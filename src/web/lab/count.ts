// The sizes that are typed in the lab's small boxes.
import { type InputError, quote, unexpected, type Where } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { tryInteger } from '../../input/integer.js';
import { plain } from '../../input/text.js';

/** The place of a fault in “Table up to”, which only the worker can check. */
export const SIZE_BOX = '#size';

/** One number stands in the box, so commas in it can only separate thousands. */
export function countIn(text: string, least: number, most: number, where: Where = {}): number | InputError {
  const written = plain(text).trim();
  const count = tryInteger(/^\d{1,3}(?:[, ]\d{3})+$/.test(written) ? written.replace(/\D/g, '') : written);
  if (typeof count === 'bigint' && count >= least && count <= most) return Number(count);
  return unexpected('out-of-range', where, phrase`a whole number between ${least} and ${most}`, quote(text));
}
