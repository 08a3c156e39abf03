// An edge list that was saved as a table: its title, its header, its columns, and names with spaces in its cells.
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { looksNumeric, MOST_TITLES, type Preamble, preambleOf, wordsOf } from '../preamble.js';
import type { Reading } from '../reading.js';
import { plain } from '../text.js';
import { bytesSource, TextSource } from '../text-source.js';

export const ARROW = /(<->|<-+|(?<!-)-+>|=>|→|--|^-$)/;
const USUAL_HEADERS =
  /^(?:from to|source (?:target|destination|dest)|src (?:dst|dest|tgt)|parent child|(?:node|vertex)_?(?:1 (?:node|vertex)_?2|a (?:node|vertex)_?b)|起点 终点)$/i;
// Two words that head columns in some files and name vertices in others.
const DOUBTFUL_HEADERS = /^(?:u v|start end|tail head)$/i;
const MOST_MEGABYTES = 100;
const DELIMITERS = [',', ';', '\t'];
const COMMENT = /(?<=^|[\s,;])#[^"]*$/;

/** Whether a line heads the columns, and if so whether the sources come first. */
function headerOrder(line: string): 'forward' | 'backward' | undefined {
  const [left, right] = wordsOf(line).filter(word => !ARROW.test(word));
  if (USUAL_HEADERS.test(`${left} ${right}`)) return 'forward';
  return USUAL_HEADERS.test(`${right} ${left}`) ? 'backward' : undefined;
}

/** An arrow or `--` between two names. A row of dashes under a title is none. */
function hasLink(line: string): boolean {
  return /[^\s<=>-]\s*(?:<-+>?|-+>|=>|→|--)\s*[^\s<=>-]|->|→/.test(wordsOf(line).join(' '));
}

function isTitle(line: string): boolean {
  const words = wordsOf(line);
  if (words[1] === '-' && (words.length <= 4 || words[3] === '-')) return false;
  if (/^\d/.test(line.trim()) || !/\p{L}|\ufffd/u.test(line) || hasLink(line)) return false;
  return words.length === 1 || words.length > 3 || (words.length === 3 && !looksNumeric(words[2]));
}

/** Refuses a header such as `id,from,to`, or the `,from,to` of a table saved with its row numbers. */
function checkColumns({ titles, data, lines }: Preamble, source: TextSource): void {
  const [first, second = ''] = data.split('\n', 2);
  for (const [text, line, row] of [
    [titles.at(-1)?.text ?? '', titles.at(-1)?.line ?? 1, first],
    [first, lines + 1, second],
  ] as const) {
    const words = wordsOf(text);
    const width = wordsOf(row).length;
    const heads = /^(?:"")?[,;]/.test(text) && words.length === width - 1 ? ['', ...words] : words;
    if (heads.length !== width || hasLink(text)) continue;
    const areEnds = (a: string, b: string): boolean =>
      headerOrder(`${a} ${b}`) !== undefined || (a === 'u' && b === 'v');
    if (areEnds(heads[0], heads[1]) || !heads.some((b, j) => heads.slice(0, j).some(a => areEnds(a, b)))) continue;
    throw unexpected(
      'malformed-file',
      source.place(line),
      phrase`the two vertices in the first two columns`,
      quote(text),
    );
  }
}

/** Refuses `a,,5` among rows such as `a,b,5`, where the weight would pass for the missing vertex. */
function checkCells({ data, lines }: Preamble, source: TextSource): void {
  const rows = data.split('\n');
  const gap = rows.findIndex(row => /^[^,;#"]*[,;] *[,;]|^ *[,;]/.test(row) && wordsOf(row).length === 2);
  if (gap < 0 || !rows.some(row => wordsOf(row).length === 3)) return;
  throw unexpected(
    'malformed-file',
    source.place(lines + gap + 1),
    phrase`a vertex in each of the first two columns`,
    quote(rows[gap]),
  );
}

/** What stands before the edges, and whether a header puts the sources in the second column. */
export function openingOf(source: TextSource): { preamble: Preamble; backward: boolean } {
  // Whatever stands above a header is a title, even if it has two words; but not a line with an arrow.
  const { titles } = preambleOf(source, line => !hasLink(line) || headerOrder(line) !== undefined, MOST_TITLES + 1);
  const orders = titles.map(({ text }) => headerOrder(text));
  const header = orders.findIndex(order => order !== undefined);
  const preamble = header < 0 ? preambleOf(source, isTitle) : preambleOf(source, () => true, header + 1);
  checkColumns(preamble, source);
  checkCells(preamble, source);
  return { preamble, backward: orders[header] === 'backward' };
}

/** Refuses a line that was passed over as a title but names vertices, and notes an edge that may be a title. */
export function checkTitles(
  { titles, data, lines }: Preamble,
  edges: EdgeList,
  source: TextSource,
  reading: Reading,
): void {
  const isVertex = (word: string): boolean => edges.vertices.indexOf(word) !== undefined;
  for (const { text, line } of titles) {
    const pair = wordsOf(text).slice(0, 2);
    if (!pair.some(word => isVertex(word) && !looksNumeric(word))) continue;
    if (!pair.every(isVertex) && !headerOrder(text) && wordsOf(text).length > 3) continue;
    const doubt = phrase`${quote(text)} looks like a title, but names a vertex; write an edge as "u -> v", and begin a title with #`;
    throw badInput('ambiguous-file', source.place(line), doubt);
  }
  const pair = wordsOf(data.split('\n', 1)[0]).slice(0, 2);
  const { count } = edges.vertices;
  // Names come after numbers, so this says that the first line's two words are the only names in the graph.
  const amongNumbers = count > 2 && looksNumeric(edges.vertices.nameOf(count - 3)) && !pair.some(looksNumeric);
  if (pair.every(isVertex) && (amongNumbers || DOUBTFUL_HEADERS.test(pair.join(' ')))) {
    const text = phrase`read ${quote(pair.join(' '))} as an edge; begin a title with #`;
    reading.note({ place: source.place(lines + 1), phrase: text });
  }
}

function fieldsOf(line: string, delimiter: string): string[] {
  const fields = line.replace(COMMENT, '').match(new RegExp(`(?:"[^"]*"|[^${delimiter}])+`, 'g')) ?? [];
  return fields.map(field => field.trim()).filter(field => field !== '');
}

/** Whether the line would not be an edge if spaces separated its fields too. */
function needsItsSpaces(line: string): boolean {
  const words = wordsOf(line);
  return /\p{L}/u.test(line) && (words.length > 3 || (words.length === 3 && !looksNumeric(words[2])));
}

/** Whether every line is an edge when it is cut at the delimiter alone, and some line only then. */
function isTable(lines: readonly string[], delimiter: string): boolean {
  const start = lines.slice(0, MOST_TITLES + 1).findIndex(line => fieldsOf(line, delimiter).length > 1);
  if (start < 0) return false;
  const [first, ...rest] = lines.slice(start);
  const rows = rest.map(line => fieldsOf(line, delimiter));
  const isEdge = (row: string[]): boolean => row.length === 2 || (row.length === 3 && looksNumeric(row[2]));
  if (!rows.every(isEdge) || rest.some(line => /->|→|--/.test(line))) return false;
  // The first line may be a header, unless it names a vertex.
  const firstIsEdge = fieldsOf(first, delimiter).some(field => rows.some(row => row.slice(0, 2).includes(field)));
  return rest.some(needsItsSpaces) || (firstIsEdge && needsItsSpaces(first));
}

function quoteFields(line: string, delimiter: string): string {
  const fields = fieldsOf(plain(line), delimiter);
  if (fields.length < 2) return line;
  return fields.map(field => (/^[^"].*\s/.test(field) ? `"${field.replaceAll('"', '""')}"` : field)).join(',');
}

/**
 * The same edge list, with quotes round its names if its start shows that they hold spaces. A spreadsheet does not quote
 * `New York,Los Angeles`, which the scanner would take for four names.
 */
export function withNamesQuoted(source: TextSource): TextSource {
  const all = source.head.split('\n');
  const lines = (source.whole ? all : all.slice(0, -1)).filter(
    line => /^\s*[^\s#]/.test(line) && !/^[\s,;]*$/.test(line),
  );
  const delimiter = DELIMITERS.find(mark => isTable(lines, mark));
  if (delimiter === undefined) return source;
  const text = source.text(
    MOST_MEGABYTES,
    phrase`an edge list with spaces in its names`,
    phrase`put the names in double quotes`,
  );
  const bytes = new TextEncoder().encode(text.replace(/[^\n]+/g, line => quoteFields(line, delimiter)));
  return new TextSource(source.name, { ...bytesSource(bytes), rereadable: source.rereadable });
}
