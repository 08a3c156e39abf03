// Turnips: turn three equally spaced coins. Write n − 1 in base 3; if its last digit 2 is in place k from the right,
// counted from 0, then coin n is worth the k-th odious number, and without a 2 it is worth 0.
import type { Budget } from '../core/budget.js';
import { preorder } from '../core/enumerate.js';
import { phrase } from '../core/phrase.js';
import { isOdious, odious } from './odious.js';
import { type Coins, coinsOf } from './runs.js';
import type { CoinValues } from './values.js';

/** One of the two other coins, as the digits of the spacing are taken from the head's. */
interface Other {
  readonly borrow: number;
  /** Its value, once a digit 2 has fixed it. */
  readonly value?: bigint;
}

/** The lowest `place` digits of a spacing. */
interface Draft {
  readonly place: number;
  readonly digit: number;
  readonly previous?: Draft;
  readonly near: Other;
  readonly far: Other;
}

const BYTES_PER_DRAFT = 200;

const ternary = (coin: bigint): number[] => Array.from((coin - 1n).toString(3), Number).reverse();

function value(coin: bigint): bigint {
  const digits = (coin - 1n).toString(3);
  const last = digits.lastIndexOf('2');
  return last < 0 ? 0n : odious(BigInt(digits.length - 1 - last));
}

function subtract(other: Other, headDigit: number, amount: number, place: number): Other {
  const difference = headDigit - amount - other.borrow;
  const borrow = Math.ceil(Math.max(-difference, 0) / 3);
  return { borrow, value: other.value ?? (difference + 3 * borrow === 2 ? odious(BigInt(place)) : undefined) };
}

/** Whether the two values may still come to XOR to the target. One that is not fixed will be 0, or of a later place. */
function isHopeful({ near, far, place }: Draft, target: bigint): boolean {
  if (near.value === undefined && far.value === undefined) return true;
  const missing = (near.value ?? 0n) ^ (far.value ?? 0n) ^ target;
  if (missing === 0n) return true;
  return (near.value === undefined || far.value === undefined) && isOdious(missing) && missing >> 1n >= place;
}

function spacingOf(last: Draft): bigint {
  let spacing = 0n;
  for (let draft = last; draft.previous; draft = draft.previous) spacing = 3n * spacing + BigInt(draft.digit);
  return spacing;
}

/** Builds the spacing digit by digit, and remembers the states from which it cannot be finished. */
function* movesChanging(coin: bigint, change: bigint, budget: Budget): Generator<Coins> {
  const digits = ternary(coin);
  const target = value(coin) ^ change;
  const dead = new Set<string>();
  let finished = 0;

  function* extend(previous: Draft): Generator<Draft> {
    const { place, near, far } = previous;
    const state = [place, near.borrow, near.value, far.borrow, far.value].join();
    if (place === digits.length || dead.has(state)) return;
    const finishedBefore = finished;
    for (const digit of [0, 1, 2]) {
      const others = {
        near: subtract(near, digits[place], digit, place),
        far: subtract(far, digits[place], 2 * digit, place),
      };
      const draft = { place: place + 1, digit, previous, ...others };
      if (isHopeful(draft, target)) yield draft;
    }
    if (finished === finishedBefore) dead.add(state);
    budget.require((dead.size + 8 * digits.length) * BYTES_PER_DRAFT, 'the search for a move in Turnips');
  }

  for (const draft of preorder<Draft>({ place: 0, digit: 0, near: { borrow: 0 }, far: { borrow: 0 } }, extend)) {
    budget.tick();
    const { place, near, far } = draft;
    if (place < digits.length || far.borrow > 0 || ((near.value ?? 0n) ^ (far.value ?? 0n)) !== target) continue;
    finished++;
    const spacing = spacingOf(draft);
    if (spacing > 0n) yield coinsOf(coin - 2n * spacing, coin - spacing, coin);
  }
}

export function turnips(): CoinValues {
  return {
    reason: phrase`In Turnips, write n − 1 in base 3. If its last digit 2 is the k-th from the right, coin n is worth the k-th odious number (1, 2, 4, 7, 8, …); with no 2 it is worth 0.`,
    value,
    movesChanging,
  };
}
