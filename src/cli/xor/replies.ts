// How answers are printed. The first line of text is always the bare result, which is the same in every language.
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Subset } from '../../xor/index.js';
import { joinedDecimals } from '../../xor/packed.js';
import { toJson } from '../output.js';
import type { Session } from '../session.js';

/** Undefined where none exists. */
export type Result = bigint | boolean | readonly bigint[] | undefined;

/** As many as a witness among 64-bit numbers can have. */
const MOST_TERMS = 65;

function resultText(result: Result): string {
  if (typeof result === 'boolean') return result ? 'yes' : 'no';
  return typeof result === 'object' ? result.join(' ') : String(result ?? 'none');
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
  else for (const line of [resultText(result), ...lines]) out.line(line);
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

/** What shows that each of many answers is right: its name and value in JSON, and its text after a tab. */
export interface Witnesses<Witness> {
  readonly name: string;
  readonly all: readonly (Witness | undefined)[];
  text(witness: Witness): string;
}

function printPacked({ flags, out }: Session, results: BigUint64Array): void {
  const [before, gap, after] = flags.json ? ['{"result":["', '","', '"]}\n'] : ['', '\n', '\n'];
  out.write(before);
  for (const piece of joinedDecimals(results, gap)) out.write(piece);
  out.write(after);
}

/** The answers to a file of queries, of which there is at least one: a line each, or one JSON list. */
export function printReplies<Witness>(
  session: Session,
  results: BigUint64Array | readonly Result[],
  witnesses?: Witnesses<Witness>,
): void {
  const { flags, out } = session;
  if (results instanceof BigUint64Array && !witnesses) printPacked(session, results);
  else if (flags.json) {
    out.write('{"result":');
    printJsonList(session, results);
    if (witnesses) {
      out.write(`,${toJson(witnesses.name)}:`);
      printJsonList(session, witnesses.all);
    }
    out.write('}\n');
  } else {
    for (const [i, result] of results.entries()) {
      const witness = witnesses?.all[i];
      out.line(resultText(result) + (witness === undefined ? '' : `\t${witnesses?.text(witness)}`));
    }
  }
}
