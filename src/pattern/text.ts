// Prints formulas as phrases. Words are `phrase`s, which are translated. Mathematics is `math`, which never is.

import { joined, type Phrase, type PhraseValue, phrase, render } from '../core/phrase.js';
import type { Shape } from '../core/shape.js';
import { fingerprint, simplified } from './rewrite.js';
import {
  affine,
  type Clause,
  choice,
  coordinateNames,
  type Formula,
  type ListTerm,
  type Operator,
  type Pass,
  type PositionFormula,
  parameterVariable,
  type Term,
} from './term.js';

/** How tightly a printed term binds, from the loosest. */
const [CHOICE, OR, AND, RELATION, BITS, SUM, MODULO, PRODUCT, ATOM] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const INNER_NAMES = 'uvwxyz';
const LONGEST_LIST = 64;

/** A printed term, with all that the terms around it need to know of it. */
interface Printed {
  readonly text: PhraseValue;
  readonly binding: number;
  /** Letters and digits only, as in 2n. A sum of two such is written without spaces. */
  readonly isWord?: boolean;
  /** It begins with ( or ⌊, so a coefficient before it needs no dot. */
  readonly opensBracket?: boolean;
  /** A chain of XORs needs no brackets within itself. */
  readonly isXor?: boolean;
  /** For a test that has words for its opposite: "n is not prime". */
  readonly negated?: PhraseValue;
}

/** A plain string unless some piece holds words. The pieces stay out of the template, where a dictionary could match them. */
function concatenated(pieces: readonly PhraseValue[]): PhraseValue {
  return pieces.some(piece => typeof piece === 'object') ? joined(pieces, '') : pieces.map(render).join('');
}

/** Tags mathematics, whose punctuation is the same in every language. Its values may hold words. */
export function math(template: readonly string[], ...values: PhraseValue[]): PhraseValue {
  return concatenated([template[0], ...values.flatMap((value, i) => [value, template[i + 1]])]);
}

/** The items with commas between them. A long list is cut short; emitted code has the whole of it. */
export function list(items: readonly PhraseValue[]): PhraseValue {
  const shown = concatenated(items.slice(0, LONGEST_LIST).flatMap((item, i) => (i === 0 ? [item] : [', ', item])));
  return items.length > LONGEST_LIST ? phrase`${shown}, … ${items.length - LONGEST_LIST} more` : shown;
}

/** Several tests, and their one text. */
type Merged = readonly [tests: readonly Term[], text?: PhraseValue];

const atom = (text: PhraseValue): Printed => ({ text, binding: ATOM });

/** In brackets, unless it binds at least as tightly as `least`. */
function within(inner: Printed, least: number): Printed {
  return inner.binding < least ? { ...atom(math`(${inner.text})`), opensBracket: true } : inner;
}

function infixOf(operator: Exclude<Operator, '/' | '<<'>): readonly [sign: PhraseValue, binding: number] {
  // "And" and "or" are operators here. The template "{0} and {1}" lists two things, which is another word in Chinese.
  const signs = {
    '||': [phrase` or `, OR],
    '&&': [phrase` and `, AND],
    '==': [' = ', RELATION],
    '!=': [' ≠ ', RELATION],
    '<': [' < ', RELATION],
    '>': [' > ', RELATION],
    '^': [' xor ', BITS],
    '&': [' & ', BITS],
    '|': [' | ', BITS],
    '+': ['+', SUM],
    '-': ['-', SUM],
    '%': [' mod ', MODULO],
    '*': ['·', PRODUCT],
  } as const;
  return signs[operator];
}

/** A comparison of `item` with a `limit`, which it may equal unless `isStrict`. */
interface Bound {
  readonly item: Term;
  readonly side: 'lower' | 'upper';
  readonly limit: Term;
  readonly isStrict: boolean;
}

/** Both readings of a comparison. A number as the limit is made one that the item may equal. */
function boundsOf(test: Term): Bound[] {
  const inner = test.kind === 'not' ? test.test : test;
  if (inner.kind !== 'binary' || (inner.operator !== '<' && inner.operator !== '>')) return [];
  const isStrict = inner === test;
  const [low, high] = (inner.operator === '<') === isStrict ? [inner.left, inner.right] : [inner.right, inner.left];
  const bound = (item: Term, side: Bound['side'], limit: Term): Bound =>
    limit.kind === 'number' && isStrict
      ? { item, side, limit: { ...limit, value: limit.value + (side === 'lower' ? 1n : -1n) }, isStrict: false }
      : { item, side, limit, isStrict };
  return [bound(high, 'lower', low), bound(low, 'upper', high)].filter(({ item }) => item.kind !== 'number');
}

/** The operands of a chain of one operator. */
function operandsOf(term: Term, operator: Operator): Term[] {
  if (term.kind !== 'binary' || term.operator !== operator) return [term];
  return [...operandsOf(term.left, operator), ...operandsOf(term.right, operator)];
}

const isSame = (first: unknown, second: unknown): boolean => fingerprint(first) === fingerprint(second);

/** Prints the terms of one formula, and collects the legends of the functions that they call. */
class Printer {
  /** By their fingerprints, so that each is given once. */
  private readonly legends = new Map<string, PhraseValue>();
  private readonly innerNames = new Map<Formula, string>();
  /** The variables that are not printed as their names. */
  readonly variables = new Map<string, Printed>();

  /** The name of the position's own list. */
  whole = 'a';

  get legend(): PhraseValue[] {
    return [...this.legends.values()];
  }

  print(term: Term): Printed {
    switch (term.kind) {
      case 'number':
        return { ...atom(String(term.value)), isWord: term.value >= 0n };
      case 'truth':
        return atom(term.value ? phrase`true` : phrase`false`);
      case 'variable':
        return this.variables.get(term.name) ?? { ...atom(term.name), isWord: true };
      case 'binary':
        return term.operator === '&&' ? this.conjunction(operandsOf(term, '&&')) : this.binary(term);
      case 'not': {
        const { text, negated } = this.print(term.test);
        return { text: negated ?? phrase`not (${text})`, binding: RELATION };
      }
      case 'choice': {
        const [test, yes, no] = [term.test, term.yes, term.no].map(part => this.print(part));
        return { text: phrase`${within(yes, OR).text} if ${test.text}, else ${no.text}`, binding: CHOICE };
      }
      case 'lookup':
        return atom(math`[${list(term.table)}][${this.print(term.index).text}]`);
      case 'among': {
        const [{ text, opensBracket }, members] = [this.print(term.item), list(term.members)];
        return {
          text: math`${text} ∈ {${members}}`,
          binding: RELATION,
          opensBracket,
          negated: math`${text} ∉ {${members}}`,
        };
      }
      case 'call':
        return this.call(term);
      case 'fold':
        return atom(this.pass(term.pass, term.list));
    }
  }

  /** `g(2n+1) = g(n)`, or `2n+1 loses iff n loses`: within a residue class, the letter n is the quotient. */
  clause({ residue = 0, term, from, unless }: Clause, { modulus, of }: Formula, name: string): Phrase {
    const inClass = (item: Term): Term => simplified(item, { n: [modulus, residue], q: [1, 0] });
    if (from) {
      const smaller = this.print(inClass(from)).text;
      const outcome = { ...atom(phrase`${smaller} loses`), negated: phrase`${smaller} wins` };
      this.variables.set('g', of === 'values' ? atom(math`${name}(${smaller})`) : outcome);
    }
    const whole = inClass(unless ? choice(unless.test, unless.term, term) : term);
    const heap = this.print(affine(modulus, 'n', residue)).text;
    if (of === 'values') return this.equation(math`${name}(${heap})`, whole);
    if (modulus === 1 && whole.kind === 'truth') return whole.value ? phrase`every n loses` : phrase`every n wins`;
    return this.outcome(heap, whole);
  }

  /** A value by cases is a sentence of its own, since Chinese puts the condition before the whole equation. */
  equation(left: PhraseValue, term: Term): Phrase {
    let [cases, rest]: [Phrase | undefined, Term] = [undefined, term];
    for (; rest.kind === 'choice'; rest = rest.no) {
      const [test, yes] = [this.print(rest.test).text, within(this.print(rest.yes), OR).text];
      cases = cases ? phrase`${cases}, else ${yes} if ${test}` : phrase`${left} = ${yes} if ${test}`;
    }
    const { text } = this.print(rest);
    return cases ? phrase`${cases}, else ${text}` : phrase`${math`${left} = ${text}`}`;
  }

  outcome(position: PhraseValue, term: Term): Phrase {
    if (term.kind === 'truth') return term.value ? phrase`${position} loses` : phrase`${position} wins`;
    if (term.kind !== 'choice') return phrase`${position} loses iff ${this.print(term).text}`;
    const [test, yes, no] = [
      this.print(term.test).text,
      this.outcome(position, term.yes),
      this.outcome(position, term.no),
    ];
    return phrase`if ${test}, ${yes}; otherwise ${no}`;
  }

  private list(list: ListTerm): PhraseValue {
    if (list.kind === 'whole') return this.whole;
    if (list.kind === 'kept') return this.pass(list.pass, list.list);
    if (list.name === 'cancelled')
      this.explain(phrase`cancelled(…) is what is left when equal neighbours are removed in pairs`);
    return math`${list.name}(${this.list(list.list)})`;
  }

  private pass({ show, shown = [], legend, hidesSort }: Pass, list: ListTerm): PhraseValue {
    const text = show(
      this.list(hidesSort && list.kind === 'native' ? list.list : list),
      ...shown.map(part => this.print(part).text),
    );
    if (legend) this.explain(legend);
    return text;
  }

  /** Tests that belong together are written as one: 1 ≤ n ≤ 5; a, b ≥ 1; a = b = c; a and b are both odd. */
  private conjunction(tests: readonly Term[]): Printed {
    const parts: Printed[] = [];
    for (let rest = tests; rest.length > 0; ) {
      const [used, text] = this.range(rest) ?? this.alike(rest) ?? this.chain(rest) ?? [[]];
      parts.push(text === undefined ? within(this.print(rest[0]), AND) : { text, binding: RELATION });
      rest = rest.slice(1).filter(test => !used.includes(test));
    }
    return parts.reduce((all, { text }) => ({ text: math`${all.text}${infixOf('&&')[0]}${text}`, binding: AND }));
  }

  private compared(term: Term): PhraseValue {
    const printed = this.print(term);
    return within(printed, printed.binding === BITS ? ATOM : SUM).text;
  }

  private range([first, ...others]: readonly Term[]): Merged | undefined {
    for (const one of boundsOf(first)) {
      for (const test of others) {
        const other = boundsOf(test).find(({ item, side }) => side !== one.side && isSame(item, one.item));
        if (!other) continue;
        const [lower, upper] = one.side === 'lower' ? [one, other] : [other, one];
        const [below, above] = [lower, upper].map(({ isStrict }) => (isStrict ? ' < ' : ' ≤ '));
        const [from, item, to] = [lower.limit, one.item, upper.limit].map(part => this.compared(part));
        return [[test], math`${from}${below}${item}${above}${to}`];
      }
    }
    return undefined;
  }

  /** One and the same test of several variables. */
  private alike(tests: readonly Term[]): Merged | undefined {
    const subjectOf = (test: Term): Term | undefined =>
      test.kind === 'call' ? test.inputs[0] : boundsOf(test).find(({ limit }) => limit.kind === 'number')?.item;
    const outline = (test: Term): unknown =>
      test.kind === 'call' ? test.callee : boundsOf(test).map(({ side, limit }) => [side, limit]);
    const [first] = tests;
    const group = tests.filter(test => subjectOf(test)?.kind === 'variable' && isSame(outline(test), outline(first)));
    if (group[0] !== first || group.length < 2) return undefined;
    const names = group.map(test => this.print(subjectOf(test) as Term).text);
    if (first.kind === 'call')
      return first.callee.kind !== 'formula' && first.callee.showForAll
        ? [group, first.callee.showForAll(names)]
        : undefined;
    const [{ side, limit }] = boundsOf(first);
    return [group, math`${list(names)}${side === 'lower' ? ' ≥ ' : ' ≤ '}${this.print(limit).text}`];
  }

  private chain([first, ...others]: readonly Term[]): Merged | undefined {
    const equal = operandsOf(first, '==');
    const used = others.filter(test => {
      const sides = operandsOf(test, '==');
      const fresh = sides.filter(side => !equal.some(known => isSame(known, side)));
      return equal.length > 1 && sides.length === 2 && fresh.length === 1 && equal.push(...fresh);
    });
    if (used.length === 0) return undefined;
    const ordered = [
      ...equal.filter(({ kind }) => kind !== 'number'),
      ...equal.filter(({ kind }) => kind === 'number'),
    ];
    return [used, ordered.map(side => this.compared(side)).reduce((all, side) => math`${all} = ${side}`)];
  }

  private binary({ operator, left, right }: Extract<Term, { kind: 'binary' }>): Printed {
    if ((operator === '<' || operator === '>') && left.kind === 'number' && right.kind !== 'number')
      return this.binary({ kind: 'binary', operator: operator === '<' ? '>' : '<', left: right, right: left });
    const [x, y] = [this.print(left), this.print(right)];
    if (operator === '/') {
      return { ...atom(math`⌊${within(x, PRODUCT).text}/${within(y, ATOM).text}⌋`), opensBracket: true };
    }
    if (operator === '<<') {
      const [{ text, opensBracket }, power] = [within(x, ATOM), math`2^${within(y, ATOM).text}`];
      return left.kind === 'number' && left.value === 1n
        ? atom(power)
        : { ...atom(math`${text}·${power}`), opensBracket };
    }
    const [sign, binding] = infixOf(operator);
    // Readers disagree on how tightly `and`, `mod` and the bit operators bind.
    const operand = (side: Printed, least: number): Printed => {
      if (operator === '^' && side.isXor) return side;
      if (side.binding === AND && binding === OR) return within(side, ATOM);
      const isUnclear = side.binding === MODULO ? binding >= BITS : side.binding === BITS && binding >= RELATION;
      return within(side, isUnclear ? ATOM : binding === BITS ? PRODUCT : least);
    };
    const [first, second] = [operand(x, binding), operand(y, operator === '-' || operator === '%' ? PRODUCT : binding)];
    const areWords = first.isWord && second.isWord;
    const isLetter = right.kind === 'variable' && right.name.length === 1 && second.isWord;
    if (operator === '*' && left.kind === 'number' && (isLetter || second.opensBracket)) {
      return { text: math`${first.text}${second.text}`, binding, isWord: areWords };
    }
    const spaced = binding === SUM && !areWords ? math` ${sign} ` : sign;
    const opposite = operator === '<' ? ' ≥ ' : operator === '>' ? ' ≤ ' : undefined;
    const negated = opposite && math`${first.text}${opposite}${second.text}`;
    return {
      text: math`${first.text}${spaced}${second.text}`,
      binding,
      opensBracket: first.opensBracket,
      negated,
      isWord: binding === SUM && areWords,
      isXor: operator === '^',
    };
  }

  private call({ callee, inputs }: Extract<Term, { kind: 'call' }>): Printed {
    const least = callee.kind !== 'formula' && callee.bracketsInputs ? PRODUCT : CHOICE;
    const texts = inputs.map(input => within(this.print(input), least).text);
    if (callee.kind === 'formula') return atom(math`${this.nameOf(callee)}(${list(texts)})`);
    if (callee.legend) this.explain(callee.legend);
    const text = callee.show?.(...texts) ?? math`${callee.name}(${list(texts)})`;
    return { ...atom(text), opensBracket: callee.opensBracket, negated: callee.showNegated?.(...texts) };
  }

  private nameOf(formula: Formula): string {
    const name = this.innerNames.get(formula) ?? INNER_NAMES[this.innerNames.size];
    this.innerNames.set(formula, name);
    this.explain(math`{ ${joined(formulaClauses(formula, name), '; ')} }`);
    return name;
  }

  private explain(legend: PhraseValue): void {
    this.legends.set(fingerprint(legend), legend);
  }
}

/** `exceptions` has 1 for each position that loses. One clause, or none. */
function outcomeExceptions(exceptions: readonly (readonly [position: PhraseValue, loses: number])[]): Phrase[] {
  const [winning, losing] = [0, 1].map(loses =>
    exceptions.filter(([, value]) => value === loses).map(([position]) => position),
  );
  const wins = winning.length === 1 ? phrase`${winning[0]} wins` : phrase`${list(winning)} win`;
  const loses = losing.length === 1 ? phrase`${losing[0]} loses` : phrase`${list(losing)} lose`;
  if (winning.length > 0 && losing.length > 0) return [phrase`except that ${wins} and ${loses}`];
  return exceptions.length === 0 ? [] : [phrase`except that ${winning.length > 0 ? wins : loses}`];
}

function valueExceptions(equations: readonly PhraseValue[]): Phrase[] {
  return equations.length === 0 ? [] : [phrase`except ${list(equations)}`];
}

/** Neighbouring heaps share an equation: g(0..2) = [0, 1, 1]. */
function equationsOf(exceptions: ReadonlyMap<number, number>, name: string): PhraseValue[] {
  const stretches: { start: number; values: number[] }[] = [];
  for (const [heap, value] of exceptions) {
    if (!exceptions.has(heap - 1)) stretches.push({ start: heap, values: [] });
    stretches[stretches.length - 1].values.push(value);
  }
  return stretches.map(({ start, values }) =>
    values.length === 1
      ? math`${name}(${start}) = ${values[0]}`
      : math`${name}(${start}..${start + values.length - 1}) = [${list(values)}]`,
  );
}

function heapClauses(formula: Formula, name: string, printer: Printer): Phrase[] {
  const { of, clauses, exceptions, heading } = formula;
  const [first, ...others] = clauses.map(clause => printer.clause(clause, formula, name));
  return [
    heading === undefined ? first : phrase`${heading}: ${first}`,
    ...others,
    ...(of === 'values' ? valueExceptions(equationsOf(exceptions, name)) : outcomeExceptions([...exceptions])),
  ];
}

/** How a formula names its position: as the argument of a function, and as the subject of a sentence. */
export function positionNames(shape: Shape): [argument: string, subject: PhraseValue] {
  if (shape.kind === 'list') return ['a', phrase`the list ${'a'}`];
  if (shape.kind === 'string') return ['s', phrase`the string ${'s'}`];
  const names = coordinateNames(shape).join(', ');
  return [names, shape.kind === 'number' ? names : `(${names})`];
}

function printerFor({ shape, parameters }: PositionFormula): Printer {
  const printer = new Printer();
  printer.whole = positionNames(shape)[0];
  for (const name of parameters.filter(({ length }) => length > 1))
    printer.variables.set(parameterVariable(name, shape), atom(name));
  return printer;
}

/** Where the formula is claimed, if not everywhere. */
export function scopeText(formula: PositionFormula): PhraseValue | undefined {
  return formula.scope && printerFor(formula).print(formula.scope).text;
}

function positionClauses(formula: PositionFormula, name: string, printer: Printer): Phrase[] {
  const { of, shape, term, scope, arrangement, exceptions } = formula;
  const [argument, subject] = positionNames(shape);
  const claim = of === 'values' ? printer.equation(`${name}(${argument})`, term) : printer.outcome(subject, term);
  const main = arrangement ? phrase`${arrangement.words}: ${claim}` : claim;
  const listed = exceptions.map((row): [string, number] => [`(${row.slice(0, -1).join(', ')})`, row[row.length - 1]]);
  return [
    scope ? phrase`for ${printer.print(scope).text}: ${main}` : main,
    ...(of === 'values'
      ? valueExceptions(listed.map(([position, value]) => `${name}${position} = ${value}`))
      : outcomeExceptions(listed)),
  ];
}

/** The formula's cases, then its exceptions, then the legend of its functions. They are read with semicolons between them. */
export function formulaClauses(formula: Formula | PositionFormula, name = 'g'): Phrase[] {
  const printer = formula.kind === 'position' ? printerFor(formula) : new Printer();
  const clauses =
    formula.kind === 'position' ? positionClauses(formula, name, printer) : heapClauses(formula, name, printer);
  const [first, ...others] = printer.legend;
  if (!first) return clauses;
  return [...clauses, joined([phrase`where ${first}`, ...others.map(legend => phrase` and ${legend}`)], '')];
}

/** The whole formula, to stand within a sentence. */
export function formulaPhrase(formula: Formula | PositionFormula): Phrase {
  return joined(formulaClauses(formula), '; ');
}

/** A term whose functions need no legend. */
export const termPhrase = (term: Term): PhraseValue => new Printer().print(term).text;

/** A term in one variable, which is printed as `word`, and then its legend in brackets. */
export function termText(term: Term, variable: string, word: Phrase): PhraseValue {
  const printer = new Printer();
  printer.variables.set(variable, { ...atom(word), isWord: true });
  const { text } = within(printer.print(term), PRODUCT);
  return printer.legend.length === 0 ? text : phrase`${text} (${joined(printer.legend, '; ')})`;
}
