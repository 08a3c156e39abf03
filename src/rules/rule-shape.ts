// What kind of position a rule with `moves` takes. It matters for a lone number, which may be a list of one heap: a
// loop up to `heaps.length` finds no move in a number, and says nothing.
import type { RuleGame } from './position-rule.js';
import { destructuring, takesSequence } from './source/inspect.js';

const SAMPLE_PAIRS = [
  [1, 1],
  [5, 8],
  [13, 8],
];

export class RuleShape {
  private readonly game: RuleGame;
  private readonly pattern: string | undefined;
  private readonly takesSequence: boolean;
  private arrays: boolean | undefined;

  constructor(game: RuleGame) {
    this.game = game;
    const node = game.moves.rule.source.functions.get('moves');
    this.pattern = destructuring(node);
    this.takesSequence = takesSequence(node);
  }

  /** By the rule's text, or by what it makes of a few pairs. */
  takesArrays(): boolean {
    this.arrays ??=
      this.pattern === 'array' || SAMPLE_PAIRS.some(pair => Array.isArray(this.firstMove(this.probe(pair))));
    return this.arrays;
  }

  /** False only if the text says otherwise, and the rule indeed finds no move in this number or any that are tried. */
  takesNumber(number: unknown): boolean {
    if (this.pattern) return false;
    if (!this.takesSequence) return true;
    const samples = SAMPLE_PAIRS.flat().map(value => this.game.integer(value));
    return [...samples, number].some(state => this.firstMove(state) !== undefined);
  }

  /** A rule on one number must stop at its first sum with this, since with NaN it might loop for ever. */
  private probe(pair: readonly number[]): unknown {
    const items = pair.map(value => this.game.integer(value));
    return Object.defineProperty(items, Symbol.toPrimitive, { value: 0 });
  }

  private firstMove(state: unknown): unknown {
    try {
      const [first] = this.game.moves.call(state);
      return first;
    } catch {
      // The state was our own guess, so a fault in it is none of the user's.
      return undefined;
    }
  }
}
