// The page's side of the protocol: it starts a worker that cannot reach the network, and asks it for answers.
//
// A worker made from a blob has the content security policies of the document that made it. The page's own must allow
// scripts from its host, so the worker is made by a frame that adds a policy allowing no address at all. That stops
// fetch, XMLHttpRequest, sockets, fonts, importScripts and import(), in the worker and in any that it starts. The frame
// has an opaque origin, which also keeps the worker from the storage of the page's host.
import launcher from 'embedded:launcher';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type PhraseValue, phrase } from '../../core/phrase.js';
import { crashOf, forgetCrash, noteRunning } from './crash.js';
import {
  checkedReply,
  fault,
  type JobEnding,
  type JobFailure,
  type JobHandlers,
  type PageMessage,
  type Reply,
} from './protocol.js';
import { JobQueue, type WorkerConnection } from './queue.js';
import { Solver } from './solver.js';

// Both policies must allow a script, and the page's allows no inline script but the launcher.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

function startWorker(source: Promise<string>, onReply: (reply: Reply) => void): WorkerConnection {
  const [jobs, faults] = [new MessageChannel(), new MessageChannel()];
  let open = true;
  const fail = (text: PhraseValue): void => {
    if (open) onReply(fault(text));
  };
  const send = (message: PageMessage): void => jobs.port1.postMessage(message);
  const solver = new Solver();
  jobs.port1.onmessage = jobs.port1.onmessageerror = ({ data }) => {
    if (!open) return;
    const reply = checkedReply(data);
    if (!('progress' in reply)) noteRunning('alive' in reply ? reply.alive : undefined);
    onReply(reply);
    if ('query' in reply) solver.ask(reply.query).then(answer => send({ answer }));
  };
  faults.port1.onmessage = ({ data }) => fail(data ?? phrase`the worker could not start`);

  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${launcher}</script>`;
  const loaded = new Promise(resolve => frame.addEventListener('load', resolve));
  Promise.all([source, loaded]).then(
    ([text]) => frame.contentWindow?.postMessage(text, '*', [jobs.port2, faults.port2]),
    (error: unknown) => fail(String(error)),
  );
  document.head.append(frame);

  return {
    send,
    close() {
      open = false;
      jobs.port1.close();
      faults.port1.close();
      frame.remove();
      solver.close();
      noteRunning();
    },
  };
}

/** Loads the text of a worker that has these jobs. */
export interface WorkerSource<Api extends JobHandlers> {
  (): Promise<{ default: string }>;
  /** Only for the type checker. */
  readonly jobs?: Api;
}

export interface WorkerHandle<Api extends JobHandlers = JobHandlers> {
  readonly source: WorkerSource<Api>;
  readonly queue: JobQueue;
  /** Asks every question again, of a new worker. */
  restart(): void;
}

export interface JobState<Result, Input = unknown> {
  /** The answer to the present input, once it has come. */
  readonly result?: Result;
  readonly failure?: JobFailure;
  /** The newest answer, which may be to an earlier input. It comes with that input, so that it cannot pass for this one's. */
  readonly latest?: { readonly input: Input; readonly result: Result };
}

/** A worker for as long as the component lives. It is replaced when `code` changes, so that no rule outlives its text. */
export function useWorker<Api extends JobHandlers>(source: WorkerSource<Api>, code = ''): WorkerHandle<Api> {
  const [attempt, setAttempt] = useState(0);
  const worker = useMemo((): WorkerHandle<Api> => {
    const text = (): Promise<string> => source().then(module => module.default);
    const failure = crashOf(code);
    const queue = new JobQueue(onReply =>
      failure ? { send: () => queueMicrotask(() => onReply({ failure })), close() {} } : startWorker(text(), onReply),
    );
    const restart = (): void => {
      forgetCrash();
      setAttempt(attempt + 1);
    };
    return { source, queue, restart };
  }, [source, code, attempt]);
  useEffect(() => () => worker.queue.cancel(), [worker]);
  return worker;
}

/** Runs a job whenever its input, which must be JSON, changes. Without an input it waits. */
export function useJob<Api extends JobHandlers, Name extends keyof Api & string>(
  worker: WorkerHandle<Api>,
  job: Name,
  input: Parameters<Api[Name]>[0] | undefined,
): JobState<Awaited<ReturnType<Api[Name]>>, Parameters<Api[Name]>[0]> {
  type Result = Awaited<ReturnType<Api[Name]>>;
  type Latest = JobState<Result, Parameters<Api[Name]>[0]>['latest'];
  const text = JSON.stringify(input);
  const request = useMemo(() => ({ job, input }), [worker, job, text]);
  const [done, setDone] = useState<{ request?: object; ending?: JobEnding<Result>; latest?: Latest }>({});
  useEffect(() => {
    if (request.input === undefined) return undefined;
    return worker.queue.submit(request, untyped => {
      const ending = untyped as JobEnding<Result>;
      const newest = 'result' in ending ? { input: request.input as never, result: ending.result } : undefined;
      setDone(({ latest }) => ({ request, ending, latest: newest ?? latest }));
    });
  }, [request]);
  return { latest: done.latest, ...(done.request === request ? done.ending : undefined) };
}
