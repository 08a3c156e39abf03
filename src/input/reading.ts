import { Budget, type Limits } from '../core/budget.js';
import { type Message, placed } from '../core/errors.js';
import { render, type Untranslated } from '../core/phrase.js';
import type { Host, Layout } from './host.js';
import { TextSource } from './text-source.js';

/** What every reader needs beside the file's name. */
export interface Reading {
  readonly host: Host;
  readonly layout?: Layout;
  readonly budget: Budget;
  /** Told of each choice made in reading, such as a first line taken as a count. */
  note(message: Message | Untranslated): void;
}

export interface ReadOptions extends Limits {
  /** Says how a file is laid out, where that could be mistaken. */
  readonly layout?: Layout;
  /** Told of each choice made in reading, such as a first line taken as a count. */
  readonly onNote?: (text: string) => void;
}

export function readingOf(host: Host, options: ReadOptions = {}): Reading {
  return {
    host,
    layout: options.layout,
    budget: new Budget(options),
    note: message => options.onNote?.(typeof message === 'string' ? message : render(placed(message))),
  };
}

/** Opens a file as text for the length of a call. */
export function withText<Result>(name: string, reading: Reading, use: (source: TextSource) => Result): Result {
  const bytes = reading.host.open(name);
  try {
    return use(new TextSource(name, bytes));
  } finally {
    bytes.close();
  }
}
