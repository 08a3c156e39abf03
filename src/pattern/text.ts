// Prints formulas as phrases. Words are `phrase`s, which are translated. Mathematics is `math`, which never is.

import { joined, type Phrase, type PhraseValue, phrase, render } from '../core/phrase.js';
import { fingerprint, simplified } from './rewrite.js';
import { affine, type Clause, choice, type Formula, type Operator, type PairFormula, type Term } from './term.js';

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

/** Prints the terms of one formula, and collects the legends of the functions that they call. */
class Printer {
  /** By their fingerprints, so that each is given once. */
  private readonly legends = new Map<string, PhraseValue>();
  private readonly innerNames = new Map<Formula, string>();
  /** The variables that are not printed as their names. */
  readonly variables = new Map<string, Printed>();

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
        return this.binary(term);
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
    return phrase`${position} loses iff ${this.print(term).text}`;
  }

  private binary({ operator, left, right }: Extract<Term, { kind: 'binary' }>): Printed {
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
    // Readers disagree on how tightly `mod` and the bit operators bind.
    const operand = (side: Printed, least: number): Printed => {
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
    return { text: math`${first.text}${spaced}${second.text}`, binding, opensBracket: first.opensBracket };
  }

  private call({ callee, inputs }: Extract<Term, { kind: 'call' }>): Printed {
    const texts = inputs.map(input => this.print(input).text);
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

function pairClauses({ of, term, origin, exceptions }: PairFormula, name: string, printer: Printer): Phrase[] {
  const main = of === 'values' ? printer.equation(`${name}(a, b)`, term) : printer.outcome('(a, b)', term);
  return [
    origin === undefined ? main : phrase`for a, b ≥ ${origin}: ${main}`,
    ...(of === 'values'
      ? valueExceptions(exceptions.map(([a, b, value]) => `${name}(${a}, ${b}) = ${value}`))
      : outcomeExceptions(exceptions.map(([a, b, value]) => [`(${a}, ${b})`, value]))),
  ];
}

/** The formula's cases, then its exceptions, then the legend of its functions. They are read with semicolons between them. */
export function formulaClauses(formula: Formula | PairFormula, name = 'g'): Phrase[] {
  const printer = new Printer();
  const clauses = formula.kind === 'pair' ? pairClauses(formula, name, printer) : heapClauses(formula, name, printer);
  const [first, ...others] = printer.legend;
  if (!first) return clauses;
  return [...clauses, joined([phrase`where ${first}`, ...others.map(legend => phrase` and ${legend}`)], '')];
}

/** The whole formula, to stand within a sentence. */
export function formulaPhrase(formula: Formula | PairFormula): Phrase {
  return joined(formulaClauses(formula), '; ');
}

/** A term in one variable, which is printed as `word`, and then its legend in brackets. */
export function termText(term: Term, variable: string, word: Phrase): PhraseValue {
  const printer = new Printer();
  printer.variables.set(variable, { ...atom(word), isWord: true });
  const { text } = within(printer.print(term), PRODUCT);
  return printer.legend.length === 0 ? text : phrase`${text} (${joined(printer.legend, '; ')})`;
}
