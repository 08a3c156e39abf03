// A family of games, such as 0.1xx or rule[f.js,k=1..20], as the list of its members. See docs/survey.md.
import { InputError, quote, unexpected } from '../core/errors.js';
import { bounded } from '../core/integers.js';
import { parseInteger } from '../input/integer.js';
import { plain } from '../input/text.js';

export const MOST_GAMES = 1_000_000;

const OCTAL = [...'01234567'];
/** A move that takes nothing must split the heap. */
const BEFORE_POINT = ['0', '4'];
const CODE = /^(heap\s*\[)?((?:[\d&{*x][^.]*)?\..*)$/is;
const SETS = /^(subtract|allbut)\s*\[(.*=.*)\]$/is;
const RULE = /^rule\s*\[/i;
// A quoted text is matched so that nothing inside it is.
const PARAMETER_RANGE = /"(?:[^"\\]|\\.)*"|'[^']*'|(?<=[[,]\s*[a-z_$][\w$]*\s*=\s*)-?\d[^,\]]*?\.\.[^,\]]*/gi;

function tooMany(place: string): InputError {
  return new InputError(`${place}: expected a family of at most ${MOST_GAMES} games, found a larger one`);
}

/** Every text that takes one choice from each slot. The last slot changes fastest. */
function product(slots: readonly (readonly string[])[], place: string): string[] {
  if (slots.reduce((count, slot) => count * slot.length, 1) > MOST_GAMES) throw tooMany(place);
  return slots.reduce<string[]>((heads, slot) => heads.flatMap(head => slot.map(choice => head + choice)), ['']);
}

function codes(text: string, place: string): string[] {
  const point = text.indexOf('.');
  const slots = text.split('').map((mark, i) => (!/x/i.test(mark) ? [mark] : i < point ? BEFORE_POINT : OCTAL));
  return product(slots, place);
}

/** `3..7`, or a lone `3`. */
function rangeOf(text: string, place: string, read: (end: string) => bigint): [bigint, bigint] {
  const ends = text.split('..').map(end => read(end.trim()));
  const [first, last = first] = ends;
  if (ends.length > 2 || first > last) throw unexpected('todo', place, 'a rising range such as 1..20', quote(text));
  if (last - first >= MOST_GAMES) throw tooMany(place);
  return [first, last];
}

function membersOf([first, last]: readonly [bigint, bigint]): bigint[] {
  return Array.from({ length: Number(last - first) + 1 }, (_, i) => first + BigInt(i));
}

function rules(text: string, place: string): string[] {
  const signed = (end: string): bigint => (end[0] === '-' ? -1n : 1n) * parseInteger(end.replace(/^-/, ''), place);
  const slots: string[][] = [];
  let done = 0;
  for (const { 0: range, index } of plain(text).matchAll(PARAMETER_RANGE)) {
    if (/^["']/.test(range)) continue;
    slots.push([text.slice(done, index)], membersOf(rangeOf(range, place, signed)).map(String));
    done = index + range.length;
  }
  return product([...slots, [text.slice(done)]], place);
}

/** The ways to choose `size` of `count` indexes, in dictionary order. Each holds until the next is asked for. */
function* choices(count: number, size: number): Generator<readonly number[]> {
  const chosen = Array.from({ length: size }, (_, i) => i);
  for (;;) {
    yield chosen;
    const last = chosen.findLastIndex((index, i) => index < count - size + i);
    if (last < 0) return;
    for (let i = last, next = chosen[last] + 1; i < size; i++) chosen[i] = next++;
  }
}

function countChoices(count: number, size: number): number {
  let ways = 1;
  for (let i = 0; i < Math.min(size, count - size) && ways <= MOST_GAMES; i++) ways = (ways * (count - i)) / (i + 1);
  return ways;
}

function sets(name: string, inside: string, place: string): string[] {
  const amount = (end: string): bigint => BigInt(bounded(parseInteger(end, place), place, 1, Number.MAX_SAFE_INTEGER));
  const fixed = new Set<bigint>();
  const bounds = new Map<string, [bigint, bigint]>();
  for (const item of inside.split(',').map(piece => piece.trim())) {
    const [, key, range = item] = /^(\w+)\s*=(.*)$/s.exec(item) ?? [];
    if (key === undefined) for (const member of membersOf(rangeOf(range, place, amount))) fixed.add(member);
    else if ((key === 'within' || key === 'size') && !bounds.has(key)) bounds.set(key, rangeOf(range, place, amount));
    else throw unexpected('todo', place, 'an amount, or one each of within=1..10 and size=2..3', quote(item));
  }
  const within = bounds.get('within');
  if (!within) throw unexpected('todo', place, 'the bounds of the amounts, such as within=1..10', 'none');
  if (within[0] === within[1])
    throw unexpected('todo', place, `a range such as within=1..${within[0] + 1n}`, 'one amount');
  const free = membersOf(within).filter(member => !fixed.has(member));
  const [least, most] = (bounds.get('size') ?? [1, Infinity]).map(size => Number(size) - fixed.size);
  const sizes: number[] = [];
  for (let size = Math.max(least, 0), count = 0; size <= Math.min(most, free.length); size++) {
    count += countChoices(free.length, size);
    if (count > MOST_GAMES) throw tooMany(place);
    sizes.push(size);
  }
  const games: string[] = [];
  for (const size of sizes) {
    for (const chosen of choices(free.length, size)) {
      const amounts = [...fixed, ...chosen.map(index => free[index])].sort((a, b) => Number(a - b));
      games.push(`${name}[${amounts.join(',')}]`);
    }
  }
  if (games.length === 0) throw unexpected('todo', place, 'bounds that some set meets', quote(inside));
  return games;
}

export function isRule(game: string): boolean {
  return /^rule(?![\w-])/i.test(plain(game));
}

/** The games of a family, in the notation. A lone game is a family of one. */
export function familyMembers(family: string, place: string): string[] {
  const text = plain(family).trim();
  if (RULE.test(text)) return rules(family.trim(), place);
  const [, name, inside] = SETS.exec(text) ?? [];
  if (name) return sets(name.toLowerCase(), inside, place);
  return CODE.test(text) ? codes(text, place) : [text];
}
