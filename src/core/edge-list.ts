import { quote, unexpected, type Where } from './errors.js';
import { phrase } from './phrase.js';

/** The names of a graph's vertices, which are numbered from 0 inside. */
export interface VertexNames {
  readonly count: number;
  nameOf(vertex: number): string;
  /** Undefined for a name that is not in the graph. */
  indexOf(name: string): number | undefined;
}

/** A graph as it was given: edge i joins `from[i]` to `to[i]`. Loops and parallel edges are kept. */
export interface EdgeList {
  readonly vertices: VertexNames;
  readonly from: Uint32Array;
  readonly to: Uint32Array;
  /** Present when weights were asked for: packed, unless one of them passes 64 bits. */
  readonly weights?: BigUint64Array | readonly bigint[];
}

/** A vertex as the library takes it. The number 3 and the string '3' are the same vertex. */
export type Vertex = string | number | bigint;

/** Numbers names in the order of their first appearance. */
export class NameTable implements VertexNames {
  private readonly names: string[] = [];
  private readonly indices = new Map<string, number>();

  get count(): number {
    return this.names.length;
  }

  add(name: string): number {
    let index = this.indices.get(name);
    if (index === undefined) {
      index = this.names.push(name) - 1;
      this.indices.set(name, index);
    }
    return index;
  }

  nameOf(vertex: number): string {
    return this.names[vertex];
  }

  indexOf(name: string): number | undefined {
    return this.indices.get(name);
  }
}

/** The edge list of pairs `[from, to]`, without weights. A lone `[vertex]` adds a vertex with no edge. */
export function edgeList(edges: Iterable<readonly [Vertex, Vertex?, ...unknown[]]>): EdgeList {
  const vertices = new NameTable();
  const from: number[] = [];
  const to: number[] = [];
  for (const [tail, head] of edges) {
    const index = vertices.add(String(tail));
    if (head === undefined) continue;
    from.push(index);
    to.push(vertices.add(String(head)));
  }
  return { vertices, from: Uint32Array.from(from), to: Uint32Array.from(to) };
}

const isVertex = (vertex: unknown): boolean =>
  ['string', 'bigint'].includes(typeof vertex) || Number.isSafeInteger(vertex);

/** Like `edgeList`, for an argument of the library. `what` names it in an error. */
export function checkedEdgeList(edges: Iterable<readonly [Vertex, Vertex?]>, what: string): EdgeList {
  if (typeof edges?.[Symbol.iterator] !== 'function')
    throw unexpected('wrong-type', what, phrase`a list of edges`, quote(String(edges)));
  const checked = Array.from(edges, (edge, index) => {
    if (Array.isArray(edge) && edge.length > 0 && edge.length <= 2 && edge.every(isVertex)) return edge;
    throw unexpected(
      'wrong-type',
      phrase`${what}, edge ${index + 1}`,
      phrase`[from, to], as strings or whole numbers`,
      quote(String(edge)),
    );
  });
  return edgeList(checked);
}

/** The index of a vertex that was given to the library. */
export function vertexOf(vertices: VertexNames, vertex: Vertex, what: Where): number {
  const index = isVertex(vertex) ? vertices.indexOf(String(vertex)) : undefined;
  if (index === undefined) throw unexpected('unknown-name', what, phrase`a vertex of the graph`, quote(String(vertex)));
  return index;
}
