// What is to be proved, on symbols: a user's own function, or a formula that nimber found.
import type { Place } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import {
  type AnyFormula,
  type Arrangement,
  type Formula,
  type Operator,
  type PositionFormula,
  type Routine,
  type Term,
  type ValueOrOutcome,
  variablesOf,
} from '../../pattern/term.js';
import type { Execution } from './execution.js';
import {
  all,
  any,
  atMost,
  bitwise,
  div,
  type Expression,
  either,
  eitherTest,
  equal,
  isTest,
  less,
  minus,
  mod,
  not,
  plus,
  times,
  type Variable,
} from './logic.js';
import { MOST_TURNS } from './loops.js';
import { wholeOf } from './operators.js';
import { type Code, Program } from './program.js';
import { testOf } from './rule.js';
import { refuse } from './values.js';

/** Of values, `at` gives an integer; of outcomes, the truth of "the player to move loses". Nothing is claimed outside the scope. */
export interface SymbolicClaim {
  at(position: readonly Expression[]): Expression;
  isInScope(position: readonly Expression[]): Expression;
}

export interface Claim {
  readonly of: ValueOrOutcome;
  /** `varied` has a variable for each parameter with a range. */
  read(varied: ReadonlyMap<string, Variable>, run: Execution): SymbolicClaim;
}

/** The claim of the function `claim` in this code. */
export function functionClaim(of: ValueOrOutcome, code: Code): Claim {
  return {
    of,
    read(varied, run) {
      const program = new Program(code, varied, run);
      return {
        at: position =>
          program.call('claim', position, result =>
            of === 'values' ? wholeOf(run, result).value : testOf(run, result),
          ) ??
          (of === 'values' && 0n),
        isInScope: () => true,
      };
    },
  };
}

type Variables = ReadonlyMap<string, Expression>;

// In a term, a truth is 1 or 0.
const asTest = (item: Expression): Expression => (isTest(item) ? item : not(equal(item, 0n)));
const asInteger = (item: Expression): Expression => (isTest(item) ? either(item, 1n, 0n) : item);
const chosen = (test: Expression, yes: Expression, no: Expression): Expression =>
  isTest(yes) && isTest(no) ? eitherTest(test, yes, no) : either(test, asInteger(yes), asInteger(no));

/** The entry of a table, by halving. */
function entryOf(table: readonly Expression[], index: Expression, first = 0): Expression {
  if (table.every(entry => entry === table[0])) return table[0];
  const half = table.length >> 1;
  return chosen(
    less(index, BigInt(first + half)),
    entryOf(table.slice(0, half), index, first),
    entryOf(table.slice(half), index, first + half),
  );
}

const isBefore = (x: readonly Expression[], y: readonly Expression[]): Expression =>
  x.reduceRight((rest: Expression, own, i) => any(less(own, y[i]), all(equal(own, y[i]), rest)), false);

/** Each form that one step of an arrangement may pick, with the test that it does. Two that pass it are equal. */
function formsOf(
  entries: readonly Expression[],
  orders: Arrangement['steps'][number],
  picks: Arrangement['picks'],
): [Expression[], Expression][] {
  const images = orders.map(order => order.map(place => entries[place]));
  return images.map(image => [
    entries.map((entry, place) => image[orders[0].indexOf(place)] ?? entry),
    all(...images.map(other => not(picks === 'least' ? isBefore(other, image) : isBefore(image, other)))),
  ]);
}

/** Reads terms as src/pattern/evaluate.ts does. Where that has no result, this has a requirement. */
class TermReader {
  private readonly run: Execution;

  constructor(run: Execution) {
    this.run = run;
  }

  defined(value: Expression, least = 0n): Expression {
    if (!isTest(value)) this.run.require(atMost(least, value), phrase`the formula may be undefined`);
    return value;
  }

  read(term: Term, variables: Variables): Expression {
    const [part, { run }] = [(inner: Term): Expression => this.read(inner, variables), this];
    return run.counted(() => {
      switch (term.kind) {
        case 'number':
        case 'truth':
          return term.value;
        case 'variable':
          return variables.get(term.name) ?? refuse(phrase`the formula`);
        case 'binary':
          if (term.operator === '&&')
            return this.choice(
              asTest(part(term.left)),
              () => part(term.right),
              () => false,
            );
          if (term.operator === '||')
            return this.choice(
              asTest(part(term.left)),
              () => true,
              () => part(term.right),
            );
          return this.binary(term.operator, asInteger(part(term.left)), asInteger(part(term.right)));
        case 'not':
          return not(asTest(part(term.test)));
        case 'choice':
          return this.choice(
            asTest(part(term.test)),
            () => part(term.yes),
            () => part(term.no),
          );
        case 'lookup': {
          const index = this.defined(part(term.index));
          this.defined(minus(BigInt(term.table.length - 1), index));
          return entryOf(term.table.map(BigInt), index);
        }
        case 'among':
          return any(...term.members.map(own => equal(part(term.item), BigInt(own))));
        case 'call': {
          const [{ callee }, inputs] = [term, term.inputs.map(input => this.defined(asInteger(part(input))))];
          if (callee.kind === 'native') refuse(phrase`a formula on primes`);
          return callee.kind === 'formula' ? this.ofHeap(callee, inputs[0]) : this.routine(callee, inputs);
        }
        case 'fold':
          return refuse(phrase`a formula on lists`);
      }
    });
  }

  private choice(test: Expression, yes: () => Expression, no: () => Expression): Expression {
    const [first, second] = [this.run.where(test, yes), this.run.where(not(test), no)];
    return first === undefined || second === undefined ? (first ?? second ?? 0n) : chosen(test, first, second);
  }

  private binary(operator: Operator, x: Expression, y: Expression): Expression {
    switch (operator) {
      case '+':
        return plus(x, y);
      case '-':
        return minus(x, y);
      case '*':
        return times(x, y);
      case '/':
      case '%':
        return (operator === '/' ? div : mod)(this.defined(x), this.defined(y, 1n));
      case '<<':
        this.defined(minus(BigInt(MOST_TURNS), this.defined(y)));
        return times(
          x,
          entryOf(
            Array.from({ length: MOST_TURNS + 1 }, (_, places) => 1n << BigInt(places)),
            y,
          ),
        );
      case '==':
      case '!=':
        return operator === '==' ? equal(x, y) : not(equal(x, y));
      case '<':
      case '>':
        return operator === '<' ? less(x, y) : less(y, x);
      default:
        return bitwise(operator === '^' ? 'xor' : operator === '&' ? 'and' : 'or', x, y);
    }
  }

  private routine(
    { parameters = ['n'], cases = [], start = [], loop, result }: Routine,
    inputs: readonly Expression[],
  ): Expression {
    const given = new Map(parameters.map((name, i) => [name, inputs[i]]));
    const after = (assignments: Routine['start'] = [], before: Variables): Variables =>
      assignments.reduce((own, [name, value]) => new Map(own).set(name, this.read(value, own)), before);
    const from = (variables: Variables, turns: number): Expression => {
      const next = (): Expression =>
        turns < 2 * MOST_TURNS
          ? from(after(loop?.step, variables), turns + 1)
          : this.run.cutShort(phrase`the formula has a loop that is followed only so far`);
      return this.choice(loop ? asTest(this.read(loop.test, variables)) : false, next, () =>
        this.read(result, variables),
      );
    };
    const fromCase = ([first, ...others]: typeof cases): Expression =>
      first
        ? this.choice(
            asTest(this.read(first[0], given)),
            () => this.read(first[1], given),
            () => fromCase(others),
          )
        : from(after(start, given), 0);
    return fromCase(cases);
  }

  /** A recurrence is followed for all its clauses at once, since each refers to one heap at most. */
  ofHeap(formula: Formula, n: Expression, depth = 0): Expression {
    const [{ clauses, exceptions, of }, modulus] = [formula, BigInt(formula.modulus)];
    const variables = new Map([
      ['n', n],
      ['q', div(n, modulus)],
    ]);
    const byClause = (read: (clause: Formula['clauses'][number]) => Expression): Expression =>
      entryOf(
        clauses.map(
          (clause, residue) => this.run.where(equal(mod(n, modulus), BigInt(residue)), () => read(clause)) ?? 0n,
        ),
        mod(n, modulus),
      );
    const general = (): Expression => {
      const isBase = ({ from, unless }: Formula['clauses'][number]): Expression =>
        !from || (unless !== undefined && asTest(this.read(unless.test, variables)));
      const refers = not(asTest(byClause(isBase)));
      const referred = (): Expression => {
        if (depth > MOST_TURNS) this.run.cutShort(phrase`the formula has a loop that is followed only so far`);
        const next = this.defined(byClause(({ from }) => (from ? this.read(from, variables) : 0n)));
        this.defined(minus(n, next), 1n);
        return this.ofHeap(formula, next, depth + 1);
      };
      const withValue = new Map(variables).set('g', this.run.where(refers, referred) ?? 0n);
      return this.defined(
        byClause(clause =>
          this.choice(
            clause.unless ? isBase(clause) : false,
            () => this.read(clause.unless?.term as Term, variables),
            () => this.read(clause.term, withValue),
          ),
        ),
      );
    };
    const listed = [...exceptions].map(
      ([heap, value]) => [equal(n, BigInt(heap)), of === 'values' ? BigInt(value) : value === 1] as const,
    );
    const usual = this.run.where(not(any(...listed.map(([isAt]) => isAt))), general) ?? 0n;
    return listed.reduce((rest: Expression, [isAt, value]) => chosen(isAt, value, rest), usual);
  }

  /** Reads a formula at the form that the arrangement picks. With one step it is read at each, which the solver finds easier. */
  private arranged(
    position: readonly Expression[],
    arrangement: Arrangement | undefined,
    read: (entries: readonly Expression[]) => Expression,
  ): Expression {
    if (!arrangement) return read(position);
    const { steps, picks } = arrangement;
    const picked = (forms: readonly (readonly [Expression, Expression])[]): Expression =>
      forms.every(([own]) => isTest(own))
        ? any(...forms.map(([own, isPicked]) => all(own, isPicked)))
        : forms.reduce((rest: Expression, [own, isPicked]) => chosen(isPicked, own, rest), forms[0][0]);
    if (steps.length === 1)
      return picked(
        formsOf(position, steps[0], picks).map(([form, isPicked]) => [
          this.run.where(isPicked, () => read(form)) ?? false,
          isPicked,
        ]),
      );
    const after = (entries: readonly Expression[], orders: (typeof steps)[number]): Expression[] =>
      entries.map((_, i) => picked(formsOf(entries, orders, picks).map(([form, isPicked]) => [form[i], isPicked])));
    return read(steps.reduce(after, position));
  }

  ofPosition(
    formula: PositionFormula,
    parameters: readonly Expression[],
    position: readonly Expression[],
    term: Term = formula.term,
  ): Expression {
    const { of, exceptions, arrangement } = formula;
    const named = (entries: readonly Expression[]): Variables =>
      new Map(variablesOf(formula).map((name, i) => [name, [...parameters, ...entries][i]]));
    if (term !== formula.term) return this.read(term, named(position));
    const listed = exceptions.map(
      row =>
        [
          all(...[...parameters, ...position].map((entry, i) => equal(entry, BigInt(row[i])))),
          BigInt(row[row.length - 1]),
        ] as const,
    );
    const usual =
      this.run.where(not(any(...listed.map(([isAt]) => isAt))), () =>
        this.arranged(position, arrangement, entries => this.defined(this.read(term, named(entries)))),
      ) ?? 0n;
    return listed.reduceRight(
      (rest: Expression, [isAt, value]) => chosen(isAt, of === 'values' ? value : value === 1n, rest),
      usual,
    );
  }
}

export function formulaClaim(formula: AnyFormula): Claim {
  return {
    of: formula.of,
    read(varied, run) {
      const [reader, asResult] = [new TermReader(run), formula.of === 'values' ? asInteger : asTest];
      const parameters =
        formula.kind === 'position' ? formula.parameters.map(name => varied.get(name) as Variable) : [];
      const read = (work: () => Expression): Expression =>
        run.in(
          (): Place => ({}),
          () => run.where(true, work),
        ) ?? 0n;
      return {
        at: position =>
          asResult(
            read(() =>
              formula.kind === 'formula'
                ? reader.ofHeap(formula, position[0])
                : reader.ofPosition(formula, parameters, position),
            ),
          ),
        isInScope: position =>
          formula.kind === 'formula' ||
          !formula.scope ||
          asTest(read(() => reader.ofPosition(formula, parameters, position, formula.scope))),
      };
    },
  };
}
