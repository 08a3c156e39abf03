// Writes a formula as a source file with one public function, `grundy` or `loses`.

import { type PhraseValue, render } from '../../core/phrase.js';
import { fingerprint, substitute, subterms } from '../rewrite.js';
import { primality } from '../routines.js';
import {
  type Assignment,
  binary,
  type Callee,
  type Clause,
  choice,
  coordinateNames,
  type Formula,
  type ListTerm,
  literal,
  type Operator,
  over,
  PASS_VARIABLES,
  type Pass,
  type PositionFormula,
  parameterVariable,
  passesOn,
  plus,
  type Routine,
  type Term,
  term,
} from '../term.js';
import { CPP } from './cpp.js';
import type { Dialect, Signature } from './dialect.js';
import { PYTHON } from './python.js';
import { TYPESCRIPT } from './typescript.js';

/** The orders of precedence that all three languages share. Any other nesting is bracketed. */
const RANKS: Partial<Record<Operator, number>> = {
  '&&': 1,
  '||': 1,
  '==': 2,
  '!=': 2,
  '<': 2,
  '>': 2,
  '+': 3,
  '-': 3,
  '*': 4,
  '/': 4,
  '%': 4,
};
const LINE_WIDTH = 100;

function wrap(text: string): string[] {
  return text.match(new RegExp(`\\S.{0,${LINE_WIDTH}}(?= |$)|\\S+`, 'g')) ?? [];
}

function listed(items: readonly string[]): string {
  const text = items.join(', ');
  return text.length > LINE_WIDTH ? `\n    ${wrap(text).join('\n    ')}\n` : text;
}

/** Whether a term must be bracketed as an operand of `outer`. */
function isLoose(inner: Term, outer?: Operator): boolean {
  const rank = (operator?: Operator): number => (operator && RANKS[operator]) ?? Number.NaN;
  return inner.kind === 'binary' ? !(rank(inner.operator) > rank(outer)) : inner.kind === 'choice';
}

/** One argument for each coordinate, or one for a list or a string, and then the parameters. */
function inputsOf(formula: Formula | PositionFormula): Pick<Signature, 'parameters' | 'takes'> {
  if (formula.kind === 'formula') return { parameters: ['n'] };
  const { shape } = formula;
  const parameters = formula.parameters.map(name => parameterVariable(name, shape));
  if (shape.kind === 'number' || shape.kind === 'tuple')
    return { parameters: [...coordinateNames(shape), ...parameters] };
  return { parameters: [shape.kind === 'list' ? 'a' : 's', ...parameters], takes: shape };
}

/** A fold, or a list that a pass keeps. */
type PassTerm = Extract<Term | ListTerm, { pass: Pass }>;

function variablesIn(item: PassTerm): Set<string> {
  const { start = [], step = [] } = item.pass;
  const own = item.kind === 'fold' ? [item.result] : [item.test, item.entry];
  const parts = [...own, ...[...start, ...step].map(([, value]) => value)].flatMap(subterms);
  return new Set(parts.flatMap(part => (part.kind === 'variable' ? [part.name] : [])));
}

const DIALECTS = { cpp: CPP, python: PYTHON, ts: TYPESCRIPT };
export type CodeLanguage = keyof typeof DIALECTS;
export const CODE_LANGUAGES: readonly CodeLanguage[] = ['cpp', 'python', 'ts'];

class Emitter {
  readonly definitions: string[] = [];
  private readonly dialect: Dialect;
  /** By the fingerprint of what they name. */
  private readonly names = new Map<string, string>();

  constructor(dialect: Dialect) {
    this.dialect = dialect;
  }

  /** Adds a definition once, after those that it uses, and gives its name. */
  private define(stem: string, subject: unknown, write: (name: string) => string): string {
    const key = fingerprint([stem, subject]);
    const known = this.names.get(key);
    if (known !== undefined) return known;
    const taken = new Set(this.names.values());
    let name = stem;
    for (let suffix = 2; taken.has(name); suffix++) name = `${stem}_${suffix}`;
    this.names.set(key, name);
    this.definitions.push(write(name));
    return name;
  }

  private operand(inner: Term, outer?: Operator): string {
    return isLoose(inner, outer) ? `(${this.expression(inner)})` : this.expression(inner);
  }

  private collection(kind: 'table' | 'set', numbers: readonly number[]): string {
    const { dialect } = this;
    const items = listed(numbers.map(number => dialect.number(number)));
    return this.define(kind.toUpperCase(), numbers, name => dialect[kind](name, items));
  }

  private expression(item: Term): string {
    const { dialect } = this;
    switch (item.kind) {
      case 'number':
        return dialect.number(item.value);
      case 'truth':
        return dialect.truth(item.value);
      case 'variable':
        return item.name;
      case 'binary': {
        const { operator } = item;
        const [left, right] = [item.left, item.right].map(side => this.operand(side, operator));
        return `${operator === '<<' ? dialect.shifted(left) : left} ${dialect.operators[operator] ?? operator} ${right}`;
      }
      case 'not':
        return dialect.not(this.operand(item.test));
      case 'choice':
        return dialect.choice(this.operand(item.test, '&&'), this.operand(item.yes, '&&'), this.operand(item.no, '&&'));
      case 'lookup':
        return dialect.lookup(this.collection('table', item.table), this.expression(item.index));
      case 'among':
        return dialect.contains(this.collection('set', item.members), this.operand(item.item, '=='));
      case 'call':
        return `${this.callee(item.callee)}(${item.inputs.map(input => this.expression(input)).join(', ')})`;
      case 'fold':
        return this.passCall(item);
    }
  }

  private list(item: ListTerm): string {
    if (item.kind === 'whole') return 'a';
    if (item.kind === 'kept') return this.passCall(item);
    return `${this.define(`${item.name}_list`, item.name, () => this.dialect.natives[item.name])}(${this.list(item.list)})`;
  }

  /** A pass is a function of its list, and of the formula's parameters that it reads. */
  private passCall(item: PassTerm): string {
    const locals = [...PASS_VARIABLES, ...(item.pass.start ?? []).map(([name]) => name)];
    const outer = [...variablesIn(item)].filter(name => !locals.includes(name));
    const head = {
      parameters: ['a', ...outer],
      isTest: false,
      takes: { kind: 'list' } as const,
      givesList: item.kind === 'kept',
    };
    const list = this.list(item.list);
    const write = (name: string): string => this.dialect.routine({ ...head, name }, this.passBody(item)).join('\n');
    return `${this.define(item.pass.name, { ...item, list: undefined }, write)}(${[list, ...outer].join(', ')})`;
  }

  private passBody(item: PassTerm): string[] {
    const [{ dialect }, { start = [], step = [] }, used] = [this, item.pass, variablesIn(item)];
    const declared = (name: string, value: string): string[] => (used.has(name) ? [dialect.declare(name, value)] : []);
    const following = choice(
      binary(plus('i', 1), '<', dialect.length('a')),
      dialect.lookup('a', this.expression(plus('i', 1))),
      -1,
    );
    const turn = [...declared('x', dialect.lookup('a', 'i')), ...declared('after', this.expression(following))];
    if (item.kind === 'kept') {
      const keep = [dialect.append('kept', this.expression(item.entry))];
      turn.push(...(item.test.kind === 'truth' ? keep : dialect.block('if', this.expression(item.test), keep)));
    }
    turn.push(...step.map(assignment => this.set(assignment)));
    return [
      ...declared('size', dialect.length('a')),
      ...start.map(([name, value]) => dialect.declare(name, this.expression(value))),
      ...(item.kind === 'kept' ? [dialect.declareList('kept')] : []),
      ...(turn.length > 0 ? dialect.eachPlace('a', turn) : []),
      this.give(item.kind === 'fold' ? item.result : term('kept')),
    ];
  }

  private callee(callee: Callee): string {
    if (callee.kind === 'formula') return this.formula(callee, 'part', false).name;
    if (callee.kind === 'routine') return this.define(callee.name, callee, name => this.routine(callee, name));
    if (callee.name === 'least_factor') this.callee(primality());
    return this.define(callee.name, callee, () => this.dialect.natives[callee.name]);
  }

  private give(value: Term): string {
    return this.dialect.statement(`return ${this.expression(value)}`);
  }

  private set([name, value]: Assignment): string {
    return this.dialect.statement(`${name} = ${this.expression(value)}`);
  }

  private routine(
    { parameters = ['n'], isTest = false, cases = [], start = [], loop, result }: Routine,
    name: string,
  ): string {
    const { dialect } = this;
    const early = cases.flatMap(([test, value]) => dialect.block('if', this.expression(test), [this.give(value)]));
    const declarations = start.map(([variable, value]) => dialect.declare(variable, this.expression(value)));
    const steps = loop?.step.map(step => this.set(step)) ?? [];
    const repeat = loop ? dialect.block('while', this.expression(loop.test), steps) : [];
    return dialect
      .routine({ name, parameters, isTest }, [...early, ...declarations, ...repeat, this.give(result)])
      .join('\n');
  }

  /** A clause that passes a value on goes round the function's loop again, so that a long chain needs no stack. */
  private clause(clause: Clause, modulus: number, name: string): string[] {
    const q = over('n', modulus);
    const from = clause.from && substitute(clause.from, { q });
    // The recursive call goes in as a variable whose name is its code.
    const g = term(from ? `${name}(${this.expression(from)})` : 'g');
    const again = clause.residue === undefined ? [] : [this.dialect.statement('continue')];
    const body =
      from && passesOn(clause) ? [this.set(['n', from]), ...again] : [this.give(substitute(clause.term, { q, g }))];
    if (clause.unless)
      body.unshift(...this.dialect.block('if', this.expression(clause.unless.test), [this.give(clause.unless.term)]));
    if (clause.residue === undefined) return body;
    return this.dialect.block('if', this.expression(binary(binary('n', '%', modulus), '==', clause.residue)), body);
  }

  private heapBody({ of, modulus, clauses, exceptions }: Formula, name: string): string[] {
    const { dialect } = this;
    const entries = [...exceptions].map(([heap, value]) =>
      dialect.entry(dialect.number(heap), this.expression(literal(value, of))),
    );
    const lines: string[] = [];
    if (entries.length > 0) {
      const map = this.define('EXCEPTIONS', entries, own => dialect.map(own, listed(entries), of === 'outcomes'));
      lines.push(...dialect.block('if', dialect.contains(map, 'n'), [this.give(term(dialect.mapped(map, 'n')))]));
    }
    for (const clause of clauses) {
      const isLast = clause === clauses[clauses.length - 1];
      lines.push(...this.clause(isLast ? { ...clause, residue: undefined } : clause, modulus, name));
    }
    return clauses.some(passesOn) ? dialect.block('while', dialect.truth(true), lines) : lines;
  }

  private positionBody({ of, shape, term: rule, exceptions, arrangement }: PositionFormula): string[] {
    const { dialect } = this;
    const names = coordinateNames(shape);
    const special = exceptions.flatMap(row => {
      const test = names.map((name, i) => binary(name, '==', row[i])).reduce((all, one) => binary(all, '&&', one));
      return dialect.block('if', this.expression(test), [this.give(literal(row[names.length], of))]);
    });
    const arranging = arrangement?.steps.map(orders =>
      dialect.arrange(
        orders.map(order => order.map(place => names[place])),
        arrangement.picks,
      ),
    );
    const reading = shape.kind === 'string' ? [dialect.declareList('a', 's')] : [];
    return [...reading, ...special, ...(arranging ?? []), this.give(rule)];
  }

  formula(formula: Formula | PositionFormula, stem: string, isPublic: boolean): Signature {
    const head = { isPublic, isTest: formula.of === 'outcomes', ...inputsOf(formula) };
    const write = (name: string): string => {
      const body = formula.kind === 'position' ? this.positionBody(formula) : this.heapBody(formula, name);
      return this.dialect.routine({ ...head, name }, body).join('\n');
    };
    return { ...head, name: this.define(stem, formula, write) };
  }
}

/** The file begins with the `remarks`, as comments in English. */
export function emit(
  formula: Formula | PositionFormula,
  language: CodeLanguage,
  remarks: readonly PhraseValue[],
): string {
  const dialect = DIALECTS[language];
  const emitter = new Emitter(dialect);
  const main = emitter.formula(formula, formula.of === 'values' ? 'grundy' : 'loses', true);
  const comments = remarks
    .map(render)
    .flatMap(wrap)
    .map(line => `${dialect.comment} ${line}\n`);
  return `${comments.join('')}${dialect.file(emitter.definitions.join('\n\n'), main)}\n`;
}
