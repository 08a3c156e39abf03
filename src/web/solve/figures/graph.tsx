// Draws a game on a graph.
import type { VNode } from 'preact';
import { Edge, GraphFrame, middleOf, placedAt, vertexSizes } from '../../graph/frame.js';
import type { GraphLayout, LayoutPoint } from '../../graph/layout.js';
import { t } from '../../language.js';
import { abridged } from '../../numbers.js';
import { classes, Icon } from '../../ui/controls.js';
import { cutOf, type Figure, type GraphEdge, spot } from '../scene/scene.js';
import { Spot } from './spots.js';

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
  const label = t`Cut the edge between ${graph.vertices[edge.from].name} and ${graph.vertices[edge.to].name}`;
  return (
    <Spot
      name={spot(graph.id, ...cutOf([edge.from, edge.to]))}
      look="cut"
      label={edge.winning ? `${label}; ${t`Winning move`}` : label}
      style={placedAt(middleOf(points))}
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
          <Edge key={i} look={classes('edge', { winning: edge.winning, removed: edge.removed })} curve={curves[i]} />
        ))}
      </svg>
      {graph.action === 'cut' &&
        graph.edges.map((edge, i) => <Cut key={i} graph={graph} edge={edge} points={curves[i].points} />)}
    </>
  );
}

type Graph = Figure<'graph'>;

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

export function GraphFigure(graph: Graph): VNode {
  const { id, directed, ground, vertices, edges } = graph;
  const sizes = vertexSizes(vertices);
  const outline = { directed, ground, sizes, edges: edges.map(({ from, to }) => [from, to] as const) };
  const first = vertices.findIndex(({ tokens }) => tokens.includes(1));
  const several = vertices.flatMap(({ tokens }) => tokens).length > 1;
  return (
    <div class="figure">
      <GraphFrame outline={outline} focus={first}>
        {layout => (
          <>
            <Edges graph={graph} layout={layout} />
            {vertices.map(({ name, label, tokens, counters, removed, winning }, i) => (
              <Spot
                key={i}
                name={spot(id, i)}
                look={classes('vertex', { removed, occupied: tokens.length > 0, grounded: ground.includes(i) })}
                label={describe(graph, i)}
                style={{ ...placedAt(layout.centres[i]), width: `${sizes[i][0]}px` }}
              >
                <bdi title={name}>{name}</bdi>
                {tokens.length > 0 && <span class="token">{several && tokens.join()}</span>}
                {counters > 0n && <span class="token">{abridged(counters)}</span>}
                {label !== undefined && <span class="worth">{label}</span>}
                {winning && <span class="worth star">★</span>}
              </Spot>
            ))}
          </>
        )}
      </GraphFrame>
      <Legend {...graph} />
    </div>
  );
}
