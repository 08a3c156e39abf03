// Formulas of every family and routine, in English and in Chinese.
import { beforeAll, expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { render } from '../../src/core/phrase.js';
import { translator } from '../../src/language/translate.js';
import { LIBRARY } from '../../src/language/zh-CN/index.js';
import { automata } from '../../src/pattern/families/automaton.js';
import { listedRuns } from '../../src/pattern/families/runs.js';
import { worded } from '../../src/pattern/grammar/wording.js';
import { shortestPairFormula } from '../../src/pattern/pairs/search.js';
import { subterms } from '../../src/pattern/rewrite.js';
import * as routines from '../../src/pattern/routines.js';
import { sampleOf } from '../../src/pattern/sample.js';
import { shortestFormula } from '../../src/pattern/search.js';
import { binary, call, choice, not, over, plus, tabulate, term, times, truth } from '../../src/pattern/term.js';
import { formulaClauses, formulaPhrase } from '../../src/pattern/text.js';
import { arrangements, formulaOn, LIST, tuple, variedFeatures, WORD } from '../grammar/samples.js';
import { textsOfSource } from '../language/templates.js';
import { naiveGrundy } from '../support/naive.js';
import { FACTOR_RULES, OUTCOME_RULES, VALUE_RULES } from './contest-rules.js';
import { emptyAndDivide, queen, rook, steps } from './planes.js';
import { digits, naiveTable, upTo } from './support.js';

const chinese = translator(LIBRARY);
const { phrases } = textsOfSource();
const SIDE = 32;

function formulaOf(of, item, exceptions = []) {
  return { kind: 'formula', of, modulus: 1, clauses: [{ term: item }], exceptions: new Map(exceptions) };
}
const valuesOf = (...parts) => formulaOf('values', ...parts);
const outcomesOf = (...parts) => formulaOf('outcomes', ...parts);

function searched(of) {
  const tables = [
    ...[...VALUE_RULES, ...FACTOR_RULES, ...OUTCOME_RULES].map(([, rule]) => naiveTable(rule, 700)),
    upTo(0, 700).map(n => (Number.isInteger(Math.sqrt(n)) ? Math.sqrt(n) : n + 1)),
  ];
  const planes = [rook, queen, emptyAndDivide, steps([2, 1], [1, 2])].map(moves => {
    const grundy = naiveGrundy(moves, String);
    const value = (a, b) => grundy([a, b]);
    return shortestPairFormula(
      { of, origin: 0, lastRow: SIDE, lastColumn: SIDE, budget: new Budget(), value },
      Boolean,
    );
  });
  const heaps = tables.map(table => shortestFormula(sampleOf(Float64Array.from(table), 0, of, new Budget())));
  return [...heaps, ...planes].filter(Boolean);
}

/** The lowest digit that is not 0, by automata that read from either end. */
function ofAutomata() {
  const table = Float64Array.from(upTo(0, 2000), n => digits(n, 3).find(Boolean) ?? 0);
  return [...automata(sampleOf(table, 0, 'values', new Budget()), 24)];
}

function ofEveryRoutine() {
  const { trailingZeros, digitSum, digitCount, nonZeroDigits, lowestPlace, zeckendorf, factorFunctions } = routines;
  const { lowBit, odious, squareRoot, leastPrime, primePi, factorCount, greatestPrime } = routines;
  const callees = [
    ...[2, 7].flatMap(base => [trailingZeros, digitSum, digitCount, nonZeroDigits].map(make => make(base))),
    ...[lowestPlace(5, 3), zeckendorf('least'), zeckendorf('terms'), ...factorFunctions()],
    ...[lowBit, odious, squareRoot, leastPrime, primePi, factorCount, greatestPrime].map(make => make()),
  ];
  return callees.map(callee => valuesOf(call(callee, plus('n', 1))));
}

/** Each test that the formulas call, and its opposite. */
function testsIn(formulas) {
  return formulas
    .flatMap(formula => formula.clauses ?? [formula])
    .flatMap(clause => subterms(clause.term))
    .filter(({ callee }) => callee?.isTest || callee?.name === 'is_prime')
    .flatMap(item => [outcomesOf(item), outcomesOf(not(item))]);
}

const prime = call(routines.primality(), 'n');
const root = call(routines.squareRoot(), 'n');
const isEqual = number => binary('n', '==', number);

const EXAMPLES = [
  [
    valuesOf(choice(binary(not(prime), '||', isEqual(2)), 0, 1)),
    'g(n) = 0 if n is not prime or n = 2, else 1',
    '若 n 不是质数 或 n = 2，则 g(n) = 0；否则为 1',
  ],
  [
    valuesOf(choice(isEqual(3), 4, choice(prime, 5, 6))),
    'g(n) = 4 if n = 3, else 5 if n is prime, else 6',
    '若 n = 3，则 g(n) = 4；否则，若 n 是质数，则为 5；否则为 6',
  ],
  [
    valuesOf(plus('n', choice(prime, 1, 2))),
    'g(n) = n + (1 if n is prime, else 2)',
    'g(n) = n + (若 n 是质数 则 1 否则 2)',
  ],
  [
    outcomesOf(binary(prime, '&&', not(binary('n', '<', 9)))),
    'n loses iff n is prime and n ≥ 9',
    'n 必败，当且仅当 n 是质数 且 n ≥ 9',
  ],
  [
    outcomesOf(not(binary(prime, '||', isEqual(9)))),
    'n loses iff not (n is prime or n = 9)',
    'n 必败，当且仅当 非 (n 是质数 或 n = 9)',
  ],
  [
    outcomesOf(tabulate([1, 0, 1, 0, 1], binary('n', '%', 5), 'outcomes')),
    'n loses iff n mod 5 ∉ {1, 3}',
    'n 必败，当且仅当 n mod 5 ∉ {1, 3}',
  ],
  [
    outcomesOf(truth(false), [
      [0, 1],
      [1, 1],
      [2, 0],
    ]),
    'every n wins; except that 2 wins and 0, 1 lose',
    '所有 n 都必胜；例外：2 必胜，而 0, 1 必败',
  ],
  [outcomesOf(truth(true)), 'every n loses', '所有 n 都必败'],
  [
    outcomesOf(binary(truth(false), '||', binary(truth(true), '&&', prime))),
    'n loses iff false or n is prime',
    'n 必败，当且仅当 假 或 n 是质数',
  ],
  [outcomesOf(binary(prime, '||', truth(true))), 'n loses iff n is prime or true', 'n 必败，当且仅当 n 是质数 或 真'],
  [
    listedRuns([0, 2, 16].map((start, value) => ({ start: BigInt(start), value }))),
    'g(n) = 0 from n = 0, 1 from 2, 2 from 16',
    'g(n) = 0（从 n = 0 起）, 1（从 2 起）, 2（从 16 起）',
  ],
  [
    valuesOf(plus(call(routines.lowBit(), 'n'), call(routines.primePi(), call(routines.lowBit(), 'n')))),
    'g(n) = lowbit(n) + π(lowbit(n)); where lowbit(n) is the greatest power of 2 that divides n and π(x) is the number of primes up to x',
    'g(n) = lowbit(n) + π(lowbit(n))；其中 lowbit(n) 是能整除 n 的最大的 2 的幂；π(x) 是不超过 x 的质数的个数',
  ],
];

const hasParity = (name, rest) => binary(binary(name, '%', 2), '==', rest);
const allOf = tests => tests.reduce((all, one) => binary(all, '&&', one));
const losesIff = (length, item, rest) => worded(formulaOn(tuple(length), item, { of: 'outcomes', ...rest }));
const haveParity = (names, rest) => losesIff(names.length, allOf(names.map(name => hasParity(name, rest))));
const [SORTED, TURNED, , MIRRORED] = arrangements();

const WORDED = [
  [haveParity(['a', 'b'], 1), '(a, b) loses iff a and b are both odd'],
  [haveParity(['a', 'b'], 0), '(a, b) loses iff a and b are both even'],
  [haveParity(['a', 'b', 'c'], 1), '(a, b, c) loses iff a, b and c are all odd'],
  [haveParity(['a', 'b', 'c'], 0), '(a, b, c) loses iff a, b and c are all even'],
  [losesIff(2, binary(hasParity('a', 0), '||', not(hasParity('b', 0)))), '(a, b) loses iff a is even or b is odd'],
  [losesIff(3, allOf([binary('a', '==', 'b'), binary('c', '==', 'b')])), '(a, b, c) loses iff a = b = c'],
  [losesIff(2, allOf([binary('a', '>', 0), not(binary('a', '>', 'b'))])), '(a, b) loses iff 1 ≤ a ≤ b'],
  [
    losesIff(2, not(binary('b', '>', routines.beatty('a', 1))), { arrangement: SORTED }),
    '(a, b) loses iff max(a, b)/min(a, b) < φ; where φ = (1 + √5)/2',
  ],
  [
    losesIff(2, choice(hasParity('a', 0), binary('a', '>', 'b'), binary('a', '==', 'b')), {
      scope: allOf(['a', 'b'].map(name => binary(name, '>', 0))),
    }),
    'for a, b ≥ 1: if a is even, (a, b) loses iff a > b; otherwise (a, b) loses iff a = b',
  ],
  [losesIff(4, binary('a', '==', 'd'), { arrangement: SORTED }), 'with a ≤ b ≤ c ≤ d: (a, b, c, d) loses iff a = d'],
  [
    losesIff(4, binary('a', '==', 'c'), { arrangement: TURNED }),
    'with (a, b, c, d) the lexicographically least of its rotations: (a, b, c, d) loses iff a = c',
  ],
  [
    losesIff(4, binary('a', '==', 'c'), { arrangement: MIRRORED }),
    'with (a, b, c, d) the lexicographically least of its rotations and reflections: (a, b, c, d) loses iff a = c',
  ],
];

test.each(WORDED.map(([formula, text]) => [text, formula]))('%s', (text, formula) => {
  expect(render(formulaPhrase(formula))).toBe(text);
});

function ofGrammar() {
  const features = [LIST, WORD, tuple(2), { kind: 'number' }].flatMap(shape => variedFeatures(shape));
  const tests = [LIST, WORD].map(shape => formulaOn(shape, truth(true), { of: 'outcomes' }));
  const arranged = arrangements().map(arrangement => formulaOn(tuple(4), term('a'), { arrangement }));
  return [...features, ...tests, ...arranged, ...WORDED.map(([formula]) => formula)];
}

let formulas;

beforeAll(() => {
  const found = ['values', 'outcomes'].flatMap(searched);
  const long = valuesOf(tabulate(upTo(0, 99).reverse(), binary('n', '%', 100), 'values'));
  formulas = [
    ...found,
    ...testsIn(found),
    ...ofAutomata(),
    ...ofEveryRoutine(),
    ...EXAMPLES.map(([formula]) => formula),
    ...ofGrammar(),
    long,
  ];
});

test.each(EXAMPLES.map(([formula, ...texts]) => [...texts, formula]))('%s', (english, translation, formula) => {
  expect(formulaClauses(formula).map(render).join('; ')).toBe(english);
  expect(render(formulaPhrase(formula))).toBe(english);
  expect(chinese(formulaPhrase(formula))).toBe(translation);
});

test.each([
  [times(2, root), '2⌊√(n)⌋'],
  [times(2, plus(root, 1)), '2(⌊√(n)⌋ + 1)'],
  [times(3, binary(over('n', 2), '*', root)), '3⌊n/2⌋·⌊√(n)⌋'],
  [times(2, binary(1, '<<', 'n')), '2·2^n'],
  [binary(3, '<<', plus('n', -1)), '3·2^(n-1)'],
  [plus(times(2, 'n'), 1), '2n+1'],
  [binary(binary('n', '%', 3), '^', binary('n', '&', 5)), '(n mod 3) xor (n & 5)'],
  [routines.smaller(term('n'), root), 'min(n, ⌊√(n)⌋)'],
  [tabulate([4, 1], binary('n', '%', 2), 'values'), '[4, 1][n mod 2]'],
])('mathematics is the same in both languages, case %#', (item, text) => {
  const everything = translator([{ '{0} = {1}': '!', '({0})': '!', '{0}({1})': '!', '{0}, {1}': '!' }, ...LIBRARY]);
  for (const say of [render, chinese, everything]) expect(say(formulaPhrase(valuesOf(item)))).toBe(`g(n) = ${text}`);
});

test('the formulas use every phrase of the printer and the routines', () => {
  const templatesOf = text =>
    typeof text === 'object'
      ? [text.template.reduce((key, piece, i) => `${key}{${i - 1}}${piece}`), ...text.values.flatMap(templatesOf)]
      : [];
  const used = new Set(formulas.map(formulaPhrase).flatMap(templatesOf));
  const printed = phrases.filter(([file]) => /^pattern\/(?!evaluate|numbers)/.test(file));
  expect(printed.length).toBeGreaterThan(50);
  expect(printed.filter(([, template]) => /[a-z]/.test(template) && !used.has(template))).toEqual([]);
});

test('the Chinese has no English but the names of functions, mod and xor', () => {
  const hasEnglish = text => /[a-z]{2}/i.test(text.replace(/\b[a-z]\w*\(|\b(?:mod|xor)\b/g, ''));
  expect(formulas.map(formula => chinese(formulaPhrase(formula))).filter(hasEnglish)).toEqual([]);
});

test('the Chinese has the same numbers and functions as the English', () => {
  const symbolsOf = text => text.match(/[a-z]\w*\(|\d+/g)?.sort();
  for (const text of formulas.map(formulaPhrase)) {
    expect(symbolsOf(chinese(text)), render(text)).toEqual(symbolsOf(render(text)));
  }
});

test('clauses are plain data', () => {
  const clauses = formulas.flatMap(formula => formulaClauses(formula));
  expect(structuredClone(clauses).map(chinese)).toEqual(clauses.map(chinese));
});
