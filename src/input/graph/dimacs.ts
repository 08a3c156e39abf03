// The DIMACS formats for graphs: `p edge n m` with lines `e u v`, and `p sp n m` with lines `a u v w`. The PACE
// challenges write `p tw n m`, and edges with no letter.
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Reading } from '../reading.js';
import { isCount, looksNumeric, wordsOf } from '../recognise/head.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';
import { checkUndirected, GraphBuilder, type GraphOptions, withoutMirrors } from './builder.js';

/** Comments, and lines that describe a vertex. */
const PASSED_OVER = ['c', 'n', 'v', 'd', 'x'];

export function readDimacs(source: TextSource, skipped: number, reading: Reading, options: GraphOptions): EdgeList {
  const graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  let problem: { vertices: number; edges: number; line: number } | undefined;
  let hasArcs = false;
  for (const { text, line } of source.lines(skipped, reading.budget)) {
    const words = wordsOf(plain(text));
    if (words.length === 0 || PASSED_OVER.includes(words[0])) continue;
    graph.line = line;
    if (!problem) {
      if (words[0] !== 'p' || words.length !== 4 || !words.slice(2).every(isCount))
        throw unexpected('malformed-file', graph.place, phrase`a line such as ${'p edge 5 4'}`, quote(text));
      problem = { vertices: Number(words[2]), edges: Number(words[3]), line };
      graph.announce(problem.vertices);
      continue;
    }
    const letter = isCount(words[0]) ? 'e' : words.shift();
    if ((letter !== 'e' && letter !== 'a') || words.length > (letter === 'e' ? 3 : 5) || !words.every(looksNumeric))
      throw unexpected('malformed-file', graph.place, phrase`a line such as ${'e 1 2'}`, quote(text));
    if (letter === 'e') checkUndirected(options, graph.place);
    else hasArcs = true;
    const { vertices } = problem;
    // An arc of a flow problem has its bounds before its cost.
    const weight = graph.weightOf(words.length > 2 ? words.at(-1) : undefined);
    graph.addEdge(graph.numbered(words[0], 1, vertices), graph.numbered(words[1], 1, vertices), weight);
  }
  if (!problem)
    throw unexpected('malformed-file', source.place(1), phrase`a line such as ${'p edge 5 4'}`, phrase`nothing`);
  const written = graph.count;
  // Many published files give each edge from both ends, and count it once or twice.
  const edges = withoutMirrors(graph.finishRange(1, problem.vertices), options);
  if (problem.edges === written || (!hasArcs && problem.edges === edges.from.length && written === 2 * problem.edges))
    return edges;
  const fault = phrase`this line announces ${phrase`${problem.vertices} vertices and ${problem.edges} edges`}, but ${phrase`${written} edges follow`}`;
  throw badInput('malformed-file', source.place(problem.line), fault);
}
