import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sayMessage, t } from '../language.js';
import type { Activity, JobQueue } from '../sandbox/queue.js';
import { Button } from './controls.js';
import { grouped } from './numbers.js';

// Work that ends sooner than this is not worth a flash on the screen.
const QUIET_MS = 600;
const TICK_MS = 200;

function progressText({ progress }: Activity): string {
  if (!progress) return t`Working…`;
  const { done, total, known } = progress;
  const unit = sayMessage(String(progress.unit));
  const count = total === undefined ? `${grouped(done)} ${unit}` : t`${grouped(done)} of ${grouped(total)} ${unit}`;
  return known ? `${count} · ${sayMessage(String(known))}` : count;
}

/** Floats over the page while the queue's worker is busy. */
export function ProgressBar({ queue }: { queue: JobQueue }): VNode | null {
  const [activity, setActivity] = useState<Activity>();
  const [now, setNow] = useState(0);
  useEffect(() => {
    setActivity(queue.activity);
    queue.onActivity = () => setActivity(queue.activity);
    return () => {
      queue.onActivity = undefined;
    };
  }, [queue]);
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
      <Button icon="stop" label={t`Cancel`} onClick={() => queue.cancel()} />
    </div>
  );
}
