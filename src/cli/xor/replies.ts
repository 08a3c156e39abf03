// How answers are printed. The first line of text is always the bare result, which is the same in every language.
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Subset } from '../../xor/index.js';
import { joinedDecimals } from '../../xor/packed.js';
import type { TemplateFlags } from '../flags.js';
import { toJson } from '../output.js';
import type { Session } from '../session.js';
import { filled } from '../template-flags.js';

/** Undefined where none exists. */
export type Result = bigint | boolean | readonly bigint[] | undefined;

/** As many as a witness among 64-bit numbers can have. */
const MOST_TERMS = 65;

function resultText(result: Result, { none = 'none', labels = ['yes', 'no'] }: TemplateFlags): string {
  if (typeof result === 'boolean') return labels[result ? 0 : 1];
  return typeof result === 'object' ? result.join(' ') : String(result ?? none);
}

export function rankText(rank: number, count: number): Phrase {
  return count === 1 ? phrase`rank ${rank} of 1 number` : phrase`rank ${rank} of ${count} numbers`;
}

/** Why there is no K-th value. */
export function orderEndText(size: bigint): Phrase {
  return size === 1n ? phrase`the order ends after 1 value` : phrase`the order ends after ${size} values`;
}

export function positionsText({ positions }: Subset): Phrase {
  return positions.length === 1 ? phrase`at position ${positions[0]}` : phrase`at positions ${positions.join(', ')}`;
}

/** `13 = 8 ⊕ 5, at positions 2, 3` */
export function subsetText(value: bigint, subset: Subset, start = 0n): Phrase {
  const { numbers } = subset;
  if (numbers.length === 0) {
    return start === 0n
      ? phrase`${value} is the XOR of the empty subset`
      : phrase`${value} is the start with the empty subset`;
  }
  const terms = numbers.length > MOST_TERMS ? phrase`the XOR of ${numbers.length} numbers` : numbers.join(' ⊕ ');
  return phrase`${value} = ${start === 0n ? terms : phrase`start ${start} ⊕ ${terms}`}, ${positionsText(subset)}`;
}

/** One answer, with more fields for JSON and more lines for a person. */
export function printReply({ flags, out }: Session, result: Result, fields = {}, lines: readonly Phrase[] = []): void {
  if (flags.json) out.json({ result: result ?? null, ...fields });
  else for (const line of [resultText(result, flags), ...lines]) out.line(line);
}

/** A JSON array, member by member, so that it may be longer than a string can be. */
export function printJsonList({ out }: Session, members: Iterable<unknown>): void {
  let gap = '';
  out.write('[');
  for (const member of members) {
    out.write(gap + toJson(member ?? null));
    gap = ',';
  }
  out.write(']');
}

/** The answers to many queries. */
export interface Replies {
  readonly results: BigUint64Array | readonly Result[];
  /** What shows that each is right: its name and values in JSON, and its text after a tab. */
  readonly witnesses?: {
    readonly name: string;
    readonly all: readonly (readonly unknown[] | undefined)[];
    text(witness: readonly never[]): string;
  };
}

function printLines({ flags, out }: Session, { results, witnesses }: Replies, number: number): void {
  if (flags.heading !== undefined) out.line(filled(flags.heading, number));
  if (results instanceof BigUint64Array && !witnesses) {
    for (const piece of joinedDecimals(results, '\n')) out.write(piece);
    if (results.length > 0) out.write('\n');
    return;
  }
  for (const [i, result] of results.entries()) {
    const [text, witness] = [resultText(result, flags), witnesses?.all[i]];
    out.line(filled(text, number, i + 1) + (witness === undefined ? '' : `\t${witnesses?.text(witness as never[])}`));
  }
}

/** The answers of each case: a line for each query, or one JSON list of them all. */
export function printCases(session: Session, cases: readonly Replies[]): void {
  const { flags, out } = session;
  if (!flags.json) {
    for (const [i, replies] of cases.entries()) printLines(session, replies, i + 1);
    return;
  }
  const [{ results, witnesses } = { results: [] } as Replies] = cases;
  function* every(listOf: (replies: Replies) => Iterable<unknown> | undefined): Generator<unknown> {
    for (const replies of cases) yield* listOf(replies) ?? [];
  }
  out.write('{"result":');
  if (cases.length === 1 && results instanceof BigUint64Array && results.length > 0) {
    out.write('["');
    for (const piece of joinedDecimals(results, '","')) out.write(piece);
    out.write('"]');
  } else
    printJsonList(
      session,
      every(({ results }) => results),
    );
  if (witnesses) {
    out.write(`,${toJson(witnesses.name)}:`);
    printJsonList(
      session,
      every(({ witnesses }) => witnesses?.all),
    );
  }
  out.write('}\n');
}
