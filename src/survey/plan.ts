// From a survey's arguments to its jobs. No rule is run here.

import { existsSync } from 'node:fs';
import { Budget, DEFAULT_MEMORY } from '../core/budget.js';
import { PATIENCE } from '../core/effort.js';
import {
  badInput,
  type Failure,
  failureOf,
  InputError,
  type Message,
  placed,
  usageError,
  type Where,
} from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { isScriptName } from '../core/position.js';
import type { ByteSource } from '../input/text-source.js';
import { diskHost } from '../node/host.js';
import { readRuleText } from '../node/rule-loader.js';
import { namesRule } from '../notation/syntax.js';
import { DEFAULT_MAX, heapsOf, readJobGame } from './examine.js';
import { checkSize, familyMembers, readGameList } from './families.js';
import { type JobRule, jobOf, type SurveyJob } from './formats.js';

/** The name that a job gives to a rule that has no file. */
const INLINE_RULE = '--rule';
const DEFAULT_MISERE_MAX = 10_000;

export interface PlanOptions {
  readonly max?: number;
  readonly timeout?: number;
  readonly memory?: number;
  readonly rule?: string;
  readonly misere?: boolean;
  /** Of the files that list games. */
  readonly encoding?: string;
}

/** Whoever asks for a plan. */
export interface PlanListener {
  note(message: Message): void;
  /** Does what may take any time: a read from a pipe, or the arithmetic in a game's text. */
  timed<Result>(work: () => Result): Result;
}

export interface Plan {
  /** Each game once, in the order given. */
  readonly jobs: Map<string, SurveyJob>;
  /** The games of a list that cannot be read. They get a line, and stop nothing. */
  readonly faults: Map<string, Failure>;
}

/** Leaves the catalogue's reader with the name of a rule's file, before any of its code has run. */
class RuleNamed {
  constructor(readonly file: string | undefined) {}
}

const namesFile = (text: string): boolean =>
  /^@|^-$|^[^[]*(?:[/\\]|\.(?:txt|csv|json)$)/i.test(text) || existsSync(text);

class Planner implements Plan {
  readonly jobs = new Map<string, SurveyJob>();
  readonly faults = new Map<string, Failure>();
  private readonly rules = new Map<string | undefined, JobRule>();
  private characters = 0;

  constructor(
    private readonly options: PlanOptions,
    private readonly listener: PlanListener,
  ) {}

  addArgument(text: string): void {
    // The text is not repeated, since a queue's address may hold its password.
    if (text.includes('://')) throw usageError(phrase`expected a family of games, found an address`);
    if (isScriptName(text)) throw badInput('usage', text, phrase`a rule is written rule[${text},k=1..20]`);
    if (namesFile(text)) this.addList(text.replace(/^@/, ''));
    else this.addFamily(text, text);
    checkSize(this.jobs.size, this.characters, text);
  }

  private addList(file: string): void {
    const [{ note, timed }, disk] = [this.listener, diskHost({ encoding: this.options.encoding })];
    const open = (name: string): ByteSource => {
      const source = timed(() => disk.open(name));
      return { ...source, read: into => timed(() => source.read(into)) };
    };
    const reading = { host: { open }, budget: new Budget(), note };
    for (const { text, place } of readGameList(file, reading, item => this.isFamily(item))) {
      try {
        this.addFamily(text, place);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.add(text);
        this.faults.set(text, failureOf(error) as Failure);
      }
      checkSize(this.jobs.size, this.characters, place);
    }
  }

  private isFamily(text: string): boolean {
    try {
      return namesRule(text) || this.ruleOf(familyMembers(text, text)[0], text) === undefined;
    } catch {
      return false;
    }
  }

  private addFamily(text: string, place: Where): void {
    const games = familyMembers(text, place);
    const rule = this.ruleOf(games[0], place);
    for (const game of games) this.add(game, rule);
  }

  private add(game: string, rule?: JobRule): void {
    const { timeout, memory = DEFAULT_MEMORY, misere } = this.options;
    const max = this.options.max ?? (misere ? DEFAULT_MISERE_MAX : rule ? null : DEFAULT_MAX);
    // No last heap bounds the work on a quotient that keeps growing.
    const patience = max === null || misere ? PATIENCE.surveyedRule : null;
    if (!this.jobs.has(game)) this.characters += game.length;
    this.jobs.set(game, jobOf(game, { max, timeout: timeout ?? patience, memory }, rule, misere));
  }

  /** Checks that the text is a game for a survey, and gives its rule if it has one. */
  private ruleOf(game: string, place: Where): JobRule | undefined {
    const loadRule = (file: string | undefined): never => {
      throw new RuleNamed(file);
    };
    try {
      heapsOf(this.listener.timed(() => readJobGame(game, { memory: this.options.memory }, loadRule)));
      return undefined;
    } catch (error) {
      if (error instanceof RuleNamed) return this.readRule(error.file);
      throw error instanceof InputError ? badInput(error.reason, place, placed(error), error.remedy) : error;
    }
  }

  private readRule(file: string | undefined): JobRule {
    const source =
      this.rules.get(file)?.source ??
      (file === undefined ? this.options.rule : this.listener.timed(() => readRuleText(file)));
    if (source === undefined) throw badInput('usage', {}, phrase`expected a rule`, { kind: 'give-rule' });
    const rule = { name: file ?? INLINE_RULE, source };
    this.rules.set(file, rule);
    return rule;
  }
}

/** Each text is a family, or a file that lists families. */
export function planSurvey(texts: readonly string[], options: PlanOptions, listener: PlanListener): Plan {
  const planner = new Planner(options, listener);
  for (const text of texts) planner.addArgument(text);
  return { jobs: planner.jobs, faults: planner.faults };
}
