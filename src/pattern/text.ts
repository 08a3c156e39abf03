// Formulas as mathematics for a person.
import { type Phrase, phrase } from '../core/phrase.js';
import { list, outcomeExceptions, valueExceptions } from './lists.js';
import { simplified } from './rewrite.js';
import {
  affine,
  type Clause,
  choice,
  type Formula,
  type Operator,
  type PairFormula,
  type Subject,
  type Term,
} from './term.js';

/** Text, and how tightly it binds. */
interface Text {
  readonly text: string;
  readonly binding: number;
}

const [CHOICE, OR, AND, RELATION, BITS, SUM, MODULO, PRODUCT, ATOM] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SIGNS: Readonly<Record<Exclude<Operator, '/' | '<<'>, readonly [sign: string, binding: number]>> = {
  '||': [' or ', OR],
  '&&': [' and ', AND],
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
};
const NAMES = 'uvwxyz';

const atom = (text: string): Text => ({ text, binding: ATOM });
const within = ({ text, binding }: Text, least: number): string => (binding < least ? `(${text})` : text);

class Writer {
  readonly legends = new Set<string>();
  private readonly inner = new Map<Formula, string>();
  /** What the variable g stands for. */
  private referred = 'g';

  private binary(operator: Operator, leftTerm: Term, rightTerm: Term): Text {
    const [left, right] = [this.write(leftTerm), this.write(rightTerm)];
    if (operator === '/') return atom(`⌊${within(left, PRODUCT)}/${within(right, ATOM)}⌋`);
    if (operator === '<<') return atom(`${left.text === '1' ? '' : `${within(left, ATOM)}·`}2^${within(right, ATOM)}`);
    const [sign, binding] = SIGNS[operator];
    // Readers disagree on how tightly `mod` and the bit operators bind.
    const operand = (side: Text, least: number): string => {
      const isUnclear = side.binding === MODULO ? binding >= BITS : side.binding === BITS && binding >= RELATION;
      return within(side, isUnclear ? ATOM : binding === BITS ? PRODUCT : least);
    };
    const second = operand(right, operator === '-' || operator === '%' ? PRODUCT : binding);
    const isCoefficient = operator === '*' && leftTerm.kind === 'number' && /^([a-z]$|[(⌊])/.test(second);
    const first = operand(left, binding);
    const isShort = /^\w+$/.test(first) && /^\w+$/.test(second);
    return { text: first + (isCoefficient ? '' : binding === SUM && !isShort ? ` ${sign} ` : sign) + second, binding };
  }

  private nameOf(formula: Formula): string {
    const name = this.inner.get(formula) ?? NAMES[this.inner.size];
    this.inner.set(formula, name);
    this.legends.add(`{ ${formulaText(formula, name)} }`);
    return name;
  }

  private call({ callee, inputs }: Extract<Term, { kind: 'call' }>): Text {
    const input = inputs.map(item => this.write(item).text).join(', ');
    if (callee.kind === 'formula') return atom(`${this.nameOf(callee)}(${input})`);
    if (callee.legend) this.legends.add(callee.legend);
    return atom(callee.show?.(input) ?? `${callee.name}(${input})`);
  }

  private negation(test: Term): Text {
    const { text } = this.write(test);
    const opposite = text.replace(/ (is|∈|loses)(?= |$)/, word => ({ ' is': ' is not', ' ∈': ' ∉' })[word] ?? ' wins');
    return { text: test.kind === 'binary' || opposite === text ? `not (${text})` : opposite, binding: RELATION };
  }

  write(term: Term): Text {
    switch (term.kind) {
      case 'number':
      case 'truth':
        return atom(String(term.value));
      case 'variable':
        return atom(term.name === 'g' ? this.referred : term.name);
      case 'binary':
        return this.binary(term.operator, term.left, term.right);
      case 'not':
        return this.negation(term.test);
      case 'choice': {
        const [test, yes, no] = [term.test, term.yes, term.no].map(part => this.write(part));
        return { text: `${within(yes, OR)} if ${test.text}, else ${no.text}`, binding: CHOICE };
      }
      case 'lookup':
        return atom(`[${list(term.table)}][${this.write(term.index).text}]`);
      case 'among':
        return { text: `${this.write(term.item).text} ∈ {${list(term.members)}}`, binding: RELATION };
      case 'call':
        return this.call(term);
    }
  }

  /** `g(position) = …`, or `position loses iff …`. */
  statement(position: string, term: Term, of: Subject, name: string): string {
    if (of === 'values') return `${name}(${position}) = ${this.write(term).text}`;
    const subject = position.includes(',') ? `(${position})` : position;
    if (term.kind === 'truth') return `${subject} ${term.value ? 'loses' : 'wins'}`;
    return `${subject} loses iff ${this.write(term).text}`;
  }

  /** Within a residue class the letter n is the quotient, as in g(2n+1) = g(n). */
  clause({ residue = 0, term, from, unless }: Clause, { modulus, of }: Formula, name: string): string {
    const inClass = (item: Term): Term => simplified(item, { n: [modulus, residue], q: [1, 0] });
    const smaller = from && this.write(inClass(from)).text;
    this.referred = of === 'values' ? `${name}(${smaller})` : `${smaller} loses`;
    const whole = inClass(unless ? choice(unless.test, unless.term, term) : term);
    const heap = this.write(affine(modulus, 'n', residue)).text;
    return (modulus === 1 && whole.kind === 'truth' ? 'every ' : '') + this.statement(heap, whole, of, name);
  }

  finish(statements: readonly string[], exceptions: string): string {
    const legends = this.legends.size === 0 ? [] : [`where ${[...this.legends].join(' and ')}`];
    return [...statements, ...(exceptions === '' ? [] : [`except ${exceptions}`]), ...legends].join('; ');
  }
}

/** A term, with what its reader must be told in brackets. */
export function termText(term: Term): string {
  const writer = new Writer();
  const text = within(writer.write(term), PRODUCT);
  return writer.legends.size === 0 ? text : `${text} (${[...writer.legends].join('; ')})`;
}

export function formulaText(formula: Formula | PairFormula, name = 'g'): string {
  const writer = new Writer();
  const { of } = formula;
  if (formula.kind === 'pair') {
    const listed = formula.exceptions.map(([a, b, value]) => [`(${a}, ${b})`, value] as const);
    const exceptions =
      of === 'values' ? list(listed.map(([pair, value]) => `g${pair} = ${value}`)) : outcomeExceptions(listed);
    const domain = formula.origin === undefined ? '' : `for a, b ≥ ${formula.origin}: `;
    return domain + writer.finish([writer.statement('a, b', formula.term, of, name)], exceptions);
  }
  const { clauses, exceptions, heading } = formula;
  const text = writer.finish(
    clauses.map(clause => writer.clause(clause, formula, name)),
    of === 'values' ? valueExceptions(exceptions, name) : outcomeExceptions([...exceptions]),
  );
  return heading === undefined ? text : `${heading}: ${text}`;
}

/** The formula as clauses, which are written with semicolons between them. */
export function formulaClauses(formula: Formula | PairFormula, name = 'g'): Phrase[] {
  return formulaText(formula, name)
    .split('; ')
    .map(clause => phrase`${clause}`);
}
