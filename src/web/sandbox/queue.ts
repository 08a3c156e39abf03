import type { ProgressReport } from '../../core/budget.js';
import { PATIENCE } from '../../core/effort.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { JobEnding, JobRequest, Reply } from './protocol.js';

export interface WorkerConnection {
  send(request: JobRequest): void;
  /** Ends the worker, whatever it is doing. */
  close(): void;
}

/** What a busy worker is doing. */
export interface Activity {
  readonly since: number;
  readonly progress?: ProgressReport;
}

interface Task {
  readonly request: JobRequest;
  finish: ((ending: JobEnding) => void) | undefined;
}

// Stopping a job costs the worker and its tables, so a withdrawn job first gets this long to end by itself.
const GRACE_MS = 200;

/** Runs jobs in order on one worker. The engines are synchronous, so a job is stopped by replacing the worker. */
export class JobQueue {
  /** Undefined while the worker is idle. */
  activity: Activity | undefined;
  onActivity: (() => void) | undefined;
  private readonly connect: (onReply: (reply: Reply) => void) => WorkerConnection;
  private connection: WorkerConnection | undefined;
  private readonly waiting: Task[] = [];
  private running: Task | undefined;
  /** Ends a worker that has run a rule and then falls silent: it has crashed, or hangs in a built-in function. */
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(connect: (onReply: (reply: Reply) => void) => WorkerConnection) {
    this.connect = connect;
  }

  /** Calls `finish` once, unless the job is withdrawn first by the returned function. */
  submit(request: JobRequest, finish: (ending: JobEnding) => void): () => void {
    const task: Task = { request, finish };
    this.waiting.push(task);
    this.advance();
    return () => {
      task.finish = undefined;
      if (this.running === task) setTimeout(() => this.abandon(task), GRACE_MS);
    };
  }

  /** Ends the worker, and every job as aborted. A later job starts a new worker. */
  cancel(): void {
    const tasks = [...(this.running ? [this.running] : []), ...this.waiting.splice(0)];
    this.disconnect();
    this.advance();
    for (const task of tasks) task.finish?.({ failure: { code: 'aborted', phrase: phrase`Cancelled.` } });
  }

  private abandon(task: Task): void {
    if (this.running !== task) return;
    this.disconnect();
    this.advance();
  }

  private disconnect(): void {
    clearTimeout(this.watchdog);
    this.connection?.close();
    this.connection = undefined;
    this.running = undefined;
  }

  private advance(): void {
    if (this.running) return;
    do this.running = this.waiting.shift();
    while (this.running && !this.running.finish);
    this.report(this.running && { since: performance.now() });
    if (!this.running) return;
    this.connection ??= this.connect(reply => this.receive(reply));
    this.connection.send(this.running.request);
  }

  private report(activity: Activity | undefined): void {
    this.activity = activity;
    this.onActivity?.();
  }

  private expectWord(lastCall: Phrase): void {
    const seconds = PATIENCE.silentRule;
    const text = phrase`the rule has given no sign for ${seconds} s, and may have run out of memory; it was last seen ${lastCall}`;
    this.watchdog = setTimeout(() => this.receive({ failure: { code: 'stuck', phrase: text } }), 1000 * seconds);
  }

  private receive(reply: Reply): void {
    const { running } = this;
    if ('progress' in reply) {
      this.report(this.activity && { since: this.activity.since, progress: reply.progress });
      return;
    }
    clearTimeout(this.watchdog);
    if ('alive' in reply && running) this.expectWord(reply.alive);
    if ('alive' in reply || 'query' in reply) return;
    // After a fault the worker may be dead, or may yet answer the job that is being given up.
    if ('failure' in reply && ['fault', 'stuck'].includes(reply.failure.code)) this.disconnect();
    this.running = undefined;
    running?.finish?.(reply);
    this.advance();
  }
}
