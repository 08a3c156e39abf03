import type { Limits } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import { type Certainty, certaintyOf } from '../../core/game.js';
import { phrase } from '../../core/phrase.js';

/** What a list of positions rests on so far. One conjectured answer makes the whole list a conjecture. */
export class Evidence {
  private checkedTo: number | undefined;
  private readonly needsProof: boolean;

  constructor({ proved }: Limits) {
    this.needsProof = proved === true;
  }

  get certainty(): Certainty {
    return certaintyOf(this.checkedTo);
  }

  /** Takes the `checkedTo` of an answer, before that answer is used. */
  note(checkedTo: number | undefined): void {
    if (checkedTo === undefined) return;
    if (this.needsProof) {
      throw new LimitError(
        'out-of-reach',
        phrase`no proved answer: the only answer in reach rests on a pattern checked to heap ${checkedTo}`,
      );
    }
    this.checkedTo = Math.min(this.checkedTo ?? checkedTo, checkedTo);
  }
}
