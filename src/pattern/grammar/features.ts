// The leaves of the grammar: the numbers that people read off a position, each with a cost. A variable costs 2.
import { phrase } from '../../core/phrase.js';
import { codePoints } from '../../core/shape.js';
import * as lists from '../passes.js';
import { substitute } from '../rewrite.js';
import {
  beatty,
  digitCount,
  digitSum,
  distance,
  fractal,
  larger,
  lowBit,
  odious,
  smaller,
  trailingZeros,
} from '../routines.js';
import {
  binary,
  call,
  choice,
  coordinateNames,
  type ListTerm,
  over,
  plus,
  type Term,
  term,
  variablesOf,
} from '../term.js';
import { math } from '../text.js';
import type { Subject } from './examples.js';

export interface Feature {
  readonly cost: number;
  readonly term: Term;
  /** Set for a parameter or a constant. */
  readonly isFixed?: boolean;
}

interface ListFeature {
  readonly cost: number;
  readonly list: ListTerm;
  /** Whether its order means something, so that places may be read in it. */
  readonly isOrdered: boolean;
}

type Fold = readonly [cost: number, fold: (list: ListTerm) => Term];

const VARIABLE = 2;
const MOST_COST = 8;
/** Of an alphabet with more letters, none is singled out. */
const MOST_LETTERS = 4;

const feature = (cost: number, item: Term): Feature => ({ cost, term: item });

/** The parameters and the rule's constants. */
function fixedFeatures(subject: Subject): Feature[] {
  const parameters = variablesOf(subject).slice(0, subject.parameters.length);
  return [
    ...parameters.map(name => feature(VARIABLE, term(name))),
    ...subject.constants.map(value => feature(3, term(value))),
  ];
}

/** Those, and each plus one, as "take 1 to k" has the period k + 1. The costs are those of using one. */
function moduli(subject: Subject): Feature[] {
  return fixedFeatures(subject).flatMap(({ cost, term: item }) => [
    feature(cost, item),
    feature(cost, item.kind === 'number' ? term(item.value + 1n) : plus(item, 1)),
  ]);
}

/** What may be done to each entry `x` before they are combined. */
function entryMaps(subject: Subject): Feature[] {
  return [
    ...(subject.loneHeap ? [feature(4, subject.loneHeap)] : []),
    ...[plus('x', 1), plus('x', -1), binary('x', '%', 2), over('x', 2), binary('x', '%', 3)].map(item =>
      feature(2, item),
    ),
    ...moduli(subject).flatMap(({ cost, term: modulus }) => [
      feature(cost, binary('x', '%', modulus)),
      feature(cost + 1, binary('x', '/', modulus)),
      feature(cost + 1, fractal('x', modulus)),
    ]),
    ...[digitSum(2), trailingZeros(2), digitCount(2), lowBit()].map(routine => feature(3, call(routine, 'x'))),
    ...[binary('x', '%', 4), over(plus('x', 1), 2), binary('x', '%', 5)].map(item => feature(3, item)),
    feature(4, call(odious(), plus('x', -1))),
  ];
}

function tupleFeatures(subject: Subject): Feature[] {
  const entries = coordinateNames(subject.shape).map(term);
  const own = entries.map(entry => feature(VARIABLE, entry));
  const gaps = [feature(1, term(1)), ...moduli(subject)];
  if (entries.length === 1)
    return [...own, ...gaps.slice(1).map(gap => feature(4 + gap.cost, fractal(entries[0], gap.term)))];
  const combined = [feature(0, term('x')), ...entryMaps(subject)].flatMap(({ cost, term: map }) => {
    const items = entries.map(entry => substitute(map, { x: entry }));
    return (['+', '^'] as const).map(operator =>
      feature(
        (operator === '+' ? 5 : 6) + cost,
        items.reduce((all, item) => binary(all, operator, item)),
      ),
    );
  });
  const extremes = [smaller, larger].map(pick =>
    feature(
      4,
      entries.reduce((all, entry) => pick(all, entry)),
    ),
  );
  if (entries.length > 2) return [...own, ...combined, ...extremes];
  const pairs = gaps.map(({ cost, term: gap }, i) =>
    feature(5 + cost, i === 0 ? beatty(distance(), 1) : beatty(binary(distance(), '/', gap), gap)),
  );
  const differences = [binary('b', '-', 'a'), distance()].map(difference => feature(4, difference));
  return [...own, ...combined, ...extremes, ...differences, feature(5, beatty(smaller(), 1)), ...pairs];
}

const isOdd = (): Term => binary(binary('x', '%', 2), '==', 1);

/** Folds that do not read the order. */
function plainFolds(): Fold[] {
  const tests: Feature[] = [
    feature(3, isOdd()),
    feature(3, binary('x', '==', 1)),
    feature(3, binary('x', '>', 0)),
    feature(3, binary('x', '>', 1)),
    feature(4, binary(binary('x', '%', 2), '==', 0)),
    ...[0, 2].map(entry => feature(4, binary('x', '==', entry))),
    ...[0, 1, 2].map(rest => feature(5, binary(binary('x', '%', 3), '==', rest))),
  ];
  return [
    ...[lists.length, lists.sum, lists.xor, lists.minimum, lists.maximum].map((fold): Fold => [2, fold]),
    ...tests.map(({ cost, term: test }): Fold => [cost, list => lists.count(list, test)]),
    ...(['min', 'max'] as const).map((extreme): Fold => [3, list => lists.countOfExtreme(list, extreme)]),
    ...[lists.divisorOfAll, lists.bitwiseOr, lists.bitwiseAnd].map((fold): Fold => [4, fold]),
  ];
}

function orderedFolds(): Fold[] {
  const places = (['min', 'max'] as const).flatMap(extreme =>
    (['first', 'last'] as const).map((which): Fold => [4, list => lists.placeOfExtreme(list, extreme, which)]),
  );
  return [
    [2, lists.first],
    [2, lists.last],
    [4, lists.second],
    [4, lists.lastButOne],
    ...(['leading', 'trailing'] as const).flatMap(end =>
      [1, 0].map((entry): Fold => [4 - entry, list => lists.runAtEnd(list, end, entry, String(entry))]),
    ),
    ...places,
  ];
}

/** The list itself, its gaps, and every other entry of either. */
function withPlaces(view: ListFeature): ListFeature[] {
  if (!view.isOrdered) return [view];
  const derived = (from: ListFeature, cost: number, list: ListTerm, isOrdered = true): ListFeature => ({
    cost: from.cost + cost,
    list,
    isOrdered,
  });
  const stepped = [
    view,
    derived(view, 2, lists.gaps(view.list)),
    derived(view, 2, lists.spaces(view.list)),
    derived(view, 3, lists.without(lists.gaps(view.list), 'first')),
  ];
  const thinned = stepped.flatMap(from =>
    (['start', 'end'] as const).flatMap(end =>
      (['odd', 'even'] as const).map(parity => derived(from, 1, lists.everyOther(from.list, parity, end), false)),
    ),
  );
  return [
    ...stepped,
    ...thinned,
    ...(['first', 'last'] as const).map(end => derived(view, 2, lists.without(view.list, end), false)),
  ];
}

/** Every fold of every list that the views give, as far as the cost allows. */
function foldsOf(views: readonly ListFeature[], subject: Subject): Feature[] {
  const [plain, ordered, maps] = [plainFolds(), orderedFolds(), entryMaps(subject)];
  const ofMapped: Fold[] = [
    [2, lists.xor],
    [2, lists.sum],
    [3, lists.minimum],
    [3, lists.maximum],
  ];
  const apply = (folds: readonly Fold[], cost: number, list: ListTerm): Feature[] =>
    folds.filter(([own]) => cost + own <= MOST_COST).map(([own, fold]) => feature(cost + own, fold(list)));
  return views
    .flatMap(withPlaces)
    .flatMap(({ cost, list, isOrdered }) => [
      ...apply(isOrdered ? [...plain, ...ordered] : plain, cost, list),
      ...maps.flatMap(map => apply(ofMapped, cost + map.cost, lists.mapped(list, map.term))),
    ]);
}

function listFeatures(subject: Subject, isOrderFree: boolean): Feature[] {
  const { WHOLE } = lists;
  const rising = lists.sorted(WHOLE);
  const views: ListFeature[] = [
    { cost: 0, list: WHOLE, isOrdered: !isOrderFree },
    { cost: isOrderFree ? 1 : 2, list: rising, isOrdered: true },
    { cost: 3, list: lists.distinct(rising), isOrdered: isOrderFree },
    { cost: 2, list: lists.multiplicities(rising), isOrdered: false },
    { cost: 2, list: lists.filtered(WHOLE, binary('x', '>', 0)), isOrdered: false },
  ];
  if (!isOrderFree) {
    views.push(
      { cost: 3, list: lists.runs(WHOLE), isOrdered: true },
      { cost: 2, list: lists.places(WHOLE, isOdd()), isOrdered: false },
      { cost: 4, list: lists.cancelled(WHOLE), isOrdered: false },
    );
  }
  const bases = [feature(2, term(3)), feature(3, term(4)), ...moduli(subject)];
  return [
    ...foldsOf(views, subject),
    feature(3, lists.mex(rising, 0)),
    feature(3, lists.mex(rising, 1)),
    feature(5, lists.durfeeSide(rising)),
    feature(5, lists.sum(lists.mapped(WHOLE, binary(plus('i', 1), '*', 'x')))),
    ...bases.map(base => feature(3 + base.cost, lists.mooreSum(WHOLE, base.term))),
  ];
}

/** A letter's code is no amount, so a test of it is a feature: 1 where it passes, and 0 elsewhere. */
function letterTests(letters: readonly number[]): Feature[] {
  const [first, last] = [lists.first(lists.WHOLE), lists.last(lists.WHOLE)];
  const named = (code: number): Term =>
    call(
      {
        kind: 'routine',
        name: 'letter',
        weight: 0,
        show: () => JSON.stringify(String.fromCodePoint(code)),
        result: term('n'),
      },
      code,
    );
  const tests = [
    binary(first, '==', last),
    ...letters.flatMap(code => [first, last].map(end => binary(end, '==', named(code)))),
  ];
  return tests.map(test => feature(3, choice(test, 1, 0)));
}

function stringFeatures(subject: Subject, alphabet: string, isOrderFree: boolean): Feature[] {
  const { WHOLE } = lists;
  const all = codePoints(alphabet);
  const letters = all.length <= MOST_LETTERS ? all : [];
  const views: ListFeature[] = [{ cost: 2, list: lists.multiplicities(lists.sorted(WHOLE)), isOrdered: false }];
  const found = [feature(VARIABLE, lists.length(WHOLE))];
  const counts: Term[] = [];
  for (const code of letters) {
    const [name, isLetter] = [JSON.stringify(String.fromCodePoint(code)), binary('x', '==', code)];
    const legend = phrase`count(s, x) is how often the letter x occurs`;
    counts.push(lists.count(WHOLE, isLetter, { show: items => math`count(${items}, ${name})`, legend }));
    if (isOrderFree) continue;
    found.push(
      ...(['leading', 'trailing'] as const).map(end => feature(3, lists.runAtEnd(WHOLE, end, code, name))),
      feature(4, lists.pairsLedBy(WHOLE, code, name)),
    );
    views.push(
      { cost: 1, list: lists.places(WHOLE, isLetter, name), isOrdered: true },
      { cost: 2, list: lists.runs(WHOLE, [code, name]), isOrdered: false },
    );
  }
  if (!isOrderFree) {
    found.push(feature(4, lists.length(lists.cancelled(WHOLE))), ...letterTests(letters));
    views.push({ cost: 1, list: lists.runs(WHOLE), isOrdered: true });
  }
  if (counts.length === 2) found.push(...[smaller, larger].map(pick => feature(4, pick(counts[0], counts[1]))));
  return [...counts.map(count => feature(2, count)), ...found, ...foldsOf(views, subject)];
}

/** With `isOrderFree`, nothing is read from the order in which a list or a string is given. */
export function featuresOf(subject: Subject, isOrderFree: boolean): Feature[] {
  const { shape } = subject;
  const own =
    shape.kind === 'list'
      ? listFeatures(subject, isOrderFree)
      : shape.kind === 'string'
        ? stringFeatures(subject, shape.alphabet, isOrderFree)
        : tupleFeatures(subject);
  return [...own, ...fixedFeatures(subject).map(fixed => ({ ...fixed, isFixed: true }))];
}
