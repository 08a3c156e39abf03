import type { VNode } from 'preact';
import { t } from '../language.js';
import { abridged } from '../numbers.js';
import { useJob, type WorkerHandle } from '../sandbox/client.js';
import type { Store } from '../state/store.js';
import { Card, classes, Facts, Segments, Select, TextField } from '../ui/controls.js';
import { FailureNotice } from '../ui/notices.js';
import type { XorAnswer, xorJobs } from './jobs.js';
import { BitTable, Line, type ShownBasis } from './stepper.js';

function Witness({ answer, insertions, columns }: ShownBasis & { answer: XorAnswer }): VNode {
  const { value, place, ways, witness } = answer;
  return (
    <>
      <Facts
        facts={[
          [
            t`Result`,
            <span key="result" class="large">
              {String(value)}
            </span>,
          ],
          [t`Place from the smallest`, abridged(place)],
          [t`Subsets that give it`, abridged(ways)],
        ]}
      />
      <ol class="chips" aria-hidden="true">
        {insertions.map(({ value }, i) => (
          <li key={i} class={classes('chip', { witness: witness.includes(i + 1) })}>
            <small>{witness.includes(i + 1) ? '✓' : i + 1}</small>
            {abridged(value)}
          </li>
        ))}
      </ol>
      {witness.length === 0 ? (
        <p>{t`The empty subset gives 0.`}</p>
      ) : (
        <BitTable caption={t`A subset that gives it`} columns={columns}>
          {witness.map(position => (
            <Line
              key={position}
              label={t`Number ${position}`}
              value={insertions[position - 1].value}
              columns={columns}
              plain
            />
          ))}
          <Line label={t`XOR`} value={value} columns={columns} look="result" plain />
        </BitTable>
      )}
    </>
  );
}

interface Props {
  readonly store: Store;
  readonly worker: WorkerHandle<typeof xorJobs>;
  readonly built: ShownBasis;
}

export function QueryCard({ store: { state, update }, worker, built }: Props): VNode {
  const { numbers, layout, query, target, subsets } = state;
  const needsTarget = query === 'kth' || query === 'find';
  const ready = !(needsTarget && target.trim() === '');
  const question = { numbers, layout, query, target, nonEmpty: subsets === 'non-empty' };
  const { result, failure } = useJob(worker, 'ask', ready ? question : undefined);
  return (
    <Card name="query" title={t`Ask`}>
      <Segments
        label={t`Question`}
        value={query}
        options={{ max: t`Largest`, min: t`Smallest`, kth: t`k-th smallest`, find: t`Make x` }}
        onChange={query => update({ query })}
      />
      <div class="row">
        {needsTarget && (
          <TextField
            label={query === 'kth' ? 'k' : 'x'}
            value={target}
            invalid={failure !== undefined}
            onChange={target => update({ target })}
          />
        )}
        <Select
          label={t`Subsets`}
          value={subsets}
          options={{ all: t`All, with the empty one`, 'non-empty': t`Non-empty only` }}
          onChange={subsets => update({ subsets })}
        />
      </div>
      {failure && <FailureNotice failure={failure} worker={worker} />}
      <div class="stack" aria-live="polite">
        {result === null && (
          <p class="status">{query === 'kth' ? t`There are fewer than k different values.` : t`No subset gives it.`}</p>
        )}
        {result && <Witness {...built} answer={result} />}
      </div>
    </Card>
  );
}
