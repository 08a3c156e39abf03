// The functions of Math, Number and Array, and the methods of arrays, on symbols.
import { phrase } from '../../core/phrase.js';
import type { Execution } from './execution.js';
import {
  all,
  any,
  atMost,
  type Expression,
  either,
  equal,
  evaluatorIn,
  implies,
  inRangeOf,
  larger,
  less,
  minus,
  not,
  plus,
  rangeOf,
  smaller,
  times,
  USUAL_SIZE,
} from './logic.js';
import { binary, ROUNDINGS, rounded, truthOf, wholeOf } from './operators.js';
import {
  boolean,
  integer,
  isPlain,
  type List,
  merged,
  opaque,
  refuse,
  refuseValue,
  UNDEFINED,
  type Value,
} from './values.js';

/** What a built-in needs of the interpreter. */
export interface Caller {
  readonly run: Execution;
  call(callee: Value, inputs: readonly Value[]): Value;
}

export const GLOBALS = ['Math', 'Number', 'BigInt', 'Boolean', 'Array'];
const FUNCTIONS = [
  ...['floor', 'ceil', 'trunc', 'min', 'max', 'abs', 'pow'].map(name => `Math.${name}`),
  'Number.isInteger',
  'Array.from',
];
/** A longer array of a constant length has one item, with a counter, as one of any length does. */
const LONGEST_PLAIN = 64n;
const USUAL = { least: -USUAL_SIZE, most: USUAL_SIZE, size: USUAL_SIZE };

const indexValue = (index: Expression | undefined): Value =>
  index === undefined ? opaque(phrase`a place in a list of no fixed length`) : integer(index);

function numberOf(run: Execution, given: Value = UNDEFINED): Expression {
  const { type, value } = wholeOf(run, given);
  return type === 'number' ? value : refuseValue(given, phrase`a number that is no bigint`);
}

/** A place that is required to lie in an array of this length. */
export function placeIn(run: Execution, index: Expression, length: number): Expression {
  run.require(all(atMost(0n, index), less(index, BigInt(length))), phrase`an index may lie outside its array`);
  return index;
}

function entryAt(run: Execution, entries: readonly Value[], index: Expression): Value {
  if (typeof index === 'bigint' || entries.length === 0) return entries[Number(index)] ?? UNDEFINED;
  placeIn(run, index, entries.length);
  return entries.reduceRight((rest, entry, i) => merged(equal(index, BigInt(i)), entry, rest));
}

export const withEntry = (entries: readonly Value[], place: Expression, value: Value): Value[] =>
  entries.map((entry, i) => merged(equal(place, BigInt(i)), value, entry));

/** Each item with the test of its being there. None may have a counter. */
function guardedItems(run: Execution, list: List): List['items'] {
  const items = run.itemsOf(list);
  return items.every(({ counters }) => counters.length === 0)
    ? items
    : refuseValue(list, phrase`a list of a few items`);
}

/** `key` is a name, or the value in square brackets. */
export function member(run: Execution, given: Value, key: string | Value): Value {
  return run.each(given, object => {
    if (typeof key !== 'string') return entryAt(run, run.entriesOf(object), wholeOf(run, key).value);
    if (object.kind === 'builtin') {
      const name = `${object.name}.${key}`;
      return FUNCTIONS.includes(name) ? { kind: 'builtin', name } : opaque(phrase`${name}`);
    }
    if (object.kind === 'record' && !(key in {})) return object.fields.get(key) ?? UNDEFINED;
    if (object.kind === 'opaque') refuse(object.what);
    if (object.kind !== 'list' || object.form === 'iterator' || key !== 'length')
      return refuse(phrase`the field ${key}`);
    return integer(plus(...guardedItems(run, object).map(({ guard }) => either(guard, 1n, 0n))));
  });
}

/** An array with `length` undefined entries; with none if that is negative. */
function blanks(run: Execution, length: Expression, form: List['form']): List {
  if (typeof length === 'bigint' && length <= LONGEST_PLAIN)
    return run.list(
      Array.from({ length: Number(length) }, () => UNDEFINED),
      form,
    );
  const [list, variable] = [run.list([], form), run.fresh('i', { ...rangeOf(length), least: 0n })];
  const counter = { variable, from: 0n, step: 1n, test: all(atMost(0n, variable), less(variable, length)) };
  list.items = [{ counters: [counter], guard: true, value: UNDEFINED, index: variable }];
  return list;
}

function mapped(
  run: Execution,
  source: Value,
  change: (value: Value, index: Value) => Value,
  form?: List['form'],
): List {
  const result = run.list([], form);
  run.forEach(source, (value, index) => run.collect(result, change(value, indexValue(index)), index));
  return result;
}

/** Adds the items of a list to another. */
export function spread(run: Execution, source: Value, into: List): void {
  run.forEach(source, (value, index) => run.collect(into, value, index));
}

function arrayFrom({ run, call }: Caller, source: Value, change: Value | undefined): Value {
  const isCounted = source.kind === 'record' && source.fields.size === 1 && source.fields.has('length');
  const items = isCounted
    ? blanks(run, numberOf(run, rounded(run, member(run, source, 'length'), ROUNDINGS.trunc)), 'array')
    : source;
  return mapped(run, items, (value, index) => (change ? call(change, [value, index]) : value));
}

export function callBuiltin(caller: Caller, name: string, inputs: readonly Value[]): Value {
  const [{ run }, [first = UNDEFINED, second]] = [caller, inputs];
  switch (name) {
    case 'Math.floor':
    case 'Math.ceil':
    case 'Math.trunc':
      return rounded(run, first, ROUNDINGS[name.slice('Math.'.length) as 'floor']);
    case 'Math.min':
    case 'Math.max':
      return integer(
        [first, ...inputs.slice(1)].map(input => numberOf(run, input)).reduce(name === 'Math.min' ? smaller : larger),
      );
    case 'Math.abs':
      return integer(either(atMost(0n, numberOf(run, first)), numberOf(run, first), times(numberOf(run, first), -1n)));
    case 'Math.pow':
      return binary(run, '**', integer(numberOf(run, first)), integer(numberOf(run, second)));
    case 'Number':
    case 'BigInt': {
      const { type, value } = wholeOf(run, first.kind === 'boolean' ? binary(run, '+', first, integer(0n)) : first);
      // A rule on bigints is really called far out, so its numbers must be small at every size.
      if (name === 'Number' && type !== 'number')
        run.require(inRangeOf(USUAL, value), phrase`a number may pass 2^53, where it is not exact`);
      return integer(value, name === 'Number' ? 'number' : 'bigint');
    }
    case 'Boolean':
      return boolean(truthOf(run, first));
    case 'Number.isInteger':
      return binary(run, '===', rounded(run, first.kind === 'boolean' ? UNDEFINED : first, ROUNDINGS.floor), first);
    case 'Array.from':
      return arrayFrom(caller, first, second);
    case 'Array':
      run.require(
        inputs.length === 1 && atMost(0n, numberOf(run, first)),
        phrase`the length of an array may be negative`,
      );
      return blanks(run, numberOf(run, first), 'holes');
    default:
      return refuse(phrase`the function ${name}`);
  }
}

/** By exchanges. The comparison is required to order each pair as it does 0 and 1. */
function sorted({ run, call }: Caller, given: readonly Value[], compare: Value | undefined): Value[] {
  const entries = given.map(entry => wholeOf(run, entry));
  if (!compare) refuse(phrase`a sort as text`);
  const { type } = entries[0] ?? integer(0n);
  const order = (x: Expression, y: Expression): Expression =>
    run.inRegion('sealed', [], () => wholeOf(run, call(compare, [integer(x, type), integer(y, type)])).value);
  const sign = evaluatorIn(new Map())(less(order(0n, 1n), 0n)) ? 1n : -1n;
  const values = entries.map(({ value }) => value);
  for (const [x, y] of values.flatMap((x, i) => values.toSpliced(i, 1).map(y => [x, y]))) {
    const [difference, result] = [times(minus(x, y), sign), order(x, y)];
    const isOrder = all(
      implies(less(difference, 0n), less(result, 0n)),
      implies(less(0n, difference), less(0n, result)),
    );
    run.require(entries.every(entry => entry.type === type) && isOrder, phrase`a sort may not be by size`);
  }
  for (let end = values.length - 1; end > 0; end--) {
    for (let i = 0; i < end; i++)
      values.splice(i, 2, smaller(values[i], values[i + 1]), larger(values[i], values[i + 1]));
  }
  return (sign > 0n ? values : values.toReversed()).map(value => integer(value, type));
}

/** The methods of an array whose length is known. Undefined for any other. */
function onEntries(caller: Caller, list: List, name: string, inputs: readonly Value[]): Value | undefined {
  const [{ run }, [first = UNDEFINED, second = UNDEFINED]] = [caller, inputs];
  const constants = (): number[] =>
    inputs
      .map(input => numberOf(run, input))
      .map(value => (typeof value === 'bigint' ? Number(value) : refuseValue(UNDEFINED, phrase`a constant`)));
  switch (name) {
    case 'at':
      return run.entriesOf(list).at(constants()[0]) ?? UNDEFINED;
    case 'slice':
      return run.list(run.entriesOf(list).slice(...constants()));
    case 'with':
      return run.list(withEntry(run.entriesOf(list), placeIn(run, numberOf(run, first), list.items.length), second));
    case 'toReversed':
      return run.list(run.entriesOf(list).toReversed());
    case 'toSorted':
      return run.list(sorted(caller, run.entriesOf(list), inputs[0]));
    case 'reverse':
    case 'sort':
      run.rewrite(
        list,
        name === 'sort' ? sorted(caller, run.entriesOf(list), inputs[0]) : run.entriesOf(list).toReversed(),
      );
      return list;
    default:
      return undefined;
  }
}

/** The methods that make one value of a few items. */
function folded({ run, call }: Caller, list: List, name: string, inputs: readonly Value[]): Value {
  const [[first = UNDEFINED, start], items] = [inputs, guardedItems(run, list)];
  if (name === 'reduce') {
    if (!start && !(items[0] && isPlain(items[0]))) refuseValue(list, phrase`an array of a fixed length`);
    const total = run.cell(start ?? items[0].value, false);
    run.forEach(
      list,
      (value, index) =>
        (start || index !== 0n) && run.write(total, call(first, [run.read(total), value, indexValue(index), list])),
    );
    return total.value;
  }
  if (name === 'includes' && start) refuse(phrase`the method ${name}`);
  const passes = (value: Value, index: Expression | undefined): Value =>
    name === 'includes' ? binary(run, '===', value, first) : call(first, [value, indexValue(index), list]);
  // The method stops at the first item that decides it. So the others are run too, but may change nothing.
  const deciding = items.map(({ guard, value }, i) => {
    const test = (): Expression =>
      truthOf(run, passes(value, items.slice(0, i).every(isPlain) ? BigInt(i) : undefined));
    const result = run.inRegion('sealed', [], () => run.where(guard, test)) ?? false;
    return all(guard, name === 'every' ? not(result) : result);
  });
  return boolean(name === 'every' ? not(any(...deciding)) : any(...deciding));
}

export function callMethod(caller: Caller, list: List, name: string, inputs: readonly Value[]): Value {
  const [{ run, call }, [first = UNDEFINED]] = [caller, inputs];
  if (list.form === 'iterator' || (list.form === 'holes' && name !== 'fill' && name !== 'keys'))
    refuse(phrase`the method ${name}`);
  const result = run.list();
  const callback = (value: Value, index: Expression | undefined): Value =>
    call(first, [value, indexValue(index), list]);
  const flatten = (given: Value): Value =>
    run.each(given, value => {
      if (value.kind === 'opaque') refuse(value.what);
      if (value.kind === 'list' && value.form === 'holes') refuse(phrase`the method ${name}`);
      if (value.kind === 'list' && value.form === 'array') spread(run, value, result);
      else run.collect(result, value);
      return UNDEFINED;
    });
  switch (name) {
    case 'map':
      run.forEach(list, (value, index) => run.collect(result, callback(value, index), index));
      return result;
    case 'filter':
      run.forEach(list, (value, index) =>
        run.where(truthOf(run, callback(value, index)), () => run.collect(result, value)),
      );
      return result;
    case 'forEach':
      run.forEach(list, callback);
      return UNDEFINED;
    case 'flat':
    case 'flatMap':
      if (name === 'flat' && inputs.length > 0) refuse(phrase`the method ${name}`);
      run.forEach(list, (value, index) => flatten(name === 'flat' ? value : callback(value, index)));
      result.items = result.items.map(item => ({ ...item, index: undefined }));
      return result;
    case 'concat':
      for (const value of [list, ...inputs]) flatten(value);
      return result;
    case 'push':
      for (const value of inputs) run.push(list, value);
      return opaque(phrase`the result of ${name}`);
    case 'fill':
      if (inputs.length !== 1) refuse(phrase`the method ${name}`);
      run.requireOwn(list);
      list.items = run.itemsOf(list).map(item => ({ ...item, value: first }));
      list.form = 'array';
      return list;
    case 'keys':
    case 'entries':
      // The iterator really reads the list later.
      list.isFrozen = true;
      return mapped(run, list, (value, index) => (name === 'keys' ? index : run.list([index, value])), 'iterator');
    case 'some':
    case 'every':
    case 'includes':
    case 'reduce':
      return folded(caller, list, name, inputs);
    default:
      return onEntries(caller, list, name, inputs) ?? refuse(phrase`the method ${name}`);
  }
}
