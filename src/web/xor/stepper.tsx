// Steps through the building of the basis, one number at a time.
import type { ComponentChildren, VNode } from 'preact';
import { bitLength } from '../../core/integers.js';
import { t } from '../language.js';
import { abridged } from '../numbers.js';
import { BitCells, BitHeadings, binaryTableClass } from '../ui/binary-table.js';
import { Button, classes } from '../ui/controls.js';
import type { BasisConstruction, Insertion } from './jobs.js';

interface LineProps {
  readonly label: string;
  readonly value: bigint;
  readonly width: number;
  readonly look?: string;
  readonly remark?: string;
  readonly plain?: boolean;
}

/** A number in binary, with its leading bit marked unless it is `plain`. */
export function Line({ label, value, width, look, remark, plain }: LineProps): VNode {
  return (
    <tr class={look}>
      <th scope="row">{label}</th>
      <td>{abridged(value)}</td>
      <BitCells value={value} width={width} marked={plain ? undefined : bitLength(value) - 1} />
      <td class="remark">{remark}</td>
    </tr>
  );
}

export function BitTable({
  caption,
  width,
  children,
}: {
  caption: string;
  width: number;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="scroll">
      <table class={binaryTableClass(width)}>
        <caption>{caption}</caption>
        <thead>
          <tr>
            <td />
            <td />
            <BitHeadings width={width} />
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

function Elimination({ insertion, width }: { insertion: Insertion; width: number }): VNode {
  const { value, steps } = insertion;
  return (
    <BitTable caption={t`Reducing the number`} width={width}>
      <Line label={t`Insert`} value={value} width={width} />
      {steps.flatMap(({ row, rest }, i) => [
        <Line key={2 * i} label={t`XOR row ${bitLength(row) - 1}`} value={row} width={width} look="operand" />,
        <Line key={2 * i + 1} label="=" value={rest} width={width} look="result" />,
      ])}
    </BitTable>
  );
}

function Rows({ insertions, width }: Pick<BasisConstruction, 'insertions' | 'width'>): VNode {
  const last = insertions.at(-1);
  const rows = insertions.flatMap(({ kept, rest }) => (kept ? [rest] : [])).sort((a, b) => (a < b ? 1 : -1));
  const remarkOn = (row: bigint): string | undefined => {
    if (row === last?.rest) return t`← new`;
    return last?.steps.some(step => step.row === row) ? t`used` : undefined;
  };
  return (
    <BitTable caption={t`The basis so far: rank ${rows.length}`} width={width}>
      {rows.map(row => (
        <Line
          key={String(row)}
          label={t`Row ${bitLength(row) - 1}`}
          value={row}
          width={width}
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
  width,
  step,
  onStep,
}: BasisConstruction & { step: number; onStep(step: number): void }): VNode {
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
        {insertion && <Elimination insertion={insertion} width={width} />}
        <Rows insertions={insertions.slice(0, step)} width={width} />
      </div>
    </>
  );
}
