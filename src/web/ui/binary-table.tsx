// The columns of a table of numbers in binary.
import type { VNode } from 'preact';
import { sequence } from '../numbers.js';
import { classes } from './controls.js';

/** A table of bits has at most this many columns: the highest ones. */
const MOST_COLUMNS = 72;
const MOST_WITH_WEIGHTS = 10;

interface BitColumns {
  /** How many bits the widest number has. */
  readonly width: number;
  /** The bit whose column stands out. */
  readonly marked?: number;
}

const shownBits = (width: number): number[] => sequence(Math.min(width, MOST_COLUMNS)).map(i => width - 1 - i);

export const binaryTableClass = (width: number): string => classes('bits', { dense: width > MOST_WITH_WEIGHTS });

/** What each column is worth or, in a wide table, the number of every fourth bit. */
export function BitHeadings({ width }: BitColumns): VNode {
  const heading = (bit: number): string | number => (width > MOST_WITH_WEIGHTS ? (bit % 4 === 0 ? bit : '') : 2 ** bit);
  return (
    <>
      {shownBits(width).map(bit => (
        <th key={bit} scope="col" class="bit" aria-label={`2^${bit}`}>
          <span>{heading(bit)}</span>
        </th>
      ))}
      {width > MOST_COLUMNS && <td />}
    </>
  );
}

export function BitCells({ value, width, marked }: BitColumns & { value: bigint }): VNode {
  const digits = value.toString(2).padStart(width, '0');
  return (
    <>
      {shownBits(width).map((bit, i) => (
        <td key={bit} class={classes('bit', { one: digits[i] === '1', marked: bit === marked })}>
          {digits[i]}
        </td>
      ))}
      {width > MOST_COLUMNS && <td>…</td>}
    </>
  );
}
