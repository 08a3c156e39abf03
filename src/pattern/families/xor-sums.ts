// Finds xors over the digits, bits or primes of the heap, as in "g(n) is the xor of n's decimal digits". They arise where
// each of those is an independent game, so that the Sprague–Grundy theorem applies within one heap.

import { type Phrase, phrase } from '../../core/phrase.js';
import { termCost } from '../cost.js';
import { type Point, termsThrough } from '../fit.js';
import { leastPrime } from '../routines.js';
import { type Sample, withExceptions } from '../sample.js';
import {
  assign,
  binary,
  call,
  choice,
  type Formula,
  over,
  plus,
  type Routine,
  type Term,
  tabulate,
  term,
} from '../term.js';
import { termText } from '../text.js';

const LARGEST_BASE = 16;

function xorOf(
  name: string,
  base: number,
  weight: Term,
  legend: Phrase,
  body: Pick<Routine, 'start' | 'loop'>,
): Routine {
  return { kind: 'routine', name, legend, weight: 3 + termCost(weight), base, ...body, result: term('total') };
}

const added = (weight: Term): Term => binary('total', '^', weight);

/** `weight` is a term in `digit`, and must be 0 for the digit 0. */
function digitXor(base: number, weight: Term): Routine {
  const step = assign({ digit: binary('n', '%', base), total: added(weight), n: over('n', base) });
  const body = { start: assign({ total: 0, digit: 0 }), loop: { test: binary('n', '>', 0), step } };
  const each = termText(weight, 'digit', phrase`digit`);
  const legend = phrase`digit_xor(n) is the xor of ${each} over each digit of n in base ${base}`;
  return xorOf('digit_xor', base, weight, legend, body);
}

/** `weight` is a term in `place`. */
function placeXor(weight: Term): Routine {
  const total = choice(binary(binary('n', '%', 2), '==', 1), added(weight), 'total');
  const step = assign({ total, place: plus('place', 1), n: over('n', 2) });
  const body = { start: assign({ total: 0, place: 0 }), loop: { test: binary('n', '>', 0), step } };
  const each = termText(weight, 'place', phrase`place`);
  const legend = phrase`bit_xor(n) is the xor of ${each} over the place of each 1 bit in n, from 0`;
  return xorOf('bit_xor', 2, weight, legend, body);
}

/** `weight` is a term in `exponent`. */
function exponentXor(weight: Term): Routine {
  const isLast = binary(binary('n', '%', 'prime'), '!=', 0);
  const step = assign({
    prime: choice(isLast, call(leastPrime(), 'n'), 'prime'),
    n: binary('n', '/', 'prime'),
    exponent: plus('exponent', 1),
    total: choice(isLast, added(weight), 'total'),
  }).concat(assign({ exponent: choice(isLast, 0, 'exponent') }));
  const body = { start: assign({ total: 0, prime: 2, exponent: 0 }), loop: { test: binary('n', '>', 1), step } };
  const each = termText(weight, 'exponent', phrase`exponent`);
  const legend = phrase`prime_xor(n) is the xor of ${each} over the exponent of each prime that divides n`;
  return xorOf('prime_xor', 2, weight, legend, body);
}

function* xorRoutines({ values, prefix, budget }: Sample): Generator<Routine> {
  for (let base = 3; base <= LARGEST_BASE && base * base < prefix; base++) {
    const digits = [0, ...values.subarray(1, base)];
    if (!digits.includes(Number.NaN)) yield digitXor(base, tabulate(digits, term('digit'), 'values'));
  }
  // The prefix has too few powers of 2, so those of the whole table are fitted, and the heaps between them are the test.
  const powers: Point[] = [];
  for (let k = 0; 2 ** k < values.length; k++) powers.push([k, values[2 ** k]]);
  if (powers.some(([, value]) => Number.isNaN(value))) return;
  for (const weight of termsThrough(powers, term('place'), 'values', budget)) yield placeXor(weight);
  for (const weight of termsThrough(powers, term('exponent'), 'values', budget)) yield exponentXor(weight);
}

export function* xorSums(sample: Sample): Generator<Formula> {
  if (sample.of === 'outcomes') return;
  for (const routine of xorRoutines(sample)) yield* withExceptions([{ term: call(routine, 'n') }], 1, sample);
}
