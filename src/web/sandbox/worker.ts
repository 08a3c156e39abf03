// A worker's side of the protocol: it answers requests, and reads files from the texts that come with them.
import { Budget, type Limits } from '../../core/budget.js';
import { engineLimitOf, failureOf, InputError, type Message } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Entry, Files } from '../../games/entry.js';
import type { Layout, Reading } from '../../input/reading.js';
import { bytesSource } from '../../input/text-source.js';
import type { Reply as SolverReply } from '../../proof/trusted/smt.js';
import type { LoadedRule, LoadRule } from '../../rules/source/load.js';
import { fault, type JobEnding, type JobHandlers, type JobLimits, type PageMessage, type Reply } from './protocol.js';

// A browser ends a tab that takes much more, and phones do so sooner.
const MEMORY_MIB = 1024;

/** The name of the text in `boxReading`. */
export const BOX = 'text';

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

export const noFiles = (): Files => name => {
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

/** The readers of a text that stands in a box of its own. */
export function boxReading(text: string, layout: Layout | undefined, limits: Limits, notes?: Message[]): Reading {
  return pageReading({ files: [{ name: BOX, text, approved: false }], layout }, limits, notes);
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
  const failure = failureOf(error) ?? engineLimitOf(error);
  if (!failure) return fault(String(error));
  return { failure: error instanceof UnavailableFile ? { ...failure, code: error.status } : failure };
}

/** The port that the launcher sends. */
let port: MessagePort | undefined;

export const tellPage = (reply: Reply): void => port?.postMessage(reply);

/** Answers requests. `onCheck` is called whenever an engine checks its budget. */
export function serve(jobs: JobHandlers | Promise<JobHandlers>, onCheck?: () => void): void {
  let onAnswer: ((answer: SolverReply) => void) | undefined;
  const limits: JobLimits = {
    memory: MEMORY_MIB,
    onProgress: ({ report }) => tellPage({ progress: report }),
    signal: {
      get aborted() {
        onCheck?.();
        return false;
      },
    },
    askSolver: query =>
      new Promise(resolve => {
        onAnswer = resolve;
        tellPage({ query });
      }),
  };
  const receive = async ({ data }: MessageEvent<PageMessage>): Promise<void> => {
    if ('answer' in data) return onAnswer?.(data.answer);
    try {
      tellPage({ result: await (await jobs)[data.job](data.input as never, limits) });
    } catch (error) {
      tellPage(endingOf(error));
    }
  };
  self.onmessage = ({ ports }) => {
    [port] = ports;
    port.onmessage = receive;
  };
}
