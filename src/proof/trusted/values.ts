// JavaScript's values, where a number may be an expression in the position.
import type { AnyNode } from 'acorn';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { FunctionNode } from '../../search/user-rule.js';
import { type Expression, either, eitherTest, type Variable } from './logic.js';

/** Code whose meaning is not known exactly. A proof must show that it is never reached. */
export class NotUnderstood {
  readonly reason: Phrase;
  /** The innermost piece of the rule that was being run. */
  node: AnyNode | undefined;

  constructor(reason: Phrase) {
    this.reason = reason;
  }
}

export function refuse(what: Phrase): never {
  throw new NotUnderstood(phrase`${what} is not understood`);
}

/** `mixed` is a number in some cases and a bigint in others. */
export interface Whole {
  readonly kind: 'integer';
  readonly type: 'number' | 'bigint' | 'mixed';
  readonly value: Expression;
}

/** The turn of a counting loop, or a place in an interval: "for some t". Its values are from, from + step, and so on. */
export interface Counter {
  readonly variable: Variable;
  readonly from: Expression;
  readonly step: Expression;
  /** Whether the loop gets to this value. It is final only once the loop's body has been run. */
  test: Expression;
}

/** What can be assigned to. The times are by the clock of an `Execution`. */
export interface Mutable {
  readonly bornAt: number;
  readonly bornUnder: Expression;
  readAt: number;
  /** Set once a generator depends on it, since a generator really runs later than here. */
  isFrozen: boolean;
}

/** It is in its list once for each value of its counters at which its guard holds. */
export interface Item {
  readonly counters: readonly Counter[];
  readonly guard: Expression;
  readonly value: Value;
  /** Its place, provided that the list has no other item. */
  readonly index?: Expression | undefined;
  /** The code that put it there. */
  readonly node?: AnyNode | undefined;
}

export interface List extends Mutable {
  readonly kind: 'list';
  items: readonly Item[];
  /** An iterator can be read once, and has no methods. `Array(n)` has holes, which most methods pass over. */
  form: 'array' | 'holes' | 'iterator';
  /** How many loops are going through it. */
  readers: number;
}

export interface Cell extends Mutable {
  value: Value;
  /** What was last assigned, and under which guard. */
  latest?: { readonly guard: Expression; readonly value: Value };
  readonly isConstant: boolean;
}

export interface Scope {
  readonly cells: Map<string, Cell>;
  readonly outer?: Scope;
}

export type Value =
  | Whole
  /** The quotient of two numbers, with a positive divisor, before it is rounded. */
  | { readonly kind: 'fraction'; readonly top: Expression; readonly bottom: Expression }
  | { readonly kind: 'boolean'; readonly value: Expression }
  | { readonly kind: 'constant'; readonly value: string | null | undefined }
  | List
  | { readonly kind: 'record'; readonly fields: ReadonlyMap<string, Value> }
  | { readonly kind: 'function'; readonly node: FunctionNode; readonly scope: Scope }
  /** By its whole name, such as `Math.floor`. */
  | { readonly kind: 'builtin'; readonly name: string }
  | { readonly kind: 'either'; readonly test: Expression; readonly yes: Value; readonly no: Value }
  /** It may be passed around, but not looked at. */
  | { readonly kind: 'opaque'; readonly what: Phrase };

export const integer = (value: Expression, type: Whole['type'] = 'number'): Whole => ({ kind: 'integer', type, value });
export const boolean = (value: Expression): Value => ({ kind: 'boolean', value });
export const opaque = (what: Phrase): Value => ({ kind: 'opaque', what });
export const UNDEFINED: Value = { kind: 'constant', value: undefined };

export const isPlain = ({ counters, guard }: Item): boolean => counters.length === 0 && guard === true;
export const plainItem = (value: Value): Item => ({ counters: [], guard: true, value });

/** `yes` where the test holds, and `no` elsewhere. */
export function merged(test: Expression, yes: Value, no: Value): Value {
  if (yes === no || typeof test === 'boolean') return test ? yes : no;
  if (yes.kind === 'integer' && no.kind === 'integer')
    return integer(either(test, yes.value, no.value), yes.type === no.type ? yes.type : 'mixed');
  if (yes.kind === 'boolean' && no.kind === 'boolean') return boolean(eitherTest(test, yes.value, no.value));
  return { kind: 'either', test, yes, no };
}

/** For a value that is not of the kind that was needed. */
export function refuseValue(value: Value, expected: Phrase): never {
  if (value.kind === 'opaque') refuse(value.what);
  throw new NotUnderstood(phrase`only ${expected} is understood here`);
}
