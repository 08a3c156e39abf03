// A file of results, one a line, that only ever grows by a whole line or is replaced whole.
import {
  closeSync,
  fchmodSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { InputError } from '../core/errors.js';
import { writeAll } from '../node/system.js';
import { checkResult, OPENING, type Result } from './result.js';

const LINE_FEED = 0x0a;
// After a power cut, the end of a file may be zeros in place of what was written.
const BLANKS = Buffer.from('\0\t\r\n ');
const SYNC_EVERY_MS = 1000;
const PIECE = 1 << 16;

export interface Contents {
  readonly results: readonly Result[];
  /** The bytes up to the end of the last whole result. */
  readonly length: number;
  /** The number of a last line that was cut short. */
  readonly tornLine?: number;
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Throws an `InputError` unless every line is a result, or the last is the start of one. */
export function parseLines(bytes: Buffer, name: string): Contents {
  const size = bytes.findLastIndex(byte => !BLANKS.includes(byte)) + 1;
  if (size === 0 && bytes.includes(0)) throw new InputError(`${name}: this is not a nimber survey`);
  const results: Result[] = [];
  let length = 0;
  for (let start = 0, end = 0, number = 1; start < size; start = end, number++) {
    end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    const line = bytes.toString('utf8', start, Math.min(end, size)).trim();
    if (line === '') continue;
    const value = parsed(line);
    const mayBeOurs = results.length > 0 ? line[0] === '{' : OPENING.startsWith(line.slice(0, OPENING.length));
    if (value === undefined && end >= size && mayBeOurs) return { results, length, tornLine: number };
    results.push(checkResult(value, `${name}:${number}`));
    length = bytes.subarray(start, end).includes(0) ? size : end;
  }
  return { results, length };
}

export class LinesFile {
  private readonly path: string;
  private descriptor: number | undefined;
  private syncedAt = performance.now();

  constructor(path: string) {
    this.path = path;
  }

  /** Drops what follows the whole results, and sees that the last of them ends its line. */
  repair({ length }: Contents): void {
    if (statSync(this.path).size !== length) truncateSync(this.path, length);
    if (length > 0 && readFileSync(this.path).at(-1) !== LINE_FEED) this.write('\n');
  }

  append(result: Result): void {
    this.write(`${JSON.stringify(result)}\n`);
  }

  /** Writes beside the file and renames, so that at every moment the path holds a whole survey. */
  replace(results: Iterable<Result>): void {
    this.close();
    const partial = `${this.path}.partial`;
    const descriptor = openSync(partial, 'w');
    try {
      fchmodSync(descriptor, statSync(this.path).mode);
      let text = '';
      for (const result of results) {
        text += `${JSON.stringify(result)}\n`;
        if (text.length < PIECE) continue;
        writeAll(descriptor, text);
        text = '';
      }
      writeAll(descriptor, text);
      fdatasyncSync(descriptor);
    } catch (error) {
      closeSync(descriptor);
      rmSync(partial, { force: true });
      throw error;
    }
    closeSync(descriptor);
    renameSync(partial, this.path);
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  private write(text: string): void {
    this.descriptor ??= openSync(this.path, 'a');
    const { size } = fstatSync(this.descriptor);
    try {
      writeAll(this.descriptor, text);
    } catch (error) {
      ftruncateSync(this.descriptor, size);
      throw error;
    }
    if (performance.now() - this.syncedAt < SYNC_EVERY_MS) return;
    fdatasyncSync(this.descriptor);
    this.syncedAt = performance.now();
  }
}
