// The largest box x ≤ y ≤ z ≤ N of Project Euler 260 that `losing` sums in a minute: by its sieve, and by search.
import { fileURLToPath } from 'node:url';
import { cost, nimber, report, sameAnswer, time } from '../harness.js';

const RULE = `rule[${JSON.stringify(fileURLToPath(new URL('../../examples/three-heaps.js', import.meta.url)))}]`;
const MINUTE = 60;
/** The problem's own example, and its answer. */
const KNOWN_SUMS = { 100: 173895, 1000: 167542057 };
/** The search for the largest box ends once the sides that do and do not finish are in this ratio. */
const CLOSE_ENOUGH = 1.1;

/** The time that the sieve takes grows with the positions, and that of the search with their moves too. */
const WAYS = {
  marking: { flags: [], certainty: 'conjectured', first: 1000, exponent: 3 },
  search: { flags: ['--proved'], certainty: 'proved', first: 100, exponent: 4 },
};

function sumTo(side, { flags, certainty }, seconds) {
  const words = ['losing', RULE, '--to', String(side), '--unordered', '--sum', '--json', ...flags];
  const result = time(nimber(...words), { timeout: seconds });
  if (result.timedOut) return undefined;
  const answer = JSON.parse(result.stdout);
  sameAnswer(`the certainty to ${side}`, answer.certainty, certainty);
  if (side in KNOWN_SUMS) sameAnswer(`the sum to ${side}`, answer.sum, KNOWN_SUMS[side]);
  return result;
}

/** Each side is guessed from the last run that finished, and kept between the sides that did and did not. */
export function largestBox(way, seconds) {
  let [best, tooLarge] = [{ side: 0 }, Infinity];
  for (let side = way.first; side > best.side && side < tooLarge; ) {
    const result = sumTo(side, way, seconds);
    if (result) best = { side, result };
    else tooLarge = side;
    if (tooLarge <= CLOSE_ENOUGH * best.side || best.result?.seconds > 0.9 * seconds) break;
    const guess = best.result ? best.side * ((0.95 * seconds) / best.result.seconds) ** (1 / way.exponent) : Infinity;
    side = Math.floor(Math.min(guess, (best.side + tooLarge) / 2));
  }
  return best;
}

export function run(wanted) {
  for (const [name, way] of Object.entries(WAYS)) {
    if (!wanted(name)) continue;
    const { side, result } = largestBox(way, MINUTE);
    report(`Project Euler 260 by ${name}`, result ? `to ${side} in ${cost(result)}` : 'no box in a minute');
  }
}
