// The functions of a rule or a claim, ready to be called on symbols. A file is first run from its first line to its last.
import type { AnyNode } from 'acorn';
import type { Place } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { readsArgument } from '../../rules/source/arguments.js';
import { declaredBy, memberName, nameOf } from '../../rules/source/tree.js';
import type { UserRule } from '../../search/user-rule.js';
import type { Execution } from './execution.js';
import { Interpreter, scopeIn } from './interpreter.js';
import type { Expression, Variable } from './logic.js';
import { boolean, integer, opaque, refuse, type Scope, UNDEFINED, type Value } from './values.js';

/** A user's code, and how it is called. */
export type Code = Pick<UserRule, 'source' | 'locate' | 'parameters' | 'bigints'>;

const isNamed = (node: AnyNode, name: string): boolean => node.type === 'Identifier' && node.name === name;
const isModuleExports = (node: AnyNode): boolean =>
  node.type === 'MemberExpression' && isNamed(node.object, 'module') && memberName(node) === 'exports';

/** The name that `exports.name = …` or `module.exports.name = …` exports. */
function commonJsName(target: AnyNode): string | undefined {
  return target.type === 'MemberExpression' && (isNamed(target.object, 'exports') || isModuleExports(target.object))
    ? memberName(target)
    : undefined;
}

export class Program {
  readonly type: 'number' | 'bigint';
  private readonly code: Code;
  private readonly run: Execution;
  private readonly interpreter: Interpreter;
  private readonly parameters: Value;
  private exports = new Map<string, () => Value>();

  /** `varied` has a variable for each parameter with a range. */
  constructor(code: Code, varied: ReadonlyMap<string, Variable>, run: Execution) {
    this.code = code;
    this.run = run;
    this.type = code.bigints ? 'bigint' : 'number';
    this.interpreter = new Interpreter(run, code.source.text);
    const fields = Object.entries(code.parameters).map(([name, given]): [string, Value] => {
      const own = varied.get(name);
      return [name, own ? integer(own, typeof given === 'bigint' ? 'bigint' : 'number') : this.valueOf(given)];
    });
    this.parameters =
      Object.getPrototypeOf(code.parameters) === Object.prototype
        ? { kind: 'record', fields: new Map(fields) }
        : opaque(phrase`this parameter`);
    run.in(this.placeOf('default'), () => run.where(true, () => this.load()));
  }

  /** Calls a function with a position, the parameters and the helpers, and reads its result. Undefined if that is not understood. */
  call<Result>(name: string, position: readonly Expression[], read: (result: Value) => Result): Result | undefined {
    const { run, code } = this;
    const node = code.source.functions.get(name);
    const work = (): Result => {
      const entries = position.map(entry => integer(entry, this.type));
      const helpers = readsArgument(node, 2) ? [opaque(phrase`a helper`)] : [];
      const inputs = [entries.length === 1 ? entries[0] : run.list(entries), this.parameters, ...helpers];
      return read(this.interpreter.call(this.functionNamed(name), inputs, true));
    };
    return run.in(this.placeOf(name), () => run.inRegion('sealed', [], () => run.where(true, work)));
  }

  private placeOf(name: string): (node: AnyNode | undefined) => Place {
    const { locate, source } = this.code;
    return node => (node?.loc && source.isFile ? { file: locate(name).file, line: node.loc.start.line } : locate(name));
  }

  /** A function that was given in the library is run with no names but the built-in ones. */
  private functionNamed(name: string): Value {
    const { functions, isFile } = this.code.source;
    const node = functions.get(name) ?? refuse(phrase`a function without a text`);
    if (!isFile) return this.interpreter.closure(node, scopeIn());
    return (this.exports.get(name) ?? this.exports.get('default') ?? refuse(phrase`this way to export ${name}`))();
  }

  private valueOf(given: unknown, depth = 0): Value {
    if (typeof given === 'bigint') return integer(given, 'bigint');
    if (Number.isSafeInteger(given)) return integer(BigInt(given as number));
    if (typeof given === 'boolean') return boolean(given);
    if (typeof given === 'string' || given === null) return { kind: 'constant', value: given };
    if (Array.isArray(given) && depth < 4 && Object.keys(given).length === given.length)
      return this.run.list(given.map(item => this.valueOf(item, depth + 1)));
    return given === undefined ? UNDEFINED : opaque(phrase`this parameter`);
  }

  private load(): void {
    const [{ interpreter, run }, { tree, isFile }, scope] = [this, this.code.source, scopeIn()];
    if (!isFile) return;
    interpreter.declareVars(tree, scope);
    interpreter.hoist(
      tree.body.map(node => ('declaration' in node && node.declaration) || node),
      scope,
    );
    for (const node of tree.body) run.at(node, () => this.topLevel(node, scope));
    // The loader reads the exports once, when the module has run.
    this.exports = new Map(
      [...this.exports].map(([name, read]) => [
        name,
        (
          value => () =>
            value
        )(read()),
      ]),
    );
  }

  private topLevel(node: AnyNode, scope: Scope): void {
    const { interpreter, exports } = this;
    const exportName = (name: string | undefined, local: AnyNode): unknown =>
      exports.set(name as string, () => interpreter.evaluate(local, scope));
    const exportValue = (name: string, value: Value): unknown => exports.set(name, () => value);
    const assignment =
      node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression' && node.expression;
    const isCommonJs =
      assignment && assignment.operator === '=' && !scope.cells.has('module') && !scope.cells.has('exports');
    if (node.type === 'ExportNamedDeclaration' && !node.source) {
      if (node.declaration) interpreter.execute(node.declaration, scope);
      for (const id of declaredBy(node)) exportName(id.name, id);
      for (const { local, exported } of node.specifiers) exportName(nameOf(exported), local);
    } else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node;
      exportValue(
        'default',
        declaration.type === 'FunctionDeclaration'
          ? interpreter.closure(declaration, scope)
          : interpreter.evaluate(declaration, scope),
      );
    } else if (isCommonJs && isModuleExports(assignment.left) && exports.size === 0) {
      const value = interpreter.evaluate(assignment.right, scope);
      for (const [name, field] of value.kind === 'record' ? value.fields : [['default', value] as const])
        exportValue(name, field);
      // `exports` no longer is what the module exports.
      scope.cells.set('exports', this.run.cell(opaque(phrase`this way to export ${'exports'}`), true));
    } else if (isCommonJs && commonJsName(assignment.left))
      exportValue(commonJsName(assignment.left) as string, interpreter.evaluate(assignment.right, scope));
    else interpreter.execute(node, scope);
  }
}
