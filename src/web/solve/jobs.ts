// What the worker does for the Solve view.
import type { Analysis } from '../../core/analysis.js';
import { Budget, type Limits } from '../../core/budget.js';
import type { Convention } from '../../core/convention.js';
import { take } from '../../core/enumerate.js';
import { InputError } from '../../core/errors.js';
import type { Outcome } from '../../core/game.js';
import type { Phrase } from '../../core/phrase.js';
import type { Step } from '../../core/steps.js';
import { parseInteger } from '../../input/integer.js';
import { plain } from '../../input/text.js';
import { readPosition } from '../../notation/position.js';
import { explanationOf } from '../../questions/explain.js';
import type { PlayOptions } from '../../questions/play/moves.js';
import { bestMoveOf, opponent } from '../../questions/play/opponent.js';
import { analyse, answerOf, type Solution } from '../../questions/solve.js';
import { type CatalogueFor, type PageFile, pageReading } from '../sandbox/worker.js';
import { GameNode } from './game-tree.js';
import { SceneBuilder } from './scene/builder.js';
import type { ListedMove, Scene } from './scene/scene.js';

export interface PositionInput {
  readonly position: string;
  readonly files: readonly PageFile[];
  readonly convention: Convention;
}

/** A subject after some moves. */
export interface GameSoFar {
  readonly subject: PositionInput;
  readonly moves: readonly string[];
}

export type Answer = Omit<Solution, 'moves'> & { readonly checkedTo?: number; readonly notes: readonly string[] };

export type SolveJobs = {
  answer(subject: PositionInput, limits: Limits): Answer;
  /** Empty where there is none, or none can be shown to be legal. */
  winningMove(subject: PositionInput, limits: Limits): Phrase[];
  explain(subject: PositionInput, limits: Limits): Step[];
  scene(input: GameSoFar, limits: Limits): Scene;
  hint(input: GameSoFar, limits: Limits): { outcome: Outcome; proved: boolean; wins: boolean; offer: ListedMove };
  /** The name of the opponent's move. */
  reply(input: GameSoFar & { skill: number }, limits: Limits): string;
  /** The name of a move whose coordinates were typed. */
  typed(input: GameSoFar & { component: number; text: string }, limits: Limits): string;
};

/** A subject that has been read. Its games keep their tables from one job to the next. */
class ReadPosition {
  readonly notes: string[] = [];
  readonly options: PlayOptions;
  readonly start: GameNode;
  private known: Analysis | undefined;

  constructor({ position, files, convention }: PositionInput, limits: Limits, catalogueFor: CatalogueFor) {
    this.options = { ...limits, misere: convention === 'misere', antiSG: convention === 'anti-sg' };
    this.start = new GameNode(readPosition(position, pageReading(files, limits, this.notes), catalogueFor(files)));
  }

  get analysis(): Analysis {
    this.known ??= analyse(this.start.position, this.options, new Budget(this.options));
    return this.known;
  }
}

function noMove(): never {
  throw new InputError('no move could be shown to be legal');
}

function hint(turn: GameNode, options: PlayOptions): ReturnType<SolveJobs['hint']> {
  const budget = new Budget(options);
  const analysis = analyse(turn.position, { ...options, outcomeOnly: true }, budget);
  const [winning] = analysis.winningMoves();
  const move = winning ?? bestMoveOf(turn.position, analysis, options, budget) ?? noMove();
  const offer = {
    name: turn.name(move, budget),
    text: move.phrase,
    gestures: new SceneBuilder(turn, options).gesturesOf(move),
  };
  return { outcome: analysis.outcome, proved: analysis.checkedTo === undefined, wins: winning !== undefined, offer };
}

function typedMove(turn: GameNode, component: number, text: string, options: PlayOptions): string {
  const words = plain(text)
    .trim()
    .split(/[\s,;]+/);
  const name = `${component}:${words.map((word, i) => parseInteger(word, `number ${i + 1}`)).join('.')}`;
  if (!turn.play(name, options)) throw new InputError('the rules do not allow this move');
  return name;
}

export function solveJobs(catalogueFor: CatalogueFor): SolveJobs {
  let last: { key: string; table: ReadPosition } | undefined;
  const readOnce = (subject: PositionInput, limits: Limits): ReadPosition => {
    const key = JSON.stringify(subject);
    if (last?.key !== key) last = { key, table: new ReadPosition(subject, limits, catalogueFor) };
    return last.table;
  };
  const reach = ({ subject, moves }: GameSoFar, limits: Limits): [GameNode, PlayOptions] => {
    const { start, options } = readOnce(subject, limits);
    return [start.after(moves, options), options];
  };
  return {
    answer(subject, limits) {
      const { analysis, notes } = readOnce(subject, limits);
      return { ...answerOf(analysis), notes };
    },
    winningMove: (subject, limits) =>
      Array.from(take(readOnce(subject, limits).analysis.winningMoves(), 1), move => move.phrase),
    explain(subject, limits) {
      const { start, analysis } = readOnce(subject, limits);
      return explanationOf(start.position, analysis, new Budget(limits));
    },
    scene: (input, limits) => new SceneBuilder(...reach(input, limits)).scene(),
    hint: (input, limits) => hint(...reach(input, limits)),
    reply(input, limits) {
      const [turn, options] = reach(input, limits);
      const move = opponent({ ...options, skill: input.skill })(turn.position) ?? noMove();
      return turn.name(move, new Budget(options));
    },
    typed(input, limits) {
      const [turn, options] = reach(input, limits);
      return typedMove(turn, input.component, input.text, options);
    },
  };
}
