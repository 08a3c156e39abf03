// Which small positions a table holds. It grows in rounds, each with about twice the positions of the last. Long lists
// have small entries and short lists large ones, so that both lengths and entries are seen to vary.
import type { Random } from '../../core/random.js';
import { codePoints, lengthOf, type Shape } from '../../core/shape.js';

/** The rows of `length` entries up to `side`. For strings, an entry is a place in the alphabet. */
export interface Box {
  readonly length: number;
  readonly side: number;
}

const [LONGEST_LIST, LONGEST_STRING, LARGEST_IN_LIST] = [14, 40, 192];
/** The rounds for one number, for tuples and for lists. In the last, a box has 2^rounds positions. */
const ROUNDS = { number: 16, tuple: 18, list: 18, string: LONGEST_STRING };

/** `last` is the user's own bound on the entries, or on the length of a string. */
export function* roundsOf(shape: Shape, last: number | undefined): Generator<Box[]> {
  const fixed = lengthOf(shape);
  const sideFor = (round: number, length: number): number =>
    Math.min(Math.floor(2 ** (round / length)), last ?? Infinity);
  for (
    let round = 1;
    round <= ROUNDS[shape.kind] || (fixed && last !== undefined && sideFor(round - 1, fixed) < last);
    round++
  ) {
    if (fixed) yield [{ length: fixed, side: sideFor(round, fixed) }];
    else if (shape.kind !== 'string') {
      const lengths = Array.from({ length: Math.min(round + 1, LONGEST_LIST) }, (_, i) => i + 1);
      yield lengths.map(length => ({ length, side: Math.min(sideFor(round, length) + 1, last ?? LARGEST_IN_LIST) }));
    } else if (round <= (last ?? round)) yield [{ length: round, side: codePoints(shape.alphabet).length - 1 }];
  }
}

/** How many rows of the box have an entry above `before`, which is -1 for all. */
export const shellSize = ({ length, side }: Box, before: number): number =>
  (side + 1) ** length - (before + 1) ** length;

/** Those rows, by their largest entry. */
export function* shellOf({ length, side }: Box, before: number): Generator<number[]> {
  for (let top = before + 1; top <= side; top++) {
    // `first` is the first place that has the largest entry.
    for (let first = top === 0 ? 0 : length - 1; first >= 0; first--) {
      const row = new Array<number>(length).fill(0).with(first, top);
      for (let place = 0; place >= 0; ) {
        yield [...row];
        for (place = length - 1; place >= 0; place--) {
          if (place === first) continue;
          if (row[place] < (place < first ? top - 1 : top)) break;
          row[place] = 0;
        }
        if (place >= 0) row[place]++;
      }
    }
  }
}

function ordered(row: number[], random: Random): number[] {
  const order = Math.floor(6 * random());
  return order > 1 ? row : row.sort((a, b) => (order === 0 ? a - b : b - a));
}

/** Half of these rows are a permutation of the first numbers. */
function differentEntries(length: number, least: number, side: number, random: Random): number[] {
  const [entries, count] = [new Set<number>(), random() < 0.5 ? length : side + 1 - least];
  while (entries.size < length) entries.add(least + Math.floor(random() * count));
  return [...entries];
}

/**
 * A random row up to `side`. Many have ties or none, ones, no zeros, an order or a common factor, since rules and their
 * domains care for those.
 */
export function randomRow({ length, side }: Box, random: Random): number[] {
  const below = (count: number): number => Math.floor(random() * count);
  const factor = 2 + below(4);
  if (side >= 4 * factor && random() < 0.2)
    return randomRow({ length, side: Math.floor(side / factor) }, random).map(entry => factor * entry);
  const [least, ties, small] = [
    side > 1 && random() < 0.7 ? 1 : 0,
    random() < 0.5 ? 0 : random() / 2,
    random() < 0.5 ? 0 : random() / 2,
  ];
  if (random() < 0.2 && side - least >= length - 1)
    return ordered(differentEntries(length, least, side, random), random);
  const row: number[] = [];
  while (row.length < length) {
    const fresh = least + below((random() < small ? Math.min(side, 2) : side) + 1 - least);
    row.push(row.length > 0 && random() < ties ? row[below(row.length)] : fresh);
  }
  return ordered(row, random);
}

/** The row with every entry multiplied, with every entry raised, or with one entry raised. */
export function stretched(row: readonly number[], random: Random): number[] {
  const [way, amount, place] = [random(), 2 + Math.floor(15 * random()), Math.floor(row.length * random())];
  if (way < 0.5) return row.map(entry => entry * amount);
  return row.map((entry, i) => (way < 0.75 || i === place ? entry + amount : entry));
}

/** A random string's row. It often has few of the letters, long runs, or no two neighbours alike. */
export function randomWord({ length, side }: Box, random: Random): number[] {
  const letter = (): number => Math.floor(random() * (side + 1));
  const letters = Array.from({ length: 2 + Math.floor(random() * 2 * (side + 1)) }, letter);
  const [row, repeats] = [[] as number[], random() < 0.5 ? 0 : 0.8 * random()];
  if (side > 0 && random() < 0.2) {
    for (row.push(letter()); row.length < length; )
      row.push((row[row.length - 1] + 1 + Math.floor(random() * side)) % (side + 1));
  }
  while (row.length < length)
    row.push(
      row.length > 0 && random() < repeats ? row[row.length - 1] : letters[Math.floor(random() * letters.length)],
    );
  return row;
}
