// Draws a graph, once a worker has laid it out.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../language.js';
import { abridged, clamp } from '../../numbers.js';
import { useJob, useWorker } from '../../sandbox/client.js';
import { classes, Icon } from '../../ui/controls.js';
import { FailureNotice } from '../../ui/notices.js';
import { layoutWorker } from '../../workers/sources.js';
import { cutOf, type Figure, type GraphEdge, type GraphVertex, spot } from '../scene/scene.js';
import type { GraphLayout, LayoutPoint } from './graph-layout.js';
import { Spot } from './spots.js';

const ARROW_SPREAD = 0.45;

function arrowHead([x, y]: LayoutPoint, [tipX, tipY]: LayoutPoint): string {
  const [dx, dy] = [(tipY - y) * ARROW_SPREAD, (x - tipX) * ARROW_SPREAD];
  return `${tipX},${tipY} ${x + dx},${y + dy} ${x - dx},${y - dy}`;
}

function Edge({
  edge,
  curve: { points, tip },
}: {
  edge: GraphEdge;
  curve: GraphLayout['curves'][number];
}): VNode | null {
  if (points.length === 0) return null;
  return (
    <g class={classes('edge', { winning: edge.winning, removed: edge.removed })}>
      <path d={`M${points[0]}C${points.slice(1).join(' ')}`} />
      {tip && <polygon points={arrowHead(points[points.length - 1], tip)} />}
    </g>
  );
}

/** The joint in the middle of a chain of cubic curves, or the middle of its middle curve. */
function middleOf(points: readonly LayoutPoint[]): LayoutPoint {
  const middle = (points.length - 1) / 2;
  if (Number.isInteger(middle)) return points[middle];
  const [a, b, c, d] = points.slice(middle - 1.5);
  const at = (axis: 0 | 1): number => (a[axis] + 3 * b[axis] + 3 * c[axis] + d[axis]) / 8;
  return [at(0), at(1)];
}

function Cut({
  graph,
  edge,
  points,
}: {
  graph: Figure<'graph'>;
  edge: GraphEdge;
  points: readonly LayoutPoint[];
}): VNode | null {
  if (edge.removed || points.length === 0) return null;
  const [x, y] = middleOf(points);
  const label = t`Cut the edge between ${graph.vertices[edge.from].name} and ${graph.vertices[edge.to].name}`;
  return (
    <Spot
      name={spot(graph.id, ...cutOf([edge.from, edge.to]))}
      look="cut"
      label={edge.winning ? `${label}; ${t`Winning move`}` : label}
      style={{ left: `${x}px`, top: `${y}px` }}
    >
      <Icon name="cut" />
    </Spot>
  );
}

function Edges({ graph, layout: { size, curves } }: { graph: Figure<'graph'>; layout: GraphLayout }): VNode {
  return (
    <>
      <svg width={size[0]} height={size[1]} aria-hidden="true">
        {graph.edges.map((edge, i) => (
          <Edge key={i} edge={edge} curve={curves[i]} />
        ))}
      </svg>
      {graph.action === 'cut' &&
        graph.edges.map((edge, i) => <Cut key={i} graph={graph} edge={edge} points={curves[i].points} />)}
    </>
  );
}

type Graph = Figure<'graph'>;

const VERTEX_HEIGHT = 40;
const WIDEST_VERTEX = 150;
const PADDING = 22;
const LETTER_WIDTH = 8.5;
const LABEL_PADDING = 14;
const LEAST_ZOOM = 0.75;

/** Letters past the Latin, Greek and Cyrillic ones are taken as twice as wide. */
function sizeOf({ name, label }: GraphVertex): LayoutPoint {
  const letters = name.length + name.replace(/[ -\u052f]/g, '').length;
  const width = clamp(PADDING + LETTER_WIDTH * letters, VERTEX_HEIGHT, WIDEST_VERTEX);
  return [width + (label === undefined ? 0 : LABEL_PADDING + LETTER_WIDTH * label.length), VERTEX_HEIGHT];
}

/** For a screen reader: all that the drawing shows of a vertex and its edges. */
function describe({ vertices, edges, directed, ground }: Graph, index: number): string {
  const { name, label, tokens, counters, removed, winning } = vertices[index];
  const endsOf = (chosen: readonly GraphEdge[]): string =>
    chosen
      .flatMap(({ from, to }) => (from === index ? [to] : !directed && to === index ? [from] : []))
      .map(end => vertices[end].name)
      .join(', ');
  const [ends, wins] = [endsOf(edges.filter(edge => !edge.removed)), endsOf(edges.filter(edge => edge.winning))];
  const facts = [
    t`Vertex ${name}`,
    label !== undefined && t`value ${label}`,
    tokens.length > 0 && t`token`,
    counters > 0n && t`Counters: ${counters}`,
    ground.includes(index) && t`On the ground`,
    removed && t`removed`,
    winning && t`Winning move`,
    ends && t`edges to ${ends}`,
    wins && t`winning edges to ${wins}`,
  ];
  return facts.filter(Boolean).join('; ');
}

function Legend({ vertices, edges, action }: Graph): VNode {
  return (
    <div class="legend">
      {vertices.some(({ tokens }) => tokens.length > 0) && (
        <span>
          <i class="token" />
          {t`Token`}
        </span>
      )}
      {action === 'lower' && (
        <span>
          <i class="token">2</i>
          {t`Counters`}
        </span>
      )}
      {action === 'cut' && (
        <span>
          <i class="grounded" />
          {t`On the ground`}
        </span>
      )}
      {vertices.some(({ label }) => label !== undefined) && (
        <span>
          <i class="worth">0</i>
          {t`Grundy value`}
        </span>
      )}
      {edges.some(({ winning }) => winning) && (
        <span>
          <i class="thick" />
          {t`Winning edge`}
        </span>
      )}
      {vertices.some(({ winning }) => winning) && <span>★ {t`Winning move`}</span>}
    </div>
  );
}

/** Shrinks a graph that is too wide for its frame. If that is not enough, it scrolls the frame, and never the page. */
function fitFrame(frame: HTMLElement | null, layout: GraphLayout | undefined, vertex: number): void {
  if (!frame || !layout) return;
  const zoom = clamp(frame.clientWidth / layout.size[0], LEAST_ZOOM, 1);
  frame.style.setProperty('--zoom', String(zoom));
  const [x, y] = layout.centres[vertex] ?? [0, 0];
  if (vertex >= 0) frame.scrollTo(zoom * x - frame.clientWidth / 2, zoom * y - frame.clientHeight / 2);
}

export function GraphFigure(graph: Graph): VNode {
  const { id, directed, ground, vertices, edges } = graph;
  const sizes = vertices.map(sizeOf);
  const worker = useWorker(layoutWorker);
  const outline = { directed, ground, sizes, edges: edges.map(({ from, to }) => [from, to] as const) };
  const { result: layout, failure } = useJob(worker, 'layout', outline);
  const frame = useRef<HTMLDivElement>(null);
  const first = vertices.findIndex(({ tokens }) => tokens.includes(1));
  useLayoutEffect(() => fitFrame(frame.current, layout, first), [layout, first]);
  if (failure) return <FailureNotice failure={failure} worker={worker} />;
  if (!layout) return <p class="loading" role="status">{t`Laying out the graph…`}</p>;

  const [width, height] = layout.size;
  const several = vertices.flatMap(({ tokens }) => tokens).length > 1;
  return (
    <div class="figure">
      <div class="scroll tall" ref={frame}>
        <div class="graph" style={{ width: `${width}px`, height: `${height}px` }}>
          <Edges graph={graph} layout={layout} />
          {vertices.map(({ name, label, tokens, counters, removed, winning }, i) => (
            <Spot
              key={i}
              name={spot(id, i)}
              look={classes('vertex', { removed, occupied: tokens.length > 0, grounded: ground.includes(i) })}
              label={describe(graph, i)}
              style={{ left: `${layout.centres[i][0]}px`, top: `${layout.centres[i][1]}px`, width: `${sizes[i][0]}px` }}
            >
              <bdi title={name}>{name}</bdi>
              {tokens.length > 0 && <span class="token">{several && tokens.join()}</span>}
              {counters > 0n && <span class="token">{abridged(counters)}</span>}
              {label !== undefined && <span class="worth">{label}</span>}
              {winning && <span class="worth star">★</span>}
            </Spot>
          ))}
        </div>
      </div>
      <Legend {...graph} />
    </div>
  );
}
