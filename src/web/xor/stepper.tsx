// Steps through the building of the basis, one number at a time.
import type { ComponentChildren, VNode } from 'preact';
import { bitLength } from '../../core/integers.js';
import { t } from '../language.js';
import { abridged } from '../numbers.js';
import { BitCells, type BitColumns, BitHeadings, binaryTableClass } from '../ui/binary-table.js';
import { Button, classes } from '../ui/controls.js';
import type { BasisConstruction, Insertion } from './jobs.js';

/** All its tables have the same columns. */
export interface ShownBasis extends BasisConstruction {
  readonly columns: BitColumns;
}

interface LineProps {
  readonly label: string;
  readonly value: bigint;
  readonly columns: BitColumns;
  readonly look?: string;
  readonly remark?: string;
  readonly plain?: boolean;
}

/** A number in binary, with its leading bit marked unless it is `plain`. */
export function Line({ label, value, columns, look, remark, plain }: LineProps): VNode {
  return (
    <tr class={look}>
      <th scope="row">{label}</th>
      <BitCells value={value} columns={columns} marked={plain ? undefined : bitLength(value) - 1} />
      <td class="remark">{remark}</td>
    </tr>
  );
}

export function BitTable({
  caption,
  columns,
  children,
}: {
  caption: string;
  columns: BitColumns;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="scroll">
      <table class={binaryTableClass(columns)}>
        <caption>{caption}</caption>
        <thead>
          <tr>
            <td />
            <td />
            <BitHeadings columns={columns} />
            <td />
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

function describeInsertion({ value, rest, kept, steps }: Insertion): string {
  const [number, left, bit] = [abridged(value), abridged(rest), bitLength(rest) - 1];
  if (value === 0n) return t`0 is in every span, so it adds nothing.`;
  if (!kept) return t`The rows cancel every bit of ${number}, so it is already in the span and adds nothing.`;
  if (steps.length === 0) return t`No row leads with bit ${bit}, so ${number} joins the basis as it is.`;
  return t`Cancelling leading bits leaves ${left}. No row leads with bit ${bit}, so it joins the basis.`;
}

function Elimination({ insertion, columns }: { insertion: Insertion; columns: BitColumns }): VNode {
  const { value, steps } = insertion;
  return (
    <BitTable caption={t`Reducing the number`} columns={columns}>
      <Line label={t`Insert`} value={value} columns={columns} />
      {steps.flatMap(({ row, rest }, i) => [
        <Line key={2 * i} label={t`XOR row ${bitLength(row) - 1}`} value={row} columns={columns} look="operand" />,
        <Line key={2 * i + 1} label="=" value={rest} columns={columns} look="result" />,
      ])}
    </BitTable>
  );
}

function Rows({ insertions, columns }: Pick<ShownBasis, 'insertions' | 'columns'>): VNode {
  const last = insertions.at(-1);
  const rows = insertions.flatMap(({ kept, rest }) => (kept ? [rest] : [])).sort((a, b) => (a < b ? 1 : -1));
  const remarkOn = (row: bigint): string | undefined => {
    if (row === last?.rest) return t`← new`;
    return last?.steps.some(step => step.row === row) ? t`used` : undefined;
  };
  return (
    <BitTable caption={t`The basis so far: rank ${rows.length}`} columns={columns}>
      {rows.map(row => (
        <Line
          key={String(row)}
          label={t`Row ${bitLength(row) - 1}`}
          value={row}
          columns={columns}
          look={classes('', { chosen: row === last?.rest })}
          remark={remarkOn(row)}
        />
      ))}
    </BitTable>
  );
}

/** `step` numbers have been inserted. */
export function Stepper({
  insertions,
  columns,
  step,
  onStep,
}: ShownBasis & { step: number; onStep(step: number): void }): VNode {
  const count = insertions.length;
  const insertion: Insertion | undefined = insertions[step - 1];
  return (
    <>
      <div class="toolbar">
        <Button iconOnly icon="first" label={t`To the start`} disabled={step === 0} onClick={() => onStep(0)} />
        <Button iconOnly icon="left" label={t`Previous step`} disabled={step === 0} onClick={() => onStep(step - 1)} />
        <input
          type="range"
          aria-label={t`Step`}
          min={0}
          max={count}
          value={step}
          onInput={event => onStep(event.currentTarget.valueAsNumber)}
        />
        <Button iconOnly icon="right" label={t`Next step`} disabled={step === count} onClick={() => onStep(step + 1)} />
        <Button iconOnly icon="last" label={t`To the end`} disabled={step === count} onClick={() => onStep(count)} />
      </div>
      <p class="status" role="status">
        <strong>{t`Step ${step} of ${count}`}</strong>
        <span>
          {insertion
            ? describeInsertion(insertion)
            : t`The basis starts empty. It will have at most one row for each leading bit.`}
        </span>
      </p>
      <div class="tables">
        {insertion && <Elimination insertion={insertion} columns={columns} />}
        <Rows insertions={insertions.slice(0, step)} columns={columns} />
      </div>
    </>
  );
}
