// What the worker does for the Solve view.
import type { Analysis } from '../../core/analysis.js';
import { Budget, type Limits } from '../../core/budget.js';
import { type Convention, conventionOf, isOver } from '../../core/convention.js';
import { InputError, type Message } from '../../core/errors.js';
import type { Outcome } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Position } from '../../core/position.js';
import type { Step } from '../../core/steps.js';
import { parseInteger } from '../../input/integer.js';
import { plain } from '../../input/text.js';
import { readPosition } from '../../notation/position.js';
import { explanationOf } from '../../questions/explain.js';
import type { PlayOptions } from '../../questions/play/moves.js';
import { bestMoveOf, opponent } from '../../questions/play/opponent.js';
import { analyse, answerOf, type Solution } from '../../questions/solve.js';
import { type CatalogueFor, type FilesFor, type JobFiles, pageReading } from '../sandbox/worker.js';
import { GameNode } from './game-tree.js';
import type { MisereFacts } from './misere-facts.js';
import { SceneBuilder } from './scene/builder.js';
import type { ListedMove, Scene } from './scene/scene.js';

/** A position as the user wrote it, with all that it takes to read it. */
export interface PositionInput extends JobFiles {
  readonly position: string;
  readonly convention: Convention;
}

/** `moves` are names, as a link holds them. */
export interface GameSoFar {
  readonly start: PositionInput;
  readonly moves: readonly string[];
}

export type Answer = Omit<Solution, 'moves'> & { readonly checkedTo?: number; readonly notes: readonly Message[] };

/** A won position has no move if the game is over. Otherwise none could be shown to be legal. */
export type WinningMove = { readonly text: Phrase } | { readonly isOver: boolean };

export type SolveJobs = {
  answer(input: PositionInput, limits: Limits): Answer;
  winningMove(input: PositionInput, limits: Limits): WinningMove;
  misere(input: PositionInput, limits: Limits): MisereFacts;
  explain(input: PositionInput, limits: Limits): Step[];
  scene(input: GameSoFar & { isConcealed?: boolean }, limits: Limits): Scene;
  hint(input: GameSoFar, limits: Limits): { outcome: Outcome; proved: boolean; wins: boolean; move: ListedMove };
  /** The name of the opponent's move. */
  reply(input: GameSoFar & { skill: number }, limits: Limits): string;
  /** The name of a move whose coordinates were typed. */
  typed(input: GameSoFar & { component: number; text: string }, limits: Limits): string;
};

/** Jobs about one position share this, and so its games' tables and its analysis. */
class ParsedPosition {
  readonly notes: Message[] = [];
  readonly options: PlayOptions;
  readonly start: GameNode;
  private known: Analysis | undefined;

  constructor(input: PositionInput, limits: Limits, catalogueFor: CatalogueFor, filesOf: FilesFor) {
    const { position, files, convention } = input;
    this.options = { ...limits, misere: convention === 'misere', antiSG: convention === 'anti-sg' };
    this.start = new GameNode(
      readPosition(position, filesOf(pageReading(input, limits, this.notes)), catalogueFor(files)),
    );
  }

  get analysis(): Analysis {
    this.known ??= analyse(this.start.position, this.options, new Budget(this.options));
    return this.known;
  }
}

export function winningMoveOf(position: Position, analysis: Analysis, options: PlayOptions): WinningMove {
  const [move] = analysis.winningMoves();
  return move ? { text: move.phrase } : { isOver: isOver(position, conventionOf(options), new Budget(options)) };
}

function noMove(): never {
  throw new InputError({ reason: 'illegal-move', phrase: phrase`no move could be shown to be legal` });
}

function hint(node: GameNode, options: PlayOptions): ReturnType<SolveJobs['hint']> {
  const budget = new Budget(options);
  const analysis = analyse(node.position, { ...options, outcomeOnly: true }, budget);
  const [winning] = analysis.winningMoves();
  const best = winning ?? bestMoveOf(node.position, analysis, options, budget) ?? noMove();
  const move = {
    name: node.name(best, budget),
    text: best.phrase,
    gestures: new SceneBuilder(node, options).gesturesOf(best),
  };
  return { outcome: analysis.outcome, proved: analysis.checkedTo === undefined, wins: winning !== undefined, move };
}

function typedMove(node: GameNode, component: number, text: string, options: PlayOptions): string {
  const words = plain(text)
    .trim()
    .split(/[\s,;]+/);
  const name = `${component}:${words.map((word, i) => parseInteger(word, phrase`number ${i + 1}`)).join('.')}`;
  if (!node.play(name, options))
    throw new InputError({ reason: 'illegal-move', phrase: phrase`the rules do not allow this move` });
  return name;
}

/** Misère theory is large, so the first view's worker has no `factsOf`. */
export function solveJobs(
  catalogueFor: CatalogueFor,
  filesOf: FilesFor,
  factsOf?: (position: Position, limits: Limits) => MisereFacts,
): SolveJobs {
  let last: { key: string; parsed: ParsedPosition } | undefined;
  const parsedOf = (input: PositionInput, limits: Limits): ParsedPosition => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, parsed: new ParsedPosition(input, limits, catalogueFor, filesOf) };
    return last.parsed;
  };
  const reach = (game: GameSoFar, limits: Limits): [GameNode, PlayOptions] => {
    const { start, options } = parsedOf(game.start, limits);
    return [start.after(game.moves, options), options];
  };
  return {
    answer(input, limits) {
      const { analysis, notes } = parsedOf(input, limits);
      return { ...answerOf(analysis), notes };
    },
    winningMove(input, limits) {
      const { start, analysis, options } = parsedOf(input, limits);
      return winningMoveOf(start.position, analysis, options);
    },
    misere: (input, limits) => factsOf?.(parsedOf(input, limits).start.position, limits) ?? { quotients: [] },
    explain(input, limits) {
      const { start, analysis } = parsedOf(input, limits);
      return explanationOf(start.position, analysis, new Budget(limits));
    },
    scene: (input, limits) => new SceneBuilder(...reach(input, limits), input.isConcealed).scene(),
    hint: (input, limits) => hint(...reach(input, limits)),
    reply(input, limits) {
      const [node, options] = reach(input, limits);
      const move = opponent({ ...options, skill: input.skill })(node.position) ?? noMove();
      return node.name(move, new Budget(options));
    },
    typed(input, limits) {
      const [node, options] = reach(input, limits);
      return typedMove(node, input.component, input.text, options);
    },
  };
}
