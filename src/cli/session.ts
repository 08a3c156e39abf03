import { Budget, type Limits, type Progress } from '../core/budget.js';
import { unexpected, usageError } from '../core/errors.js';
import type { Say } from '../core/phrase.js';
import { type PhraseValue, phrase } from '../core/phrase.js';
import type { Position } from '../core/position.js';
import type { Entry, Family } from '../games/entry.js';
import type { HeapGame } from '../heap/game.js';
import { filesOf } from '../input/input-file.js';
import type { Reading } from '../input/reading.js';
import { diskHost } from '../node/host.js';
import type { JobContext } from '../node/job.js';
import { loadRuleModule } from '../node/rule-loader.js';
import { DiskSpill } from '../node/scratch.js';
import { threads } from '../node/threads.js';
import { readGame, readPosition } from '../notation/position.js';
import { joinedWords } from '../notation/words.js';
import { fullCatalogue } from '../rules/entries.js';
import { advised } from './advice.js';
import type { SharedFlags, TemplateFlags } from './flags.js';
import { Output } from './output.js';
import { Status } from './status.js';

/** What every command shares: the common flags, the two output streams, and the way to games and files. */
export class Session {
  flags: SharedFlags & TemplateFlags = {};
  readonly status: Status;
  readonly out: Output;
  /** Puts a phrase into the user's language. `out.line` and `status` do so themselves. */
  readonly say: Say;
  /** Tags a text that is needed as a string at once, as in the help. */
  readonly t = (template: readonly string[], ...values: PhraseValue[]): string => this.say({ template, values });
  /** Set where the command is itself a job of the runner. */
  readonly job: JobContext | undefined;
  private readonly started = performance.now();

  constructor(say: Say, job?: JobContext) {
    this.say = say;
    this.out = new Output(say, () => {
      this.status.clear();
      job?.claimOutput();
    });
    this.job = job;
    this.status = new Status(say, job?.errors);
  }

  /** The flags as limits for one question of several: each has the whole timeout. */
  limits(): Limits {
    const { timeout, memory, proved } = this.flags;
    const onProgress = (progress: Progress): void => {
      this.status.progress(progress.report);
      this.job?.progress(progress.report);
    };
    return {
      timeout,
      memory,
      proved,
      threads: threads(this.flags.threads),
      spill: new DiskSpill(),
      signal: this.job?.signal,
      onProgress,
    };
  }

  /** The flags as options for the library. The timeout runs from the command's start; `subject` opens `--checkpoint`. */
  async options(subject?: Position | HeapGame): Promise<Limits> {
    const { checkpoint: path, checkpointEvery: every } = this.flags;
    // Only a rule has formulas to prove, and a rule runs in a job.
    const prover = this.job && (await import('../node/prover.js')).proverFor(this.flags);
    const limits = { ...this.limits(), started: this.started, prover };
    if (path === undefined || subject === undefined) return limits;
    const { openCheckpoint } = await import('../node/checkpoint.js');
    return { ...limits, checkpoint: openCheckpoint(path, subject, every, this.job?.unsaved) };
  }

  /** A budget whose clock began with the command. */
  budget(): Budget {
    return new Budget({ ...this.limits(), started: this.started });
  }

  reading(keepPipes = false): Reading {
    const { layout, encoding } = this.flags;
    return {
      host: diskHost({ keepPipes, encoding }),
      layout: layout?.all,
      layouts: layout?.byFile,
      budget: this.budget(),
      note: message => this.status.note(advised(message)),
    };
  }

  catalogue(): Entry[] {
    return fullCatalogue(name => loadRuleModule(name, this.flags.rule));
  }

  /** The game that a command names. With `--rule` it may be left out. */
  game(text: string | undefined, overrides: Partial<Reading> = {}): Family {
    if (text === undefined && this.flags.rule === undefined) {
      throw usageError(phrase`expected a game, such as kayles or 0.137, or a rule given with --rule`);
    }
    return readGame(text ?? 'rule', filesOf({ ...this.reading(), ...overrides }), this.catalogue());
  }

  /** Like `game`, for a command that needs a game on one heap. */
  heapGame(text: string | undefined): HeapGame {
    const { heaps } = this.game(text);
    if (!heaps) throw unexpected('usage', {}, phrase`a game on one heap, such as kayles or 0.137`, text ?? '--rule');
    return heaps;
  }

  /** A command's words as one text in the notation. With `--rule`, bare numbers are the rule's state. */
  positionText(words: readonly string[]): string {
    const bare = this.flags.rule !== undefined && words.every(word => /^[\d@][^(]*$/.test(word));
    return joinedWords(bare ? ['rule', ...words] : words);
  }

  position(words: readonly string[], keepPipes = false): Position {
    return readPosition(this.positionText(words), filesOf(this.reading(keepPipes)), this.catalogue());
  }
}
