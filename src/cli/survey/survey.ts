import { InputError, LimitError } from '../../core/errors.js';
import { threads } from '../../node/threads.js';
import { failure } from '../../survey/failure.js';
import type { Job } from '../../survey/job.js';
import { localPool } from '../../survey/pool.js';
import { queueRunner } from '../../survey/queue.js';
import { reach } from '../../survey/redis.js';
import { standingOf } from '../../survey/result.js';
import { isOpen, type Runner, runJobs } from '../../survey/run.js';
import { fileStore, memoryStore, type Store } from '../../survey/store.js';
import type { TableFormat } from '../../survey/table.js';
import { exitAfterCommand, interruption } from '../interrupt.js';
import type { Session } from '../session.js';
import { planSurvey } from './jobs.js';
import { report, tallyOf, tallyText } from './report.js';

export interface SurveyFlags {
  readonly max?: number;
  readonly out?: string;
  readonly format?: TableFormat;
  readonly queue?: string;
}

const SHOW_EVERY_MS = 200;

async function runShowingProgress(
  jobs: readonly Job[],
  runner: Runner,
  store: Store,
  { status }: Session,
): Promise<void> {
  const tally = tallyOf([]);
  let done = 0;
  const show = (): void => status.progress({ unit: 'games', done, total: jobs.length, known: tallyText(tally) });
  const timer = setInterval(show, SHOW_EVERY_MS);
  show();
  try {
    await runJobs(jobs, runner, store, interruption(), result => {
      done++;
      tally[standingOf(result)]++;
    });
  } catch (error) {
    if (!(error instanceof LimitError) || error.code !== 'aborted') throw error;
    store.finish([]);
    throw new LimitError(
      'aborted',
      `interrupted after ${done} of ${jobs.length} games; with --out, the same command resumes`,
    );
  } finally {
    clearInterval(timer);
    await runner.close();
    exitAfterCommand();
  }
}

export async function survey(texts: readonly string[], flags: SurveyFlags, session: Session): Promise<void> {
  if (session.flags.checkpoint !== undefined)
    throw new InputError('a survey resumes from --out FILE, not from --checkpoint');
  if (flags.out === '-') throw new InputError('--out: expected a file to resume from; --json prints the results');
  const note = (text: string): void => session.status.note(text);
  const { jobs, faults } = planSurvey(texts, flags.max, session);
  if (faults.size === jobs.size) throw [...faults.values()][0];
  const redis = flags.queue === undefined ? undefined : await reach(flags.queue);
  const store = flags.out === undefined ? memoryStore() : await fileStore(flags.out, note);

  const open = [...jobs.values()].filter(job => isOpen(job, store));
  const sound = open.filter(({ game }) => !faults.has(game));
  for (const job of open.filter(({ game }) => faults.has(game))) {
    // A rule whose file has gone keeps the result that it had.
    if (store.get(job.game)?.heaps) note(`${faults.get(job.game)?.message}; its earlier result is kept`);
    else store.put(failure(job, faults.get(job.game)));
  }
  if (sound.length > 0) {
    const count = Math.min(threads(session.flags.threads).count, sound.length);
    await runShowingProgress(sound, redis ? await queueRunner(redis, note) : localPool(count), store, session);
  }
  const games = [...jobs.keys()];
  store.finish(games);

  const results = games.flatMap(game => store.get(game) ?? []);
  // A fault in a rule's text is no finding about its games.
  const [{ error }] = results;
  if (error && results.every(result => result.error?.code === 'bad-input')) throw new InputError(error.message);
  const showsTable = flags.out === undefined || results.some(result => result.ruleHash !== undefined);
  report(results, open.length, flags.format ?? (showsTable ? 'text' : undefined), session);
}
