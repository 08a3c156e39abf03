// A first line of numbers in an edge list may be the counts `n m`, a lone count `n`, or an edge. The rest decides.
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, quote } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { type GraphBuilder, NAMED } from '../graph/builder.js';
import type { EdgeLines } from '../graph/edges.js';
import { ambiguous, type Reading } from '../reading.js';

type FirstLine = NonNullable<EdgeLines['first']>;

// With this many vertices, one number out of range is more likely a typing error than a sign that the line is an edge.
const FEWEST_FOR_A_TYPO = 3;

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

function distinctVertices({ from, to, count, names }: GraphBuilder): number {
  const numbers = new Set<number>();
  for (const ends of [from, to]) for (let i = 0; i < count; i++) if (ends[i] < NAMED) numbers.add(ends[i]);
  return numbers.size + names.count;
}

/** Checks whether the graph's first edge was really a judge's `n m k`. What k means cannot be known, so that is refused. */
export function checkThreeCounts(
  { words, place }: FirstLine,
  { from, to, count }: GraphBuilder,
  othersWeighted: boolean,
  reading: Reading,
): void {
  const [n, m] = words.map(Number);
  if (words.length !== 3 || !words.every(word => /^\d+$/.test(word)) || m !== count - 1 || m < 2) return;
  if ([from, to].some(ends => ends.subarray(1, count).some(id => id > n))) return;
  const text = quote(words.join(' '));
  if (!othersWeighted) {
    const doubt = phrase`${text} may be the counts of vertices and edges with one more number, or an edge; if it is counts, remove that number`;
    throw ambiguous(place, doubt, ['plain'], phrase`to read it as an edge`);
  }
  const doubt = phrase`${text} may be the counts of vertices and edges, and one more number, but was read as an edge`;
  reading.note({ place, phrase: doubt });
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
  const distinct = named ? distinctVertices(graph) : 0;
  const holdsVertices = named ? distinct <= n : strays.vertices.length === 0;
  if (m === graph.count && holdsVertices) {
    const what = words.length === 1 ? phrase`the count of vertices` : phrase`the counts of vertices and edges`;
    if (reading.layout !== 'counted') reading.note({ place, phrase: phrase`read ${text} as ${what}` });
    graph.line = place.line;
    graph.announce(n);
    return named ? graph.finish() : graph.finishRange(firstVertexOf(graph), n);
  }

  const counts = words.length === 1 ? phrase`${n} vertices` : phrase`${n} vertices and ${m} edges`;
  const fault = (): Phrase => {
    if (m > graph.count) return phrase`${graph.count} edges follow, as if cut short`;
    if (m < graph.count) return phrase`${graph.count} edges follow`;
    if (named) return phrase`${distinct} vertices are named`;
    return phrase`edge ${strays.edge + 1} has the unknown vertex ${strays.vertices[0]}, outside ${firstVertexOf(graph)}..${last}`;
  };
  if (words.length === 1 || othersWeighted || reading.layout === 'counted') {
    throw badInput('malformed-file', place, phrase`this line announces ${counts}, but ${fault()}`);
  }
  const wrongCount = graph.count > 0 && holdsVertices && (m > graph.count || m > n || named);
  const oneTypo = m === graph.count && n >= FEWEST_FOR_A_TYPO && m > 1 && strays.vertices.length === 1;
  if (wrongCount || oneTypo) {
    const doubt = phrase`${text} looks like ${counts}, but ${fault()}; either the file is damaged, or this line is an edge`;
    throw ambiguous(place, doubt, ['plain'], phrase`to read it as an edge`);
  }
  if (holdsVertices) {
    reading.note({ place, phrase: phrase`read ${text} as an edge, not as counts, since ${graph.count} edges follow` });
  }
  graph.prependEdge(graph.idOf(words[0]), graph.idOf(words[1]));
  return graph.finish();
}
