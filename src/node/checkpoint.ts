// A checkpoint on disk. At every moment its path holds a whole file, whatever happens to this process or to another
// that uses the same path.
import { closeSync, existsSync, fsyncSync, openSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { threadId } from 'node:worker_threads';
import type { Checkpoint } from '../core/budget.js';
import { InputError, LimitError, placed, unexpected } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { Position } from '../core/position.js';
import type { HeapGame } from '../heap/game.js';
import { indexOf, piecesAt, readAt, type Section, type SectionIndex, writeSections } from './checkpoint-format.js';
import { codeOf, fileError } from './system.js';

const FIRST_SAVE_SECONDS = 1;

function withFile<Result>(path: string, flags: string, use: (descriptor: number) => Result): Result {
  const descriptor = openSync(path, flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function partialOf(path: string): string {
  return `${path}.${process.pid}-${threadId}.partial`;
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Clears away what killed processes left half written, and checks that a file can be made: now, not in an hour. */
function prepare(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    const [, base, pid] = /^(.*)\.(\d+)-\d+\.partial$/s.exec(name) ?? [];
    if (base === basename(path) && hasEnded(Number(pid))) rmSync(join(dirname(path), name), { force: true });
  }
  closeSync(openSync(partialOf(path), 'w'));
  rmSync(partialOf(path));
}

function gameOf(subject: Position | HeapGame): string {
  if (!(subject instanceof Position)) return subject.rules.id ?? subject.rules.name;
  const names = subject.terms.map(({ game, states }) => game.id ?? game.format(states));
  return [...new Set(names)].sort().join(' + ');
}

class CheckpointFile implements Checkpoint {
  readonly path: string;
  /** The path past any symbolic link, which a rename would replace. */
  private readonly target: string;
  private readonly game: string;
  private readonly every: number;
  private known: SectionIndex | undefined;
  private pause: number;
  private savedAt = performance.now();

  constructor(path: string, game: string, every: number) {
    this.path = path;
    this.target = existsSync(path) ? realpathSync(path) : path;
    this.game = game;
    this.every = every;
    this.pause = Math.min(FIRST_SAVE_SECONDS, every);
    this.reading(() => undefined);
    try {
      prepare(this.target);
    } catch (error) {
      throw fileError(path, 'write', error);
    }
  }

  due(): boolean {
    return performance.now() - this.savedAt >= this.pause * 1000;
  }

  load(section: string): Uint8Array | undefined {
    return this.reading((descriptor, { extents }) => {
      const extent = extents.get(section);
      return extent && readAt(descriptor, extent.start, new Uint8Array(extent.bytes));
    });
  }

  save(section: string, chunks: readonly Uint8Array[]): void {
    const { target } = this;
    const partial = partialOf(target);
    const fresh = { name: section, bytes: chunks.reduce((bytes, chunk) => bytes + chunk.length, 0), chunks };
    const write = (kept: readonly Section[]): SectionIndex => {
      return this.writing(() =>
        withFile(partial, 'w', descriptor => {
          const index = writeSections(descriptor, this.game, [...kept, fresh]);
          fsyncSync(descriptor);
          return index;
        }),
      );
    };
    const written = this.reading((descriptor, { extents }) => {
      const others = [...extents].filter(([name]) => name !== section);
      return write(
        others.map(([name, extent]) => ({ name, bytes: extent.bytes, chunks: piecesAt(descriptor, extent) })),
      );
    });
    this.known = written ?? write([]);
    this.writing(() => {
      renameSync(partial, target);
      if (process.platform !== 'win32') withFile(dirname(target), 'r', fsyncSync);
    });
    this.pause = Math.min(2 * this.pause, this.every);
    this.savedAt = performance.now();
  }

  /** Uses the file as it is now, if there is one: another process may have replaced it. */
  private reading<Result>(use: (descriptor: number, index: SectionIndex) => Result): Result | undefined {
    if (!existsSync(this.target)) return undefined;
    try {
      return withFile(this.target, 'r', descriptor => {
        this.known = indexOf(descriptor, this.path, this.game, this.known);
        return use(descriptor, this.known);
      });
    } catch (error) {
      throw error instanceof InputError || error instanceof LimitError ? error : fileError(this.path, 'read', error);
    }
  }

  private writing<Result>(write: () => Result): Result {
    try {
      return write();
    } catch (error) {
      rmSync(partialOf(this.target), { force: true });
      const fault = placed(fileError(this.path, 'write', error));
      throw new LimitError(
        'out-of-reach',
        existsSync(this.target) ? phrase`${fault}; the last checkpoint is intact` : fault,
      );
    }
  }
}

/**
 * A file in which the work on `subject` is saved, and from which it resumes. Saves come after 1, 2, 4… seconds, then
 * `every` seconds (60 by default). Throws an `InputError` if the file is damaged or holds another game. A save
 * writes the whole table.
 * @example table(officers, 10 ** 6, { checkpoint: checkpointFile('officers.checkpoint', officers) })
 */
export function checkpointFile(
  path: string,
  subject: Position | HeapGame,
  { every = 60 }: { readonly every?: number } = {},
): Checkpoint {
  if (typeof path !== 'string' || path === '')
    throw unexpected('wrong-type', 'checkpoint', phrase`the name of a file`, phrase`nothing`);
  if (!(every > 0)) throw unexpected('out-of-range', 'every', phrase`a number of seconds above 0`, String(every));
  return new CheckpointFile(path, gameOf(subject), every);
}
