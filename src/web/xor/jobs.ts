// What the worker does for the XOR view.
import type { Limits } from '../../core/budget.js';
import { LimitError, type Message } from '../../core/errors.js';
import { bitLength } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { parseInteger } from '../../input/integer.js';
import { readIntegers } from '../../input/numbers.js';
import type { Layout } from '../../input/reading.js';
import { type Reduction, type XorBasis, xorBasis } from '../../xor/index.js';
import { BOX, boxReading } from '../sandbox/worker.js';
import type { FieldChoice } from '../state/link.js';

/** How Gaussian elimination reduced one number against the basis so far. */
export interface Insertion extends Reduction {
  readonly value: bigint;
  /** Whether it made the rank grow. */
  readonly kept: boolean;
}

export interface BasisConstruction {
  readonly insertions: readonly Insertion[];
  readonly notes: readonly Message[];
}

export interface XorAnswer {
  readonly value: bigint;
  /** Its place among the different XORs, from 1. */
  readonly place: bigint;
  /** How many subsets give it. */
  readonly ways: bigint;
  /** The positions, from 1, of numbers that XOR to it. */
  readonly witness: readonly number[];
}

/** The text of the view's box. */
export interface NumbersText {
  readonly numbers: string;
  readonly layout?: Layout;
}

export interface XorQuestion extends NumbersText {
  readonly query: FieldChoice<'query'>;
  readonly target: string;
  readonly nonEmpty: boolean;
}

// The view shows every number with all its steps, which bounds what it can take.
const MOST_NUMBERS = 2000;
const MOST_BITS = 256;

function read({ numbers: text, layout }: NumbersText, limits: Limits, notes?: Message[]): bigint[] {
  if (text.trim() === '') return [];
  const numbers = readIntegers(BOX, boxReading(text, layout, limits, notes));
  if (numbers.length <= MOST_NUMBERS && numbers.every(value => bitLength(value) <= MOST_BITS)) return numbers;
  throw new LimitError('out-of-reach', phrase`this view takes at most ${MOST_NUMBERS} numbers of ${MOST_BITS} bits`);
}

function valueFor(basis: XorBasis, { query, target, nonEmpty }: XorQuestion): bigint | undefined {
  if (query === 'max' || query === 'min') return basis[query]({ nonEmpty });
  return query === 'kth' ? basis.kth(parseInteger(target, 'k'), { nonEmpty }) : parseInteger(target, 'x');
}

export const xorJobs = {
  build(list: NumbersText, limits: Limits): BasisConstruction {
    const notes: Message[] = [];
    const numbers = read(list, limits, notes);
    const basis = xorBasis();
    const insertions = numbers.map(value => ({ value, ...basis.reduction(value), kept: basis.insert(value) }));
    return { insertions, notes };
  },

  /** Null where no subset answers the question. */
  ask(question: XorQuestion, limits: Limits): XorAnswer | null {
    const options = { nonEmpty: question.nonEmpty };
    const basis = xorBasis(read(question, limits), limits);
    const value = valueFor(basis, question);
    const place = value === undefined ? undefined : basis.indexOf(value, options);
    if (value === undefined || place === undefined) return null;
    return { value, place, ways: basis.ways(value, options), witness: basis.find(value, options)?.positions ?? [] };
  },
};
