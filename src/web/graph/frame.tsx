// What every drawing of a graph has: a frame that waits for the layout, the sizes of vertices, and edges.
import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../language.js';
import { clamp } from '../numbers.js';
import { useJob, useWorker } from '../sandbox/client.js';
import { FailureNotice } from '../ui/notices.js';
import { layoutWorker } from '../workers/sources.js';
import type { GraphLayout, GraphOutline, LayoutPoint } from './layout.js';

const VERTEX_HEIGHT = 40;
const WIDEST_VERTEX = 180;
const PADDING = 24;
const LABEL_PADDING = 16;
const LEAST_ZOOM = 0.75;

/** Room for a vertex's name in the page's own font, and for the label beside it. */
export function vertexSizes(vertices: readonly { name: string; label?: string }[]): LayoutPoint[] {
  const canvas = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  canvas.font = ['600', '14px', getComputedStyle(document.body).fontFamily].join(' ');
  const widthOf = (text: string): number => Math.ceil(canvas.measureText(text).width);
  return vertices.map(({ name, label }) => [
    clamp(PADDING + widthOf(name), VERTEX_HEIGHT, WIDEST_VERTEX) +
      (label === undefined ? 0 : LABEL_PADDING + widthOf(label)),
    VERTEX_HEIGHT,
  ]);
}

export const placedAt = ([x, y]: LayoutPoint): CSSProperties => ({ left: `${x}px`, top: `${y}px` });

const ARROW_SPREAD = 0.45;

function arrowHead([x, y]: LayoutPoint, [tipX, tipY]: LayoutPoint): string {
  const [dx, dy] = [(tipY - y) * ARROW_SPREAD, (x - tipX) * ARROW_SPREAD];
  return `${tipX},${tipY} ${x + dx},${y + dy} ${x - dx},${y - dy}`;
}

export function Edge({
  look,
  curve: { points, tip },
}: {
  look: string;
  curve: GraphLayout['curves'][number];
}): VNode | null {
  if (points.length === 0) return null;
  return (
    <g class={look}>
      <path d={`M${points[0]}C${points.slice(1).join(' ')}`} />
      {tip && <polygon points={arrowHead(points[points.length - 1], tip)} />}
    </g>
  );
}

/** The joint in the middle of a chain of cubic curves, or the middle of its middle curve. */
export function middleOf(points: readonly LayoutPoint[]): LayoutPoint {
  const middle = (points.length - 1) / 2;
  if (Number.isInteger(middle)) return points[middle];
  const [a, b, c, d] = points.slice(middle - 1.5);
  const at = (axis: 0 | 1): number => (a[axis] + 3 * b[axis] + 3 * c[axis] + d[axis]) / 8;
  return [at(0), at(1)];
}

/** Shrinks a graph that is too wide for its frame. If that is not enough, it scrolls the frame, and never the page. */
function fitFrame(frame: HTMLElement | null, layout: GraphLayout | undefined, vertex: number): void {
  if (!frame || !layout) return;
  const zoom = clamp(frame.clientWidth / layout.size[0], LEAST_ZOOM, 1);
  frame.style.setProperty('--zoom', String(zoom));
  const [x, y] = layout.centres[vertex] ?? [0, 0];
  if (vertex >= 0) frame.scrollTo(zoom * x - frame.clientWidth / 2, zoom * y - frame.clientHeight / 2);
}

interface Props {
  readonly outline: GraphOutline;
  /** The vertex to keep in view, or −1. */
  readonly focus: number;
  children(layout: GraphLayout): ComponentChildren;
}

export function GraphFrame({ outline, focus, children }: Props): VNode {
  const worker = useWorker(layoutWorker);
  const { result: layout, failure } = useJob(worker, 'layout', outline);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fitFrame(frame.current, layout, focus), [layout, focus]);
  if (failure) return <FailureNotice failure={failure} worker={worker} />;
  if (!layout) return <p class="loading" role="status">{t`Laying out the graph…`}</p>;
  return (
    <div class="scroll tall" ref={frame}>
      <div class="graph" style={{ width: `${layout.size[0]}px`, height: `${layout.size[1]}px` }}>
        {children(layout)}
      </div>
    </div>
  );
}
