// What `solve` does for one board only: a search through the queue, and a certificate.
import { certify, rulesOf } from '../boards/certify.js';
import type { SearchedBoard } from '../boards/solver.js';
import type { Rules } from '../certificate/checker.js';
import type { Analysis } from '../core/analysis.js';
import type { Budget } from '../core/budget.js';
import { conventionOf } from '../core/convention.js';
import { usageError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { Position } from '../core/position.js';
import { searchedBoardOf } from '../games/shared/removal-game.js';
import { prepareToReplace, replaceFile } from '../node/replace-file.js';
import { writeAll, writing } from '../node/system.js';
import { hasRules } from '../notation/board-rules.js';
import { ANY } from '../search/pruning.js';
import { type ConventionFlags, conventionFrom } from './flags.js';
import { ClosedPipe } from './output.js';
import type { Session } from './session.js';

export interface BoardFlags extends ConventionFlags {
  readonly outcome?: boolean;
  readonly certificate?: string;
  readonly queue?: string;
  readonly splitAfter?: number;
}

const DEFAULT_SPLIT_SECONDS = 300;
const LINES_PER_WRITE = 4096;

export class BoardWork {
  private readonly position: Position;
  private readonly flags: BoardFlags;
  private readonly budget: Budget;
  private readonly session: Session;
  private readonly board: SearchedBoard;
  private readonly certificate: { readonly path: string; readonly rules: Rules } | undefined;

  /** Throws now, not after the search, if the work cannot be done. */
  constructor(position: Position, flags: BoardFlags, budget: Budget, session: Session) {
    [this.position, this.flags, this.budget, this.session] = [position, flags, budget, session];
    const { certificate: path, queue, splitAfter } = flags;
    if (splitAfter !== undefined && queue === undefined) throw usageError(phrase`--split-after needs --queue`);
    const board = conventionOf(conventionFrom(flags)) === 'normal' ? searchedBoardOf(position, budget) : undefined;
    if (!board) {
      const flag = path === undefined ? '--queue' : '--certificate';
      throw usageError(phrase`${flag} is for one board of cram, queens, node-kayles or arc-kayles, under normal play`);
    }
    this.board = board;
    if (path === undefined) return;
    this.certificate = { path, rules: rulesOf(board) };
    writing(path, () => prepareToReplace(path));
  }

  /** With `--queue`, leaves the board's solver knowing the answer. */
  async searchOnQueue(): Promise<void> {
    const { queue, outcome, splitAfter = DEFAULT_SPLIT_SECONDS } = this.flags;
    const { status } = this.session;
    if (queue === undefined) return;
    const [{ reach }, { searchOnQueue }] = await Promise.all([
      import('../survey/redis.js'),
      import('../survey/board-queue.js'),
    ]);
    const onNoWorker = (address: string): void => status.noWorker(address);
    const redis = await reach(queue, message => status.note(message.phrase));
    await searchOnQueue(this.board, redis, { wanted: outcome ? 0 : ANY, splitAfter, onNoWorker }, this.budget);
  }

  /** Prints the answer first, since the certificate may pass a limit. A reader that has seen enough does not stop it. */
  printAndCertify(print: () => void, analysis: Analysis): void {
    try {
      print();
      this.session.out.flush();
    } catch (error) {
      if (error instanceof ClosedPipe) this.certify(analysis);
      throw error;
    }
    this.certify(analysis);
  }

  private certify({ outcome, value }: Analysis): void {
    if (!this.certificate) return;
    const { board, budget, session } = this;
    const { path, rules } = this.certificate;
    const text = String(this.position);
    const claimed = outcome === 'P' ? 0 : value === null ? null : Number(value);
    const claim = { ...rules, value: claimed, position: hasRules(text, rules, budget) ? text : undefined };
    const write = (descriptor: number): number => {
      const lines: string[] = [];
      const flush = (): void => writeAll(descriptor, lines.splice(0).join(''));
      const facts = certify(board, claim, line => lines.push(`${line}\n`) === LINES_PER_WRITE && flush(), budget);
      flush();
      return facts;
    };
    const facts = writing(path, () => replaceFile(path, write));
    session.status.note(phrase`the certificate is in ${path}: ${facts} facts`);
  }
}
