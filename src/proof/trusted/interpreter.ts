// Runs a rule's statements and expressions on symbols. Whatever is not listed here is not understood.
import type * as Syntax from 'acorn';
import { phrase } from '../../core/phrase.js';
import { boundBy, isFunction, memberName, nameOf, nodesOf } from '../../rules/source/tree.js';
import type { FunctionNode } from '../../search/user-rule.js';
import { callBuiltin, callMethod, GLOBALS, member, placeIn, spread, withEntry } from './builtins.js';
import type { Execution } from './execution.js';
import { any, type Expression, not } from './logic.js';
import { MOST_TURNS, runLoop } from './loops.js';
import { binary, truthOf, unary, wholeOf } from './operators.js';
import {
  boolean,
  type Cell,
  integer,
  isPlain,
  type List,
  merged,
  opaque,
  refuse,
  refuseValue,
  type Scope,
  UNDEFINED,
  type Value,
} from './values.js';

type Node = Syntax.AnyNode;

/** Where a jump leads, and the guards under which it has been made. */
interface Exit {
  readonly depth: number;
  readonly guards: Expression[];
}

/** One call of a function. */
interface Frame {
  readonly returns: Exit & { readonly values: Value[] };
  readonly yields?: (value: Value) => void;
  loop?: { readonly breaks: Exit; readonly continues: Exit } | undefined;
}

/** Where a value can be read and written. */
interface Reference {
  get(): Value;
  set(value: Value): void;
}

export const scopeIn = (outer?: Scope): Scope => ({ cells: new Map(), outer });

/** The names that `var` declares in a function or a module. */
function varsIn(body: Node): string[] {
  const nodes = nodesOf(body);
  const inner = new Set(nodes.filter(isFunction).flatMap(nodesOf));
  const declarations = nodes
    .filter(node => !inner.has(node))
    .flatMap(node => (node.type === 'VariableDeclaration' && node.kind === 'var' ? node.declarations : []));
  return declarations.flatMap(({ id }) => boundBy(id)).map(({ name }) => name);
}

function constantOf({ value }: Syntax.Literal): Value {
  if (typeof value === 'bigint') return integer(value, 'bigint');
  if (typeof value === 'boolean') return boolean(value);
  if (typeof value === 'string' || value === null) return { kind: 'constant', value };
  return Number.isInteger(value) ? integer(BigInt(value as number)) : opaque(phrase`the constant ${String(value)}`);
}

function freeze(root: Value): void {
  const values = new Set([root]);
  for (const value of values) {
    if (value.kind === 'list') {
      value.isFrozen = true;
      for (const item of value.items) values.add(item.value);
    } else if (value.kind === 'record') for (const field of value.fields.values()) values.add(field);
    else if (value.kind === 'either') values.add(value.yes).add(value.no);
  }
}

export class Interpreter {
  readonly run: Execution;
  private readonly text: string;
  private readonly frames: Frame[] = [];
  private readonly vars = new Map<Node, string[]>();

  constructor(run: Execution, text: string) {
    this.run = run;
    this.text = text;
  }

  /** With `isOutermost`, a generator's caller is nimber, which copies each item as it comes. */
  readonly call = (given: Value, inputs: readonly Value[], isOutermost = false): Value =>
    this.run.each(given, callee => {
      if (callee.kind === 'builtin') return callBuiltin(this, callee.name, inputs);
      if (callee.kind !== 'function') refuseValue(callee, phrase`a function`);
      if (callee.node.async) refuse(phrase`an async function`);
      if (this.frames.length > MOST_TURNS)
        this.run.cutShort(phrase`recursion is followed to a depth of only ${MOST_TURNS}`);
      return callee.node.generator ? this.generate(callee, inputs, isOutermost) : this.invoke(callee, inputs);
    });

  /** A generator is run to its end at once. That makes no difference, since nothing that it touches may change. */
  private generate(callee: Extract<Value, { kind: 'function' }>, inputs: readonly Value[], isOutermost: boolean): List {
    const { run } = this;
    const list = run.list([], 'iterator');
    const yields = (value: Value): void => {
      if (!isOutermost) freeze(value);
      run.collect(list, isOutermost ? run.copy(value) : value);
    };
    const work = (): Value =>
      run.each(this.invoke(callee, inputs, yields), result =>
        result === UNDEFINED || (result.kind === 'list' && result.items.length === 0)
          ? UNDEFINED
          : refuse(phrase`a generator's own result`),
      );
    if (isOutermost) work();
    else run.inRegion('generator', [], work);
    return list;
  }

  private invoke(
    { node, scope: outer }: Extract<Value, { kind: 'function' }>,
    inputs: readonly Value[],
    yields?: Frame['yields'],
  ): Value {
    const [{ run }, scope] = [this, scopeIn(outer)];
    const [before, returns] = [run.guard, { depth: run.depth, guards: [], values: [] }];
    this.frames.push({ returns, yields });
    try {
      this.reserve(node.params.flatMap(boundBy), scope);
      run.at(node, () => this.bindEntries(node.params, run.list(inputs), scope, 'let'));
      if (node.body.type !== 'BlockStatement') return this.evaluate(node.body, scope);
      this.declareVars(node.body, scope);
      this.block(node.body.body, scope);
      const last = run.guard === false ? (returns.values.pop() ?? UNDEFINED) : UNDEFINED;
      return returns.values.reduceRight((rest: Value, value, i) => merged(returns.guards[i], value, rest), last);
    } finally {
      this.frames.pop();
      run.guard = before;
    }
  }

  declareVars(body: Node, scope: Scope): void {
    this.vars.set(body, this.vars.get(body) ?? varsIn(body));
    for (const name of this.vars.get(body) as string[])
      if (!scope.cells.has(name)) scope.cells.set(name, this.run.cell(UNDEFINED, false));
  }

  private reserve(names: readonly Syntax.Identifier[], scope: Scope): void {
    for (const { name } of names)
      scope.cells.set(name, this.run.cell(opaque(phrase`${name} before its declaration`), true));
  }

  /** A name is in scope in its whole block, and a function is ready from the start. */
  hoist(statements: readonly Node[], scope: Scope): void {
    for (const node of statements) {
      if (node.type === 'VariableDeclaration' && node.kind !== 'var')
        this.reserve(
          node.declarations.flatMap(({ id }) => boundBy(id)),
          scope,
        );
      if (node.type === 'ClassDeclaration' && node.id) this.reserve([node.id], scope);
      if (node.type === 'FunctionDeclaration' && node.id)
        scope.cells.set(node.id.name, this.run.cell({ kind: 'function', node, scope }, true));
    }
  }

  private block(statements: readonly Syntax.Statement[], outer: Scope): void {
    const scope = scopeIn(outer);
    this.hoist(statements, scope);
    for (const statement of statements) if (this.run.guard !== false) this.execute(statement, scope);
  }

  private get frame(): Frame {
    return this.frames.at(-1) ?? refuse(phrase`a statement outside any function`);
  }

  private jump(exit: Exit | undefined): void {
    if (exit?.depth !== this.run.depth) refuse(phrase`this way to leave a loop`);
    exit.guards.push(this.run.guard);
    this.run.guard = false;
  }

  readonly turn = (statements: readonly Syntax.Statement[], scope: Scope): Expression => {
    const { run, frame } = this;
    const [outer, before, returned] = [frame.loop, run.guard, frame.returns.guards.length];
    const [breaks, continues] = [0, 1].map((): Exit => ({ depth: run.depth, guards: [] }));
    frame.loop = { breaks, continues };
    try {
      this.block(statements, scope);
    } finally {
      frame.loop = outer;
    }
    run.guard =
      breaks.guards.length === 0 && frame.returns.guards.length === returned
        ? before
        : any(run.guard, ...continues.guards);
    return any(...breaks.guards);
  };

  private loop(node: Syntax.ForStatement | Syntax.WhileStatement | Syntax.ForOfStatement, outer: Scope): void {
    const [{ run, frame }, scope] = [this, scopeIn(outer)];
    const [before, returned] = [run.guard, frame.returns.guards.length];
    if (node.type === 'ForStatement' && node.init) {
      this.hoist([node.init], scope);
      if (node.init.type === 'VariableDeclaration') this.execute(node.init, scope);
      else this.evaluate(node.init, scope);
    }
    const after = node.type === 'ForOfStatement' ? this.forOf(node, scope) : runLoop(this, node, scope);
    run.guard = frame.returns.guards.length === returned ? before : after;
  }

  private forOf({ left, right, body, await: isAsync }: Syntax.ForOfStatement, outer: Scope): Expression {
    const [{ run }, breaks] = [this, [] as Expression[]];
    const { depth } = run;
    if (left.type !== 'VariableDeclaration' || isAsync) refuse(phrase`a loop that declares no variable`);
    this.hoist([left], outer);
    run.forEach(this.evaluate(right, outer), value => {
      const scope = scopeIn(outer);
      this.bind(left.declarations[0].id, value, scope, left.kind);
      breaks.push(this.turn([body], scope));
      if (run.depth > depth && breaks.pop() !== false) refuse(phrase`this way to leave a loop`);
    });
    return any(run.guard, ...breaks);
  }

  execute(node: Node, scope: Scope): void {
    this.run.at(node, () => this.statement(node, scope));
  }

  private statement(node: Node, scope: Scope): unknown {
    const { run } = this;
    switch (node.type) {
      case 'EmptyStatement':
      case 'FunctionDeclaration':
        return undefined;
      case 'BlockStatement':
        return this.block(node.body, scope);
      case 'ExpressionStatement':
        return this.evaluate(node.expression, scope);
      case 'VariableDeclaration':
        for (const { id, init } of node.declarations) {
          if (init || node.kind !== 'var')
            this.bind(id, init ? this.evaluate(init, scope) : UNDEFINED, scope, node.kind);
        }
        return undefined;
      case 'IfStatement': {
        const [test, { alternate }] = [truthOf(run, this.evaluate(node.test, scope)), node];
        run.where(test, () => this.execute(node.consequent, scope));
        return alternate && run.where(not(test), () => this.execute(alternate, scope));
      }
      case 'ForStatement':
      case 'WhileStatement':
      case 'ForOfStatement':
        return this.loop(node, scope);
      case 'ReturnStatement': {
        const [value, { returns }] = [node.argument ? this.evaluate(node.argument, scope) : UNDEFINED, this.frame];
        this.jump(returns);
        return returns.values.push(value);
      }
      case 'BreakStatement':
      case 'ContinueStatement':
        return this.jump(
          node.label ? undefined : this.frame.loop?.[node.type === 'BreakStatement' ? 'breaks' : 'continues'],
        );
      default:
        return this.refuseNode(node);
    }
  }

  private refuseNode({ start, end }: Node): never {
    const [line] = this.text.slice(start, end).split('\n');
    return refuse(phrase`\`${line.length > 40 ? `${line.slice(0, 39)}…` : line}\``);
  }

  private find(name: string, given: Scope): Cell | undefined {
    for (let scope: Scope | undefined = given; scope; scope = scope.outer)
      if (scope.cells.has(name)) return scope.cells.get(name);
    return undefined;
  }

  readonly cellOf = (name: string, scope: Scope): Cell =>
    this.find(name, scope) ?? refuse(phrase`the name ${name}, from outside the rule,`);

  private named(name: string, scope: Scope): Value {
    if (this.find(name, scope) || !(name === 'undefined' || GLOBALS.includes(name)))
      return this.run.read(this.cellOf(name, scope));
    return name === 'undefined' ? UNDEFINED : { kind: 'builtin', name };
  }

  private keyOf(node: Syntax.MemberExpression, scope: Scope): string | Value {
    return memberName(node) ?? (node.computed ? this.evaluate(node.property, scope) : this.refuseNode(node));
  }

  private reference(node: Node, scope: Scope): Reference {
    const { run } = this;
    if (node.type === 'Identifier') {
      const cell = this.cellOf(node.name, scope);
      return cell.isConstant
        ? refuse(phrase`a change to ${node.name}`)
        : { get: () => run.read(cell), set: value => run.write(cell, value) };
    }
    if (node.type !== 'MemberExpression') return this.refuseNode(node);
    const [list, key] = [this.evaluate(node.object, scope), this.keyOf(node, scope)];
    if (list.kind !== 'list' || typeof key === 'string') return refuse(phrase`a change to a field`);
    const place = placeIn(run, wholeOf(run, key).value, run.entriesOf(list).length);
    return {
      get: () => member(run, list, key),
      set: value => run.rewrite(list, withEntry(run.entriesOf(list), place, value)),
    };
  }

  /** Gives the names of a pattern their values. `var` assigns to names that exist. */
  private bind(pattern: Syntax.Pattern, value: Value, scope: Scope, kind: Syntax.VariableDeclaration['kind']): void {
    const { run } = this;
    if (pattern.type === 'Identifier' && kind !== 'var') scope.cells.set(pattern.name, run.cell(value, kind !== 'let'));
    else if (pattern.type === 'ArrayPattern') this.bindEntries(pattern.elements, value, scope, kind);
    else if (pattern.type === 'AssignmentPattern') {
      const given = (one: Value): Value =>
        one.kind === 'opaque'
          ? refuse(one.what)
          : one.kind === 'constant' && one.value === undefined
            ? this.evaluate(pattern.right, scope)
            : one;
      this.bind(pattern.left, run.each(value, given), scope, kind);
    } else if (pattern.type === 'ObjectPattern') {
      run.each(value, one =>
        one.kind === 'record' || one.kind === 'builtin' || one.kind === 'list'
          ? UNDEFINED
          : refuseValue(one, phrase`an object`),
      );
      for (const item of pattern.properties) {
        if (item.type !== 'Property' || item.computed) this.refuseNode(item);
        this.bind(item.value, member(run, value, nameOf(item.key) ?? this.refuseNode(item)), scope, kind);
      }
    } else this.reference(pattern, scope).set(value);
  }

  private bindEntries(
    patterns: readonly (Syntax.Pattern | null)[],
    list: Value,
    scope: Scope,
    kind: Syntax.VariableDeclaration['kind'],
  ): void {
    const { run } = this;
    for (const [i, pattern] of patterns.entries()) {
      const isRest = pattern?.type === 'RestElement';
      const value = run.each(list, one =>
        isRest ? run.list(run.entriesOf(one).slice(i)) : (run.entriesOf(one)[i] ?? UNDEFINED),
      );
      if (pattern) this.bind(isRest ? pattern.argument : pattern, value, scope, kind);
    }
  }

  private listOf(nodes: readonly (Node | null)[], scope: Scope): List {
    const [{ run }, list] = [this, this.run.list()];
    for (const node of nodes) {
      if (node?.type === 'SpreadElement') spread(run, this.evaluate(node.argument, scope), list);
      else run.collect(list, node ? this.evaluate(node, scope) : refuse(phrase`a hole in an array`));
    }
    return list;
  }

  private callAt({ callee, arguments: given }: Syntax.CallExpression | Syntax.NewExpression, scope: Scope): Value {
    const { run } = this;
    if (callee.type !== 'MemberExpression')
      return this.call(this.evaluate(callee, scope), run.entriesOf(this.listOf(given, scope)));
    const [owner, key] = [this.evaluate(callee.object, scope), this.keyOf(callee, scope)];
    const inputs = this.listOf(given, scope);
    return run.each(owner, object => {
      if (object.kind !== 'list' || typeof key !== 'string')
        return this.call(member(run, object, key), run.entriesOf(inputs));
      if (key !== 'push' || inputs.items.every(isPlain)) return callMethod(this, object, key, run.entriesOf(inputs));
      run.forEach(inputs, value => callMethod(this, object, key, [value]));
      return opaque(phrase`the result of ${key}`);
    });
  }

  private logical({ operator, left, right }: Syntax.LogicalExpression, scope: Scope): Value {
    const [{ run }, first] = [this, this.evaluate(left, scope)];
    const keeps = operator === '??' ? truthOf(run, binary(run, '!=', first, UNDEFINED)) : truthOf(run, first);
    const kept = (): Value => (first.kind === 'boolean' && operator !== '??' ? boolean(operator === '||') : first);
    return run.branch(operator === '&&' ? not(keeps) : keeps, kept, () => this.evaluate(right, scope));
  }

  private assigned({ operator, left, right }: Syntax.AssignmentExpression, scope: Scope): Value {
    const target =
      left.type === 'Identifier' || left.type === 'MemberExpression' ? this.reference(left, scope) : undefined;
    const value =
      target && operator !== '='
        ? binary(this.run, operator.slice(0, -1), target.get(), this.evaluate(right, scope))
        : this.evaluate(right, scope);
    if (target) target.set(value);
    else this.bind(left, value, scope, 'var');
    return value;
  }

  private yielded({ argument, delegate }: Syntax.YieldExpression, scope: Scope): Value {
    const [value, { yields }] = [argument ? this.evaluate(argument, scope) : UNDEFINED, this.frame];
    if (!yields || this.run.isSealedSince(this.frame.returns.depth)) refuse(phrase`this place for a yield`);
    if (delegate) this.run.forEach(value, yields);
    else yields(value);
    return opaque(phrase`the result of ${'yield'}`);
  }

  readonly evaluate = (node: Node, scope: Scope): Value => this.run.at(node, () => this.expression(node, scope));

  private expression(node: Node, scope: Scope): Value {
    const { run, evaluate } = this;
    switch (node.type) {
      case 'Literal':
        return node.regex ? this.refuseNode(node) : constantOf(node);
      case 'Identifier':
        return this.named(node.name, scope);
      case 'ArrayExpression':
        return this.listOf(node.elements, scope);
      case 'ObjectExpression': {
        const fields = node.properties.map((item): [string, Value] => {
          const name = item.type === 'Property' && item.kind === 'init' && !item.computed && nameOf(item.key);
          return name && !(name in {}) ? [name, evaluate(item.value, scope)] : this.refuseNode(item);
        });
        return { kind: 'record', fields: new Map(fields) };
      }
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
        return this.closure(node, scope);
      case 'MemberExpression':
        return member(run, evaluate(node.object, scope), this.keyOf(node, scope));
      case 'CallExpression':
        return this.callAt(node, scope);
      case 'NewExpression': {
        const callee = evaluate(node.callee, scope);
        return callee.kind === 'builtin' && callee.name === 'Array' ? this.callAt(node, scope) : this.refuseNode(node);
      }
      case 'UnaryExpression':
        return ['!', '-', '+', '~'].includes(node.operator)
          ? unary(run, node.operator, evaluate(node.argument, scope))
          : this.refuseNode(node);
      case 'UpdateExpression': {
        const target = this.reference(node.argument, scope);
        const before = wholeOf(run, target.get());
        const after = unary(run, node.operator, before);
        target.set(after);
        return node.prefix ? after : before;
      }
      case 'BinaryExpression':
        return binary(run, node.operator, evaluate(node.left, scope), evaluate(node.right, scope));
      case 'LogicalExpression':
        return this.logical(node, scope);
      case 'ConditionalExpression':
        return run.branch(
          truthOf(run, evaluate(node.test, scope)),
          () => evaluate(node.consequent, scope),
          () => evaluate(node.alternate, scope),
        );
      case 'AssignmentExpression':
        return this.assigned(node, scope);
      case 'SequenceExpression':
        return node.expressions.map(item => evaluate(item, scope))[node.expressions.length - 1];
      case 'YieldExpression':
        return this.yielded(node, scope);
      default:
        return this.refuseNode(node);
    }
  }

  /** A function with a name can call itself by it. */
  closure(node: FunctionNode, outer: Scope): Value {
    const scope = scopeIn(outer);
    const value: Value = { kind: 'function', node, scope };
    if (node.id) scope.cells.set(node.id.name, this.run.cell(value, true));
    return value;
  }
}
