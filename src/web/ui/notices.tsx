// What the page says about its work: notes, failures, certainty and progress.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Message } from '../../core/errors.js';
import { advised } from '../advice.js';
import { say, t } from '../language.js';
import { grouped } from '../numbers.js';
import type { WorkerHandle } from '../sandbox/client.js';
import type { JobFailure } from '../sandbox/protocol.js';
import type { Activity, JobQueue } from '../sandbox/queue.js';
import { Button, Icon } from './controls.js';

interface NoticeProps {
  readonly tone: 'error' | 'warning' | 'info';
  readonly title: string;
  readonly detail?: string;
  readonly children?: ComponentChildren;
}

export function Notice({ tone, title, detail, children }: NoticeProps): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon name={tone === 'info' ? 'info' : 'alert'} />
      <div>
        <strong>{title}</strong>
        {detail && <p>{detail}</p>}
      </div>
      {children}
    </div>
  );
}

/** Why a job gave no answer. */
export function FailureNotice({
  failure,
  worker,
}: {
  failure: JobFailure;
  worker: Pick<WorkerHandle, 'restart'>;
}): VNode {
  const detail = say(advised(failure));
  const again = <Button icon="restart" label={t`Run again`} onClick={worker.restart} />;
  switch (failure.code) {
    case 'bad-input':
      return <Notice tone="error" title={t`Check the input.`} detail={detail} />;
    case 'missing':
      return <Notice tone="info" title={t`Type, paste or open the text of ${failure.place?.file ?? ''} in its box.`} />;
    case 'held':
      return <Notice tone="info" title={t`The rule has not been run.`} />;
    case 'aborted':
      return <Notice tone="info" title={t`Cancelled.`} children={again} />;
    case 'stuck':
      return <Notice tone="error" title={t`The rule is stuck.`} detail={detail} children={again} />;
    case 'fault':
      return <Notice tone="error" title={t`Something went wrong.`} detail={detail} children={again} />;
    default:
      return <Notice tone="warning" title={t`No answer within the limits.`} detail={detail} />;
  }
}

/** Stands in the place of an answer until it comes. No earlier answer may stand there. */
export function Pending({ children }: { children: string }): VNode {
  return <p class="card pending">{children}</p>;
}

/** The choices that a reader made, such as a first line taken as a count. */
export function ReadingNotes({ notes }: { notes: readonly Message[] }): VNode {
  return (
    <>
      {notes.map((note, i) => (
        <p key={i} class="note">
          {say(advised(note))}
        </p>
      ))}
    </>
  );
}

/** Stands beside code that came in a link. */
export function Consent({ onRun }: { onRun(): void }): VNode {
  return (
    <Notice
      tone="warning"
      title={t`This code came with the link.`}
      detail={t`Read it before you run it. It runs in a sandbox that cannot reach the network.`}
    >
      <Button primary icon="play" label={t`Run this code`} onClick={onRun} />
    </Notice>
  );
}

/** `checkedTo` is set exactly for a conjecture. */
export function CertaintyBadge({ checkedTo }: { checkedTo: number | undefined }): VNode {
  const proved = checkedTo === undefined;
  return (
    <span class={proved ? 'badge proved' : 'badge conjectured'}>
      <Icon name={proved ? 'check' : 'alert'} />
      {proved ? t`Proved` : t`Conjectured, checked to ${grouped(checkedTo)}`}
    </span>
  );
}

// Work that ends sooner than this is not worth a flash on the screen.
const QUIET_MS = 600;
const TICK_MS = 200;

function progressText({ progress }: Activity): string {
  if (!progress) return t`Working…`;
  const { done, total, unit, known } = progress;
  const count = total === undefined ? t`${grouped(done)} ${unit}` : t`${grouped(done)} of ${grouped(total)} ${unit}`;
  return known ? t`${count} · ${known}` : count;
}

/** Floats over the page while one of the queues' workers is busy. _Cancel_ stops those that are. */
export function ProgressBar({ queues }: { queues: readonly JobQueue[] }): VNode | null {
  const [activity, setActivity] = useState<Activity>();
  const [now, setNow] = useState(0);
  useEffect(() => {
    const show = (): void => setActivity(queues.find(queue => queue.activity)?.activity);
    show();
    for (const queue of queues) queue.onActivity = show;
    return () => {
      for (const queue of queues) queue.onActivity = undefined;
    };
  }, [...queues]);
  const cancel = (): void => {
    for (const queue of queues) if (queue.activity) queue.cancel();
  };
  const busy = activity !== undefined;
  useEffect(() => {
    const timer = busy ? setInterval(() => setNow(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [busy]);
  if (!activity || now - activity.since < QUIET_MS) return null;

  const { done, total } = activity.progress ?? {};
  return (
    <div class="progress">
      <span class="unseen" role="status">{t`Working…`}</span>
      <div>
        <p>
          <span>{progressText(activity)}</span>
          <span>{t`${Math.floor((now - activity.since) / 1000)} s`}</span>
        </p>
        {total ? (
          <progress key="known" aria-label={t`Progress`} value={done} max={total} />
        ) : (
          <progress aria-label={t`Progress`} />
        )}
      </div>
      <Button icon="stop" label={t`Cancel`} onClick={cancel} />
    </div>
  );
}
