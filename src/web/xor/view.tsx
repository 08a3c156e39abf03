import type { VNode } from 'preact';
import type { Message } from '../../core/errors.js';
import { t } from '../language.js';
import { abridged } from '../numbers.js';
import { useJob, useWorker } from '../sandbox/client.js';
import type { Store } from '../state/store.js';
import { Card, classes, VERBATIM } from '../ui/controls.js';
import { LayoutChoice } from '../ui/files.js';
import { useSettled } from '../ui/hooks.js';
import { FailureNotice, ProgressBar, ReadingNotes } from '../ui/notices.js';
import { xorWorker } from '../workers/sources.js';
import type { BasisConstruction } from './jobs.js';
import { QueryCard } from './query.js';
import { Stepper } from './stepper.js';

/** The numbers stand in a box with no name, so a line is place enough. */
function withoutFile<Kind extends Message>(message: Kind): Kind {
  return { ...message, place: { ...message.place, file: undefined } };
}

function Summary({ insertions, notes }: BasisConstruction): VNode {
  const rank = insertions.filter(({ kept }) => kept).length;
  const facts = [
    [t`Numbers`, BigInt(insertions.length)],
    [t`Rank`, BigInt(rank)],
    [t`Different XORs`, 1n << BigInt(rank)],
    [t`XOR of all`, insertions.reduce((sum, { value }) => sum ^ value, 0n)],
  ] as const;
  return (
    <>
      <dl class="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{abridged(value)}</dd>
          </div>
        ))}
      </dl>
      <ReadingNotes notes={notes.map(withoutFile)} />
    </>
  );
}

/** A click on a number goes to its step. A number that was already in the span is struck out. */
function Inserted({
  insertions,
  step,
  onStep,
}: BasisConstruction & { step: number; onStep(step: number): void }): VNode {
  return (
    <ol class="chips" aria-hidden="true">
      {insertions.map(({ value, kept }, i) => (
        <li key={i}>
          <button
            type="button"
            tabIndex={-1}
            class={classes('chip', { current: i + 1 === step, later: i >= step, spare: i < step && !kept })}
            onClick={() => onStep(i + 1)}
          >
            <small>{i + 1}</small>
            <span>{abridged(value)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function XorView(store: Store): VNode {
  const { state, update } = store;
  const worker = useWorker(xorWorker);
  const { result, latest, failure } = useJob(
    worker,
    'build',
    useSettled({ numbers: state.numbers, layout: state.layout }),
  );
  const built = failure ? undefined : latest;
  const count = built?.insertions.length ?? 0;
  const stepping = {
    step: /^\d+$/.test(state.step) ? Math.min(Number(state.step), count) : count,
    onStep: (step: number) => update({ step: step === count ? '' : String(step) }),
  };
  return (
    <div class="xor">
      <section class="card question" aria-label={t`Numbers`}>
        <label class="field large">
          <span>{t`Numbers, separated by spaces or commas`}</span>
          <textarea
            {...VERBATIM}
            rows={1}
            value={state.numbers}
            aria-invalid={failure?.code === 'bad-input'}
            onInput={event => update({ numbers: event.currentTarget.value, step: '' })}
          />
        </label>
        {failure && <FailureNotice failure={withoutFile(failure)} worker={worker} />}
        {built && <Summary {...built} />}
        <LayoutChoice store={store} messages={failure ? [failure] : (built?.notes ?? [])} />
      </section>
      {built && (
        <div class={classes('columns', { stale: !result })}>
          <Card name="building" title={t`Build the basis`}>
            <Inserted {...built} {...stepping} />
            <Stepper {...built} {...stepping} />
          </Card>
          <QueryCard store={store} worker={worker} built={result} />
        </div>
      )}
      <ProgressBar queue={worker.queue} />
    </div>
  );
}
