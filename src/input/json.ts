// A file in JSON, as people write it.
import type { Budget } from '../core/budget.js';
import { badInput, fileText, type InputError, quote } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { stoppedAtText } from './reading.js';
import { lineFinder, plain } from './text.js';
import type { TextSource } from './text-source.js';

const MOST_DEPTH = 500;
// What the text and its copies take, and then each value, list or object.
const [BYTES_PER_CHARACTER, BYTES_PER_VALUE] = [6, 40];

const STRING_OR_COMMENT = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"|(?:#|\/\/).*)/;
/** Any number but a short whole one. */
const INEXACT_NUMBER = /(?<![\d.])(?!\d{1,15}(?![\d.e+-]))-?\d[\d.e+-]*/gi;

/** Refuses a text that is nested too deep, or whose values would not fit in memory, before any of them is made. */
function checkSize(text: string, source: TextSource, budget: Budget): void {
  let [depth, values, isQuoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const mark = text[i];
    if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) i += Number(mark === '\\');
    else if (mark === ',') values++;
    else if (mark === ']' || mark === '}') depth--;
    else if (mark === '[' || mark === '{') {
      values++;
      if (++depth <= MOST_DEPTH) continue;
      const place = source.place(lineFinder(text)(i));
      throw badInput('out-of-range', place, phrase`lists and objects may be nested at most ${MOST_DEPTH} deep`);
    }
  }
  budget.require(
    text.length * BYTES_PER_CHARACTER + values * BYTES_PER_VALUE,
    phrase`the JSON in ${fileText(source.name)}`,
  );
  budget.check();
}

/** The engine gives the position only in its message: as an offset in V8, and as a line and a column in Firefox. */
function offsetIn(message: string, text: string): number | undefined {
  if (/end of (?:JSON input|data)|EOF/.test(message)) return text.trimEnd().length;
  const [, offset, line, column] = /position (\d+)|at line (\d+) column (\d+)/.exec(message) ?? [];
  if (line === undefined) return offset === undefined ? undefined : Number(offset);
  return text.split('\n', Number(line) - 1).reduce((sum, { length }) => sum + length + 1, Number(column) - 1);
}

function syntaxFault(message: string, text: string, source: TextSource): InputError {
  const offset = offsetIn(message, text);
  const place = offset === undefined ? { file: source.name } : source.place(lineFinder(text)(offset));
  // For a stray word V8 gives no position, but quotes the text around it.
  const excerpt = /, \.*"(.*)"\.* is not/s.exec(message)?.[1] ?? text;
  const fault = offset === undefined ? phrase`it goes wrong in ${quote(excerpt)}` : stoppedAtText(text, offset);
  return badInput('malformed-file', place, phrase`this is not valid JSON: ${fault}`);
}

/** `JSON.parse`, but long numbers stay exact as strings, and comments, last commas and full-width marks may appear. */
export function parseJson(written: string, source: TextSource, budget: Budget): unknown {
  budget.require(written.length * BYTES_PER_CHARACTER, phrase`the JSON in ${fileText(source.name)}`);
  const text = written
    .split(STRING_OR_COMMENT)
    .map((piece, i) => {
      if (i % 2 === 1) return piece.startsWith('"') ? piece : '';
      return plain(piece)
        .replace(/,(\s*[\]}])/g, '$1')
        .replace(INEXACT_NUMBER, '"$&"');
    })
    .join('');
  checkSize(text, source, budget);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw syntaxFault((error as SyntaxError).message, text, source);
  }
}

/** A value of a document as a word to read. `String` would throw on an object that has its own `toString`. */
export const jsonWord = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));
