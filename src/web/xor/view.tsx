import type { VNode } from 'preact';
import { sayMessage, t } from '../language.js';
import { abridged } from '../numbers.js';
import { useJob, useWorker } from '../sandbox/client.js';
import type { Store } from '../state/store.js';
import { Card, classes, VERBATIM } from '../ui/controls.js';
import { useSettled } from '../ui/hooks.js';
import { FailureNotice, ProgressBar } from '../ui/notices.js';
import { xorWorker } from '../workers/sources.js';
import type { BasisConstruction } from './jobs.js';
import { QueryCard } from './query.js';
import { Stepper } from './stepper.js';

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
      {notes.map(note => (
        <p key={note} class="note">
          {sayMessage(note)}
        </p>
      ))}
    </>
  );
}

/** Each number leads to its step. One that added nothing is struck out. */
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
  const { result, latest, failure } = useJob(worker, 'build', useSettled(state.numbers));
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
        {failure && <FailureNotice failure={failure} worker={worker} />}
        {built && <Summary {...built} />}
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
