// Notices a call of a rule that does not return. Nothing can interrupt a worker, so the rule runs in a copy that reports its
// steps here. The page is told where the rule is stuck, and then ends the worker.
import { EFFORT, PATIENCE } from '../../core/effort.js';
import type { Place } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { type LoadedRule, loadRule, type RuleTools } from '../../rules/source/load.js';
import { Meter } from '../../rules/source/meter.js';
import { show } from '../../search/rule-faults.js';
import type { Reply } from './protocol.js';

const STEPS_PER_CHECK = 4096;
const WORD_EVERY_MS = 250;
/** The page hears of each of the first calls, so that it knows the very position at which a small rule falls silent. */
const ANNOUNCED_CALLS = 300;

/** A pair of such entries may have as many moves as a stuck call takes steps. */
const LARGE_ENTRY = Math.sqrt(EFFORT.stuckCall);

const isLarge = (position: unknown): boolean =>
  [position].flat().some(entry => ['number', 'bigint'].includes(typeof entry) && (entry as number) > LARGE_ENTRY);

export class RuleWatch extends Meter {
  private readonly tellPage: (reply: Reply) => void;
  /** The place of an error in the module that runs. Undefined until there is one. */
  private locate: ((error: Error) => Place) | undefined;
  /** The arguments of the last call. Undefined while a module is loading. */
  private given: readonly unknown[] | undefined;
  private calls = 0;
  /** Of the present call: its steps, those at which to look at the clock, and the time of the first look. */
  private steps = 0;
  private checkAt = STEPS_PER_CHECK;
  private since: number | undefined;
  private toldAt = -Infinity;

  constructor(tellPage: (reply: Reply) => void) {
    super();
    this.tellPage = tellPage;
  }

  load(name: string, text: string, tools: RuleTools): LoadedRule {
    this.locate = () => ({ file: name });
    this.begin(undefined);
    const rule = loadRule(name, text, { ...tools, meter: this });
    const watched = Object.entries(rule.exports).map(([exported, value]) => {
      const locate = (error: Error): Place => rule.locate(exported, error);
      const apply = (call: () => unknown, self: unknown, given: unknown[]): unknown => {
        this.locate = locate;
        this.begin(given);
        return Reflect.apply(call, self, given);
      };
      return [exported, typeof value === 'function' ? new Proxy(value, { apply }) : value];
    });
    return { ...rule, exports: Object.fromEntries(watched) };
  }

  /** An engine has checked its budget. If it is reading the many moves of a large position, that budget bounds them. */
  noteEngine(): void {
    if (isLarge(this.given?.[0])) this.restartCount();
    this.beat();
  }

  override tick(steps = 1): void {
    this.steps += steps;
    if (this.steps >= this.checkAt) this.check();
  }

  private get where(): Phrase {
    return this.given ? phrase`at ${phrase`position ${show(this.given[0])}`}` : phrase`before its first call`;
  }

  private begin(given: readonly unknown[] | undefined): void {
    this.given = given;
    this.restartCount();
    if (++this.calls <= ANNOUNCED_CALLS) this.sendWord();
  }

  private restartCount(): void {
    this.steps = 0;
    this.checkAt = STEPS_PER_CHECK;
    this.since = undefined;
  }

  /** Tells the page, now and then, that this worker lives. */
  private beat(): void {
    if (this.locate && performance.now() - this.toldAt >= WORD_EVERY_MS) this.sendWord();
  }

  private sendWord(): void {
    this.toldAt = performance.now();
    this.tellPage({ alive: this.where });
  }

  private check(): void {
    const now = performance.now();
    this.since ??= now;
    if (this.steps < EFFORT.stuckCall && now - this.since < 1000 * PATIENCE.stuckCall) {
      this.checkAt = this.steps + STEPS_PER_CHECK;
      this.beat();
      return;
    }
    const stop = new Error('the rule is stuck');
    const text = phrase`the rule was stopped ${this.where}: it does not finish, or makes far too much. Look for a loop that never ends`;
    if (this.checkAt > 0) this.tellPage({ failure: { code: 'stuck', place: this.locate?.(stop), phrase: text } });
    // Every further step throws too, whatever the rule catches.
    this.checkAt = 0;
    throw stop;
  }
}
