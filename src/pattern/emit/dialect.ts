import type { Shape } from '../../core/shape.js';
import type { Arrangement, ListNative, Native, Operator } from '../term.js';

export interface Signature {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly isTest: boolean;
  /** Set where the first parameter is no number. Within the file, a string is the list of its code points. */
  readonly takes?: Extract<Shape, { kind: 'list' | 'string' }>;
  readonly givesList?: boolean;
  /** Set for the file's one public function. */
  readonly isPublic?: boolean;
}

/** How one language writes each construct. Statements are lists of lines; expressions are strings. */
export interface Dialect {
  readonly comment: string;
  /** Where they differ from C's. */
  readonly operators: Partial<Record<Operator, string>>;
  number(value: bigint | number): string;
  truth(value: boolean): string;
  /** The operands of `not`, `choice`, `shifted` and `contains` come already bracketed. */
  not(test: string): string;
  choice(test: string, yes: string, no: string): string;
  shifted(value: string): string;
  lookup(table: string, index: string): string;
  contains(set: string, item: string): string;

  table(name: string, entries: string): string;
  set(name: string, members: string): string;
  /** `entries` are made by `entry`, and hold truths if `isTest`. */
  map(name: string, entries: string, isTest: boolean): string;
  entry(key: string, value: string): string;
  mapped(map: string, key: string): string;

  declare(name: string, value: string): string;
  statement(text: string): string;
  block(keyword: 'if' | 'while', test: string, body: readonly string[]): string[];
  /** Sets the variables to the least, or the greatest, of several orders of themselves. The first is their own. */
  arrange(orders: readonly (readonly string[])[], picks: Arrangement['picks']): string;

  length(list: string): string;
  /** With no `string`, the list is empty. */
  declareList(name: string, string?: string): string;
  append(list: string, entry: string): string;
  /** A loop that sets `i` to each place of the list. */
  eachPlace(list: string, body: readonly string[]): string[];

  routine(signature: Signature, body: readonly string[]): string[];
  /** The text of each function that the terms cannot express. */
  readonly natives: Readonly<Record<Native['name'] | ListNative, string>>;
  /** The whole file, given its definitions, of which the last is `main`. */
  file(definitions: string, main: Signature): string;
}

export const indent = (lines: readonly string[], by: string): string[] => lines.map(line => by + line);

export const braced = (head: string, body: readonly string[]): string[] => [`${head} {`, ...indent(body, '  '), '}'];

/** An `if` or a `while` as C writes it. A one-line body stays on the line of its `if`. */
export function bracedBlock(keyword: 'if' | 'while', test: string, body: readonly string[]): string[] {
  return keyword === 'if' && body.length === 1 ? [`if (${test}) ${body[0]}`] : braced(`${keyword} (${test})`, body);
}
