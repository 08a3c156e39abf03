import { Budget } from '../../core/budget.js';
import { conventionOf, hasWon, isOver } from '../../core/convention.js';
import { InputError, LimitError, placed } from '../../core/errors.js';
import { bounded } from '../../core/integers.js';
import { joined, type PhraseValue, phrase, type Say } from '../../core/phrase.js';
import { componentsOf, type Move, type Position } from '../../core/position.js';
import { didYouMean } from '../../core/suggest.js';
import { parseInteger } from '../../input/integer.js';
import { plain } from '../../input/text.js';
import { bestMoveOf, type OpponentOptions, opponent } from '../../questions/play/opponent.js';
import { analyse } from '../../questions/solve.js';
import { lineFor, textOf } from './move-syntax.js';
import { commandLines, moveLines, positionLines, ruleLines } from './screen.js';
import { moveToVertex, readMove } from './typed-move.js';

const COMMAND_NAMES = ['hint', 'moves', 'undo', 'show', 'help', 'quit'];
const PROSPECTS = { N: phrase`You can win`, P: phrase`You lose against best play`, D: phrase`You can hold a draw` };

/** One game between a person and the opponent. It prints through `print`, and is told each line that the person types. */
export class TerminalMatch {
  /** Set once the game has ended or the person has left. */
  over = false;
  private position: Position;
  /** The positions in which the person moved. */
  private readonly history: Position[] = [];
  private hinted: Move | undefined;
  private readonly options: OpponentOptions;
  private readonly reply: (position: Position) => Move | undefined;
  private readonly print: (lines: readonly PhraseValue[]) => void;
  private readonly say: Say;

  constructor(position: Position, options: OpponentOptions, print: (lines: readonly PhraseValue[]) => void, say: Say) {
    this.say = say;
    this.position = position;
    this.options = options;
    this.reply = opponent(options);
    this.print = print;
  }

  start(personFirst: boolean): void {
    this.print([...this.rules(), phrase`Commands: ${COMMAND_NAMES.join(', ')}.`]);
    this.show();
    if (personFirst) this.endIfStuck('person');
    else this.answer();
  }

  hear(line: string): void {
    const move = this.interpret(line);
    if (!move) return;
    this.history.push(this.position);
    this.play(phrase`You`, move);
    this.answer();
  }

  /** Carries out a command, or gives the move that the line names. A mistake is explained and costs nothing. */
  private interpret(line: string): Move | undefined {
    const [word, ...rest] = plain(line).trim().toLowerCase().split(/\s+/);
    try {
      // A vertex may be called `exit` or `help`, and then the move comes first.
      const step = moveToVertex(line.trim(), this.position, this.options);
      if (step || word === '' || this.obey(word, rest)) return step;
      return readMove(line, this.position, this.options, this.say, this.hinted);
    } catch (error) {
      if (error instanceof LimitError) this.print([phrase`No answer: ${error.phrase}.`]);
      else if (error instanceof InputError) {
        const hint = rest.length === 0 ? didYouMean(word, COMMAND_NAMES) : '';
        this.print([phrase`Not a legal move: ${placed(error)}${hint}`]);
      } else throw error;
      return undefined;
    }
  }

  /** False if the words are no command. */
  private obey(word: string, rest: readonly string[]): boolean {
    if (word === 'moves') this.listMoves(rest.join(' '));
    else if (rest.length > 0) return false;
    else if (word === 'hint') this.hint();
    else if (word === 'undo') this.undo();
    else if (word === 'show') this.show();
    else if (word === 'help' || word === '?') this.print([...this.rules(), ...commandLines(this.say)]);
    else if (word === 'quit' || word === 'exit') this.over = true;
    else return false;
    return true;
  }

  private answer(): void {
    if (this.endIfStuck('opponent')) return;
    // If a limit ends the game here, the last drawing is the position from which to go on.
    try {
      const move = this.reply(this.position);
      if (move) this.play('nimber', move);
    } finally {
      this.show();
    }
    this.endIfStuck('person');
  }

  private play(player: PhraseValue, move: Move): void {
    this.print([phrase`${player}: ${textOf(move)}`]);
    this.position = move.result;
    this.hinted = undefined;
  }

  private endIfStuck(mover: 'person' | 'opponent'): boolean {
    const convention = conventionOf(this.options);
    if (!isOver(this.position, convention, new Budget(this.options))) return false;
    const personWins = (mover === 'person') === hasWon(this.position, convention);
    this.print([personWins ? phrase`The game is over: you win.` : phrase`The game is over: nimber wins.`]);
    this.over = true;
    return true;
  }

  private hint(): void {
    const budget = new Budget(this.options);
    const analysis = analyse(this.position, { ...this.options, outcomeOnly: true }, budget);
    this.hinted = bestMoveOf(this.position, analysis, this.options, budget);
    const prospect = PROSPECTS[analysis.outcome];
    const verdict =
      analysis.checkedTo === undefined ? phrase`${prospect}.` : phrase`${prospect}, if a conjectured pattern holds.`;
    const advice = this.hinted ? [phrase`Try: ${textOf(this.hinted)}. Type: ${lineFor(this.hinted, budget)}`] : [];
    this.print([joined([verdict, ...advice], ' ')]);
  }

  private undo(): void {
    const earlier = this.history.pop();
    this.print([earlier ? phrase`Your last move is taken back.` : phrase`There is no move to take back.`]);
    if (!earlier) return;
    this.position = earlier;
    this.hinted = undefined;
    this.show();
  }

  private listMoves(place: string): void {
    const count = componentsOf(this.position).length;
    const only = place === '' ? undefined : bounded(parseInteger(place, 'moves'), 'moves', 1, count) - 1;
    this.print(moveLines(this.position, only, new Budget(this.options), this.say));
  }

  private show(): void {
    this.print(['', ...positionLines(this.position, new Budget(this.options), this.say), '']);
  }

  private rules(): string[] {
    return ruleLines(this.position, conventionOf(this.options), new Budget(this.options), this.say);
  }
}
