// The results of a survey, kept in its output file. At every moment the file has each game at most once, and no
// finished game is only in memory: a new game is appended, and a better result for an old one waits in FILE.pending
// until the file is next replaced.
import { closeSync, existsSync, openSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { InputError, LimitError } from '../core/errors.js';
import { fileError } from '../node/system.js';
import { LinesFile, parseLines } from './lines-file.js';
import { lock } from './lock.js';
import type { Result } from './result.js';

export interface Store {
  get(game: string): Result | undefined;
  put(result: Result): void;
  /** Brings the file up to date, with these games last and in this order. */
  finish(order: readonly string[]): void;
}

const MERGE_EVERY_MS = 30_000;

export function memoryStore(): Store {
  const results = new Map<string, Result>();
  return { get: game => results.get(game), put: result => void results.set(result.game, result), finish() {} };
}

class FileStore implements Store {
  private readonly name: string;
  private readonly pendingPath: string;
  private readonly file: LinesFile;
  private readonly pending: LinesFile;
  private readonly results = new Map<string, Result>();
  private isBehind = false;
  private mergedAt = performance.now();

  constructor(path: string, name: string, note: (text: string) => void) {
    this.name = name;
    this.pendingPath = `${path}.pending`;
    this.file = new LinesFile(path);
    this.pending = new LinesFile(this.pendingPath);
    const contents = parseLines(readFileSync(path), name);
    const waiting = existsSync(this.pendingPath)
      ? parseLines(readFileSync(this.pendingPath), `${name}.pending`)
      : undefined;
    for (const result of contents.results) this.results.set(result.game, result);
    // Files that were joined by hand may have a game twice. The later line stands, unless the earlier is a proof.
    for (const result of contents.results) if (result.certainty === 'proved') this.results.set(result.game, result);
    for (const result of waiting?.results ?? [])
      if (this.results.has(result.game)) this.results.set(result.game, result);
    this.isBehind = waiting !== undefined || this.results.size < contents.results.length;
    if (contents.tornLine) note(`${name}:${contents.tornLine}: dropped a last line that was cut short`);
    this.writing(() => {
      this.file.repair(contents);
      if (this.isBehind) this.merge();
    });
  }

  get(game: string): Result | undefined {
    return this.results.get(game);
  }

  put(result: Result): void {
    this.writing(() => {
      const replaces = this.results.has(result.game);
      (replaces ? this.pending : this.file).append(result);
      this.results.set(result.game, result);
      this.isBehind ||= replaces;
      if (this.isBehind && performance.now() - this.mergedAt > MERGE_EVERY_MS) this.merge();
    });
  }

  finish(order: readonly string[]): void {
    const before = [...this.results.keys()];
    for (const game of order) {
      const result = this.results.get(game);
      if (result && this.results.delete(game)) this.results.set(game, result);
    }
    const moved = [...this.results.keys()].some((game, i) => game !== before[i]);
    if (moved || this.isBehind) this.writing(() => this.merge());
    this.file.close();
  }

  private merge(): void {
    this.file.replace(this.results.values());
    this.pending.close();
    rmSync(this.pendingPath, { force: true });
    this.isBehind = false;
    this.mergedAt = performance.now();
  }

  private writing(work: () => void): void {
    try {
      work();
    } catch (error) {
      const advice = 'the games written so far are kept, and the same command resumes';
      throw new LimitError('out-of-reach', `${fileError(this.name, 'write', error).message}; ${advice}`);
    }
  }
}

/** Opens or makes a survey's output file. One that holds anything else is refused, and left as it is. */
export async function fileStore(name: string, note: (text: string) => void): Promise<Store> {
  if (existsSync(name) && !statSync(name).isFile())
    throw new InputError(`${name}: expected a plain file, from which a survey can resume`);
  try {
    closeSync(openSync(name, 'a'));
  } catch (error) {
    throw fileError(name, 'write', error);
  }
  const path = realpathSync(name);
  await lock(path, name);
  try {
    return new FileStore(path, name, note);
  } catch (error) {
    if (error instanceof LimitError) throw error;
    throw error instanceof InputError
      ? new InputError(`${error.message}; the file was left untouched`)
      : fileError(name, 'read', error);
  }
}
