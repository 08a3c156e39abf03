import { unexpected } from '../core/errors.js';
import type { Argument, InputFile } from '../games/entry.js';
import { argumentOf } from './arguments.js';
import { readBoard } from './board-file.js';
import { readGraph } from './graph/index.js';
import { readNimHeaps } from './nim-heaps.js';
import { BYTES_PER_LISTED_NUMBER, readIntegers } from './numbers.js';
import { type Reading, withText } from './reading.js';
import { Scanner, tokensOf } from './scanner.js';
import type { TextSource } from './text-source.js';

/** Every token of a file. Any word may be a name, so there is no title, and a count only with `--layout counted`. */
function readWords(source: TextSource, reading: Reading): Argument[] {
  const words: Argument[] = [];
  for (const { text, line } of tokensOf(new Scanner(source, reading.budget))) {
    if (text !== '[' && text !== ']') words.push(argumentOf(text, source.placeText(line)));
    reading.budget.require(words.length * 4 * BYTES_PER_LISTED_NUMBER, `the list in ${source.name}`);
  }
  if (words.length === 0) throw unexpected('todo', source.placeText(1), 'a name or a number', 'the end of the file');
  const [first, ...rest] = words;
  if (reading.layout === 'counted')
    return first.integer() === BigInt(rest.length) ? rest : first.fail(`the count ${rest.length}`);
  const mayCount = reading.layout === undefined && rest.length > 0 && first.text === String(rest.length);
  if (!mayCount || !/^\s*\d+[ \t,;]*\n/.test(source.head)) return words;
  return first.fail('--layout counted or --layout plain, since the first line may be a count');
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
    integers: () => readIntegers(name, watched),
    heaps: () => readNimHeaps(name, watched),
    words: () => withText(name, watched, source => readWords(source, reading)),
    board: () => withText(name, watched, source => readBoard(source, reading)),
    graph: (options = {}) => withText(name, watched, source => readGraph(source, reading, options)),
  };
}
