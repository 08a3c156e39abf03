import type { VNode } from 'preact';
import type { Period } from '../../heap/game.js';
import { tryInteger } from '../../input/integer.js';
import { t } from '../language.js';
import { clamp, sequence } from '../numbers.js';
import type { Store } from '../state/store.js';
import { Button, classes, TextField } from '../ui/controls.js';
import { shadeOf } from './draw.js';
import type { ValueTable } from './jobs.js';

const USUAL_WIDTH = matchMedia('(max-width: 560px)').matches ? 8 : 16;
const WIDEST_ON_SLIDER = 64;
const WIDEST = 400;
const ROWS = 12;
const LONGEST_SIDE = 20;

interface GridProps {
  readonly table: ValueTable;
  /** What to write before each row, and the index of its first value. */
  readonly rows: readonly (readonly [label: number, start: number])[];
  readonly columns: readonly (number | string)[];
  isException?(index: number): boolean;
}

function Grid({ table: { values }, rows, columns, isException }: GridProps): VNode {
  const shown = rows.map(([, start]) => Array.from(values.subarray(start, start + columns.length)));
  const max = Math.max(...shown.flat().filter(value => value >= 0), 0);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what takes the focus
    <section class="scroll" tabIndex={0} aria-label={t`Table of values`}>
      <table class="values">
        <thead>
          <tr>
            <td />
            {columns.map(column => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, start], i) => (
            <tr key={i}>
              <th scope="row">{label}</th>
              {shown[i].map((value, j) =>
                Number.isNaN(value) ? (
                  <td key={j} />
                ) : (
                  <td
                    key={j}
                    class={classes('', { zero: value === 0, exception: isException?.(start + j) })}
                    style={{ '--shade': `rgb(${shadeOf(value, max)})` }}
                  >
                    {value}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** What is typed, kept within `least..most`; undefined unless it is a whole number. */
function numberIn(text: string, least: number, most: number): number | undefined {
  const value = tryInteger(text);
  return typeof value === 'bigint' ? clamp(Number(value), least, most) : undefined;
}

/** Whether a heap before the period has another value than the period would give it. */
function breaks({ period, preperiod, saltus }: Period, { values }: ValueTable, heap: number): boolean {
  const turns = Math.ceil((preperiod - heap) / period);
  const later = heap + turns * period;
  return turns > 0 && later < values.length && values[later] - turns * saltus !== values[heap];
}

export function HeapTable({
  table,
  period,
  store,
}: {
  table: ValueTable;
  period: Period | undefined;
  store: Store;
}): VNode {
  const { state, update } = store;
  const fitting =
    period && period.period <= WIDEST ? period.period * Math.ceil(USUAL_WIDTH / 2 / period.period) : undefined;
  const width = numberIn(state.width, 1, WIDEST) ?? (fitting && fitting <= WIDEST_ON_SLIDER ? fitting : USUAL_WIDTH);
  const from = numberIn(state.from, 0, table.to) ?? 0;
  const page = ROWS * width;
  const starts = sequence(ROWS)
    .map(row => from + row * width)
    .filter(start => start <= table.to);
  const turn = (pages: number): void => update({ from: String(Math.max(0, from + pages * page)) });
  return (
    <>
      <div class="row">
        <TextField
          size="short"
          label={t`Row width`}
          value={state.width}
          placeholder={String(width)}
          onChange={width => update({ width })}
        />
        <input
          type="range"
          aria-label={t`Row width, as a slider`}
          min={1}
          max={WIDEST_ON_SLIDER}
          value={width}
          onInput={event => update({ width: event.currentTarget.value })}
        />
        {period && fitting && width % period.period !== 0 && (
          <Button label={t`Line up the period`} onClick={() => update({ width: String(fitting) })} />
        )}
        <div class="row pager">
          <TextField
            size="short"
            label={t`From heap`}
            value={state.from}
            placeholder="0"
            onChange={from => update({ from })}
          />
          <Button iconOnly icon="left" label={t`Earlier heaps`} disabled={from === 0} onClick={() => turn(-1)} />
          <Button
            iconOnly
            icon="right"
            label={t`Later heaps`}
            disabled={from + page > table.to}
            onClick={() => turn(1)}
          />
        </div>
      </div>
      <Grid
        table={table}
        rows={starts.map(start => [start, start])}
        columns={sequence(width).map(offset => `+${offset}`)}
        isException={period && (heap => breaks(period, table, heap))}
      />
      {period && from < period.preperiod && <p class="note">{t`A ringed value breaks the period.`}</p>}
    </>
  );
}

export function PlaneTable({ table }: { table: ValueTable }): VNode {
  const side = Math.min(table.to + 1, LONGEST_SIDE);
  return (
    <>
      <Grid table={table} rows={sequence(side).map(row => [row, row * (table.to + 1)])} columns={sequence(side)} />
      {side <= table.to && <p class="note">{t`The first ${side} rows and columns. The CSV file has them all.`}</p>}
    </>
  );
}
