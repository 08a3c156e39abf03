import { Budget } from '../core/budget.js';
import { InputError } from '../core/errors.js';
import type { Host } from '../input/host.js';
import { loadRuleText } from '../node/rule-loader.js';
import { readGame } from '../notation/position.js';
import { fullCatalogue } from '../rules/entries.js';
import { examine } from './examine.js';
import { failure } from './failure.js';
import { type Job, questionOf } from './job.js';
import { type Result, resultOf } from './result.js';

/** A job may come from another machine, so it gets no file of this one. */
export function jobHost(): Host {
  return {
    open(name) {
      throw new InputError(`${name}: the games of a survey read no files, except their rule`);
    },
  };
}

/** Does a job in this thread. */
export function perform(job: Job): Result {
  const { max, timeout, memory } = job.limits;
  const { rule } = job;
  const budget = new Budget({ timeout: timeout ?? undefined, memory });
  try {
    const family = readGame(
      job.game,
      { host: jobHost(), budget, note() {} },
      fullCatalogue(rule && (() => loadRuleText(rule.name, rule.source))),
    );
    return resultOf(questionOf(job), examine(family, max ?? undefined, job.rule !== undefined, budget));
  } catch (error) {
    return failure(job, error);
  }
}
