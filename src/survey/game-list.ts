// A file that lists games, or families of them.
import { InputError, quote, unexpected } from '../core/errors.js';
import { type Reading, withText } from '../input/reading.js';
import { plain } from '../input/text.js';
import type { TextSource } from '../input/text-source.js';
import { unquote } from '../notation/position.js';
import { isRule } from './family.js';

export interface Listed {
  readonly text: string;
  /** `games.txt:3` */
  readonly place: string;
}

const MOST_MEGABYTES = 100;
const HEADER = /^(?:games?|codes?|names?|famil(?:y|ies))$/i;
/** The fence of a Markdown block, or a spreadsheet's hint. */
const WRAPPING = /^\s*(?:```\w*|sep=.)\s*$/;
// In a list that a spreadsheet has saved with a decimal comma, 0,137 would pass for the two games 0 and 137.
const DECIMAL_COMMA = /^"?[04],\d+"?[\s;]*$/;

/** The items of a line: what stands between separators outside brackets and quotation marks. */
function itemsOf(line: string): string[] {
  const marks = plain(line);
  const items = [''];
  let [depth, quoted] = [0, false];
  for (let i = 0; i < marks.length; i++) {
    const mark = marks[i];
    if (mark === '"') quoted = !quoted;
    else if (!quoted && '[{('.includes(mark)) depth++;
    else if (!quoted && ']})'.includes(mark)) depth--;
    const outside = !quoted && depth <= 0;
    if (outside && mark === '#' && items.at(-1) === '') break;
    // The semicolon of the digit &64; is no separator.
    const separates =
      outside && /[\s,;]/.test(mark) && !(mark === ';' && /&\d+$/.test(marks.slice(Math.max(i - 20, 0), i)));
    if (separates) items.push('');
    else items[items.length - 1] += line[i];
  }
  // Only the name of a rule's file is taken as it was typed.
  return items.map(item => unquote(isRule(unquote(item)) ? item : plain(item)).trim()).filter(item => item !== '');
}

function fromJson(text: string, source: TextSource): Listed[] {
  let items: unknown[];
  try {
    items = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${source.name}: expected a JSON array of games: ${(error as Error).message}`);
  }
  return items.map((item, i) => {
    const place = `${source.name}, item ${i + 1}`;
    if (typeof item !== 'string')
      throw unexpected('todo', place, 'a game in a string, such as "0.137"', JSON.stringify(item));
    return { text: item, place };
  });
}

function fromLines(text: string, source: TextSource, reading: Reading, isGame: (text: string) => boolean): Listed[] {
  const listed: Listed[] = [];
  let isTable = false;
  for (const [i, line] of text.split('\n').entries()) {
    const [items, place] = [itemsOf(line), source.place(i + 1)];
    if (DECIMAL_COMMA.test(line.trim()))
      throw unexpected('todo', place, 'a code with a point, as in 0.137', quote(line.trim()));
    const isHeader = HEADER.test(items[0] ?? '');
    const isTitle = listed.length === 0 && (isHeader || (items.length > 1 && !items.some(isGame)));
    if (isTitle && isHeader) isTable = items.length > 1;
    if (isTitle || WRAPPING.test(line)) {
      const columns = isTitle && isTable ? ', and the games from its first column' : '';
      reading.note(`${place}: read ${quote(line.trim())} as a title${columns}`);
    } else for (const item of isTable ? items.slice(0, 1) : items) listed.push({ text: item, place });
  }
  return listed;
}

/** Every item of the file, whether or not it is a game. `isGame` only tells a title from the first line of data. */
export function readGameList(name: string, reading: Reading, isGame: (text: string) => boolean): Listed[] {
  return withText(name, reading, source => {
    const text = source.text(MOST_MEGABYTES, 'a list of games', '');
    const listed = /^\s*\[/.test(text) ? fromJson(text, source) : fromLines(text, source, reading, isGame);
    if (listed.length === 0) throw unexpected('todo', source.place(1), 'a game, such as 0.137', 'the end of the file');
    return listed;
  });
}
