// Reads a judge's file by a template, one case at a time. Line breaks do not matter.
import type { Budget } from '../core/budget.js';
import { badInput, type InputError, type Place, quote, unexpected } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import type { Value } from '../input/arguments.js';
import { wordAsInteger } from '../input/integer.js';
import { ItemBuffer } from '../input/item-buffer.js';
import { MOST_COUNT } from '../input/numbers.js';
import type { Reading } from '../input/reading.js';
import { isProse, noteTitles, preambleOf, rowsOf, wordsOf } from '../input/recognise/head.js';
import type { TextSource } from '../input/text-source.js';
import {
  type Amount,
  type CaseLayout,
  type Group,
  isFlat,
  type Levels,
  type Name,
  ONE,
  type Template,
} from './template.js';

/** A group as it stands in one case. */
interface Repeats {
  count: number;
  /** What its index is at the first repeat. */
  readonly first: number;
  /** Where its items start in the buffer. */
  readonly start: number;
  /** For each repeat, where each item is and the repeats of each inner group. A flat group needs none. */
  parts: (number | Repeats)[][] | undefined;
}

const BYTES_PER_REPEAT = 150;

/** The case that has just been read. Each group is at one of its repeats, and a name has the value that it has there. */
export class TemplateCase {
  /** From 1. */
  number = 0;
  readonly items: ItemBuffer;
  private readonly template: Template;
  private readonly budget: Budget;
  private readonly flat: readonly boolean[];
  private readonly repeats: Repeats[] = [];
  private readonly ordinals: number[] = [];
  private held = 0;

  constructor(template: Template, items: ItemBuffer, budget: Budget) {
    this.template = template;
    this.items = items;
    this.budget = budget;
    this.flat = template.groups.map(isFlat);
  }

  /** Which of its repeats the group is at, from 0. */
  ordinalOf({ id }: Group): number {
    return this.ordinals[id];
  }

  /** The place of an item in the buffer. */
  indexOf({ group, slot }: Name): number {
    const { start, parts } = this.repeats[group.id];
    const ordinal = this.ordinals[group.id];
    return parts ? (parts[ordinal][slot] as number) : start + ordinal * group.fields.length + slot;
  }

  valueOf(name: Name): Value {
    if (name.kind === 'item') return this.items.at(this.indexOf(name));
    return BigInt(this.repeats[name.group.id].first + this.ordinals[name.group.id]);
  }

  /** The place of the name's item, or else of the case. */
  placeOf(name?: Name): Place {
    return this.items.placeOf(name?.kind === 'item' ? this.indexOf(name) : 0);
  }

  /** The items of a flat group, in the repeats that the groups around it are at. */
  extentOf(group: Group): { readonly start: number; readonly count: number } {
    return this.repeatsOf(group);
  }

  /** Calls `visit` with the groups at each choice of their repeats. */
  walk(levels: Levels, visit: () => void, depth = 0): void {
    const groups = levels[depth];
    if (!groups) {
      visit();
      return;
    }
    const { count } = this.repeatsOf(groups[0]);
    for (const group of groups) {
      this.repeats[group.id] = this.repeatsOf(group);
      const other = this.repeats[group.id].count;
      if (other === count) continue;
      const fault = phrase`lists that are used together have ${count} and ${other} items`;
      throw badInput('malformed-file', this.placeOf(), fault);
    }
    for (let ordinal = 0; ordinal < count; ordinal++) {
      for (const { id } of groups) this.ordinals[id] = ordinal;
      this.walk(levels, visit, depth + 1);
    }
  }

  /** Replaces this case by the next one of the file. */
  read(): void {
    this.number++;
    this.held = 0;
    this.items.clear();
    this.readGroup(this.template.root, 1, 1);
  }

  private repeatsOf({ parent, slot }: Group): Repeats {
    const { id } = parent as Group;
    return (this.repeats[id].parts as Repeats[][])[this.ordinals[id]][slot];
  }

  private readGroup(group: Group, first: number, count: number | 'zero' | 'eof'): Repeats {
    const { items } = this;
    const { id, fields } = group;
    const repeats: Repeats = { count: 0, first, start: items.length, parts: this.flat[id] ? undefined : [] };
    this.repeats[id] = repeats;
    if (typeof count === 'number' && !repeats.parts) {
      const taken = items.take(count * fields.length);
      this.ordinals[id] = Math.floor(taken / fields.length);
      if (taken < count * fields.length) throw this.lacks(fields[taken % fields.length] as Name, count);
      repeats.count = count;
      this.ordinals[id] = 0;
      return repeats;
    }
    for (; typeof count === 'number' ? repeats.count < count : this.goesOn(count); repeats.count++) {
      const parts = new Array<number | Repeats>(fields.length);
      // Most groups with parts are the case itself, and a list that grows from nothing makes room for many.
      if (repeats.count === 0) repeats.parts &&= [parts];
      else repeats.parts?.push(parts);
      this.ordinals[id] = repeats.count;
      if (++this.held % 4096 === 0) this.budget.require(this.held * BYTES_PER_REPEAT, phrase`case ${this.number}`);
      for (const field of fields) {
        if (field.kind === 'group') parts[field.slot] = this.readInner(field);
        else if (items.take(1) === 1) parts[field.slot] = items.length - 1;
        else throw this.lacks(field, count);
      }
    }
    this.ordinals[id] = 0;
    return repeats;
  }

  private readInner(group: Group): Repeats {
    const { extent } = group;
    if (typeof extent === 'string') return this.readGroup(group, 1, extent);
    const first = extent.first === ONE ? 1 : this.amountOf(extent.first);
    const count = this.amountOf(extent.last) - first + 1;
    if (count >= 0 && count <= MOST_COUNT) return this.readGroup(group, first, count);
    const place = this.items.placeOf(this.items.length - 1);
    throw unexpected(
      'out-of-range',
      place,
      phrase`${phrase`a count in case ${this.number}`}, from ${0} to ${MOST_COUNT}`,
      count,
    );
  }

  private amountOf(amount: Amount): number {
    let total = 0;
    for (const { sign, factors } of amount) {
      let product = sign;
      for (const factor of factors) product *= typeof factor === 'number' ? factor : this.countOf(factor);
      total += product;
    }
    return total;
  }

  private countOf(name: Name): number {
    return (name.kind === 'item' ? this.items.numberAt(this.indexOf(name)) : undefined) ?? Number(this.integerOf(name));
  }

  integerOf(name: Name): bigint {
    const value = this.valueOf(name);
    return typeof value === 'bigint' ? value : wordAsInteger(value.text, this.placeOf(name));
  }

  /** Whether another repeat follows. The 0 that ends them is passed over. */
  private goesOn(end: 'zero' | 'eof'): boolean {
    const { items } = this;
    if (items.isAtEnd() && end === 'zero')
      throw unexpected(
        'malformed-file',
        items.nextPlace(),
        phrase`a 0 in case ${this.number}`,
        phrase`the end of the file`,
      );
    return end === 'eof' ? !items.isAtEnd() : !items.skipZeros();
  }

  private lacks({ text, group }: Name, count: number | string): InputError {
    const repeat = this.ordinals[group.id] + 1;
    const which =
      group.parent && typeof count === 'number' ? phrase`${quote(text)} (${repeat} of ${count})` : quote(text);
    const expected = phrase`${which} in case ${this.number}`;
    return unexpected('malformed-file', this.items.nextPlace(), expected, phrase`the end of the file`);
  }
}

/** Prose is a title where the file must start with a count. Elsewhere it may be a case, unless it spells the template. */
function titlesOf(source: TextSource, { root, names }: Template, layout: CaseLayout): ReturnType<typeof preambleOf> {
  const startsWithCount = layout === 'counted' || (root.fields[0].kind === 'item' && root.fields[0].isCount);
  const header = [...names.keys()].join().toLowerCase();
  const preamble = preambleOf(source, (line, titles) =>
    startsWithCount ? isProse(line, titles) : wordsOf(line).join().toLowerCase() === header,
  );
  // Under such a header the file is a table, in which an empty cell would shift all that follows.
  const isTable = !startsWithCount && isFlat(root) && preamble.titles.length > 0;
  const odd = isTable && rowsOf(source).find(({ words }) => words.length !== names.size);
  if (odd)
    throw unexpected(
      'malformed-file',
      source.place(odd.line),
      phrase`${names.size} cells, as in the header`,
      odd.words.length,
    );
  // Without a title no line is skipped, since a row such as `#..#` is no comment here.
  return { ...preamble, lines: preamble.titles.at(-1)?.line ?? 0 };
}

function expectEnd(items: ItemBuffer, after: Phrase): void {
  items.clear();
  if (items.take(1) === 0) return;
  throw unexpected(
    'malformed-file',
    items.placeOf(0),
    phrase`the end of the file after ${after}`,
    quote(items.textAt(0)),
  );
}

/** Yields the same object for each case. */
export function* templateCases(
  source: TextSource,
  template: Template,
  layout: CaseLayout,
  reading: Reading,
): Generator<TemplateCase> {
  const preamble = titlesOf(source, template, layout);
  noteTitles(preamble, source, reading);
  const items = new ItemBuffer(source, preamble.lines, reading.budget);
  const current = new TemplateCase(template, items, reading.budget);
  const missing = (expected: Phrase): InputError =>
    unexpected('malformed-file', items.nextPlace(), expected, phrase`the end of the file`);
  if (items.isAtEnd()) throw missing(layout === 'counted' ? phrase`the number of cases` : phrase`a case`);
  let count = layout === 'one' ? 1 : Infinity;
  if (layout === 'counted') {
    items.take(1);
    count = Number(wordAsInteger(items.textAt(0), items.placeOf(0)));
  }
  while (current.number < count) {
    if (items.isAtEnd()) {
      if (layout === 'eof') return;
      throw missing(
        layout === 'zero' ? phrase`a case, or the 0 that ends them` : phrase`case ${current.number + 1} of ${count}`,
      );
    }
    if (layout === 'zero' && items.skipZeros()) {
      if (!items.isAtEnd())
        reading.note({
          place: items.nextPlace(),
          phrase: phrase`the file goes on after the 0 that ends its cases, and was not read further`,
        });
      return;
    }
    current.read();
    if (items.length === 0) throw badInput('malformed-file', items.nextPlace(), phrase`the template takes no item`);
    yield current;
  }
  expectEnd(items, layout === 'one' ? phrase`its one case` : phrase`its ${count} cases`);
}
