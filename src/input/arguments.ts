import { badInput, quote, unexpected, type Where } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { didYouMean } from '../core/suggest.js';
import type { Argument, Arguments, InputFile } from '../games/entry.js';
import { parseInteger } from './integer.js';

const MOST_NAMES_TO_SUGGEST_FROM = 10_000;

function complaints(text: string, place: Where): Pick<Argument, 'fail' | 'refuse'> {
  return {
    fail(expected, reason = 'todo') {
      throw unexpected(reason, place, expected, text === '' ? 'nothing' : quote(text));
    },
    refuse(fault, reason = 'todo') {
      throw badInput(reason, place, phrase`${fault}`);
    },
  };
}

/** An item found at `place`. Only items in a position can name a file. */
export function argumentOf(text: string, place: Where, open?: () => InputFile): Argument {
  const { fail, refuse } = complaints(text, place);
  return {
    text,
    fail,
    refuse,
    integer: (piece = text) => parseInteger(piece, place),
    bounded(least, most) {
      const value = parseInteger(text, place);
      return value < least || value > most ? fail(`a number from ${least} to ${most}`) : Number(value);
    },
    vertex(vertices) {
      const index = vertices.indexOf(text);
      if (index !== undefined) return index;
      const length = Math.min(vertices.count, MOST_NAMES_TO_SUGGEST_FROM);
      const names = Array.from({ length }, (_, i) => vertices.nameOf(i));
      const hint = /^\d+$/.test(text) ? '' : didYouMean(text, names);
      throw unexpected('unknown-name', place, phrase`a vertex of the graph`, phrase`${quote(text)}${hint}`);
    },
    file: () => (open && text !== '' ? open() : fail('a file name')),
  };
}

function integerAt(item: Argument, index: number, items: readonly Argument[]): bigint {
  if (/^0\d\d$/.test(item.text) && /^[1-9]\d*$/.test(items[index - 1]?.text)) {
    item.refuse(`${quote(item.text)} looks like the thousands of the number before it; write 1000 or 1_000`);
  }
  return item.integer();
}

/** A list of items found at `place`. */
export function argumentsOf(
  text: string,
  place: Where,
  items: () => readonly Argument[],
  extras: Partial<Pick<Arguments, 'file' | 'integers'>> = {},
): Arguments {
  const { fail, refuse } = complaints(text, place);
  return {
    text,
    items,
    fail,
    refuse,
    file: extras.file,
    count(least, most, expected) {
      const all = items();
      return all.length < least || all.length > most ? fail(expected) : all;
    },
    integers: extras.integers ?? (() => items().map(integerAt)),
  };
}
