import { unexpected } from '../core/errors.js';
import type { Position } from '../core/position.js';
import { memoryHost } from '../input/host.js';
import { type ReadOptions, readingOf } from '../input/reading.js';
import { fullCatalogue } from '../rules/entries.js';
import { readPosition } from './position.js';

export interface ParseOptions extends ReadOptions {
  /** The contents of the files that the position names. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
}

/** The position that a text in the notation stands for. It touches no disk: see `load` in `nimber/node`. */
export function parse(text: string, options: ParseOptions = {}): Position {
  if (typeof text !== 'string') throw unexpected('todo', 'parse', 'a text, such as "nim(3,4,5)"', String(text));
  return readPosition(text, readingOf(memoryHost(options.files ?? {}), options), fullCatalogue());
}
