import type { EdgeList } from '../../core/edge-list.js';
import { isProse, noteTitles, preambleOf } from '../preamble.js';
import type { Reading } from '../reading.js';
import type { TextSource } from '../text-source.js';
import { readAdjacency } from './adjacency.js';
import type { GraphOptions } from './builder.js';
import { readDot } from './dot.js';
import { readEdges } from './edges.js';
import { readJsonGraph } from './json.js';
import { withNamesQuoted } from './table.js';

const JSON_START = /^(?:\s|\/\/.*\n)*(?:\{|\[\s*(?:$|[[\]{#/]))/;
const DOT_START =
  /^(?:\s|\/\/.*\n|#.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:strict\s+)?(?:di)?graph\b\s*(?:"[^"]*"\s*|[^\s{]+\s*)?\{/i;
const DOT_LINE = /^\s*(?:\/[/*]|(?:strict\s+)?(?:di)?graph\b)/i;

/** Reads a graph in whichever form it has. The form is told by the content, never by the file's name. */
export function readGraph(source: TextSource, reading: Reading, options: GraphOptions): EdgeList {
  if (reading.layout === 'adjacency') return readAdjacency(source, reading, options);
  const preamble = preambleOf(source, (line, titles) => isProse(line, titles) && !DOT_LINE.test(line));
  const read = JSON_START.test(preamble.data) ? readJsonGraph : DOT_START.test(preamble.data) ? readDot : undefined;
  if (!read) return readEdges(withNamesQuoted(source), reading, options);
  noteTitles(preamble, source, reading);
  return read(source, preamble.lines, reading, options);
}
