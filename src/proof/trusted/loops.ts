// Loops on symbols. A counting loop is run once, for any of its turns. Any other is unrolled, and required to end in time.
import type { AnyNode, ForStatement, Statement, WhileStatement } from 'acorn';
import { greatest, least } from '../../core/enumerate.js';
import { phrase } from '../../core/phrase.js';
import { nodesOf } from '../../rules/source/tree.js';
import type { Execution } from './execution.js';
import {
  all,
  any,
  atMost,
  conjunctsOf,
  div,
  type Expression,
  equal,
  isCompound,
  larger,
  less,
  linearOf,
  mentions,
  minus,
  mod,
  not,
  plus,
  rangeOf,
  substituted,
  times,
  USUAL_SIZE,
  type Variable,
} from './logic.js';
import { binary, truthOf, wholeOf } from './operators.js';
import {
  type Cell,
  type Counter,
  integer,
  NotUnderstood,
  opaque,
  refuse,
  type Scope,
  type Value,
  type Whole,
} from './values.js';

type Loop = ForStatement | WhileStatement;

/** What a loop needs of the interpreter. */
export interface Body {
  readonly run: Execution;
  evaluate(node: AnyNode, scope: Scope): Value;
  cellOf(name: string, scope: Scope): Cell;
  /** Runs one turn, and gives the guard under which it breaks. The run goes on under that of the next turn. */
  turn(statements: readonly Statement[], scope: Scope): Expression;
}

/** A loop whose end is not known is unrolled so far, which halves any word. */
export const MOST_TURNS = 66;
const MOST_KNOWN_TURNS = 2048;
/** A counting loop with so few turns is unrolled; with up to the second number, if it assigns or indexes. */
const [FEW_TURNS, SOME_TURNS] = [5n, 256n];

/** `name += step` or `name -= step` ends each turn; without a `step`, it is 1. */
interface Stepping {
  readonly name: string;
  readonly sign: bigint;
  readonly step: AnyNode | undefined;
  readonly statements: readonly Statement[];
}

function steppingOf(loop: Loop): Stepping | undefined {
  const statements =
    loop.type === 'WhileStatement' && loop.body.type === 'BlockStatement' ? loop.body.body : [loop.body];
  const last = statements.at(-1);
  const update = loop.type === 'ForStatement' ? loop.update : last?.type === 'ExpressionStatement' && last.expression;
  if (!update || (update.type !== 'UpdateExpression' && update.type !== 'AssignmentExpression')) return undefined;
  const [target, step] = update.type === 'UpdateExpression' ? [update.argument] : [update.left, update.right];
  if (target.type !== 'Identifier' || !['++', '--', '+=', '-='].includes(update.operator)) return undefined;
  const stepping = { name: target.name, sign: update.operator[0] === '+' ? 1n : -1n, step };
  if (loop.type === 'ForStatement') return { ...stepping, statements };
  // The last statement must be reached, and mean by its names what the test does.
  const names = nodesOf(update).flatMap(node => (node.type === 'Identifier' ? [node.name] : []));
  const declares = (node: AnyNode): boolean =>
    node.type.endsWith('Declaration') &&
    nodesOf(
      node.type === 'VariableDeclaration'
        ? { ...node, declarations: node.declarations.map(own => ({ ...own, init: null })) }
        : node,
    ).some(own => own.type === 'Identifier' && names.includes(own.name));
  const isPlain = !statements.some(declares) && !nodesOf(loop.body).some(({ type }) => type === 'ContinueStatement');
  return isPlain ? { ...stepping, statements: statements.slice(0, -1) } : undefined;
}

/**
 * The parts of a test that is linear in the variable. `limits` bound sign·variable from above. The `others` can only
 * become true as the loop goes on, so they hold at every turn if they do at the first. Undefined for any other test.
 */
function limitsOf(
  test: Expression,
  variable: Variable,
  sign: bigint,
): { limits: Expression[]; others: Expression } | undefined {
  const [limits, others]: Expression[][] = [[], []];
  for (const given of conjunctsOf(test)) {
    const inner = isCompound(given) && given.operator === 'not' ? given.operands[0] : given;
    if (!isCompound(inner) || !mentions(inner, variable)) others.push(given);
    else {
      if (inner.operator !== 'isNatural') return undefined;
      const natural = inner === given ? inner.operands[0] : minus(-1n, inner.operands[0]);
      const [factor = 0n] = linearOf(natural).terms.find(([, term]) => term === variable) ?? [];
      const rest = minus(natural, times(variable, factor));
      if (mentions(rest, variable)) return undefined;
      if (factor * sign < 0n) limits.push(div(rest, -factor * sign));
      else others.push(given);
    }
  }
  return { limits, others: all(...others) };
}

const assignsOrIndexes = ({ statements }: Stepping): boolean =>
  statements
    .flatMap(nodesOf)
    .some(node => node.type === 'AssignmentExpression' || (node.type === 'MemberExpression' && node.computed));

class CountingLoop {
  private readonly body: Body;
  private readonly stepping: Stepping;
  private readonly scope: Scope;
  private readonly from: Whole;

  constructor(body: Body, stepping: Stepping, scope: Scope, from: Whole) {
    this.body = body;
    this.stepping = stepping;
    this.scope = scope;
    this.from = from;
  }

  /** False if the loop is to be unrolled. Nothing has then been done. */
  run(loop: Loop): boolean {
    const { body, stepping, from } = this;
    const [{ run }, { sign }, start] = [body, stepping, rangeOf(from.value)];
    // The step and the test are read at every turn, so the loop begins before them.
    const [began, stride] = [run.now(), this.stride()];
    const ends = (last: bigint | undefined): { least?: bigint; most?: bigint } =>
      sign > 0n ? { least: start.least, most: last } : { most: start.most, least: last && -last };
    // The test is read at a variable of its own, since it is also made one step past the last turn.
    const tried = this.counter(
      run.fresh(stepping.name, { ...ends(undefined), size: greatest(start.size, USUAL_SIZE) }),
      stride,
    );
    const test = this.testAt(tried, loop.test);
    const parts = test !== undefined && test !== false && limitsOf(test, tried.variable, sign);
    const first = times(from.value, sign);
    const counts = (parts ? parts.limits : []).map(limit => div(minus(limit, first), stride));
    if (
      !parts ||
      counts.some(count => typeof count === 'bigint' && count < (assignsOrIndexes(stepping) ? SOME_TURNS : FEW_TURNS))
    )
      return false;
    const { limits } = parts;
    tried.test = all(
      run.guard,
      this.isTurn(tried.variable, stride),
      ...limits.map(limit => atMost(times(tried.variable, sign), larger(plus(limit, stride), first))),
    );
    run.require(less(0n, stride), phrase`the step of a loop may be 0 or less`);

    const ranges = limits.map(rangeOf);
    const lasts = ranges.flatMap(({ most }) => most ?? []);
    const size = greatest(start.size, ranges.length > 0 ? ranges.map(range => range.size).reduce(least) : USUAL_SIZE);
    const last = lasts.length > 0 ? lasts.reduce(least) : undefined;
    const counter = this.counter(run.fresh(stepping.name, { ...ends(last), size }), stride);
    const { variable } = counter;
    const at = (item: Expression, own: Variable, value: Expression): Expression =>
      substituted(item, new Map([[own, value]]));
    const isReached = all(
      run.guard,
      this.isTurn(variable, stride),
      at(parts.others, tried.variable, from.value),
      ...limits.map(limit => atMost(times(variable, sign), limit)),
    );
    // Until its breaks are known, the body is taken to be run at every turn.
    counter.test = isReached;
    const goesOn = not(
      run.inRegion('loop', [counter], () => body.turn(stepping.statements, this.scopeWith(variable)), began),
    );
    const breaks = limitsOf(goesOn, variable, sign) ?? refuse(phrase`this way to leave a loop`);
    if (limits.length + breaks.limits.length === 0) refuse(phrase`a loop that may not end`);
    const wentOn = all(at(goesOn, variable, from.value), at(goesOn, variable, minus(variable, counter.step)));
    counter.test = all(isReached, any(equal(variable, from.value), wentOn));
    return true;
  }

  private stride(): Expression {
    const [{ run, evaluate }, { step }] = [this.body, this.stepping];
    if (!step) return 1n;
    const value = run.inRegion('sealed', [], () => wholeOf(run, evaluate(step, this.scope)));
    binary(run, '+', this.from, value);
    return value.value;
  }

  private counter(variable: Variable, stride: Expression): Counter {
    return { variable, from: this.from.value, step: times(stride, this.stepping.sign), test: false };
  }

  private isTurn(variable: Variable, stride: Expression): Expression {
    const distance = times(minus(variable, this.from.value), this.stepping.sign);
    return all(atMost(0n, distance), equal(mod(distance, stride), 0n));
  }

  private scopeWith(variable: Variable): Scope {
    return {
      cells: new Map([[this.stepping.name, this.body.run.cell(integer(variable, this.from.type), true)]]),
      outer: this.scope,
    };
  }

  private testAt(counter: Counter, test: AnyNode | null | undefined): Expression | undefined {
    const { run, evaluate } = this.body;
    try {
      return (
        !test || run.inRegion('sealed', [counter], () => truthOf(run, evaluate(test, this.scopeWith(counter.variable))))
      );
    } catch (error) {
      if (error instanceof NotUnderstood) return undefined;
      throw error;
    }
  }
}

function runCounting(body: Body, loop: Loop, scope: Scope): boolean {
  const [{ run }, stepping] = [body, steppingOf(loop)];
  const cell = stepping && body.cellOf(stepping.name, scope);
  const from = cell && run.read(cell);
  if (!stepping || !cell || cell.isConstant || from?.kind !== 'integer' || from.type === 'mixed') return false;
  run.write(cell, opaque(phrase`the counter of a loop, outside its body`));
  if (new CountingLoop(body, stepping, scope, from).run(loop)) return true;
  run.write(cell, from);
  return false;
}

/** `scope` has what the head of a `for` declares. It gives the guard under which the loop is left by its end or a `break`. */
export function runLoop(body: Body, loop: Loop, given: Scope): Expression {
  const [{ run }, exits] = [body, [] as Expression[]];
  const before = run.guard;
  if (runCounting(body, loop, given)) return before;
  for (let [scope, turns] = [given, 0]; run.guard !== false; turns++) {
    const test = !loop.test || truthOf(run, body.evaluate(loop.test, scope));
    exits.push(all(run.guard, not(test)));
    run.guard = all(run.guard, test);
    if (turns >= (run.guard === before ? MOST_KNOWN_TURNS : MOST_TURNS)) {
      run.where(true, () =>
        run.cutShort(phrase`a loop that does not count by a fixed step to a limit is followed for only ${turns} turns`),
      );
      break;
    }
    exits.push(body.turn([loop.body], scope));
    if (run.guard === false) break;
    // Each turn has its own copy of the variables of the head.
    scope = {
      ...scope,
      cells: new Map([...scope.cells].map(([name, cell]) => [name, run.cell(run.read(cell), cell.isConstant)])),
    };
    if (loop.type === 'ForStatement' && loop.update) body.evaluate(loop.update, scope);
  }
  return any(...exits);
}
