// Prints the answer of `solve`. Moves are written as they are found, since there may be no end of them.
import type { Analysis } from '../core/analysis.js';
import type { Budget } from '../core/budget.js';
import { InputError, LimitError } from '../core/errors.js';
import type { Move, Position } from '../core/position.js';
import { answerOf } from '../questions/solve.js';
import { drawPicture } from '../render/draw.js';
import { type Output, toJson } from './output.js';

export interface Report {
  readonly analysis: Analysis;
  readonly explanation: readonly string[] | undefined;
  /** How many moves were asked for. */
  readonly count: number;
  readonly moves: Iterable<Move>;
  readonly budget: Budget;
}

const MOST_COMPONENTS = 10_000;
// Linux takes no longer argument than 128 KiB, so a longer position could not be given back to `solve`.
const LONGEST_RESULT = 120_000;
const LONGEST_SHOWN = 1000;
const DRAWN_STYLES = ['cram', 'chomp', 'queens'];
const LONGEST_SIDE = 20;

const HEADLINES = {
  N: 'The player to move wins (N position).',
  P: 'The player to move loses (P position).',
  D: 'The game is a draw (D position).',
};

/** Positions whose text is so long that there is no use in writing it again for each move. */
const bulky = new WeakSet<Position>();

/** The next position in the notation, unless it is bulk input. */
function resultOf(move: Move): string | undefined {
  const { from } = move.origin;
  const components = from.terms.reduce((count, { states }) => count + states.length, 0);
  if (components > MOST_COMPONENTS || bulky.has(from) || from.terms.some(({ game }) => game.unwritable))
    return undefined;
  const text = move.result.toString();
  if (text.length <= LONGEST_RESULT) return text;
  bulky.add(from);
  return undefined;
}

/** The board that a move leaves, if it is small and shows more than the notation does. */
function boardAfter(move: Move, budget: Budget): string[] {
  const { from, component, option } = move.origin;
  if (bulky.has(from)) return [];
  const picture = option.parts.length === 1 ? component.game.picture?.(option.parts[0], budget) : undefined;
  if (picture?.kind !== 'board' || !DRAWN_STYLES.includes(picture.style)) return [];
  return Math.max(picture.rows, picture.columns) > LONGEST_SIDE ? [] : drawPicture(picture);
}

function printMove(title: string, move: Move, budget: Budget, out: Output): void {
  out.line(`${title}: ${move.text}`);
  const result = resultOf(move);
  if (result !== undefined && result.length <= LONGEST_SHOWN) out.line(`  leaves ${result}`);
  for (const line of boardAfter(move, budget)) out.line(`  ${line}`);
  out.flushSoon();
}

/** Why a won position lists no move. */
function noMoveLine({ misere, checkedTo }: Analysis): string {
  return misere && checkedTo === undefined
    ? 'Play has ended, and the player who moved last has lost.'
    : 'No winning move could be shown to be legal.';
}

export function printSolution({ analysis, explanation, count, moves, budget }: Report, out: Output): void {
  const { outcome, value, checkedTo, plies, misere } = analysis;
  out.line(HEADLINES[outcome]);
  if (misere) out.line(`Convention: ${misere.antiSG ? 'anti-SG' : 'misère'}`);
  if (value !== null) out.line(`Value: ${value}`);
  if (plies !== undefined) out.line(`Moves left under best play: ${plies}`);
  if (checkedTo === undefined) out.line('Certainty: proved');
  else out.line(`Certainty: conjectured, from a pattern checked to heap ${checkedTo}`);
  out.flush();
  let listed = 0;
  for (const move of moves) {
    printMove('Winning move', move, budget, out);
    listed++;
  }
  if (outcome === 'N' && count > 0 && listed === 0) out.line(noMoveLine(analysis));
  const drawing = outcome === 'D' && count > 0 ? analysis.defence?.() : undefined;
  if (drawing) printMove('Drawing move', drawing, budget, out);
  if (explanation) out.line(['', ...explanation].join('\n'));
}

// Up to this many moves are held back, so that a limit met among them gives a clean error object.
const MOST_HELD = 1000;

export function printJsonSolution({ analysis, explanation, moves }: Report, out: Output): void {
  const head = toJson({ ...answerOf(analysis), explanation }).slice(0, -1);
  let held = `${head},"moves":[`;
  let listed = 0;
  try {
    for (const move of moves) {
      held += (listed++ === 0 ? '' : ',') + toJson({ text: move.text, result: resultOf(move) });
      if (listed <= MOST_HELD) continue;
      out.write(held);
      held = '';
    }
  } catch (error) {
    if (listed > MOST_HELD && (error instanceof LimitError || error instanceof InputError)) {
      out.write(`],"error":${toJson({ code: error.code, message: error.message })}}\n`);
    }
    throw error;
  }
  out.write(`${held}]}\n`);
}
