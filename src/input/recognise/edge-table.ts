// An edge list as people save it: its titles, its header, which columns hold the edge, and names with spaces.
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { cellsOf, DELIMITERS, delimiterOf } from '../csv.js';
import { ARROW, type Columns, OTHER_NOTATION, type Table } from '../graph/edges.js';
import { chooseLayout, type Reading } from '../reading.js';
import type { TextSource } from '../text-source.js';
import { isCount, looksNumeric, MOST_TITLES, type Row } from './head.js';

export interface EdgeTable {
  /** The header is the last of them, if there is one. */
  readonly titles: readonly Row[];
  readonly data: readonly Row[];
  readonly hasHeader: boolean;
  /** Undefined where the words of each line are its edge, which is the bulk path. */
  readonly table?: Table;
  /** Whether those words are the target and then the source. */
  readonly isBackward?: boolean;
}

/** The words for the two ends of an edge. */
const ENDS = [
  [/^(?:from|source|src|origin|parent|起点|始点|源)$/, /^(?:to|target|destination|dest|dst|tgt|child|终点|目标)$/],
  [/^#[1a]$/, /^#[2b]$/],
];
/** These head columns in some files and name vertices in others, so they need a third heading beside them. */
const DOUBTFUL_ENDS = [
  [/^u$/, /^v$/],
  [/^start$/, /^end$/],
  [/^tail$/, /^head$/],
];
const WEIGHT = /^(?:weight|w|xor|cost|length|value|权|权值|边权|权重)$/;
const FILLER = /ids?|nodes?|vertex|name|index|节点|顶点|编号/g;

/** `from` for `FromNodeId`, `from_id` or `From city`, and `#1` for `node 1`. */
function roleOf(heading: string): string {
  const [, prefix] = /^(from|to|source|target|origin|destination)[\s_]\p{L}+$/iu.exec(heading) ?? [];
  const letters = (prefix ?? heading).toLowerCase().replace(/[\s_:.-]/g, '');
  const role = letters.replace(FILLER, '');
  return /^(?:node|vertex)[12ab]$/.test(letters) ? `#${role}` : role;
}

function columnsIn(headings: readonly string[]): Columns | undefined {
  const roles = headings.map(roleOf);
  const isWide = headings.length > 2 && !headings.some(looksNumeric) && roles.slice(0, 2).join() !== 'v,u';
  for (const ends of isWide ? [...ENDS, ...DOUBTFUL_ENDS] : ENDS) {
    const [from, to] = ends.map(end => roles.findIndex(role => end.test(role)));
    if (from < 0 || to < 0) continue;
    const named = roles.findIndex(role => WEIGHT.test(role));
    const weight = named >= 0 ? named : from + to === 1 && headings.length <= 3 ? 2 : undefined;
    return { from, to, weight, count: Math.max(headings.length, from + to === 1 ? 3 : 0) };
  }
  return undefined;
}

/** An arrow or `--` between two names. A row of dashes under a title is none. */
function hasLink({ words }: Row): boolean {
  return /[^\s<=>-]\s*(?:<-+>?|-+>|=>|→|--)\s*[^\s<=>-]|->|→|^\S+ - \S/.test(words.join(' '));
}

const isEdgeOf = (words: readonly string[]): boolean =>
  words.length === 2 || (words.length === 3 && looksNumeric(words[2]));

function isTitle(row: Row): boolean {
  const { text, words } = row;
  // KONECT and others begin their comments so.
  if (words[0] === '%') return true;
  if (words[1] === '-') return words.length > 4 && words[3] !== '-' && !hasLink({ ...row, words: words.slice(2) });
  return !/^\d/.test(text.trim()) && /\p{L}|\ufffd/u.test(text) && !hasLink(row) && !isEdgeOf(words);
}

/** The table under a header, if the row is one. */
function underHeader(header: Row, data: readonly Row[], isChosen: boolean): Omit<EdgeTable, 'titles'> | undefined {
  const delimiter = delimiterOf(header.text);
  const headings = cellsOf(header.text, delimiter).filter(cell => !ARROW.test(cell));
  // Prose may have "from" and "to" in it, but then it does not have the width of the rows.
  const fitsRows = delimiter !== undefined || data.every(({ words }) => words.length === headings.length);
  const found = columnsIn(fitsRows ? headings : headings.slice(0, 2));
  const columns = found ?? (isChosen ? columnsIn(['from', 'to', ...headings.slice(2)]) : undefined);
  if (!columns) return undefined;
  const isWords = data.every(row => {
    const { length } = cellsOf(row.text, delimiter).filter(cell => cell !== '');
    return hasLink(row) || length < 2 || (length === row.words.length && isEdgeOf(row.words));
  });
  const blanks = headings.findIndex(heading => heading !== '');
  const areFirst = columns.from + columns.to === 2 * blanks + 1 && headings.length <= blanks + 3;
  const hasRowNumbers = blanks > 0 && data.some(({ text }) => cellsOf(text, delimiter)[0] !== '');
  if (areFirst && !hasRowNumbers && (isWords || delimiter === undefined))
    return { data, hasHeader: true, isBackward: columns.from > columns.to };
  // A third column that is not numbers is a label, and no weight.
  const { weight } = columns;
  const isLabel =
    weight !== undefined &&
    !WEIGHT.test(roleOf(headings[weight] ?? 'weight')) &&
    !looksNumeric(cellsOf(data[0]?.text ?? '', delimiter)[weight] ?? '');
  return {
    data,
    hasHeader: true,
    table: { delimiter, columns: isLabel ? { ...columns, weight: undefined } : columns },
  };
}

const needsItsSpaces = ({ text, words }: Row): boolean => words.length > 2 && /\p{L}/u.test(text) && !isEdgeOf(words);

/** The table whose rows are all edges when they are cut at one delimiter alone, and some of them only then. */
function withSpacedNames(rows: readonly Row[], delimiter: string): EdgeTable | undefined {
  const cellsIn = ({ text }: Row): string[] => cellsOf(text, delimiter).filter(cell => cell !== '');
  const start = rows.slice(0, MOST_TITLES + 1).findIndex(row => cellsIn(row).length > 1);
  const [first, ...rest] = rows.slice(start);
  if (start < 0 || rest.some(({ text }) => /->|→|--/.test(text))) return undefined;
  const edges = rest.map(cellsIn);
  if (!edges.every(isEdgeOf)) return undefined;
  // The first line may be a title, unless it names a vertex.
  const namesVertex = cellsIn(first).some(cell => edges.some(edge => edge.slice(0, 2).includes(cell)));
  if (!rest.some(needsItsSpaces) && !(namesVertex && needsItsSpaces(first))) return undefined;
  const hasCount = isCount(rows[start - 1]?.words.join());
  const titles = start + Number(!isEdgeOf(cellsIn(first))) - Number(hasCount);
  return { titles: rows.slice(0, titles), data: rows.slice(titles), hasHeader: false, table: { delimiter } };
}

export function edgeTableOf(rows: readonly Row[], { layout }: Reading): EdgeTable {
  // Whatever stands above a header is a title, even if it has two words; but not a line with an arrow.
  for (const [i, row] of rows.slice(0, layout === 'header' ? 1 : MOST_TITLES + 1).entries()) {
    const table = underHeader(row, rows.slice(i + 1), layout === 'header');
    if (table) return { ...table, titles: rows.slice(0, i + 1) };
    if (hasLink(row)) break;
  }
  for (const delimiter of rows.some(needsItsSpaces) ? DELIMITERS : []) {
    const table = withSpacedNames(rows, delimiter);
    if (table) return table;
  }
  const firstEdge = rows.slice(0, MOST_TITLES).findIndex(row => !isTitle(row));
  const titles = firstEdge < 0 ? MOST_TITLES : firstEdge;
  return { titles: rows.slice(0, titles), data: rows.slice(titles), hasHeader: false };
}

/** The first title that names a vertex, and so may be data. */
function doubtfulTitle({ titles, hasHeader }: EdgeTable, isVertex: (word: string) => boolean): Row | undefined {
  return titles.find((row, i) => {
    const pair = row.words.slice(0, 2);
    if (pair[0] === '%') return false;
    const named = row.words.filter(word => !looksNumeric(word) && isVertex(word)).length;
    if (named > 1 && 2 * named >= row.words.length) return true;
    if (!pair.some(word => isVertex(word) && !looksNumeric(word))) return false;
    return pair.every(isVertex) || (hasHeader && i === titles.length - 1) || row.words.length <= 3;
  });
}

/** Whether the head reads as an edge list with no fault. */
export function fitsEdges(table: EdgeTable): boolean {
  const { data, hasHeader } = table;
  if (hasHeader || table.table) return true;
  const isEdge = (row: Row, i: number): boolean =>
    !(OTHER_NOTATION.test(row.words[0]) && !row.text.trimStart().startsWith('"')) &&
    (isEdgeOf(row.words) || hasLink(row) || (i === 0 && row.words.length === 1 && isCount(row.words[0])));
  const isVertex = (word: string): boolean => data.some(({ words }) => words.includes(word));
  return data.length > 0 && data.every(isEdge) && !doubtfulTitle(table, isVertex);
}

/** Refuses `a,,5` among rows such as `a,b,5`, where the weight would pass for the missing vertex. */
export function checkCells({ data, table }: EdgeTable, source: TextSource): void {
  const gap = data.find(({ text, words }) => /^[^,;#"]*[,;] *[,;]|^ *[,;]/.test(text) && words.length === 2);
  if (table?.columns || !gap || !data.some(({ words }) => words.length === 3)) return;
  const expected = phrase`a vertex in each of the first two columns`;
  throw unexpected('malformed-file', source.place(gap.line), expected, quote(gap.text));
}

/** With the whole graph known: refuses a title that names vertices, and notes what may have been a header or row numbers. */
export function confirmEdges(table: EdgeTable, edges: EdgeList, source: TextSource, reading: Reading): void {
  const { vertices, from, to } = edges;
  const title = doubtfulTitle(table, word => vertices.indexOf(word) !== undefined);
  if (title) {
    const doubt = phrase`${quote(title.text.trim())} looks like a title, but names a vertex; write an edge as "u -> v", and begin a title with #`;
    throw badInput('ambiguous-file', source.place(title.line), doubt);
  }
  const { titles, data, hasHeader } = table;
  if (reading.layout !== undefined || data.length < 2) return;
  const place = source.place(data[0].line);
  const countsRows = data.every(
    ({ words }, i) => words.length === 3 && Number(words[0]) === Number(data[0].words[0]) + i,
  );
  if (countsRows && titles.length > 0 && !(hasHeader && titles[titles.length - 1].words.length > 2)) {
    const doubt = phrase`the first column was read as vertices, though it may number the rows; if so, head the columns "id,from,to"`;
    reading.note({ place, phrase: doubt });
  }
  if (hasHeader || hasLink(data[0]) || data[0].words.some(looksNumeric)) return;
  const isAgain = (ends: Uint32Array): boolean => ends.includes(from[0], 1) || ends.includes(to[0], 1);
  const isDoubtful = DOUBTFUL_ENDS.some(ends => ends.every((end, i) => end.test(roleOf(data[0].words[i] ?? ''))));
  if (isDoubtful || !(isAgain(from) || isAgain(to))) {
    const text = phrase`read ${quote(data[0].text.trim())} as an edge, though it may be a header`;
    reading.note({ place, phrase: text, remedy: chooseLayout(['header'], phrase`to read it so`) });
  }
}
