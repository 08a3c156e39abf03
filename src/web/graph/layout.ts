// Lays a graph out with Graphviz, which is told only sizes and numbers, never a name. Lengths are in CSS pixels.
import type { Viz } from '@viz-js/viz';

export type LayoutPoint = readonly [x: number, y: number];

/** Past these, a layout is neither quick nor readable. */
export const [MOST_VERTICES, MOST_EDGES] = [100, 300];

export interface GraphOutline {
  readonly directed: boolean;
  /** Set where each edge needs room for a label. It is then laid out in ranks, where fewer edges cross. */
  readonly isLabelled?: boolean;
  /** The vertices on which the graph stands. */
  readonly ground: readonly number[];
  /** The width and height of each vertex. */
  readonly sizes: readonly LayoutPoint[];
  readonly edges: readonly (readonly [from: number, to: number])[];
}

export interface GraphLayout {
  readonly size: LayoutPoint;
  readonly centres: readonly LayoutPoint[];
  /** For each edge, the points of a chain of cubic curves, and the tip of its arrow. */
  readonly curves: readonly { readonly points: readonly LayoutPoint[]; readonly tip?: LayoutPoint }[];
}

interface GraphvizJson {
  readonly bb: string;
  /** Subgraphs, which have no `pos`, and vertices, numbered in the order in which they were declared. */
  readonly objects?: readonly { readonly _gvid: number; readonly pos?: string }[];
  readonly edges?: readonly { readonly id: string; readonly pos?: string }[];
}

const POINTS_PER_INCH = 72;
const MARGIN = 18;

/** How many edges each vertex is above the ground. */
function heightsOf({ ground, edges }: GraphOutline): Map<number, number> {
  const heights = new Map(ground.map(vertex => [vertex, 0]));
  for (const [vertex, height] of heights) {
    const ends = edges.filter(edge => edge.includes(vertex)).flat();
    for (const end of ends) if (!heights.has(end)) heights.set(end, height + 1);
  }
  return heights;
}

/** Edges that point upwards, each with room for its spot. */
function standingEdges(outline: GraphOutline): string[] {
  const heights = heightsOf(outline);
  const heightOf = (vertex: number): number => heights.get(vertex) ?? 0;
  const lines = outline.edges.map((edge, i) => {
    const [low, high] = edge.toSorted((a, b) => heightOf(a) - heightOf(b));
    return `${low} -- ${high} [id=${i}, minlen=${heightOf(high) - heightOf(low)}];`;
  });
  return ['rankdir=BT; nodesep=0.75; ranksep=0.7;', `{ rank=same; ${outline.ground.join('; ')} }`, ...lines];
}

function dotOf(outline: GraphOutline): string {
  const { directed, ground, sizes, edges } = outline;
  return [
    directed ? 'digraph {' : 'graph {',
    'nodesep=0.5; ranksep=0.45; overlap=false; sep="+14"; splines=true;',
    'node [shape=box, style=rounded, fixedsize=true, label=""]; edge [len=1.2];',
    outline.isLabelled ? 'nodesep=0.9; ranksep=0.6;' : '',
    ...sizes.map(
      ([width, height], i) => `${i} [width=${width / POINTS_PER_INCH}, height=${height / POINTS_PER_INCH}];`,
    ),
    ...(ground.length > 0
      ? standingEdges(outline)
      : edges.map(([from, to], i) => `${from} ${directed ? '->' : '--'} ${to} [id=${i}];`)),
    '}',
  ].join('\n');
}

export function layOut(viz: Viz, outline: GraphOutline): GraphLayout {
  const engine = outline.directed || outline.isLabelled || outline.ground.length > 0 ? 'dot' : 'neato';
  const text = viz.renderString(dotOf(outline), { format: 'json0', engine });
  const { bb, objects = [], edges = [] }: GraphvizJson = JSON.parse(text);
  const [left, bottom, right, top] = bb.split(',').map(Number);
  const pointOf = (pair: string): LayoutPoint => {
    const [x, y] = pair.split(',').slice(-2).map(Number);
    return [x - left + MARGIN, top - y + MARGIN];
  };
  const centres = objects.toSorted((a, b) => a._gvid - b._gvid).flatMap(({ pos }) => (pos ? [pointOf(pos)] : []));
  const curves = edges
    .toSorted((a, b) => Number(a.id) - Number(b.id))
    .map(({ pos }) => {
      const pairs = pos?.split(' ') ?? [];
      const tip = pairs[0]?.startsWith('e') ? pairs.shift() : undefined;
      return { points: pairs.map(pointOf), tip: tip === undefined ? undefined : pointOf(tip) };
    });
  return { size: [right - left + 2 * MARGIN, top - bottom + 2 * MARGIN], centres, curves };
}
