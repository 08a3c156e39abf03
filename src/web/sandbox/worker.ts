// A worker's side of the protocol: it answers requests, and reads files from the texts that come with them.
import { Budget, type Limits } from '../../core/budget.js';
import { failureOf, InputError, type Message } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Entry, Files } from '../../games/entry.js';
import type { Layout, Reading } from '../../input/reading.js';
import { bytesSource } from '../../input/text-source.js';
import type { LoadedRule, LoadRule } from '../../rules/source/load.js';
import { fault, type JobEnding, type JobHandlers, type JobRequest } from './protocol.js';

// A browser ends a tab that takes much more, and phones do so sooner.
const MEMORY_MIB = 1024;

/** A file as the page sends it. Only an `approved` one is ever run. */
export interface PageFile {
  readonly name: string;
  readonly text: string;
  readonly approved: boolean;
}

/** The files that a job may read. `layout` is the user's choice among the readings of an ambiguous one. */
export interface JobFiles {
  readonly files: readonly PageFile[];
  readonly layout?: Layout;
}

export type Compile = (name: string, text: string) => LoadedRule;

/** The games that a worker knows, given the files from which it may load a rule. */
export type CatalogueFor = (files: readonly PageFile[]) => readonly Entry[];

/** The readers of files that a worker has. They are large, so the first view's worker has none. */
export type FilesFor = (reading: Reading) => Files;

/** A file that cannot be used until the user writes its text, or agrees to run it. */
class UnavailableFile extends InputError {
  readonly status: 'missing' | 'held';

  constructor(status: 'missing' | 'held', file: string) {
    const text = status === 'held' ? phrase`the rule waits for your consent` : phrase`the file has no text yet`;
    super({ reason: 'no-access', place: { file }, phrase: text });
    this.status = status;
  }
}

function fileNamed(files: readonly PageFile[], name: string): PageFile {
  const file = files.find(candidate => candidate.name === name);
  if (!file || file.text.trim() === '') throw new UnavailableFile('missing', name);
  return file;
}

export const noFiles: FilesFor = () => name => {
  throw new UnavailableFile('missing', name);
};

/** Reads from the page's texts, and adds the reader's notes to `notes`. */
export function pageReading({ files, layout }: JobFiles, limits: Limits, notes: Message[] = []): Reading {
  return {
    host: { open: name => bytesSource(new TextEncoder().encode(fileNamed(files, name).text)) },
    layout,
    budget: new Budget(limits),
    note: message => notes.push(message),
  };
}

export function pageRules(files: readonly PageFile[], compile: Compile): LoadRule {
  return name => {
    if (name === undefined) {
      const remedy = { kind: 'give-rule' } as const;
      throw new InputError({ reason: 'usage', phrase: phrase`expected the file of a rule`, remedy });
    }
    const { text, approved } = fileNamed(files, name);
    if (!approved) throw new UnavailableFile('held', name);
    return compile(name, text);
  };
}

function endingOf(error: unknown): JobEnding {
  const failure = failureOf(error);
  if (!failure) return fault(String(error));
  return { failure: error instanceof UnavailableFile ? { ...failure, code: error.status } : failure };
}

/** Answers requests on the port that the launcher sends. */
export function serve(jobs: JobHandlers | Promise<JobHandlers>): void {
  self.onmessage = ({ ports: [port] }) => {
    const limits: Limits = { memory: MEMORY_MIB, onProgress: ({ report }) => port.postMessage({ progress: report }) };
    port.onmessage = async ({ data }: MessageEvent<JobRequest>) => {
      try {
        port.postMessage({ result: (await jobs)[data.job](data.input as never, limits) });
      } catch (error) {
        port.postMessage(endingOf(error));
      }
    };
  };
}
