// What every reader is given: where files come from, the layout that the user chose, a budget, and a place for notes.
import { Budget, type Limits } from '../core/budget.js';
import { badInput, InputError, type Message, type Place, placed, type Remedy } from '../core/errors.js';
import { type Phrase, phrase, render } from '../core/phrase.js';
import { type ByteSource, bytesSource, TextSource } from './text-source.js';

/** How to read a file whose layout could be mistaken. See docs/input-files.md. */
export const LAYOUTS = ['plain', 'counted', 'groups', 'adjacency'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Where the files named in a position come from: the disk under Node, text boxes in the page. */
export interface Host {
  /** Throws an `InputError` if there is no such file. `-` is standard input. */
  open(name: string): ByteSource;
}

export function memoryHost(files: Readonly<Record<string, string | Uint8Array>>): Host {
  return {
    open(name) {
      if (!Object.hasOwn(files, name)) throw badInput('no-access', { file: name }, phrase`no such file was given`);
      const contents = files[name];
      return bytesSource(typeof contents === 'string' ? new TextEncoder().encode(contents) : contents);
    },
  };
}

/** What every reader needs beside the file's name. */
export interface Reading {
  readonly host: Host;
  readonly layout?: Layout;
  readonly budget: Budget;
  /** Told of each choice made in reading, such as a first line taken as a count. */
  note(message: Message): void;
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
    note: message => options.onNote?.(render(placed(message))),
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

/** The advice to choose one of these layouts. `purpose` ends it: "to read every column". */
export function chooseLayout(layouts: readonly Layout[], purpose?: Phrase): Remedy {
  return { kind: 'layout', layouts, purpose };
}

/** The error for a file that has two readings. `text` names both, so that it makes sense without the advice. */
export function ambiguous(place: Place, text: Phrase, layouts: readonly Layout[], purpose?: Phrase): InputError {
  return badInput('ambiguous-file', place, text, chooseLayout(layouts, purpose));
}

/** Gives the file as their place to errors that have none, such as those about "edge 2" of a graph in JSON. */
export function inFile<Result>({ name }: TextSource, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.place.file !== undefined) throw error;
    throw badInput(error.reason, { file: name }, error.phrase, error.remedy);
  }
}
