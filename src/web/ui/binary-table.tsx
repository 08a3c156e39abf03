// The columns of a table of numbers in binary.
import type { VNode } from 'preact';
import { abridged, sequence } from '../numbers.js';
import { classes } from './controls.js';

/** Of more columns than this, those in the middle are left out. */
const MOST_COLUMNS = 72;
const MOST_WITH_WEIGHTS = 10;
/** A number in decimal must leave room for its bits. */
const MOST_DIGITS = 12;
/** A bit is left out if no number has it, nor any bit this near. */
const NEAR = 4;
/** Every bit of so narrow a table is shown. */
const NARROW = 32;

/** The bits that are shown, from the highest. Null stands for those left out. */
export type BitColumns = readonly (number | null)[];

export function bitColumns(numbers: readonly bigint[]): BitColumns {
  const digits = numbers.reduce((all, number) => all | number, 0n).toString(2);
  const width = digits.length;
  const isWanted = (i: number): boolean =>
    width <= NARROW || i === width - 1 || digits.slice(Math.max(0, i - NEAR + 1), i + NEAR).includes('1');
  const wanted = sequence(width).filter(isWanted);
  if (wanted.length > MOST_COLUMNS) wanted.splice(MOST_COLUMNS / 2, wanted.length - MOST_COLUMNS);
  return wanted.flatMap((place, i) => [...(i > 0 && place > wanted[i - 1] + 1 ? [null] : []), width - 1 - place]);
}

const isDense = (columns: BitColumns): boolean => columns.length > MOST_WITH_WEIGHTS || columns.includes(null);

export const binaryTableClass = (columns: BitColumns): string => classes('bits', { dense: isDense(columns) });

/** What each column is worth or, in a wide table, the number of every fourth bit. */
export function BitHeadings({ columns }: { columns: BitColumns }): VNode {
  const heading = (bit: number): string | number => (isDense(columns) ? (bit % 4 === 0 ? bit : '') : 2 ** bit);
  return (
    <>
      {columns.map((bit, i) =>
        bit === null ? (
          <td key={i} />
        ) : (
          <th key={i} scope="col" class="bit" aria-label={`2^${bit}`}>
            <span>{heading(bit)}</span>
          </th>
        ),
      )}
    </>
  );
}

/** The number, and then its bits. `marked` is the one that stands out. */
export function BitCells({ value, columns, marked }: { value: bigint; columns: BitColumns; marked?: number }): VNode {
  const digits = value.toString(2);
  const has = (bit: number): boolean => digits[digits.length - 1 - bit] === '1';
  return (
    <>
      <td title={abridged(value)}>{abridged(value, MOST_DIGITS)}</td>
      {columns.map((bit, i) => (
        <td key={i} class={classes('bit', { one: bit !== null && has(bit), marked: bit === marked })}>
          {bit === null ? '⋯' : Number(has(bit))}
        </td>
      ))}
    </>
  );
}
