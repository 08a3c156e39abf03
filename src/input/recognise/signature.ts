// The formats that say what they are in their first lines, whether or not nimber reads them.
import { badInput, type Place, unexpected } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { GRAPH6_LINE, isGraph6 } from '../graph/graph6.js';
import type { TextSource } from '../text-source.js';
import { isCount, isProse, MOST_TITLES, type Preamble, preambleOf, type Row, rowsOf } from './head.js';

export const SIGNED_FORMATS = {
  dimacs: 'DIMACS',
  'matrix-market': 'Matrix Market',
  graph6: 'graph6',
  graphml: 'GraphML',
  dot: 'DOT',
  json: 'JSON',
} as const;
export type SignedFormat = keyof typeof SIGNED_FORMATS;

const XML = String.raw`^\s*(?:<\?[^>]*>\s*|<!--(?:[^-]|-(?!->))*-->\s*|<!DOCTYPE[^>]*>\s*)*<(?:\w+:)?`;
const DIMACS = String.raw`^(?:\s|c(?:[^\S\n].*)?\n|#.*\n)*p[^\S\n]+`;
const C_COMMENTS = String.raw`^(?:\s|\/\/.*\n|#.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*`;

/** How the data begins, after any titles. A format that is not read has its name in place of a layout. */
const STARTS: readonly (readonly [start: RegExp, format: SignedFormat | { readonly name: string }])[] = [
  [/^\s*%+MatrixMarket\b/i, 'matrix-market'],
  [new RegExp(String.raw`${DIMACS}w?cnf\s+\d`), { name: 'DIMACS CNF' }],
  [new RegExp(String.raw`${DIMACS}[a-z]+[^\S\n]+\d+[^\S\n]+\d+[^\S\n]*(?:\n|$)`), 'dimacs'],
  [new RegExp(String.raw`${XML}graphml\b`), 'graphml'],
  [new RegExp(String.raw`${XML}gexf\b`), { name: 'GEXF' }],
  [new RegExp(String.raw`${XML}gxl\b`), { name: 'GXL' }],
  [/^\s*<(?:\?xml|!DOCTYPE)\b/, { name: 'XML' }],
  [
    new RegExp(
      String.raw`${C_COMMENTS}(?:strict\s+)?(?:di)?graph\b${C_COMMENTS.slice(1)}(?:"[^"]*"\s*|[^\s{]+\s*)?${C_COMMENTS.slice(1)}\{`,
      'i',
    ),
    'dot',
  ],
  [/^(?:\s|\/\/.*\n)*(?:\{|\[\s*(?:$|[[\]{#/]))/, 'json'],
  [/^\s*(?:(?:Creator|Version) .*\n\s*)*graph\s*\[\s/, { name: 'GML' }],
  [/^\s*(?:%.*\n\s*)*\*(?:Network|Vertices)\b/i, { name: 'Pajek' }],
  [/^\s*LEDA\.GRAPH\b/, { name: 'LEDA' }],
  [/^\s*dl\s+n\s*=/i, { name: 'UCINET DL' }],
  [/^\s*nodedef>/, { name: 'GDF' }],
  [/^\s*\(tlp\b/, { name: 'Tulip' }],
  [/^\s*33D32945\b/i, { name: 'SteinLib' }],
  [/^\s*NAME\s*:[\s\S]*\n\s*DIMENSION\s*:/, { name: 'TSPLIB' }],
  [
    /^\s*(?:graph|flowchart)[^\S\n]+(?:TD|TB|BT|LR|RL)\b[^{]*$|^\s*flowchart\s+(?:TD|TB|BT|LR|RL)\b/,
    { name: 'Mermaid' },
  ],
];

/** The Trivial Graph Format lists numbered vertices, then has a line `#`, and then the edges between them. */
function isTgf(source: TextSource): boolean {
  if (!source.head.includes('\n#\n')) return false;
  const [mark, rows] = [source.head.split('\n').indexOf('#') + 1, rowsOf(source)];
  const [vertices, edges] = [rows.filter(row => row.line < mark), rows.filter(row => row.line > mark)];
  const ids = new Set(vertices.map(({ words }) => words[0]));
  const isVertex = ({ words: [id, label] }: Row): boolean => isCount(id) && !isCount(label);
  const isEdge = ({ words: [from, to] }: Row): boolean => ids.has(from) && ids.has(to);
  return ids.size > 1 && edges.length > 0 && vertices.every(isVertex) && edges.every(isEdge);
}

/** The first line is a graph, and no other has a character that nauty does not write. */
function isOfNauty({ data }: Preamble, { whole }: TextSource): boolean {
  // A graph of many vertices is one line that goes on past the head.
  if (!whole && GRAPH6_LINE.test(data)) return true;
  const isBare = (text: string): boolean => /^\s*(?:#.*|[:;&<>6?-~]*)\s*$/.test(text);
  return isGraph6(data.split('\n', 1)[0].trim()) && data.split('\n').every(isBare);
}

export interface Signature {
  readonly format: SignedFormat | { readonly name: string };
  /** What stands before it. */
  readonly preamble: Preamble;
}

/** Undefined for a file that is only lines of words. */
export function signatureOf(source: TextSource): Signature | undefined {
  let preamble = preambleOf(source, isProse, 0);
  for (let titles = 1; ; titles++) {
    const format = isOfNauty(preamble, source) ? 'graph6' : STARTS.find(([start]) => start.test(preamble.data))?.[1];
    if (format) return { format, preamble };
    const next = titles <= MOST_TITLES ? preambleOf(source, isProse, titles) : undefined;
    if (next?.titles.length !== titles) return isTgf(source) ? { format: { name: 'TGF' }, preamble } : undefined;
    preamble = next;
  }
}

export function unsupported(name: string, place: Place): Error {
  const tip = phrase`save the graph as an edge list, GraphML or DOT`;
  return badInput('malformed-file', place, phrase`${phrase`${name} is not supported`}; ${tip}`);
}

/** Refuses a file in one of the formats for graphs, where something else is `expected`. */
export function checkUnsigned(source: TextSource, expected: Phrase): void {
  // Nearly every file of numbers is let through at once. JSON has no one meaning, and a short word may pass for graph6.
  const { format, preamble } = (/^[\s\d,;]{40}/.test(source.head) ? undefined : signatureOf(source)) ?? {};
  if (!format || !preamble || format === 'json' || format === 'graph6') return;
  const name = typeof format === 'string' ? SIGNED_FORMATS[format] : format.name;
  throw unexpected('malformed-file', source.place(preamble.lines + 1), expected, phrase`a file in ${name}`);
}
