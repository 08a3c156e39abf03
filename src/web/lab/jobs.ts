// What the worker does for the rule lab.
import type { Limits } from '../../core/budget.js';
import { type ClaimFunction, loadedClaim } from '../../proof/claimed.js';
import { fullCatalogue } from '../../rules/entries.js';
import type { JobLimits } from '../sandbox/protocol.js';
import { type Compile, type PageFile, pageRules } from '../sandbox/worker.js';
import type { Answer, WinningMove } from '../solve/jobs.js';
import { type LosingList, losingLists } from './losing-list.js';
import { pastedValues } from './pasted-values.js';
import { type LabProof, prove } from './prover.js';
import { StudiedGame } from './studied-game.js';
import type { LabPatterns, LabSubject, Overview } from './subject.js';
import type { LabGame } from './text.js';
import type { TableSize, ValueTable } from './value-table.js';

export interface LabQuestion {
  readonly game: LabGame;
  /** The end of the table on the screen, if there is one. */
  readonly shown?: number;
  /** Counts the proofs so far. A question is asked again after one, and may then rest on it. */
  readonly proofs?: number;
}

export interface ProofQuestion extends LabQuestion {
  /** Without it, the formula that was found is to be proved. */
  readonly claim?: { readonly of: ClaimFunction['of']; readonly file: PageFile };
}

export type LabJobs = {
  overview(game: LabGame, limits: Limits): Overview;
  table(request: TableSize & { game: LabGame }, limits: Limits): ValueTable;
  patterns(question: LabQuestion, limits: Limits): LabPatterns;
  losing(game: LabGame, limits: Limits): LosingList[];
  answerAt(question: LabQuestion & { at: string }, limits: Limits): Answer;
  moveAt(question: LabQuestion & { at: string }, limits: Limits): WinningMove;
  prove(question: ProofQuestion, limits: JobLimits): Promise<LabProof>;
};

export function labJobs(compile: Compile): LabJobs {
  let last: { key: string; subject: LabSubject } | undefined;
  const subjectOf = (game: LabGame, limits: Limits): LabSubject => {
    const key = JSON.stringify(game);
    if (last?.key !== key) {
      const catalogueFor = (files: readonly PageFile[]) => fullCatalogue(pageRules(files, compile));
      const subject = game.kind === 'values' ? pastedValues(game, limits) : new StudiedGame(game, catalogueFor, limits);
      last = { key, subject };
    }
    return last.subject;
  };
  /** For the questions that the page never asks of pasted values. */
  const gameOf = (game: LabGame, limits: Limits): StudiedGame => subjectOf(game, limits) as StudiedGame;
  return {
    overview: (game, limits) => subjectOf(game, limits).overview,
    table(request, limits) {
      // Values that a game already holds cost no steps. So that no size depends on earlier jobs, a preview starts afresh;
      // the whole table, which always follows one, goes on from it.
      if (request.preview && request.size.trim() === '') last = undefined;
      return subjectOf(request.game, limits).table(request, limits);
    },
    patterns: ({ game, shown }, limits) => subjectOf(game, limits).patterns(shown, limits),
    losing: (game, limits) => losingLists(gameOf(game, limits), limits),
    answerAt: ({ game, shown, at }, limits) => subjectOf(game, limits).answerAt(at, shown, limits),
    moveAt: ({ game, at }, limits) => gameOf(game, limits).moveAt(at, limits),
    prove({ game, shown, claim }, limits) {
      const own = claim && loadedClaim(claim.of, pageRules([claim.file], compile)(claim.file.name));
      return prove(gameOf(game, limits), own, shown, limits);
    },
  };
}
