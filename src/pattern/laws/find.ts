import type { Budget } from '../../core/budget.js';
import type { Law } from './law.js';
import { linearLaw } from './linear.js';
import { quadraticLaw, squaringLaw } from './squares.js';

const MOST_SKIPPED = 6;
/** A law this light is not worth an exception to better. */
const PLAIN_LAW = 4;
const LEAST_SPREAD = 1.1;
/** The steps charged for trying every recurrence on one list of heaps. */
const STEPS_PER_TRY = 1000;

/** Whether the later half of the heaps takes more room than the half before. */
function spreadOut(heaps: readonly number[]): boolean {
  const [last, half] = [heaps.length - 1, (heaps.length - 1) >> 1];
  return heaps[last] - heaps[last - half] > LEAST_SPREAD * (heaps[last - half] - heaps[last - 2 * half]);
}

/** The laws that give the heaps, or all but the first few. A law is set by the first members and predicts the others. */
export function* lawsThrough(heaps: readonly number[], budget: Budget): Generator<Law & { readonly skipped: number }> {
  let lightest = spreadOut(heaps) ? Infinity : 0;
  for (let skipped = 0; skipped <= Math.min(MOST_SKIPPED, heaps.length / 2) && lightest > PLAIN_LAW; skipped++) {
    budget.tick(STEPS_PER_TRY + heaps.length);
    const members = heaps.slice(skipped);
    const law = quadraticLaw(members) ?? linearLaw(members) ?? squaringLaw(members);
    if (!law || law.has.weight >= lightest) continue;
    lightest = law.has.weight;
    yield { ...law, skipped };
  }
}
