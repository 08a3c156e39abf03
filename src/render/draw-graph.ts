// A graph as lines of text: each vertex with its neighbours. A large graph shows the vertices where play is.
import type { Picture } from '../core/picture.js';
import { listed, MOST_LINES, MOST_NAMES, TOKEN } from './draw-list.js';

type GraphPicture = Extract<Picture, { kind: 'graph' }>;

const GROUND = '=';

/** The first few neighbours of a vertex, and how many it has. */
interface Neighbours {
  readonly first: number[];
  count: number;
}

function isPresent({ token, isRemoved }: GraphPicture, vertex: number): boolean {
  return vertex === token || !isRemoved?.(vertex);
}

/** One pass over the edges. */
function neighboursOf(picture: GraphPicture, vertices: Iterable<number>): Map<number, Neighbours> {
  const { from, to } = picture.edges;
  const found = new Map<number, Neighbours>(Array.from(vertices, vertex => [vertex, { first: [], count: 0 }]));
  const note = (tail: number, head: number): void => {
    const neighbours = found.get(tail);
    if (neighbours && isPresent(picture, head) && neighbours.count++ < MOST_NAMES) neighbours.first.push(head);
  };
  for (let edge = 0; edge < from.length; edge++) {
    note(from[edge], to[edge]);
    if (!picture.directed && from[edge] !== to[edge]) note(to[edge], from[edge]);
  }
  return found;
}

/** The vertices to show: the token, the ground and those with counters; then their neighbours; then any others. */
function shownVertices(picture: GraphPicture, present: readonly number[]): Set<number> {
  const { token, ground = [], counters } = picture;
  const shown = new Set<number>();
  const add = (vertices: Iterable<number>): void => {
    for (const vertex of vertices) if (shown.size < MOST_LINES) shown.add(vertex);
  };
  add(token === undefined ? ground : [token]);
  if (counters) add(present.filter(vertex => counters(vertex) > 0n));
  if (present.length > MOST_LINES) for (const { first } of neighboursOf(picture, shown).values()) add(first);
  add(present);
  return shown;
}

export function graphLines(picture: GraphPicture): string[] {
  const { edges, directed, token, ground, counters } = picture;
  const nameOf = (vertex: number): string => edges.vertices.nameOf(vertex);
  const present: number[] = [];
  for (let vertex = 0; vertex < edges.vertices.count; vertex++) if (isPresent(picture, vertex)) present.push(vertex);
  const lines = Array.from(neighboursOf(picture, shownVertices(picture, present)), ([vertex, { first, count }]) => {
    const mark = vertex === token ? TOKEN : ground?.includes(vertex) ? GROUND : ' ';
    const held = counters?.(vertex) ? ` (${counters(vertex)})` : '';
    const neighbours = count === 0 ? '' : ` ${directed ? '→' : '—'} ${listed(first.map(nameOf), count)}`;
    return `${mark} ${nameOf(vertex)}${held}${neighbours}`;
  });
  if (present.length > lines.length) lines.push(`… and ${present.length - lines.length} more vertices`);
  return lines.length === 0 ? ['an empty graph'] : lines;
}
