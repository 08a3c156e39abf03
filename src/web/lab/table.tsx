import type { VNode } from 'preact';
import type { Period } from '../../heap/game.js';
import { say, t } from '../language.js';
import { grouped, sequence } from '../numbers.js';
import type { Store } from '../state/store.js';
import { Button, classes, TextField } from '../ui/controls.js';
import { countIn } from './count.js';
import { shadeOf } from './draw.js';
import type { ValueTable } from './value-table.js';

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

/** The number in a box, or what is wrong with its text. An empty box has neither. */
function typedIn(text: string, least: number, most: number): { count?: number; fault?: string } {
  if (text.trim() === '') return {};
  const count = countIn(text, least, most);
  return typeof count === 'number' ? { count } : { fault: say(count.phrase) };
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
  const [typedWidth, typedFrom] = [typedIn(state.width, 1, WIDEST), typedIn(state.from, 0, table.to)];
  const width = typedWidth.count ?? (fitting && fitting <= WIDEST_ON_SLIDER ? fitting : USUAL_WIDTH);
  const from = typedFrom.count ?? 0;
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
          fault={typedWidth.fault}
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
            invalid={typedFrom.fault !== undefined}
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
      {typedFrom.fault && (
        <p class="fault" role="alert">
          {t`${t`From heap`}: ${typedFrom.fault}. For a heap beyond the table, use “Ask about a position”.`}
        </p>
      )}
      <Grid
        table={table}
        rows={starts.map(start => [start, start])}
        columns={sequence(width).map(offset => `+${offset}`)}
        isException={period && (heap => breaks(period, table, heap))}
      />
      {table.to >= page && (
        <p class="note">{t`The table has the heaps to ${grouped(table.to)}, and the CSV file has them all.`}</p>
      )}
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
