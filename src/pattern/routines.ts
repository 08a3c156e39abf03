// The functions that formulas may call, with how each is printed: of a number's digits, of its prime factors, and of
// two coordinates. Each is total: 0 has no factors, and where it has no natural value the function gives 0.

import { least } from '../core/enumerate.js';
import { type Phrase, phrase } from '../core/phrase.js';
import {
  assign,
  binary,
  call,
  choice,
  type Native,
  type Operand,
  over,
  plus,
  type Routine,
  type Term,
  term,
  times,
} from './term.js';
import { math } from './text.js';

const digit = (base: number): Term => binary('n', '%', base);
const positive = (): Term => binary('n', '>', 0);

/** Adds `amount` to a total for each digit from the lowest, for as long as `test` holds. */
function overDigits(
  base: number,
  test: Term,
  amount: Operand,
): Pick<Routine, 'kind' | 'base' | 'start' | 'loop' | 'result'> {
  const step = assign({ total: plus('total', amount), n: over('n', base) });
  return { kind: 'routine', base, start: assign({ total: 0 }), loop: { test, step }, result: term('total') };
}

export function trailingZeros(base: number): Routine {
  const name = base === 2 ? 'trailing_zeros' : `trailing_zeros_${base}`;
  const legend = phrase`${name}(n) is the number of times that ${base} divides n`;
  return { ...overDigits(base, binary(positive(), '&&', binary(digit(base), '==', 0)), 1), name, legend, weight: 1 };
}

export function digitSum(base: number): Routine {
  const name = base === 2 ? 'bit_count' : `digit_sum_${base}`;
  const legend =
    base === 2
      ? phrase`${name}(n) is the number of 1 bits in n`
      : phrase`${name}(n) is the sum of n's digits in base ${base}`;
  return { ...overDigits(base, positive(), digit(base)), name, legend, weight: 1 };
}

export function digitCount(base: number): Routine {
  const name = base === 2 ? 'bit_length' : `digit_count_${base}`;
  const legend = phrase`${name}(n) is the number of n's digits in base ${base}, with none for 0`;
  return { ...overDigits(base, positive(), 1), name, legend, weight: 1 };
}

export function nonZeroDigits(base: number): Routine {
  const name = `nonzero_digits_${base}`;
  const legend = phrase`${name}(n) is the number of n's digits in base ${base} that are not 0`;
  return { ...overDigits(base, positive(), choice(binary(digit(base), '==', 0), 0, 1)), name, legend, weight: 2 };
}

export function lowestPlace(base: number, wanted: number): Routine {
  const name = `place_of_${wanted}_base_${base}`;
  const legend = phrase`${name}(n) is the place of n's lowest digit ${wanted} in base ${base}, from 1, or 0 if there is none`;
  const search = overDigits(base, binary(positive(), '&&', binary(digit(base), '!=', wanted)), 1);
  return { ...search, result: choice(positive(), plus('total', 1), 0), name, legend, weight: 2 };
}

export function lowBit(): Routine {
  const legend = phrase`lowbit(n) is the greatest power of 2 that divides n`;
  return { kind: 'routine', name: 'lowbit', legend, weight: 1, result: binary('n', '&', binary(0, '-', 'n')) };
}

/** The n-th odious number is whichever of 2n and 2n + 1 has an odd number of 1 bits. */
export function odious(): Routine {
  const result = binary(plus(binary(2, '*', 'n'), 1), '-', binary(call(digitSum(2), 'n'), '%', 2));
  const legend = phrase`odious(0), odious(1), … = 1, 2, 4, 7, 8, 11, … are the numbers with an odd count of 1 bits`;
  return { kind: 'routine', name: 'odious', legend, weight: 2, result };
}

/** ⌊√n⌋, by Newton's method from above. */
export function squareRoot(): Routine {
  const step = assign({ root: 'guess', guess: over(plus('root', binary('n', '/', 'root')), 2) });
  return {
    kind: 'routine',
    name: 'square_root',
    weight: 1,
    show: n => math`⌊√(${n})⌋`,
    opensBracket: true,
    start: assign({ root: 'n', guess: over(plus('n', 1), 2) }),
    loop: { test: binary('guess', '<', 'root'), step },
    result: term('root'),
  };
}

function greatestFibonacci(): Routine {
  const step = assign({ high: plus('high', 'low'), low: binary('high', '-', 'low') });
  return {
    kind: 'routine',
    name: 'greatest_fibonacci',
    weight: 1,
    start: assign({ low: 1, high: 2 }),
    loop: { test: binary('high', '<', plus('n', 1)), step },
    result: term('low'),
  };
}

/** The least term, or the number of terms, when n is written greedily as a sum of Fibonacci numbers. */
export function zeckendorf(wanted: 'least' | 'terms'): Routine {
  const step = assign({ least: call(greatestFibonacci(), 'n'), terms: plus('terms', 1), n: binary('n', '-', 'least') });
  const name = `zeckendorf_${wanted}`;
  return {
    kind: 'routine',
    name,
    legend:
      wanted === 'least'
        ? phrase`${name}(n) is the least term of n as a sum of non-consecutive Fibonacci numbers`
        : phrase`${name}(n) is the number of terms of n as a sum of non-consecutive Fibonacci numbers`,
    weight: 2,
    start: assign({ least: 0, terms: 0 }),
    loop: { test: positive(), step },
    result: term(wanted),
  };
}

export function primality(): Native {
  return {
    kind: 'native',
    name: 'is_prime',
    weight: 1,
    show: n => phrase`${n} is prime`,
    showNegated: n => phrase`${n} is not prime`,
  };
}

export function leastPrime(): Native {
  const legend = phrase`least_factor(n) is the least prime that divides n, or n itself below 2`;
  return { kind: 'native', name: 'least_factor', weight: 1, legend };
}

export function primePi(): Native {
  const legend = phrase`π(x) is the number of primes up to x`;
  return { kind: 'native', name: 'prime_count', weight: 1, show: n => math`π(${n})`, legend };
}

/**
 * Takes the prime factors one at a time from the least, and sets `total` to `next` for each. There, `prime` is the
 * factor, and `power` says how many times it has come so far.
 */
function overFactors(name: string, first: number, next: Operand, legendOf: (name: string) => Phrase): Routine {
  const step = assign({
    last: 'prime',
    prime: call(leastPrime(), 'n'),
    power: choice(binary('prime', '==', 'last'), plus('power', 1), 1),
    total: next,
    n: binary('n', '/', 'prime'),
  });
  return {
    kind: 'routine',
    name,
    legend: legendOf(name),
    weight: 2,
    base: 2,
    start: assign({ total: first, prime: 0, last: 0, power: 0 }),
    loop: { test: binary('n', '>', 1), step },
    result: term('total'),
  };
}

export function factorCount(): Routine {
  return {
    kind: 'routine',
    name: 'factor_count',
    show: n => math`Ω(${n})`,
    legend: phrase`Ω(n) is the number of prime factors of n, counted with repeats`,
    weight: 1,
    base: 2,
    start: assign({ total: 0 }),
    loop: {
      test: binary('n', '>', 1),
      step: assign({ total: plus('total', 1), n: binary('n', '/', call(leastPrime(), 'n')) }),
    },
    result: term('total'),
  };
}

export function greatestPrime(): Routine {
  return overFactors('greatest_factor', 0, 'prime', name => phrase`${name}(n) is the greatest prime that divides n`);
}

/** Other functions of the factorisation that occur as the values of games. */
export function factorFunctions(): Routine[] {
  const countIf = (name: string, value: number): Operand => plus('total', choice(binary(name, '==', value), 1, 0));
  const oddOnly = choice(binary('prime', '==', 2), 'total', plus('total', 1));
  const greatestExponent = choice(binary('power', '>', 'total'), 'power', 'total');
  const divisors = binary(binary('total', '/', 'power'), '*', plus('power', 1));
  return [
    overFactors(
      'distinct_factors',
      0,
      countIf('power', 1),
      name => phrase`${name}(n) is the number of different primes that divide n`,
    ),
    overFactors(
      'odd_factors',
      0,
      oddOnly,
      name => phrase`${name}(n) is the number of odd prime factors of n, counted with repeats`,
    ),
    overFactors(
      'greatest_exponent',
      0,
      greatestExponent,
      name => phrase`${name}(n) is the greatest exponent in n's factorisation`,
    ),
    overFactors('divisor_count', 1, divisors, name => phrase`${name}(n) is the number of divisors of n`),
  ];
}

function ofBoth(
  name: string,
  show: Routine['show'],
  body: Pick<Routine, 'start' | 'loop' | 'result'> & Partial<Pick<Routine, 'weight' | 'bracketsInputs'>>,
  inputs: readonly Operand[] = ['a', 'b'],
): Term {
  return call({ kind: 'routine', name, show, parameters: ['a', 'b'], weight: 0.5, ...body }, ...inputs);
}

export function smaller(x: Operand = 'a', y: Operand = 'b'): Term {
  return ofBoth('smaller', (a, b) => math`min(${a}, ${b})`, { result: choice(binary('a', '<', 'b'), 'a', 'b') }, [
    x,
    y,
  ]);
}

export function larger(x: Operand = 'a', y: Operand = 'b'): Term {
  return ofBoth('larger', (a, b) => math`max(${a}, ${b})`, { result: choice(binary('a', '<', 'b'), 'b', 'a') }, [x, y]);
}

export function distance(x: Operand = 'a', y: Operand = 'b'): Term {
  const result = choice(binary('a', '<', 'b'), binary('b', '-', 'a'), binary('a', '-', 'b'));
  return ofBoth('difference', (a, b) => math`|${a}-${b}|`, { result, bracketsInputs: true }, [x, y]);
}

export function commonDivisor(x: Operand = 'a', y: Operand = 'b'): Term {
  const loop = { test: binary('b', '>', 0), step: assign({ rest: binary('a', '%', 'b'), a: 'b', b: 'rest' }) };
  return ofBoth(
    'common_divisor',
    (a, b) => math`gcd(${a}, ${b})`,
    {
      weight: 5,
      start: assign({ rest: 0 }),
      loop,
      result: term('a'),
    },
    [x, y],
  );
}

/**
 * ⌊α·n⌋ for the losing pairs (⌊nα⌋, ⌊nα⌋ + tn) of Wythoff's game and Fraenkel's extension of it. The two Beatty sequences
 * are complementary exactly when α = (2 − t + √(t² + 4))/2.
 */
export function beatty(n: Operand, gap: Operand): Term {
  const root = call(squareRoot(), binary(plus(binary('t', '*', 't'), 4), '*', binary('n', '*', 'n')));
  const result = over(binary(plus(root, times(2, 'n')), '-', binary('t', '*', 'n')), 2);
  const routine = {
    kind: 'routine',
    name: 'beatty',
    parameters: ['n', 't'],
    weight: 1,
    opensBracket: true,
    bracketsInputs: true,
    result,
  } as const;
  if (gap === 1) return call({ ...routine, show: k => math`⌊φ·${k}⌋`, legend: GOLDEN_RATIO }, n, gap);
  return call({ ...routine, show: (k, t) => math`⌊α(${t})·${k}⌋`, legend: 'α(t) = (2 - t + √(t² + 4))/2' }, n, gap);
}

export const GOLDEN_RATIO = 'φ = (1 + √5)/2';

/**
 * The value of a heap from which a move takes at most ⌊n/k⌋ (Levine, "Fractal sequences and restricted Nim"). The steps
 * of the recurrence that share a quotient are taken at once, so it costs O(min(n/k, k·log n)).
 */
export function fractal(n: Operand, share: Operand): Term {
  const rest = binary('n', '%', 'k');
  const jump = binary(binary(plus(rest, binary('n', '/', 'k')), '/', 'step'), '*', 'step');
  const routine: Routine = {
    kind: 'routine',
    name: 'fractal',
    parameters: ['n', 'k'],
    weight: 3,
    show: (heap, k) => math`f(${heap}, ${k})`,
    legend: phrase`f(n, k) = n/k if k divides n, else f(n - ⌊n/k⌋ - 1, k)`,
    // A value first occurs at k times itself, and after heap n again at n + ⌊n/(k-1)⌋ + 1.
    firstWith(value, from, [k], budget) {
      let heap = value * k;
      while (heap < from && k > 1n) {
        budget.tick(8);
        const stride = heap / (k - 1n) + 1n;
        const end = least(from, stride * (k - 1n));
        heap += ((end - heap + stride - 1n) / stride) * stride;
      }
      return heap >= from ? heap : undefined;
    },
    start: assign({ step: 0 }),
    loop: {
      test: binary(rest, '>', 0),
      step: assign({ step: plus(binary('n', '/', 'k'), 1), n: binary('n', '-', jump) }),
    },
    result: binary('n', '/', 'k'),
  };
  return call(routine, n, share);
}
