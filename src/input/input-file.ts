// A file that a position names, with a reader for each thing that it may hold.
import { fileText, unexpected } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { Argument, Files, InputFile } from '../games/entry.js';
import { argumentOf } from './arguments.js';
import { readBoard } from './board-file.js';
import { readGraph } from './graph/index.js';
import { readNimHeaps } from './nim-heaps.js';
import { BYTES_PER_LISTED_NUMBER, readIntegers } from './numbers.js';
import { GRAPH_LAYOUTS, type Reading, readingFor, withText } from './reading.js';
import { withoutCount } from './recognise/number-counts.js';
import { Scanner, tokensOf } from './scanner.js';
import type { TextSource } from './text-source.js';

/** Every token of a file. Any word may be a name, so there is no title. */
function readWords(source: TextSource, reading: Reading): Argument[] {
  const words: Argument[] = [];
  const subject = phrase`the list in ${fileText(source.name)}`;
  let firstLine = 1;
  for (const { text, line } of tokensOf(new Scanner(source, reading.budget))) {
    if (words.length === 0) firstLine = line;
    if (text !== '[' && text !== ']') words.push(argumentOf(text, source.place(line)));
    reading.budget.require(words.length * 4 * BYTES_PER_LISTED_NUMBER, subject);
  }
  if (words.length === 0)
    throw unexpected('malformed-file', source.place(1), phrase`a name or a number`, phrase`the end of the file`);
  return withoutCount(words, source.place(firstLine), source, reading);
}

/** A file as the catalogue's entries see it. Nothing is opened until it is read. */
export function inputFile(name: string, reading: Reading): InputFile {
  let rereadable = name !== '-';
  const watched: Reading = {
    ...reading,
    host: {
      open(path) {
        const source = reading.host.open(path);
        rereadable = source.rereadable;
        return source;
      },
    },
  };
  return {
    name,
    get rereadable() {
      return rereadable;
    },
    integers: () => readIntegers(name, readingFor(name, watched)),
    heaps: () => readNimHeaps(name, readingFor(name, watched)),
    words: () => withText(name, watched, source => readWords(source, readingFor(name, reading))),
    board: () => withText(name, watched, source => readBoard(source, readingFor(name, reading))),
    graph: (options = {}) =>
      withText(name, watched, source => readGraph(source, readingFor(name, reading, GRAPH_LAYOUTS), options)),
  };
}

/** The files that a position may name. */
export function filesOf(reading: Reading): Files {
  return name => inputFile(name, reading);
}
