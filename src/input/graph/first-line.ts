// A first line of numbers in an edge list may be the counts `n m`, a lone count `n`, or an edge. The rest decides.
import type { EdgeList } from '../../core/edge-list.js';
import { InputError, quote, unexpected } from '../../core/errors.js';
import type { Reading } from '../reading.js';
import { type GraphBuilder, MOST_VERTICES } from './builder.js';
import { NAMED } from './names.js';

export interface FirstLine {
  readonly words: readonly string[];
  readonly place: string;
}

// The fewest vertices at which one stray number is likelier a slip than a sign that the first line is an edge.
const FEWEST_FOR_A_SLIP = 3;
const BYTES_PER_VERTEX = 16;

/** The vertices count from 0 if one of them is 0, and else from 1. */
const firstVertexOf = (graph: GraphBuilder): number => (graph.least === 0 ? 0 : 1);

/** Up to two distinct numeric vertices past `last`, with an edge that has the first. */
function straysOf({ from, to, count, greatest }: GraphBuilder, last: number): { vertices: number[]; edge: number } {
  const vertices: number[] = [];
  let edge = 0;
  for (let i = 0; greatest > last && i < count && vertices.length < 2; i++) {
    for (const id of [from[i], to[i]]) {
      if (id > last && id < NAMED && !vertices.includes(id) && vertices.push(id) === 1) edge = i;
    }
  }
  return { vertices, edge };
}

function counted(vertices: number, graph: GraphBuilder, place: string, reading: Reading): EdgeList {
  if (vertices > MOST_VERTICES) throw unexpected('todo', place, `at most ${MOST_VERTICES} vertices`, String(vertices));
  reading.budget.require(vertices * BYTES_PER_VERTEX, `a graph of ${vertices} vertices`);
  return graph.names.count > 0 ? graph.finish() : graph.finishRange(firstVertexOf(graph), vertices);
}

/** A judge's `n m k` has been read as the graph's first edge. What k means cannot be known, so it is not guessed. */
export function checkThreeCounts(
  { words, place }: FirstLine,
  { from, to, count }: GraphBuilder,
  othersWeighted: boolean,
  reading: Reading,
): void {
  const [n, m] = words.map(Number);
  if (words.length !== 3 || !words.every(word => /^\d+$/.test(word)) || m !== count - 1 || m < 2) return;
  if ([from, to].some(ends => ends.subarray(1, count).some(id => id > n))) return;
  const doubt = `${place}: ${quote(words.join(' '))} may be the counts of vertices and edges, and one more number`;
  if (!othersWeighted) throw new InputError(`${doubt}; remove that number, or pass --layout plain if this is an edge`);
  reading.note(`${doubt}, but was read as an edge`);
}

/** Decides what the first line was, and finishes the graph. `othersWeighted`: every other line has three columns. */
export function settleFirstLine(
  first: FirstLine,
  graph: GraphBuilder,
  othersWeighted: boolean,
  reading: Reading,
): EdgeList {
  const { words, place } = first;
  const [n, m = graph.count] = words.map(Number);
  const text = quote(words.join(' '));
  const named = graph.names.count > 0;
  const last = named ? Infinity : n - 1 + firstVertexOf(graph);
  const strays = straysOf(graph, last);
  const holdsVertices = named ? graph.names.count <= n : strays.vertices.length === 0;
  if (m === graph.count && holdsVertices) {
    const what = words.length === 1 ? 'the count of vertices' : 'the counts of vertices and edges';
    if (reading.layout !== 'counted') reading.note(`${place}: read ${text} as ${what}`);
    return counted(n, graph, place, reading);
  }

  const stray = named
    ? `${graph.names.count} vertices are named`
    : `edge ${strays.edge + 1} has the unknown vertex ${strays.vertices[0]}, outside ${firstVertexOf(graph)}..${last}`;
  const fault = m === graph.count ? stray : `${graph.count} edges follow${m > graph.count ? ', as if cut short' : ''}`;
  const counts = `${n} vertices${words.length === 1 ? '' : ` and ${m} edges`}`;
  if (words.length === 1 || othersWeighted || reading.layout === 'counted') {
    throw new InputError(`${place}: this line announces ${counts}, but ${fault}`);
  }
  const wrongCount = graph.count > 0 && holdsVertices && (m > graph.count || m > n || named);
  const oneSlip = m === graph.count && n >= FEWEST_FOR_A_SLIP && m > 1 && strays.vertices.length === 1;
  if (wrongCount || oneSlip) {
    throw new InputError(`${place}: ${text} looks like ${counts}, but ${fault}; if it is an edge, pass --layout plain`);
  }
  if (holdsVertices)
    reading.note(`${place}: read ${text} as an edge, not as counts, since ${graph.count} edges follow`);
  graph.prependEdge(graph.idOf(words[0]), graph.idOf(words[1]));
  return graph.finish();
}
