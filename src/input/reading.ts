// What every reader is given: where files come from, the layout that the user chose, a budget, and a place for notes.
import { Budget, type Limits } from '../core/budget.js';
import { badInput, InputError, type Message, type Place, placed, quote, type Remedy } from '../core/errors.js';
import { type Phrase, phrase, render } from '../core/phrase.js';
import { type ByteSource, bytesSource, checkEncoding, TextSource } from './text-source.js';

/** The layouts that may be chosen for any file. Each reader gives them its own meaning: see docs/input-files.md. */
const COMMON_LAYOUTS = ['plain', 'counted', 'groups', 'adjacency'] as const;
export const GRAPH_LAYOUTS = [
  'header',
  'neighbours',
  'matrix',
  'dimacs',
  'matrix-market',
  'graph6',
  'graphml',
  'dot',
  'json',
] as const;

/** How to read a file whose layout could be mistaken. */
export const LAYOUTS: readonly Layout[] = [...COMMON_LAYOUTS, ...GRAPH_LAYOUTS];
export type Layout = (typeof COMMON_LAYOUTS | typeof GRAPH_LAYOUTS)[number];

/** Where the files named in a position come from: the disk under Node, text boxes in the page. */
export interface Host {
  /** Throws an `InputError` if there is no such file. `-` is standard input. */
  open(name: string): ByteSource;
}

export function memoryHost(files: Readonly<Record<string, string | Uint8Array>>, encoding?: string): Host {
  return {
    open(name) {
      if (!Object.hasOwn(files, name)) throw badInput('no-access', { file: name }, phrase`no such file was given`);
      const contents = files[name];
      return typeof contents === 'string'
        ? bytesSource(new TextEncoder().encode(contents))
        : bytesSource(contents, encoding);
    },
  };
}

/** What every reader needs beside the file's name. */
export interface Reading {
  readonly host: Host;
  readonly layout?: Layout;
  /** The layouts of single files, by name. `readingFor` puts them into effect. */
  readonly layouts?: ReadonlyMap<string, Layout>;
  readonly budget: Budget;
  /** Told of each choice made in reading, such as a first line taken as a count. */
  note(message: Message): void;
}

export interface ReadOptions extends Limits {
  /** Says how the files are laid out, where that could be mistaken: all of them, or each by its name. */
  readonly layout?: Layout | Readonly<Record<string, Layout>>;
  /** The encoding of files that are given as bytes or read from the disk, such as `gbk`. */
  readonly encoding?: string;
  /** Told of each choice made in reading, such as a first line taken as a count. */
  readonly onNote?: (text: string) => void;
}

/** The encoding among the library's options, checked. */
export function encodingOf({ encoding }: Pick<ReadOptions, 'encoding'>): string | undefined {
  return encoding === undefined ? undefined : checkEncoding(encoding, 'encoding');
}

export function readingOf(host: Host, options: ReadOptions = {}): Reading {
  const { layout } = options;
  return {
    host,
    ...(typeof layout === 'object' && layout !== null ? { layouts: new Map(Object.entries(layout)) } : { layout }),
    budget: new Budget(options),
    note: message => options.onNote?.(render(placed(message))),
  };
}

/**
 * The reading of one file, whose reader knows the common layouts and `others`. A layout that it does not know is a fault
 * if it was chosen for this file, and is otherwise meant for another.
 */
export function readingFor(name: string, reading: Reading, others: readonly Layout[] = []): Reading {
  const own = reading.layouts?.get(name);
  const layout = own ?? reading.layout;
  const known: readonly Layout[] = [...COMMON_LAYOUTS, ...others];
  if (layout === undefined || known.includes(layout)) return { ...reading, layout, layouts: undefined };
  const message = { place: { file: name }, phrase: phrase`the layout ${layout} does not apply to this file` };
  if (own) throw new InputError({ reason: 'usage', ...message });
  reading.note(message);
  return { ...reading, layout: undefined, layouts: undefined };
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

/** Where a library's parser has stopped. Its own words are English only, and differ from engine to engine. */
export function stoppedAtText(text: string, offset: number): Phrase {
  const rest = text.slice(offset).trim();
  return rest === '' ? phrase`it ends too soon` : phrase`it goes wrong at ${quote(rest)}`;
}

/** Gives a place in a file to errors that have none, such as those about "edge 2" of a graph in JSON. */
export function inFile<Result>(place: Place, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.place.file !== undefined) throw error;
    throw badInput(error.reason, place, error.phrase, error.remedy);
  }
}
