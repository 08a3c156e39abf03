// The box in which a position of any size is asked about.
import type { VNode } from 'preact';
import { unplaced } from '../advice.js';
import { say, t } from '../language.js';
import { useJob, type WorkerHandle } from '../sandbox/client.js';
import { Verdict } from '../solve/answer.js';
import type { Store } from '../state/store.js';
import { Card, TextField } from '../ui/controls.js';
import { useSettled } from '../ui/hooks.js';
import { FailureNotice } from '../ui/notices.js';
import type { LabJobs, LabQuestion } from './jobs.js';
import type { Overview } from './subject.js';

const TYPING_PAUSE_MS = 500;
const FAR_ENTRIES = ['10^9', '10^9+7', '12345', '678', '9'];

function exampleFor({ shape, ranged }: Overview): string {
  const entries = shape.kind === 'number' ? ['10^15'] : FAR_ENTRIES.slice(0, shape.kind === 'tuple' ? shape.length : 4);
  return [...(shape.kind === 'string' ? [shape.alphabet.repeat(6)] : entries), ...ranged].join(', ');
}

interface Props {
  readonly store: Store;
  readonly worker: WorkerHandle<LabJobs>;
  readonly overview: Overview;
  /** Undefined until the search for a formula has ended. */
  readonly question: LabQuestion | undefined;
  /** Whether that search is on its way. */
  readonly isQueued: boolean;
}

export function FarCard({ store: { state, update }, worker, overview, question, isQueued }: Props): VNode {
  const at = useSettled(state.at.trim(), TYPING_PAUSE_MS);
  const asked = question && at ? { ...question, at } : undefined;
  const { result, failure } = useJob(worker, 'answerAt', asked);
  const hasMoves = overview.start !== undefined && overview.ranged.length === 0;
  const move = useJob(worker, 'moveAt', hasMoves && result?.outcome === 'N' ? asked : undefined);
  const isOpen = !result && !failure && state.at.trim() !== '';
  const isTyped = failure?.code === 'bad-input' && failure.place?.line === undefined;
  return (
    <Card name="far" title={t`Ask about a position`}>
      <TextField
        label={t`A position of any size`}
        value={state.at}
        placeholder={t`such as ${exampleFor(overview)}`}
        fault={isTyped ? say(unplaced(failure)) : undefined}
        onChange={at => update({ at })}
      />
      {failure && !isTyped && <FailureNotice failure={failure} worker={worker} />}
      <div class="stack" role="status">
        {result && <Verdict answer={result} move={hasMoves ? move : undefined} />}
        {isOpen && question && <p class="loading">{t`Solving this position…`}</p>}
        {isOpen && !question && isQueued && <p class="loading">{t`Waiting for the formula…`}</p>}
      </div>
    </Card>
  );
}
