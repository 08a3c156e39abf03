// The worker's end of the protocol.
import type { Limits } from '../../core/budget.js';
import { InputError, LimitError } from '../../core/errors.js';
import type { Entry } from '../../games/entry.js';
import { bytesSource } from '../../input/host.js';
import { type Reading, readingOf } from '../../input/reading.js';
import type { LoadedRule, LoadRule } from '../../rules/loaded-rule.js';
import type { JobFailure, JobHandlers, JobRequest } from './protocol.js';

/** A file as the page sends it. Only an `approved` one is ever run. */
export interface PageFile {
  readonly name: string;
  readonly text: string;
  readonly approved: boolean;
}

export type Compile = (name: string, text: string) => LoadedRule;

/** The games that a worker knows, given the files from which it may load a rule. */
export type CatalogueFor = (files: readonly PageFile[]) => readonly Entry[];

function fileNamed(files: readonly PageFile[], name: string): PageFile {
  const file = files.find(candidate => candidate.name === name);
  if (!file || file.text.trim() === '') throw new FileWanted('missing', name);
  return file;
}

/** Reads from the page's texts, and adds the reader's notes to `notes`. */
export function pageReading(files: readonly PageFile[], limits: Limits, notes: string[]): Reading {
  const open = (name: string): ReturnType<typeof bytesSource> =>
    bytesSource(new TextEncoder().encode(fileNamed(files, name).text));
  return readingOf({ open }, { ...limits, onNote: note => notes.push(note) });
}

export function pageRules(files: readonly PageFile[], compile: Compile): LoadRule {
  return name => {
    if (name === undefined) throw new InputError('expected the file of a rule, as in rule[lab.ts](20)');
    const { text, approved } = fileNamed(files, name);
    if (!approved) throw new FileWanted('held', name);
    return compile(name, text);
  };
}

// MiB. A browser ends a tab that takes much more, and phones do so sooner.
const MEMORY = 1024;

/** A file that the position names cannot be used until the user acts. */
export class FileWanted extends InputError {
  readonly failure: JobFailure;

  constructor(code: 'missing' | 'held', file: string) {
    super(`${file}: ${code}`);
    this.failure = { code, file, message: this.message };
  }
}

function failureOf(error: unknown): JobFailure {
  if (error instanceof FileWanted) return error.failure;
  if (error instanceof InputError || error instanceof LimitError) return { code: error.code, message: error.message };
  return { code: 'fault', message: String(error) };
}

/** Answers requests on the port that the launcher sends. */
export function serve(jobs: JobHandlers | Promise<JobHandlers>): void {
  self.onmessage = ({ ports: [port] }) => {
    const limits: Limits = { memory: MEMORY, onProgress: progress => port.postMessage({ progress }) };
    port.onmessage = async ({ data }: MessageEvent<JobRequest>) => {
      try {
        port.postMessage({ result: (await jobs)[data.job](data.input as never, limits) });
      } catch (error) {
        port.postMessage({ failure: failureOf(error) });
      }
    };
  };
}
