// The edges of a graph that has been laid out.
import type { VNode } from 'preact';
import { t } from '../../language.js';
import { classes } from '../../ui/controls.js';
import { Icon } from '../../ui/icon.js';
import type { Layout, Point } from '../layout.js';
import { cutOf, type Figure, type GraphEdge, spot } from '../scene/types.js';
import { Spot } from './spots.js';

const ARROW_SPREAD = 0.45;

function arrowHead([x, y]: Point, [tipX, tipY]: Point): string {
  const [dx, dy] = [(tipY - y) * ARROW_SPREAD, (x - tipX) * ARROW_SPREAD];
  return `${tipX},${tipY} ${x + dx},${y + dy} ${x - dx},${y - dy}`;
}

function Edge({ edge, curve: { points, tip } }: { edge: GraphEdge; curve: Layout['curves'][number] }): VNode | null {
  if (points.length === 0) return null;
  return (
    <g class={classes('edge', { winning: edge.winning, removed: edge.removed })}>
      <path d={`M${points[0]}C${points.slice(1).join(' ')}`} />
      {tip && <polygon points={arrowHead(points[points.length - 1], tip)} />}
    </g>
  );
}

/** The joint in the middle of a chain of cubic curves, or the middle of its middle curve. */
function middleOf(points: readonly Point[]): Point {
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
  points: readonly Point[];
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

export function Edges({ graph, layout: { size, curves } }: { graph: Figure<'graph'>; layout: Layout }): VNode {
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
