// From a survey's arguments to its jobs.

import { existsSync } from 'node:fs';
import { DEFAULT_MEMORY } from '../../core/budget.js';
import { InputError } from '../../core/errors.js';
import { readRuleText } from '../../node/rule-loader.js';
import { readGame } from '../../notation/position.js';
import { fullCatalogue } from '../../rules/entries.js';
import { DEFAULT_MAX, heapsOf } from '../../survey/examine.js';
import { familyMembers, isRule, MOST_GAMES } from '../../survey/family.js';
import { readGameList } from '../../survey/game-list.js';
import { type Job, jobOf, type Rule } from '../../survey/job.js';
import { jobHost } from '../../survey/perform.js';
import type { Session } from '../session.js';

/** A rule may loop for ever. Without a table size to reach, it gets this long. */
const RULE_SECONDS = 60;

export interface Plan {
  /** Each game once, in the order given. */
  readonly jobs: Map<string, Job>;
  /** The games of a list that cannot be read. They get a line, and stop nothing. */
  readonly faults: Map<string, InputError>;
}

/** Leaves the parser with the name of a rule's file, before any of its code has run. */
class RuleNamed {
  constructor(readonly file: string | undefined) {}
}

class Planner implements Plan {
  readonly jobs = new Map<string, Job>();
  readonly faults = new Map<string, InputError>();
  private readonly rules = new Map<string | undefined, Rule>();

  constructor(
    private readonly session: Session,
    private readonly max: number | undefined,
  ) {}

  addArgument(text: string): void {
    // The text may be a queue's address, with its password.
    if (text.includes('://')) throw new InputError("expected a family of games; a queue's address goes after --queue");
    if (/\.[cm]?[jt]s$/i.test(text)) throw new InputError(`${text}: a rule is written rule[${text},k=1..20]`);
    if (!/^@|^-$|^[^[]*(?:[/\\]|\.(?:txt|csv|json)$)/i.test(text) && !existsSync(text)) {
      this.addFamily(text, text);
      return;
    }
    const listed = readGameList(text.replace(/^@/, ''), this.session.reading(), item => this.isFamily(item));
    for (const { text: item, place } of listed) {
      try {
        this.addFamily(item, place);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.add(item);
        this.faults.set(item, error);
      }
    }
    if (this.jobs.size > MOST_GAMES) throw new InputError(`${text}: a survey has at most ${MOST_GAMES} games`);
  }

  private isFamily(text: string): boolean {
    try {
      return isRule(text) || this.ruleOf(familyMembers(text, text)[0], text) === undefined;
    } catch {
      return false;
    }
  }

  private addFamily(text: string, place: string): void {
    const games = familyMembers(text, place);
    const rule = this.ruleOf(games[0], place);
    if (this.jobs.size > MOST_GAMES) throw new InputError(`${place}: a survey has at most ${MOST_GAMES} games`);
    for (const game of games) this.add(game, rule);
  }

  private add(game: string, rule?: Rule): void {
    const { timeout, memory = DEFAULT_MEMORY } = this.session.flags;
    const max = this.max ?? (rule ? null : DEFAULT_MAX);
    this.jobs.set(game, jobOf(game, { max, timeout: timeout ?? (max === null ? RULE_SECONDS : null), memory }, rule));
  }

  /** Checks that the text is a game for a survey, and gives its rule if it has one. */
  private ruleOf(game: string, place: string): Rule | undefined {
    const loadRule = (file: string | undefined): never => {
      throw new RuleNamed(file);
    };
    try {
      heapsOf(readGame(game, { ...this.session.reading(), host: jobHost() }, fullCatalogue(loadRule)));
      return undefined;
    } catch (error) {
      if (error instanceof RuleNamed) return this.readRule(error.file);
      throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
    }
  }

  private readRule(file: string | undefined): Rule {
    const source = this.rules.get(file)?.source ?? (file === undefined ? this.session.flags.rule : readRuleText(file));
    if (source === undefined) throw new InputError('expected a rule: write rule[FILE], or give one with --rule');
    const rule = { name: file ?? '--rule', source };
    this.rules.set(file, rule);
    return rule;
  }
}

/** Each text is a family, or a file that lists games. */
export function planSurvey(texts: readonly string[], max: number | undefined, session: Session): Plan {
  const planner = new Planner(session, max);
  for (const text of texts) planner.addArgument(text);
  return planner;
}
