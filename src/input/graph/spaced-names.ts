// A spreadsheet does not quote `New York,Los Angeles`, which the scanner would take for four names.
import { bytesSource } from '../host.js';
import { looksNumeric, MOST_TITLES, wordsOf } from '../preamble.js';
import { plain } from '../text.js';
import { TextSource } from '../text-source.js';

const MOST_MEGABYTES = 100;
const DELIMITERS = [',', ';', '\t'];
const COMMENT = /(?<=^|[\s,;])#[^"]*$/;

function fieldsOf(line: string, delimiter: string): string[] {
  const fields = line.replace(COMMENT, '').match(new RegExp(`(?:"[^"]*"|[^${delimiter}])+`, 'g')) ?? [];
  return fields.map(field => field.trim()).filter(field => field !== '');
}

/** Whether the line is no edge when it is cut at spaces too. */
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

/** The same edge list, with quotes round its names if the start of it shows that they hold spaces. */
export function withNamesQuoted(source: TextSource): TextSource {
  const all = source.head.split('\n');
  const lines = (source.whole ? all : all.slice(0, -1)).filter(
    line => /^\s*[^\s#]/.test(line) && !/^[\s,;]*$/.test(line),
  );
  const delimiter = DELIMITERS.find(mark => isTable(lines, mark));
  if (delimiter === undefined) return source;
  const text = source.text(MOST_MEGABYTES, 'an edge list with spaces in its names', '; put the names in double quotes');
  const bytes = new TextEncoder().encode(text.replace(/[^\n]+/g, line => quoteFields(line, delimiter)));
  return new TextSource(source.name, { ...bytesSource(bytes), rereadable: source.rereadable });
}
