// What the page and a worker say to each other. A worker runs one job at a time, so messages need no numbers.
//
// A rule runs inside its worker, and so can forge any reply. Each reply passes `checkedReply` as it arrives. After that
// the page trusts the form of every phrase, message and failure in it, though not what they say.
import type { Limits, ProgressReport } from '../../core/budget.js';
import type { Failure, Message, Place, Remedy } from '../../core/errors.js';
import { bitLength } from '../../core/integers.js';
import { type Phrase, type PhraseValue, phrase } from '../../core/phrase.js';
import { LAYOUTS } from '../../input/reading.js';
import type { Reply as SolverReply } from '../../proof/trusted/smt.js';
import type { Z3Request } from '../../proof/z3-queries.js';

/** A job may ask the solver, which the page runs outside the sandbox. */
export interface JobLimits extends Limits {
  askSolver(request: Z3Request): Promise<SolverReply>;
}

/** A worker's jobs, by name. */
export type JobHandlers = Readonly<Record<string, (input: never, limits: JobLimits) => unknown>>;

export interface JobRequest {
  readonly job: string;
  readonly input: unknown;
}

/**
 * The library's failures, and the page's own. `missing`: the file at `place` has no text yet. `held`: it is a rule that
 * waits for the user's consent. `stuck`: a call of a rule does not return. `fault`: nimber itself failed.
 */
export type JobFailure = Failure | (Message & { readonly code: 'missing' | 'held' | 'stuck' | 'fault' });

export type JobEnding<Result = unknown> = { readonly result: Result } | { readonly failure: JobFailure };

export type Reply =
  | JobEnding
  | { readonly progress: ProgressReport }
  /** From a worker that runs a rule, a few times a second: where the rule was last called. */
  | { readonly alive: Phrase }
  | { readonly query: Z3Request };

/** What the page sends: a job, or the answer to its query. */
export type PageMessage = JobRequest | { readonly answer: SolverReply };

export function fault(text: PhraseValue): { readonly failure: JobFailure } {
  return { failure: { code: 'fault', phrase: phrase`${text}` } };
}

const CODES: Readonly<Record<JobFailure['code'], true>> = {
  'bad-input': true,
  timeout: true,
  memory: true,
  aborted: true,
  'out-of-reach': true,
  missing: true,
  held: true,
  stuck: true,
  fault: true,
};
const LISTS_OF_TEXTS = ['clauses', 'history', 'lines'];
const LONGEST_PHRASE = 1_000_000;
const DEEPEST_PHRASE = 200;
const BITS_PER_DIGIT = 3;
/** Each part of a phrase counts as this many characters more, since joining very many parts takes quadratic time. */
const PART_LENGTH = 25;

type Fields = Record<string, unknown>;
const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : {});
/** A forged array may be sparse, with a length of billions. */
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? Object.values(value) : []);
const countOf = (value: unknown): number | undefined => (typeof value === 'number' && value >= 0 ? value : undefined);

/** A phrase's length as text, or a little more, and how deep it nests. */
type PhraseSize = readonly [length: number, depth: number];
const MALFORMED: PhraseSize = [Infinity, Infinity];

/** Checks the parts of one reply. Its time is linear in the reply's size, even where parts are shared or form a cycle. */
class ReplyChecker {
  private readonly sizes = new Map<object, PhraseSize>();

  /** The value if it is text that can be shown, and otherwise a phrase that says it is not. */
  text(value: unknown): PhraseValue {
    const [length, depth] = this.sizeOf(value, 0);
    const fits = length <= LONGEST_PHRASE && depth <= DEEPEST_PHRASE;
    return fits ? (value as PhraseValue) : phrase`(a text that cannot be shown)`;
  }

  phrase(value: unknown): Phrase {
    const text = this.text(value);
    return typeof text === 'object' ? text : phrase`${text}`;
  }

  message(value: unknown): Message {
    const { place, phrase: text, remedy } = fieldsOf(value);
    return { place: this.place(place), phrase: this.phrase(text), remedy: this.remedy(remedy) };
  }

  failure(value: unknown): JobFailure {
    const { code, reason } = fieldsOf(value);
    const known = typeof code === 'string' && Object.hasOwn(CODES, code);
    const cause = typeof reason === 'string' && { reason };
    return { ...this.message(value), code: known ? code : 'fault', ...cause } as JobFailure;
  }

  progress(value: unknown): ProgressReport {
    const { unit, done, total, known } = fieldsOf(value);
    const counts = { done: countOf(done) ?? 0, total: countOf(total) };
    return { ...counts, unit: this.phrase(unit), known: known ? this.phrase(known) : undefined };
  }

  query(value: unknown): Z3Request {
    const { script, symbols, effort } = fieldsOf(value);
    const names = itemsOf(symbols).filter(symbol => typeof symbol === 'string');
    return { script: typeof script === 'string' ? script : '', symbols: names, effort: countOf(effort) ?? 0 };
  }

  /** Mends a job's result in place. Its form differs from job to job, so phrases are found by their fields' names. */
  result(root: unknown): unknown {
    const holder = { root };
    const found = new Set<Fields>([holder]);
    for (const fields of found) {
      // Preact takes an object whose `constructor` is undefined for an element, and would make markup of it.
      Reflect.deleteProperty(fields, 'constructor');
      for (const [name, value] of Object.entries(fields)) {
        if (name === 'notes') fields[name] = itemsOf(value).map(note => this.message(note));
        else if (LISTS_OF_TEXTS.includes(name)) fields[name] = itemsOf(value).map(item => this.text(item));
        else if (name === 'text' || name === 'label' || 'template' in fieldsOf(value))
          fields[name] = value === undefined ? value : this.text(value);
        else if (isObject(value) && !ArrayBuffer.isView(value)) found.add(value);
      }
    }
    return holder.root;
  }

  private place(value: unknown): Place {
    const { file, line, column } = fieldsOf(value);
    const name = typeof file === 'string' ? file.slice(0, LONGEST_PHRASE) : undefined;
    const [row, offset] = [line, column].map(number => (Number.isSafeInteger(number) ? countOf(number) : undefined));
    return { file: name, line: row, column: offset };
  }

  private remedy(value: unknown): Remedy | undefined {
    const { kind, layouts, purpose } = fieldsOf(value);
    if (kind !== 'layout') return typeof kind === 'string' ? ({ kind } as Remedy) : undefined;
    const known = [...new Set(itemsOf(layouts))].flatMap(item => LAYOUTS.filter(layout => layout === item));
    return known.length > 0 ? { kind, layouts: known, purpose: purpose ? this.phrase(purpose) : undefined } : undefined;
  }

  private sizeOf(value: unknown, depth: number): PhraseSize {
    if (typeof value === 'string' || typeof value === 'number') return [String(value).length, 0];
    if (typeof value === 'bigint') return [bitLength(value) / BITS_PER_DIGIT, 0];
    if (!isObject(value) || depth > DEEPEST_PHRASE) return MALFORMED;
    if (!this.sizes.has(value)) {
      // Set first, so that a phrase which holds itself is malformed.
      this.sizes.set(value, MALFORMED);
      this.sizes.set(value, this.measure(value, depth));
    }
    return this.sizes.get(value) ?? MALFORMED;
  }

  private measure(candidate: Fields, depth: number): PhraseSize {
    const { template, values } = candidate;
    if (Object.keys(candidate).length !== 2 || !isPlainArray(template) || !isPlainArray(values)) return MALFORMED;
    // A piece with "{0}" in it could pass for a dictionary's template that has more values.
    const isText = template.every(piece => typeof piece === 'string' && !/\{\d+\}/.test(piece));
    if (!isText || template.length !== values.length + 1) return MALFORMED;
    let [length, deepest] = [0, 0];
    for (const part of [...template, ...values]) {
      const [partLength, partDepth] = this.sizeOf(part, depth + 1);
      [length, deepest] = [length + partLength + PART_LENGTH, Math.max(deepest, partDepth)];
    }
    return [length, deepest + 1];
  }
}

/** An array with no hole, and no field that hides a method. */
function isPlainArray(value: unknown): value is unknown[] {
  if (!Array.isArray(value)) return false;
  const keys = Object.keys(value);
  return keys.length === value.length && keys.every((key, i) => key === String(i));
}

/** Whatever a worker sent, as a reply whose texts the page can say in any language. It never throws. */
export function checkedReply(data: unknown): Reply {
  const [reply, check] = [fieldsOf(data), new ReplyChecker()];
  if ('result' in reply) return { result: check.result(reply.result) };
  if ('progress' in reply) return { progress: check.progress(reply.progress) };
  if ('alive' in reply) return { alive: check.phrase(reply.alive) };
  if ('query' in reply) return { query: check.query(reply.query) };
  return { failure: check.failure(reply.failure) };
}
