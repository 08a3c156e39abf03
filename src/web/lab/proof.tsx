// The user's own claim, and the proof of it or of the formula.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { unplaced } from '../advice.js';
import { say, t } from '../language.js';
import { useJob, type WorkerHandle } from '../sandbox/client.js';
import { pageFile, type Store, withFiles } from '../state/store.js';
import { Button, Card, Select, TextArea } from '../ui/controls.js';
import { useStateFor } from '../ui/hooks.js';
import { Consent, FailureNotice, Notice } from '../ui/notices.js';
import type { LabJobs, LabQuestion, ProofQuestion } from './jobs.js';
import type { LabProof } from './prover.js';
import type { Overview } from './subject.js';
import { CLAIM_FILE } from './text.js';

function exampleFor({ shape }: Overview, isOfValues: boolean): string {
  const [head, size] = {
    number: ['n', 'n'],
    tuple: ['([a, b])', '(a + b)'],
    list: ['a', 'a.length'],
    string: ['s', 's.length'],
  }[shape.kind];
  return `${head} => ${size} % 3${isOfValues ? '' : ' === 0'}`;
}

function ProofView({ result, lines }: LabProof): VNode {
  const verdicts = {
    proved: <Notice tone="info" title={t`Proved`} />,
    refuted: <Notice tone="error" title={t`The claim is false.`} />,
    unknown: <Notice tone="warning" title={t`Neither a proof nor a counterexample was found.`} />,
  };
  return (
    <>
      {verdicts[result]}
      <div class="proof-text">
        {lines.map((line, i) => (
          <p key={i} class={/^\s/.test(say(line)) ? 'case' : undefined}>
            {say(line)}
          </p>
        ))}
      </div>
    </>
  );
}

interface Props {
  readonly store: Store;
  readonly worker: WorkerHandle<LabJobs>;
  readonly overview: Overview;
  /** Undefined until the table is whole. */
  readonly question: LabQuestion | undefined;
  onProved(): void;
}

export function ProofCard({ store, worker, overview, question, onProved }: Props): VNode {
  const { state, update } = store;
  const file = pageFile(store, CLAIM_FILE);
  const isOfValues = state.claim === 'value';
  const claim = file.text.trim() === '' ? undefined : ({ of: isOfValues ? 'values' : 'outcomes', file } as const);
  const asked: ProofQuestion | undefined = question && { game: question.game, shown: question.shown, claim };
  // A proof is shown only while its rule and its claim stand.
  const [isAsked, setAsked] = useStateFor(JSON.stringify(asked), false);
  const { result, failure } = useJob(worker, 'prove', isAsked ? asked : undefined);
  useEffect(() => {
    if (result?.result === 'proved') onProved();
  }, [result]);
  const isHeld = claim !== undefined && !file.approved;
  const isInClaim = failure?.code === 'bad-input' && failure.place?.file === CLAIM_FILE;
  return (
    <Card name="proof" title={t`Proof`}>
      <TextArea
        label={t`Your own claim, as a function. Leave it empty to prove the formula.`}
        rows={1}
        value={file.text}
        placeholder={exampleFor(overview, isOfValues)}
        invalid={isInClaim}
        onChange={text => update({ files: withFiles(state, { [CLAIM_FILE]: text }) })}
      />
      {isHeld && <Consent onRun={() => store.approve(CLAIM_FILE)} />}
      <div class="row">
        <Select
          label={t`The claim gives`}
          value={state.claim}
          options={{ loses: t`Whether the player to move loses`, value: t`The Grundy value` }}
          onChange={claim => update({ claim })}
        />
        <Button
          primary
          icon="check"
          label={t`Prove`}
          disabled={!asked || isAsked || isHeld}
          onClick={() => setAsked(true)}
        />
      </div>
      {isInClaim && <Notice tone="error" title={t`Check the claim.`} detail={say(unplaced(failure))} />}
      {failure && !isInClaim && <FailureNotice failure={failure} worker={worker} />}
      <div class="stack" aria-live="polite">
        {result && <ProofView {...result} />}
        {isAsked && !result && !failure && (
          <p class="loading">{t`Testing and proving… The first proof loads the solver.`}</p>
        )}
      </div>
    </Card>
  );
}
