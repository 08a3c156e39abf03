// The position box, the menu of examples, and the rules of the games that the position names.
import listings from 'embedded:listings';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { plain } from '../../input/text.js';
import { gameTitle, say, t } from '../language.js';
import { useJob, useWorker } from '../sandbox/client.js';
import { filesNamedIn, namesFile, type Store, withFile } from '../state/store.js';
import { Card, classes, Select, TextField } from '../ui/controls.js';
import { FileBoxes } from '../ui/files.js';
import { useSettled } from '../ui/hooks.js';
import { FailureNotice, ProgressBar } from '../ui/notices.js';
import { firstWorker, fullWorker } from '../workers/sources.js';
import { AnswerCard, Explanation } from './answer.js';
import type { FileEditorFor } from './figures/panels.js';
import type { SolveJobs } from './jobs.js';
import type { Listing } from './listings.js';
import { useMatch } from './match.js';
import { PlayCard } from './play.js';

const SUMS = ['nim(3,4) + kayles(7) + subtract[1,3,4](10)', 'nim(3,4,5) + kayles(10^18) + *7'];
const MOST_RULES = 4;

/** The entries of the games that the text names. */
function gamesIn(position: string): Listing[] {
  const names =
    plain(position)
      .toLowerCase()
      .match(/[a-z][\w-]*(?=\s*[[(])|^\s*\d*\.\w/g) ?? [];
  return listings.filter(({ name }) => names.some(word => name === (word.includes('.') ? 'heap' : word)));
}

export function Question({ store, invalid }: { store: Store; invalid: boolean }): VNode {
  const { state, update } = store;
  const setPosition = (position: string): void => update({ position, moves: '' });
  const examples = new Map([
    ...listings.map(({ name, example }) => [example, [gameTitle(name), example].filter(Boolean).join(' · ')] as const),
    ...SUMS.map(sum => [sum, sum] as const),
  ]);
  return (
    <section class="card question" aria-label={t`Position`}>
      <div class="row">
        <TextField size="large" label={t`Position`} value={state.position} invalid={invalid} onChange={setPosition} />
        <Select
          label={t`Examples`}
          value={examples.has(state.position) ? state.position : ''}
          options={{ '': t`Choose…`, ...Object.fromEntries(examples) }}
          onChange={example => example && setPosition(example)}
        />
        <Select
          label={t`Convention`}
          value={state.convention}
          options={{ normal: t`Normal (last wins)`, misere: t`Misère (last loses)`, 'anti-sg': t`Anti-SG` }}
          onChange={convention => update({ convention, moves: '' })}
        />
      </div>
      {gamesIn(state.position)
        .slice(0, MOST_RULES)
        .map(({ name, syntax, rule }) => (
          <p key={name} class="note">
            <code>{syntax}</code> <b>{gameTitle(name)}</b> {say(rule)}
          </p>
        ))}
    </section>
  );
}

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
  const source = hasGrown.current ? fullWorker : firstWorker;
  const worker = useWorker<SolveJobs>(source, hasRule ? JSON.stringify(files) : '');
  // Jobs run in this order, so the game is drawn even while the answer takes long.
  const match = useMatch(worker, subject, store);
  const answer = useJob(worker, 'answer', subject);
  const move = useJob(worker, 'winningMove', answer.result && subject);
  const steps = useJob(worker, 'explain', answer.result && subject);

  const { failure } = answer;
  // A position that cannot be read fails both jobs, and is reported once.
  const playable = match.scene.failure ? match.scene.failure.message !== failure?.message : match.scene.latest;
  const redraw: FileEditorFor = game => {
    const name = files.find(file => namesFile(game, file.name))?.name;
    return name === undefined ? undefined : text => update({ files: withFile(state, name, text), moves: '' });
  };
  return (
    <div class="solve">
      <Question store={store} invalid={failure?.code === 'bad-input'} />
      <FileBoxes store={store} files={files} failure={failure} />
      <div class="columns">
        <div class="stack">
          {failure && <FailureNotice failure={failure} worker={worker} />}
          {!failure && answer.latest && (
            <AnswerCard answer={answer.latest} move={move} stale={!answer.result} begun={state.moves !== ''} />
          )}
          {!failure && (steps.latest || steps.failure) && (
            <Card name={classes('why', { stale: !steps.result && !steps.failure })} title={t`Why`}>
              {steps.failure ? (
                <FailureNotice failure={steps.failure} worker={worker} />
              ) : (
                <Explanation steps={steps.latest ?? []} />
              )}
            </Card>
          )}
        </div>
        {playable && <PlayCard store={store} worker={worker} match={match} redraw={redraw} />}
      </div>
      <ProgressBar queue={worker.queue} />
    </div>
  );
}
