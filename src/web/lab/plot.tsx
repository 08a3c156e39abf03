import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Period } from '../../heap/game.js';
import { t } from '../language.js';
import { clamp, grouped } from '../numbers.js';
import { Button } from '../ui/controls.js';
import { useStateFor } from '../ui/hooks.js';
import { Chart, type ChartContent } from './chart.js';
import { type PlotBand, shadeOf, valuesIn } from './draw.js';
import type { ValueTable } from './value-table.js';
import { type AxisRange, heapsIn, type Viewport, wholeRange } from './zoom.js';

const STEP = 2;
const WHEEL_PER_STEP = 150;
/** How many periods follow the preperiod in the view of the period. */
const PERIODS_SHOWN = 4;

/** The point at `share` of the span stays where it is. */
function scaled([from, to]: AxisRange, factor: number, share: number): AxisRange {
  const start = from + (to - from) * (1 - factor) * share;
  return [start, start + (to - from) * factor];
}

const shifted = ([from, to]: AxisRange, share: number): AxisRange => [
  from + (to - from) * share,
  to + (to - from) * share,
];

function bandsOf(found: Period | undefined): PlotBand[] {
  if (!found) return [];
  const { preperiod, period } = found;
  const before: PlotBand = { span: [0, preperiod], label: t`preperiod ${grouped(preperiod)}`, dashed: true };
  const first: PlotBand = { span: [preperiod, preperiod + period], label: t`period ${grouped(period)}`, dashed: false };
  return preperiod > 0 ? [before, first] : [first];
}

function valueLabelAt({ dimensions, to, values }: ValueTable, x: number, y: number): string {
  const [row, column] = [clamp(y, 0, to), clamp(x, 0, to)];
  const value = values[dimensions === 1 ? column : row * (to + 1) + column];
  return Number.isNaN(value) ? '' : `g(${dimensions === 1 ? column : `${row}, ${column}`}) = ${value}`;
}

function Canvas({
  content,
  label,
  onZoom,
}: {
  content: ChartContent;
  label: string;
  onZoom(factor: number, x: number, y: number): void;
}): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const chart = useRef<Chart | undefined>(undefined);
  useLayoutEffect(() => {
    const element = parent.current as HTMLElement;
    chart.current = new Chart(element, content);
    const redraw = (): void => chart.current?.show();
    const [resizes, themes] = [new ResizeObserver(() => requestAnimationFrame(redraw)), new MutationObserver(redraw)];
    resizes.observe(element);
    themes.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => {
      resizes.disconnect();
      themes.disconnect();
      chart.current?.destroy();
      chart.current = undefined;
    };
  }, [content.table.dimensions]);
  useEffect(() => chart.current?.show(content), [content]);
  // A plain turn of the wheel scrolls the page. A pinch on a touchpad comes as a turn with Ctrl.
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { x, y, width, height } = (event.target as Element).getBoundingClientRect();
    onZoom(STEP ** (event.deltaY / WHEEL_PER_STEP), (event.clientX - x) / width, (event.clientY - y) / height);
  };
  return <div class="chart" ref={parent} role="img" aria-label={label} onWheel={onWheel} />;
}

function MapLegend({ max }: ValueTable): VNode {
  const colour = (value: number): string => `rgb(${shadeOf(value, max)})`;
  const stops = [0, 1, 2, 3].map(third => colour(1 + ((max - 1) * third) / 3));
  return (
    <div class="legend">
      <span>
        <i class="swatch" style={{ background: colour(0) }} />
        {t`Losing (value 0)`}
      </span>
      {max > 0 && (
        <span>
          1 <i class="swatch ramp" style={{ background: `linear-gradient(90deg,${stops})` }} /> {grouped(max)}
        </span>
      )}
    </div>
  );
}

interface Props {
  readonly table: ValueTable;
  readonly period: Period | undefined;
  /** Undefined for the whole table. */
  readonly zoom: Viewport | undefined;
  onZoom(view: Viewport | undefined): void;
}

export function Plot({ table, period, zoom, onZoom: look }: Props): VNode {
  const isMap = table.dimensions === 2;
  const all = wholeRange(table);
  const [pointed, setPointed] = useStateFor(table, '');
  const bands = bandsOf(period);
  const content = useMemo((): ChartContent => {
    const { x, y } = zoom ?? { x: all, y: all };
    const view = { x, y: isMap ? y : valuesIn(table, x) };
    return { table, view, bands, onSelect: look, onPoint: (x, y) => setPointed(valueLabelAt(table, x, y)) };
  }, [table, JSON.stringify([zoom, bands])]);

  const { x, y } = content.view;
  const zoomBy = (factor: number, across: number, down: number): void =>
    look({ x: scaled(x, factor, across), y: scaled(y, factor, down) });
  // The preperiod and the first periods are near 0, so a view that starts at 0 zooms around 0.
  const anchor = ([from]: AxisRange): number => (from <= all[0] ? 0 : 0.5);
  const pan = (across: number, down: number): void => look({ x: shifted(x, across / 2), y: shifted(y, down / 2) });
  const [first, last] = heapsIn(table, x).map(grouped);
  const label = isMap
    ? t`Heat map of the values. The first coordinate runs down.`
    : t`Plot of the values of heaps ${first} to ${last}`;
  return (
    <>
      <Canvas content={content} label={label} onZoom={zoomBy} />
      <div class="toolbar">
        <Button iconOnly icon="plus" label={t`Zoom in`} onClick={() => zoomBy(1 / STEP, anchor(x), anchor(y))} />
        <Button
          iconOnly
          icon="minus"
          label={t`Zoom out`}
          disabled={!zoom}
          onClick={() => zoomBy(STEP, anchor(x), anchor(y))}
        />
        <Button iconOnly icon="left" label={t`Move left`} disabled={x[0] <= all[0]} onClick={() => pan(-1, 0)} />
        <Button iconOnly icon="right" label={t`Move right`} disabled={x[1] >= all[1]} onClick={() => pan(1, 0)} />
        {isMap && <Button iconOnly icon="up" label={t`Move up`} disabled={y[0] <= all[0]} onClick={() => pan(0, -1)} />}
        {isMap && (
          <Button iconOnly icon="down" label={t`Move down`} disabled={y[1] >= all[1]} onClick={() => pan(0, 1)} />
        )}
        <Button iconOnly icon="fit" label={t`Show all`} disabled={!zoom} onClick={() => look(undefined)} />
        {period && (
          <Button
            label={t`Zoom to the period`}
            onClick={() => look({ x: [-0.5, period.preperiod + PERIODS_SHOWN * period.period], y })}
          />
        )}
        <span class="reading">{pointed || t`Drag to zoom`}</span>
      </div>
      {isMap && <MapLegend {...table} />}
    </>
  );
}
