import type { VNode } from 'preact';
import { nimSum } from '../../core/integers.js';
import { withoutFile } from '../advice.js';
import { t } from '../language.js';
import { abridged } from '../numbers.js';
import { useJob, useWorker } from '../sandbox/client.js';
import type { Store } from '../state/store.js';
import { bitColumns } from '../ui/binary-table.js';
import { Card, classes, Facts, TextArea } from '../ui/controls.js';
import { FileOpener } from '../ui/file-opener.js';
import { LayoutChoice } from '../ui/files.js';
import { useSettled } from '../ui/hooks.js';
import { FailureNotice, Pending, ProgressBar, ReadingNotes } from '../ui/notices.js';
import { xorWorker } from '../workers/sources.js';
import type { Insertion } from './jobs.js';
import { QueryCard } from './query.js';
import { BitTable, Line, type ShownBasis, Stepper } from './stepper.js';

const xorOf = (insertions: readonly Insertion[]): bigint => nimSum(insertions.map(({ value }) => value));

function Summary({ insertions }: ShownBasis): VNode {
  const rank = insertions.filter(({ kept }) => kept).length;
  return (
    <Facts
      facts={[
        [t`Numbers`, insertions.length],
        [t`Rank`, rank],
        [t`Different XORs`, abridged(1n << BigInt(rank))],
        [t`XOR of all`, abridged(xorOf(insertions))],
      ]}
    />
  );
}

/** The numbers in binary, above their XOR. */
function Sum({ insertions, columns }: ShownBasis): VNode {
  return (
    <BitTable caption={t`The numbers in binary`} columns={columns}>
      {insertions.map(({ value }, i) => (
        <Line key={i} label={t`Number ${i + 1}`} value={value} columns={columns} plain />
      ))}
      <Line label={t`XOR`} value={xorOf(insertions)} columns={columns} look="result" plain />
    </BitTable>
  );
}

/** A click on a number goes to its step. A number that was already in the span is struck out. */
function Inserted({ insertions, step, onStep }: ShownBasis & { step: number; onStep(step: number): void }): VNode {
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

/** With `isSumOnly`, as in the first lesson, it shows the numbers' XOR and no basis. */
export function XorView({ store, isSumOnly }: { store: Store; isSumOnly?: boolean }): VNode {
  const { state, update, replace } = store;
  const worker = useWorker(xorWorker);
  const { result, failure } = useJob(worker, 'build', useSettled({ numbers: state.numbers, layout: state.layout }));
  const built = result && { ...result, columns: bitColumns(result.insertions.map(({ value }) => value)) };
  const count = built?.insertions.length ?? 0;
  const stepping = {
    step: /^\d+$/.test(state.step) ? Math.min(Number(state.step), count) : count,
    onStep: (step: number) => update({ step: step === count ? '' : String(step) }),
  };
  return (
    <div class="xor">
      <section class="card question" aria-label={t`Numbers`}>
        <div class="row">
          <TextArea
            label={t`Numbers, separated by spaces or commas`}
            rows={1}
            value={state.numbers}
            invalid={failure?.code === 'bad-input'}
            onChange={numbers => update({ numbers, step: '' })}
          />
          {!isSumOnly && <FileOpener onText={(_, numbers) => replace({ numbers, step: '' })} />}
        </div>
        {failure && <FailureNotice failure={withoutFile(failure)} worker={worker} />}
        {built && (isSumOnly ? <Sum {...built} /> : <Summary {...built} />)}
        <ReadingNotes notes={built?.notes.map(withoutFile) ?? []} />
        <LayoutChoice store={store} messages={failure ? [failure] : (built?.notes ?? [])} />
      </section>
      {!built && !failure && <Pending>{t`Working…`}</Pending>}
      {built && !isSumOnly && (
        <div class="columns">
          <Card name="building" title={t`Build the basis`}>
            <Inserted {...built} {...stepping} />
            <Stepper {...built} {...stepping} />
          </Card>
          <QueryCard store={store} worker={worker} built={built} />
        </div>
      )}
      <ProgressBar queues={[worker.queue]} />
    </div>
  );
}
