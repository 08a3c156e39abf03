import listings from 'embedded:listings';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { plain } from '../../input/text.js';
import { t } from '../language.js';
import { useEngine, useJob } from '../sandbox/hooks.js';
import { firstWorker, fullWorker } from '../sandbox/sources.js';
import { filesNamedIn, namesFile, withFile } from '../state/files.js';
import type { Store } from '../state/store.js';
import { Card, classes } from '../ui/controls.js';
import { FileBoxes } from '../ui/file-boxes.js';
import { useSettled } from '../ui/hooks.js';
import { FailureNotice } from '../ui/notice.js';
import { ProgressBar } from '../ui/progress.js';
import { AnswerCard } from './answer.js';
import { Explanation } from './explanation.js';
import type { Redraw } from './figures/panels.js';
import type { SolveJobs } from './jobs.js';
import { PlayCard } from './play.js';
import { Question } from './question.js';
import { useMatch } from './use-match.js';

/** Whether the text has only numbers, round brackets and the names of basic games. */
function isBasic(position: string): boolean {
  const others = plain(position).match(/[a-z][\w-]*|[^\s\d(),+*^_-]/gi) ?? [];
  return others.every(word => listings.some(({ name, basic }) => basic && name === word));
}

export function SolveView(store: Store): VNode {
  const { state, update } = store;
  const { position, convention } = state;
  const files = filesNamedIn(state, position);
  const subject = useSettled({ position, files, convention });

  const hasRule = /\brule\b/i.test(plain(position));
  const hasGrown = useRef(false);
  hasGrown.current ||= !isBasic(position);
  const worker = hasGrown.current ? fullWorker : firstWorker;
  const engine = useEngine<SolveJobs>(worker, hasRule ? JSON.stringify(files) : '');
  // Jobs run in this order, so the game is drawn even while the answer takes long.
  const match = useMatch(engine, subject, store);
  const answer = useJob(engine, 'answer', subject);
  const move = useJob(engine, 'winningMove', answer.result && subject);
  const steps = useJob(engine, 'explain', answer.result && subject);

  const { failure } = answer;
  // A position that cannot be read fails both jobs, and is reported once.
  const playable = match.scene.failure ? match.scene.failure.message !== failure?.message : match.scene.latest;
  const redraw: Redraw = game => {
    const name = files.find(file => namesFile(game, file.name))?.name;
    return name === undefined ? undefined : text => update({ files: withFile(state, name, text), moves: '' });
  };
  return (
    <div class="solve">
      <Question store={store} invalid={failure?.code === 'bad-input'} />
      <FileBoxes store={store} files={files} failure={failure} />
      <div class="columns">
        <div class="stack">
          {failure && <FailureNotice failure={failure} engine={engine} />}
          {!failure && answer.latest && (
            <AnswerCard answer={answer.latest} move={move} stale={!answer.result} begun={state.moves !== ''} />
          )}
          {!failure && (steps.latest || steps.failure) && (
            <Card name={classes('why', { stale: !steps.result && !steps.failure })} title={t`Why`}>
              {steps.failure ? (
                <FailureNotice failure={steps.failure} engine={engine} />
              ) : (
                <Explanation steps={steps.latest ?? []} />
              )}
            </Card>
          )}
        </div>
        {playable && <PlayCard store={store} engine={engine} match={match} redraw={redraw} />}
      </div>
      <ProgressBar queue={engine.queue} />
    </div>
  );
}
