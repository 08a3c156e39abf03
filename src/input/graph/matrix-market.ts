// A square matrix in the Matrix Market format, as the adjacency matrix of a graph on the vertices 1..n.
import type { EdgeList } from '../../core/edge-list.js';
import { quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Reading } from '../reading.js';
import { isCount, looksNumeric, wordsOf } from '../recognise/head.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';
import { checkUndirected, GraphBuilder, type GraphOptions, withoutMirrors } from './builder.js';
import { addEntry } from './matrix.js';

const BANNER = /^%+MatrixMarket matrix (coordinate|array) (pattern|integer|real|double) (general|symmetric)$/i;

/** The row and column of each entry of a dense matrix. A symmetric one has only its lower triangle. */
function* cellsInOrder(size: number, isSymmetric: boolean): Generator<[row: number, column: number], undefined> {
  for (let column = 1; column <= size; column++) {
    for (let row = isSymmetric ? column : 1; row <= size; row++) yield [row, column];
  }
}

export function readMatrixMarket(
  source: TextSource,
  skipped: number,
  reading: Reading,
  options: GraphOptions,
): EdgeList {
  const graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  const rows = (function* (): Generator<string[], undefined> {
    for (const { text, line } of source.lines(skipped, reading.budget)) {
      const words = wordsOf(plain(text));
      if (words.length === 0 || (graph.line !== undefined && words[0].startsWith('%'))) continue;
      graph.line = line;
      yield words;
    }
  })();
  const banner = rows.next().value?.join(' ') ?? '';
  const [, storage, field, symmetry] = BANNER.exec(banner.toLowerCase()) ?? [];
  if (!storage) {
    const expected = phrase`a general or symmetric Matrix Market matrix of real numbers`;
    throw unexpected('malformed-file', graph.place, expected, quote(banner.replace(/^%+MatrixMarket /i, '')));
  }
  const [isDense, isSymmetric] = [storage === 'array', symmetry === 'symmetric'];
  if (isSymmetric) checkUndirected(options, graph.place);
  const sizes = rows.next().value ?? [];
  if (sizes.length !== (isDense ? 2 : 3) || !sizes.every(isCount) || sizes[0] !== sizes[1])
    throw unexpected('malformed-file', graph.place, phrase`the size of a square matrix`, quote(sizes.join(' ')));
  const [size, entries = isSymmetric ? (size * (size + 1)) / 2 : size * size] = [sizes[0], ...sizes.slice(2)].map(
    Number,
  );
  const sizeLine = graph.line;
  graph.announce(size);
  const cells = cellsInOrder(size, isSymmetric);
  const width = isDense ? 1 : field === 'pattern' ? 2 : 3;
  let found = 0;
  for (const words of rows) {
    if (words.length !== width || !words.every(looksNumeric))
      throw unexpected('malformed-file', graph.place, phrase`an entry of ${width} numbers`, quote(words.join(' ')));
    if (++found > entries) continue;
    if (isDense) addEntry(graph, ...(cells.next().value as [number, number]), words[0]);
    else graph.addEdge(graph.numbered(words[0], 1, size), graph.numbered(words[1], 1, size), graph.weightOf(words[2]));
  }
  if (found !== entries)
    throw unexpected(
      'malformed-file',
      source.place(sizeLine as number),
      phrase`${entries} entries, as this line says`,
      found,
    );
  return withoutMirrors(graph.finishRange(1, size), options);
}
