// The functions of a list that formulas may use: folds to a number, and lists made from it. Each is one loop, so a
// formula costs O(n) but for sorting. A fold of an empty list is 0.
import { type Phrase, type PhraseValue, phrase } from '../core/phrase.js';
import { commonDivisor, larger, smaller } from './routines.js';
import {
  assign,
  binary,
  call,
  choice,
  type ListTerm,
  type Operand,
  type Operator,
  type Pass,
  plus,
  type Routine,
  type Term,
  term,
  truth,
} from './term.js';
import { math } from './text.js';

type Variables = Readonly<Record<string, Operand>>;
type Words = Partial<Pick<Pass, 'show' | 'shown' | 'legend' | 'hidesSort'>>;

export const WHOLE: ListTerm = { kind: 'whole' };

const isFirst = (): Term => binary('i', '==', 0);

function passOf(name: string, start: Variables, step: Variables, words: Words): Pass {
  return {
    name,
    show: list => math`${words.legend ? name : name.replace('_of', '')}(${list})`,
    start: assign(start),
    step: assign(step),
    ...words,
  };
}

/** The last value of `total`, which starts at 0 unless `start` says otherwise. */
function fold(name: string, list: ListTerm, step: Variables, words: Words = {}, start: Variables = {}): Term {
  return { kind: 'fold', list, pass: passOf(name, { total: 0, ...start }, step, words), result: term('total') };
}

function kept(name: string, list: ListTerm, test: Term, entry: Operand, words: Words, start = {}, step = {}): ListTerm {
  return { kind: 'kept', list, test, entry: term(entry), pass: passOf(name, start, step, words) };
}

export function length(list: ListTerm): Term {
  const words = list === WHOLE ? { show: () => 'n', legend: phrase`n is the length` } : {};
  return { kind: 'fold', list, pass: passOf('length_of', {}, {}, words), result: term('size') };
}

const combined =
  (name: string, operator: Operator) =>
  (list: ListTerm): Term =>
    fold(name, list, { total: binary('total', operator, 'x') });

export const sum = /* @__PURE__ */ combined('sum_of', '+');
export const xor = /* @__PURE__ */ combined('xor_of', '^');
export const bitwiseOr = /* @__PURE__ */ combined('bit_or_of', '|');
export const bitwiseAnd = (list: ListTerm): Term =>
  fold('bit_and_of', list, { total: choice(isFirst(), 'x', binary('total', '&', 'x')) });
export const minimum = (list: ListTerm): Term =>
  fold('min_of', list, { total: choice(isFirst(), 'x', smaller('total', 'x')) });
export const maximum = (list: ListTerm): Term => fold('max_of', list, { total: larger('total', 'x') });
export const divisorOfAll = (list: ListTerm): Term => fold('gcd_of', list, { total: commonDivisor('total', 'x') });
export const first = (list: ListTerm): Term => fold('first_of', list, { total: choice(isFirst(), 'x', 'total') });
export const second = (list: ListTerm): Term =>
  fold('second_of', list, { total: choice(binary('i', '==', 1), 'x', 'total') });
export const last = (list: ListTerm): Term => fold('last_of', list, { total: 'x' });
export const lastButOne = (list: ListTerm): Term =>
  fold('last_but_one_of', list, { total: choice(binary(plus('i', 2), '==', 'size'), 'x', 'total') });

/** How many entries pass a test of `x`. */
export function count(list: ListTerm, test: Term, words?: Words): Term {
  const plain: Words = { show: (items, shown) => math`#{x ∈ ${items} : ${shown}}`, shown: [test] };
  return fold('count_of', list, { total: choice(test, plus('total', 1), 'total') }, words ?? plain);
}

/** The length of the run of this entry at the start of the list, or at its end. `name` is how the entry is written. */
export function runAtEnd(list: ListTerm, end: 'leading' | 'trailing', entry: number, name: string): Term {
  const isEntry = binary('x', '==', entry);
  const total =
    end === 'leading'
      ? choice(binary(isEntry, '&&', binary('total', '==', 'i')), plus('total', 1), 'total')
      : choice(isEntry, plus('total', 1), 0);
  const legend =
    end === 'leading'
      ? phrase`leading(a, x) is the length of the run of x with which a begins`
      : phrase`trailing(a, x) is the length of the run of x with which a ends`;
  return fold(end, list, { total }, { show: items => math`${end}(${items}, ${name})`, legend });
}

export type Extreme = 'min' | 'max';

const isRecord = (extreme: Extreme): Term =>
  binary(isFirst(), '||', binary('x', extreme === 'min' ? '<' : '>', 'best'));

function ofExtreme(name: string, list: ListTerm, extreme: Extreme, total: Term, legend: Phrase): Term {
  return fold(name, list, { total, best: choice(isRecord(extreme), 'x', 'best') }, { legend }, { best: 0 });
}

export function countOfExtreme(list: ListTerm, extreme: Extreme): Term {
  const name = `count_${extreme}`;
  const total = choice(isRecord(extreme), 1, choice(binary('x', '==', 'best'), plus('total', 1), 'total'));
  return ofExtreme(name, list, extreme, total, phrase`${name}(a) is how many entries equal ${extreme}(a)`);
}

export function placeOfExtreme(list: ListTerm, extreme: Extreme, which: 'first' | 'last'): Term {
  const name = `${which}_place_of_${extreme}`;
  const isTaken = which === 'first' ? isRecord(extreme) : binary(isRecord(extreme), '||', binary('x', '==', 'best'));
  const legend = phrase`${name}(a) counts places from 1`;
  return ofExtreme(name, list, extreme, choice(isTaken, plus('i', 1), 'total'), legend);
}

export const sorted = (list: ListTerm): ListTerm => ({ kind: 'native', name: 'sorted', list });
export const cancelled = (list: ListTerm): ListTerm => ({ kind: 'native', name: 'cancelled', list });

/** The least number from `least` on that is no entry. `rising` is sorted. */
export function mex(rising: ListTerm, least: 0 | 1): Term {
  const legend = least === 0 ? undefined : phrase`positive_mex(a) is the least number above 0 that is not in a`;
  const step = { total: choice(binary('x', '==', 'total'), plus('total', 1), 'total') };
  return fold(least === 0 ? 'mex_of' : 'positive_mex', rising, step, { legend, hidesSort: true }, { total: least });
}

/** The side of the Durfee square: the greatest h such that h entries are h or more. `rising` is sorted. */
export function durfeeSide(rising: ListTerm): Term {
  const legend = phrase`durfee(a) is the greatest h such that h entries are at least h`;
  return fold(
    'durfee',
    rising,
    { total: larger('total', smaller('x', binary('size', '-', 'i'))) },
    { legend, hidesSort: true },
  );
}

/** Moore's sum: the entries in binary, added without carries modulo `base`, and read in that base. */
export function mooreSum(list: ListTerm, base: Term): Term {
  const digit = binary(binary('total', '/', 'place'), '%', 'base');
  const raised = choice(
    binary(plus(digit, 1), '==', 'base'),
    binary('total', '-', binary(digit, '*', 'place')),
    plus('total', 'place'),
  );
  const addBits: Routine = {
    kind: 'routine',
    name: 'add_bits',
    parameters: ['n', 'total', 'base'],
    weight: 1,
    start: assign({ place: 1 }),
    loop: {
      test: binary('n', '>', 0),
      step: assign({
        total: choice(binary(binary('n', '%', 2), '==', 1), raised, 'total'),
        place: binary('place', '*', 'base'),
        n: binary('n', '/', 2),
      }),
    },
    result: term('total'),
  };
  return fold(
    'moore_sum',
    list,
    { total: call(addBits, 'x', 'total', base) },
    {
      show: (items, modulus) => math`moore_sum(${items}, ${modulus})`,
      shown: [base],
      legend: phrase`moore_sum(a, m) adds the entries in binary, each digit modulo m and without carries`,
    },
  );
}

/** `entry` is a term in `x`. */
export function mapped(list: ListTerm, entry: Term): ListTerm {
  return kept('mapped', list, truth(true), entry, {
    show: (items, shown) => phrase`${shown} for x in ${items}`,
    shown: [entry],
  });
}

/** `test` is a term in `x`. */
export function filtered(list: ListTerm, test: Term): ListTerm {
  return kept('filtered', list, test, 'x', { show: (items, shown) => math`[x ∈ ${items} : ${shown}]`, shown: [test] });
}

/** The places, from 1, of the entries that pass a test of `x`. */
export function places(list: ListTerm, test: Term, name?: string): ListTerm {
  const show = (items: PhraseValue, shown: PhraseValue): PhraseValue => math`places(${items}, ${name ?? shown})`;
  return kept('places', list, test, plus('i', 1), {
    show,
    shown: [test],
    legend: phrase`places(…) are counted from 1`,
  });
}

/** The entries at the odd or the even places, which are counted from 1 at one end. */
export function everyOther(list: ListTerm, parity: 'odd' | 'even', from: 'start' | 'end'): ListTerm {
  const name = from === 'start' ? `at_${parity}_places` : `at_${parity}_places_from_end`;
  const place = from === 'start' ? plus('i', 1) : binary('size', '-', 'i');
  const legend = phrase`${name}(a) counts places from 1`;
  return kept(name, list, binary(binary(place, '%', 2), '==', parity === 'odd' ? 1 : 0), 'x', { legend });
}

export function without(list: ListTerm, end: 'first' | 'last'): ListTerm {
  return kept(
    `without_${end}`,
    list,
    end === 'first' ? binary('i', '>', 0) : binary(plus('i', 1), '<', 'size'),
    'x',
    {},
  );
}

const stepFrom = (before: Operand): Term =>
  choice(binary('x', '<', before), binary(before, '-', 'x'), binary('x', '-', before));

/** The first entry, and then how far each lies from the one before. */
export function gaps(list: ListTerm): ListTerm {
  const legend = phrase`gaps(a) is the first entry, and then the differences between neighbours`;
  return kept('gaps', list, truth(true), stepFrom('before'), { legend }, { before: 0 }, { before: 'x' });
}

/** For coins on the squares 0, 1, 2, …, in rising order: how many squares are free just below each. */
export function spaces(list: ListTerm): ListTerm {
  const legend = phrase`spaces(a) is the first entry, and then the differences between neighbours less 1`;
  return kept('spaces', list, truth(true), stepFrom('before'), { legend }, { before: 0 }, { before: plus('x', 1) });
}

const endsRun = (): Term => binary('x', '!=', 'after');

function runLengths(name: string, list: ListTerm, words: Words, test: Term = endsRun()): ListTerm {
  const begun = choice(endsRun(), plus('i', 1), 'begun');
  return kept(name, list, test, binary(plus('i', 1), '-', 'begun'), words, { begun: 0 }, { begun });
}

/** The lengths of the runs of equal entries; of one entry only, if it is given with its name. */
export function runs(list: ListTerm, only?: readonly [entry: number, name: string]): ListTerm {
  const legend = phrase`runs(…) are the lengths of the runs of equal entries`;
  if (!only) return runLengths('runs', list, { legend });
  const show = (items: PhraseValue): PhraseValue => math`runs(${items}, ${only[1]})`;
  return runLengths('runs', list, { legend, show }, binary(endsRun(), '&&', binary('x', '==', only[0])));
}

/** `rising` is sorted. */
export function multiplicities(rising: ListTerm): ListTerm {
  const legend = phrase`multiplicities(a) says how often each different entry occurs`;
  return runLengths('multiplicities', rising, { legend, hidesSort: true });
}

/** `rising` is sorted. */
export function distinct(rising: ListTerm): ListTerm {
  const legend = phrase`distinct(a) is the different entries, in rising order`;
  return kept('distinct', rising, endsRun(), 'x', { legend, hidesSort: true });
}

/** How many pairs of places have this entry at the earlier one, and another at the later. */
export function pairsLedBy(list: ListTerm, entry: number, name: string): Term {
  const isEntry = binary('x', '==', entry);
  const step = {
    total: choice(isEntry, 'total', plus('total', 'seen')),
    seen: choice(isEntry, plus('seen', 1), 'seen'),
  };
  const legend = phrase`inversions(a, x) is the number of pairs in which x comes before another entry`;
  return fold('inversions', list, step, { show: items => math`inversions(${items}, ${name})`, legend }, { seen: 0 });
}
