// The Solve view: a position, its answer and explanation, and a game from it.
import listings from 'embedded:listings';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Outcome } from '../../core/game.js';
import { plain } from '../../input/text.js';
import { notationOf } from '../../notation/words.js';
import { t } from '../language.js';
import { useJob, useWorker } from '../sandbox/client.js';
import type { JobFailure } from '../sandbox/protocol.js';
import { filesNamedIn, type Store } from '../state/store.js';
import { Card } from '../ui/controls.js';
import { FileBoxes, LayoutChoice } from '../ui/files.js';
import { useSettled } from '../ui/hooks.js';
import { FailureNotice, Pending, ProgressBar } from '../ui/notices.js';
import { firstWorker, fullWorker } from '../workers/sources.js';
import { AnswerCard, Explanation } from './answer.js';
import type { SolveJobs } from './jobs.js';
import { useMatch } from './match.js';
import { MisereCard } from './misere.js';
import { useObstacleEditor } from './obstacles.js';
import { PlayCard } from './play.js';
import { Question } from './question.js';

/** Whether the text has only numbers, round brackets and the names of basic games. */
function isBasic(position: string): boolean {
  const others = plain(position).match(/[a-z][\w-]*|[^\s\d(),+*^_-]/gi) ?? [];
  return others.every(word => listings.some(({ name, basic }) => basic && name === word));
}

/** A column counts in the notation, which is not what the user sees after typing `3 4 5`. */
function withoutColumn(failure: JobFailure | undefined): JobFailure | undefined {
  return failure?.place?.file === undefined && failure ? { ...failure, place: {} } : failure;
}

const causeOf = (failure?: JobFailure): string | undefined =>
  failure?.code === 'bad-input' ? failure.reason : failure?.code;

interface Props {
  readonly store: Store;
  /** Set where the view stands in a lesson. */
  readonly lesson?: {
    /** Whether nothing may yet give the answer away. */
    readonly isConcealed: boolean;
    /** What stands above the answer. */
    above?(outcome: Outcome): ComponentChildren;
  };
}

export function SolveView({ store, lesson }: Props): VNode {
  const { convention, layout, moves } = store.state;
  const position = notationOf(store.state.position);
  const files = filesNamedIn(store, position);
  const start = { position, files, layout, convention };
  const input = useSettled(start);
  const isMisere = convention === 'misere';
  const isConcealed = lesson?.isConcealed ?? false;

  // Once the full worker has been fetched it stays in use, so that typing does not swap workers back and forth.
  const needsFull = useRef(false);
  needsFull.current ||= isMisere || !isBasic(position);
  const source = needsFull.current ? fullWorker : firstWorker;
  const code = /\brule\b/i.test(plain(position)) ? JSON.stringify(files) : '';
  // Play has a worker of its own, so that it goes on while an answer takes long.
  const [worker, playWorker] = [useWorker<SolveJobs>(source, code), useWorker<SolveJobs>(source, code)];
  const editor = useObstacleEditor(store, files);
  const match = useMatch(playWorker, store, {
    start,
    isSettled: input !== undefined,
    isConcealed,
    isEditing: editor.isOn,
  });
  const answer = useJob(worker, 'answer', input);
  const move = useJob(worker, 'winningMove', answer.result?.outcome === 'N' ? input : undefined);
  const steps = useJob(worker, 'explain', answer.result && input);
  const theory = useJob(worker, 'misere', answer.result && isMisere ? input : undefined);

  const failure = position === store.state.position.trimEnd() ? answer.failure : withoutColumn(answer.failure);
  const shown = isConcealed ? undefined : answer.result;
  // A position that cannot be read fails both workers, and is reported once.
  const isReported =
    failure !== undefined && failure.code !== 'aborted' && causeOf(match.scene.failure) === causeOf(failure);
  return (
    <div class="solve">
      <Question
        store={store}
        invalid={failure?.code === 'bad-input'}
        missing={failure?.code === 'missing' ? failure.place?.file : undefined}
        isBrief={lesson !== undefined}
      />
      <FileBoxes store={store} files={files} failure={failure} />
      <div class="columns">
        <div class="stack">
          {failure && <FailureNotice failure={failure} worker={worker} />}
          {!failure && !answer.result && <Pending>{t`Solving this position…`}</Pending>}
          {answer.result && lesson?.above?.(answer.result.outcome)}
          {shown && <AnswerCard answer={shown} move={move} begun={moves !== ''} />}
          <LayoutChoice store={store} messages={failure ? [failure] : (shown?.notes ?? [])} />
          {shown && (steps.result || steps.failure) && (
            <Card name="why" title={t`Why`}>
              {steps.failure && <FailureNotice failure={steps.failure} worker={worker} />}
              {steps.result && <Explanation steps={steps.result} />}
            </Card>
          )}
          {shown && isMisere && <MisereCard job={theory} worker={worker} />}
        </div>
        {(editor.isOn || !isReported) && (
          <PlayCard store={store} worker={playWorker} match={match} editor={editor} isReported={isReported} />
        )}
      </div>
      <ProgressBar queues={[worker.queue, playWorker.queue]} />
    </div>
  );
}
