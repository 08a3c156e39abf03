// The pruning nimber search of Lemoine–Viennot and Beling–Rogalski. It asks "is the value v?" rather than taking a
// full mex: one option of value v answers no, and the other options are never searched.
import type { Budget, ProgressReport } from '../core/budget.js';
import { InputError } from '../core/errors.js';
import { MemoryAccount } from '../core/memory.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { bytesOf, Facts, type Key } from './pruning-facts.js';

/** A game whose positions fall into independent parts. */
export interface Decomposable<Part> {
  /** Set where play always ends. Then a full memo is emptied, rather than taken as a sign of an endless game. */
  readonly isFinite?: boolean;
  /** For each move, the parts that it leaves. */
  options(part: Part, budget: Budget): Iterable<readonly Part[]>;
  /** Equal for two parts only if they have the same value. */
  key(part: Part): Key;
  /** Roughly how hard the part is. It orders the search, and never changes an answer. */
  size?(part: Part): number;
  /** Whether the part has the value, where a theorem can tell; otherwise undefined. */
  shortcut?(part: Part, value: number, budget: Budget): boolean | undefined;
  /** The part's value from a faster engine, or OTHER if it is not `wanted`, which may be ANY. Undefined declines. */
  delegate?(part: Part, wanted: number, budget: Budget): number | undefined;
  /** Replaces the report of progress. `excluded` is a live view of the values that the part at the root lacks. */
  progress?(excluded: ReadonlySet<number>): ProgressReport;
  /** The error for play that returns to a part. The list starts and ends with that part. */
  cycle?(parts: readonly Part[]): Error;
}

interface Keyed<Part> {
  readonly part: Part;
  readonly key: Key;
  readonly size: number;
}

/** Parts of unknown value, the largest last, beside a Nim heap that stands for the known ones. */
interface Sum<Part> {
  readonly parts: Keyed<Part>[];
  heap: number;
}

/** Asks whether a part has the value `wanted`; with ANY, what its value is. */
type Question<Part> = readonly [of: Keyed<Part>, wanted: number];
/** Work that puts questions to the search. Each is answered by the part's value, or by OTHER for "not that one". */
type Inquiry<Part, Result> = Generator<Question<Part>, Result, number>;

interface Visit<Part> {
  readonly of: Keyed<Part>;
  /** Values that the part does not have. */
  readonly excluded: Set<number>;
  bytes: number;
}

interface Frame<Part> {
  readonly visit: Visit<Part>;
  readonly inquiry: Inquiry<Part, number>;
}

export const ANY = -1;
export const OTHER = -2;

const FRAME_BYTES = 1200;
const PART_BYTES = 240;
const STEPS_PER_REPORT = 256;

const largest = <Part>({ parts }: Sum<Part>): number => parts.at(-1)?.size ?? 0;

/** What a search has shown of a value that it has not found. */
export function ruledOut(values: Iterable<number>): Phrase | undefined {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted.length === 0 ? undefined : phrase`values ruled out: ${sorted.join(', ')}`;
}

/** Evaluates the parts of one game, and remembers what it learns. It may be used again after it has thrown. */
export class PruningSearch<Part> {
  readonly facts = new Facts();
  private readonly game: Decomposable<Part>;
  /** The bytes of the open visits. Those of the facts are apart, since the facts may be dropped. */
  private readonly memory = new MemoryAccount(phrase`the search`);
  private expanded = 0;

  constructor(game: Decomposable<Part>) {
    this.game = game;
  }

  /** The value of the sum of the parts. */
  value(parts: readonly Part[], budget: Budget): number {
    const sum = this.sumOf(parts);
    const last = sum.parts.at(-1);
    // Only what is ruled out for the last part says something of the sum.
    const add = (total: number, part: Keyed<Part>): number =>
      total ^ this.answer([part, ANY], budget, part === last ? total : undefined);
    return sum.parts.reduce(add, sum.heap);
  }

  /** Whether the sum of the parts has this value, which is below 2^31. Often far cheaper than `value`. */
  hasValue(parts: readonly Part[], value: number, budget: Budget): boolean {
    const inquiry = this.sumHas(this.sumOf(parts), value);
    let step = inquiry.next();
    while (!step.done) step = inquiry.next(this.answer(step.value, budget));
    return step.value;
  }

  /** Equal parts cancel, since either player can copy the other's moves in them. */
  private sumOf(parts: readonly Part[]): Sum<Part> {
    const unknown = new Map<Key, Keyed<Part>>();
    let heap = 0;
    for (const part of parts) {
      const key = this.game.key(part);
      const value = this.facts.value(key);
      if (value !== undefined) heap ^= value;
      else if (!unknown.delete(key)) unknown.set(key, { part, key, size: this.game.size?.(part) ?? 0 });
    }
    return { parts: [...unknown.values()].sort((a, b) => a.size - b.size), heap };
  }

  /** Evaluates all but the largest part, and asks that one the shifted question. Parts leave the sum once known. */
  private *sumHas(sum: Sum<Part>, value: number): Inquiry<Part, boolean> {
    for (const part of sum.parts.splice(0, sum.parts.length - 1)) sum.heap ^= yield [part, ANY];
    if (sum.parts.length > 0) {
      const found = yield [sum.parts[0], value ^ sum.heap];
      if (found === OTHER) return false;
      sum.heap ^= found;
      sum.parts.pop();
    }
    return sum.heap === value;
  }

  /** Whether one of the options has the value. Every option value met on the way is excluded. */
  private *reaches(options: Sum<Part>[], value: number, excluded: Set<number>): Inquiry<Part, boolean> {
    for (const option of options) {
      if (option.parts.length === 0) continue;
      const found = yield* this.sumHas(option, value);
      if (option.parts.length === 0) excluded.add(option.heap);
      if (found) return true;
    }
    return false;
  }

  /** The options of unknown value, the easiest first. The values of the others are excluded. */
  private expand(visit: Visit<Part>, budget: Budget): Sum<Part>[] {
    const open: Sum<Part>[] = [];
    this.expanded++;
    budget.tick();
    for (const parts of this.game.options(visit.of.part, budget)) {
      budget.tick();
      const option = this.sumOf(parts);
      if (option.parts.length === 0) visit.excluded.add(option.heap);
      else open.push(option);
      for (const { key } of option.parts) this.hold(visit, PART_BYTES + 2 * bytesOf(key), budget);
    }
    return open.sort((a, b) => largest(a) - largest(b));
  }

  /** The value is the least that no option has. So `wanted` is tried first, and the lower ones only if it survives. */
  private *examine(visit: Visit<Part>, wanted: number, budget: Budget): Inquiry<Part, number> {
    const { excluded } = visit;
    const options = this.expand(visit, budget);
    if (wanted !== ANY && (excluded.has(wanted) || (yield* this.reaches(options, wanted, excluded)))) return OTHER;
    for (let value = 0; ; value++) {
      if (value === wanted) return value;
      if (!excluded.has(value) && !(yield* this.reaches(options, value, excluded))) return value;
    }
  }

  private open([of, wanted]: Question<Part>, budget: Budget): Frame<Part> {
    const whole = this.facts.isBetterEvaluated(of.key, wanted);
    const visit = { of, excluded: this.facts.excluded(of.key), bytes: 0 };
    this.hold(visit, FRAME_BYTES, budget);
    return { visit, inquiry: this.examine(visit, whole ? ANY : wanted, budget) };
  }

  private close({ of, excluded, bytes }: Visit<Part>, result: number): void {
    if (result === OTHER) this.facts.exclude(of.key, excluded);
    else this.facts.setValue(of.key, result);
    this.memory.bytes -= bytes;
  }

  private hold(visit: Visit<Part>, bytes: number, budget: Budget): void {
    visit.bytes += bytes;
    this.memory.bytes += bytes;
    if (this.game.isFinite && this.facts.bytes + this.memory.bytes > budget.memory) this.facts.clear();
    this.memory.require(this.facts.bytes, budget);
  }

  /** The answer, where it takes no search. */
  private recall([{ part, key }, wanted]: Question<Part>, budget: Budget): number | undefined {
    const known = this.facts.value(key);
    if (known !== undefined) return known;
    if (this.facts.excludes(key, wanted)) return OTHER;
    const delegated = this.game.delegate?.(part, wanted, budget);
    if (delegated === OTHER) this.facts.exclude(key, [wanted]);
    const reply = delegated ?? this.byShortcut(part, wanted, budget);
    if (reply !== undefined && reply !== OTHER) this.facts.setValue(key, reply);
    return reply;
  }

  private byShortcut(part: Part, wanted: number, budget: Budget): number | undefined {
    for (let value = Math.max(wanted, 0); ; value++) {
      const has = this.game.shortcut?.(part, value, budget);
      if (has === undefined) return undefined;
      if (has) return value;
      if (wanted !== ANY) return OTHER;
    }
  }

  private cycleError(stack: readonly Frame<Part>[], again: Keyed<Part>): Error {
    const path = stack.map(({ visit }) => visit.of);
    const loop = path.slice(path.findIndex(({ key }) => key === again.key)).map(({ part }) => part);
    const fault = phrase`expected rules under which play always ends, found a cycle of moves`;
    return this.game.cycle?.([...loop, again.part]) ?? new InputError({ reason: 'rule-result', phrase: fault });
  }

  private progress({ excluded }: Visit<Part>, shift: number | undefined): ProgressReport {
    if (this.game.progress) return this.game.progress(excluded);
    const known = shift === undefined ? undefined : ruledOut([...excluded].map(value => value ^ shift));
    return { unit: phrase`positions`, done: this.expanded, known };
  }

  /** Runs the inquiries on a stack of their own, so that a game may be of any depth. */
  private answer(question: Question<Part>, budget: Budget, shift?: number): number {
    let reply = this.recall(question, budget);
    if (reply !== undefined) return reply;
    this.memory.bytes = 0;
    const stack = [this.open(question, budget)];
    const active = new Set([question[0].key]);
    for (let steps = 0; ; steps++) {
      if (steps % STEPS_PER_REPORT === 0) budget.check(this.progress(stack[0].visit, shift));
      const frame = stack[stack.length - 1];
      const step: IteratorResult<Question<Part>, number> = frame.inquiry.next(reply ?? OTHER);
      if (step.done) {
        reply = step.value;
        this.close(frame.visit, reply);
        active.delete(frame.visit.of.key);
        stack.pop();
        if (stack.length === 0) return reply;
        continue;
      }
      const [next] = step.value;
      if (active.has(next.key)) throw this.cycleError(stack, next);
      reply = this.recall(step.value, budget);
      if (reply !== undefined) continue;
      active.add(next.key);
      stack.push(this.open(step.value, budget));
    }
  }
}
