// A file in JSON, as people write it.
import { badInput } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { lineFinder, plain } from './text.js';
import type { TextSource } from './text-source.js';

const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|(?:#|\/\/).*)/;

/** `JSON.parse`, but long numbers stay exact as strings, and comments, last commas and full-width marks may appear. */
export function parseJson(written: string, source: TextSource): unknown {
  const text = written
    .split(STRING_OR_COMMENT)
    .map((piece, i) => {
      if (i % 2 === 1) return piece.startsWith('"') ? piece : '';
      return plain(piece)
        .replace(/,(\s*[\]}])/g, '$1')
        .replace(/-?\d[\d.e+-]*/gi, number => (/^\d{1,15}$/.test(number) ? number : `"${number}"`));
    })
    .join('');
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine's SyntaxError gives its position only in its text.
    const { message } = error as SyntaxError;
    const offset = /position (\d+)/.exec(message)?.[1] ?? (/end of/i.test(message) ? text.trimEnd().length : undefined);
    const place = offset === undefined ? { file: source.name } : source.place(lineFinder(text)(Number(offset)));
    const fault = message.replace(/ in JSON at position.*/s, '');
    throw badInput('malformed-file', place, phrase`this is not valid JSON: ${fault}`);
  }
}
