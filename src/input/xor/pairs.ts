// Files with one pair of vertices a line, after an optional count of them.
import type { VertexNames } from '../../core/edge-list.js';
import { argumentOf } from '../arguments.js';
import { MOST_TITLES, noteTitles, preambleOf, wordsOf } from '../preamble.js';
import { type Reading, withText } from '../reading.js';
import { Scanner, tokensOf } from '../scanner.js';
import { BYTES_PER_QUERY, Rows } from './rows.js';

const PAIR_HEADER = /^(?:from to|source target|start end|s t|u v|起点 终点)$/i;

/** Lines `S T` of vertex names, as one list of indices: S, T, S, T, … */
export function readVertexPairs(name: string, reading: Reading, vertices: VertexNames): number[] {
  return withText(name, reading, source => {
    const isHeader = (words: string[]): boolean =>
      PAIR_HEADER.test(words.join(' ')) && words.every(word => vertices.indexOf(word) === undefined);
    // Whatever stands above a header is a title.
    const opening = preambleOf(source, () => true, MOST_TITLES + 1).titles;
    const preamble = preambleOf(source, () => true, opening.findIndex(({ text }) => isHeader(wordsOf(text))) + 1);
    noteTitles(preamble, source, reading);
    const scanner = new Scanner(source, reading.budget);
    scanner.skipLines(preamble.lines);
    const rows = new Rows(source);
    const names: string[] = [];
    for (const { text, line } of tokensOf(scanner)) {
      if (line !== rows.line) rows.begin(line);
      rows.width++;
      reading.budget.require(names.push(text) * BYTES_PER_QUERY, `the queries of ${source.name}`);
    }
    const { counted, placeOf } = rows.finish(names[0], ['S T'], reading);
    if (counted) names.shift();
    return names.map((text, i) => vertices.indexOf(text) ?? argumentOf(text, placeOf(i >> 1)).vertex(vertices));
  });
}
