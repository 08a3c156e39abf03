// The guided path. Each step shows one of the other views, with a state of its own, so the user's work there is untouched.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../core/game.js';
import { say, t } from '../language.js';
import { SolveView } from '../solve/view.js';
import { INITIAL, readLink, type State, writeLink } from '../state/link.js';
import type { Store } from '../state/store.js';
import { changed } from '../state/work.js';
import { Button, Card } from '../ui/controls.js';
import { useStateFor } from '../ui/hooks.js';
import { Notice } from '../ui/notices.js';
import { WalksView } from '../walks/view.js';
import { XorView } from '../xor/view.js';
import { LESSONS, type Lesson } from './lessons.js';

/** The lesson's live position. Once it is changed, it is a link within the page's own. */
function usePractice(page: Store, { start }: Lesson): Store {
  const { practice } = page.state;
  const initial = { ...INITIAL, ...start };
  const state = { ...((practice && readLink(practice)) || initial), view: initial.view };
  const [held, setHeld] = useState([...state.files.keys()]);
  const withChange = (change: Partial<State>): Partial<State> => ({ practice: writeLink(changed(state, change)) });
  return {
    state,
    held,
    update: change => page.update(withChange(change)),
    replace: change => page.replace(withChange(change)),
    approve: name => setHeld(held.filter(other => other !== name)),
  };
}

/** A position whose answer is hidden until the learner has said who wins. */
function Exercise({ store, solution }: { store: Store; solution: string }): VNode {
  const { position, files } = store.state;
  const [guess, setGuess] = useStateFor<Outcome | undefined>(JSON.stringify([position, ...files]), undefined);
  const above = (outcome: Outcome): VNode => (
    <Card name="guess" title={t`Who wins?`}>
      <div class="toolbar">
        <Button label={t`The player to move`} pressed={guess === 'N'} onClick={() => setGuess(guess ?? 'N')} />
        <Button label={t`The other player`} pressed={guess === 'P'} onClick={() => setGuess(guess ?? 'P')} />
      </div>
      {guess && (
        <Notice
          tone={guess === outcome ? 'info' : 'warning'}
          title={guess === outcome ? t`That is right.` : t`Not this time.`}
          detail={solution}
        />
      )}
    </Card>
  );
  return <SolveView store={store} lesson={{ isConcealed: !guess, above }} />;
}

function Practice({ page, lesson }: { page: Store; lesson: Lesson }): VNode {
  const store = usePractice(page, lesson);
  if (store.state.view === 'xor') return <XorView store={store} isSumOnly={lesson.isSumOnly} />;
  if (store.state.view === 'walks') return <WalksView store={store} />;
  if (lesson.solution) return <Exercise store={store} solution={say(lesson.solution)} />;
  return <SolveView store={store} lesson={{ isConcealed: false }} />;
}

export function LearnView({ store }: { store: Store }): VNode {
  const { state, replace } = store;
  const index = Math.max(
    0,
    LESSONS.findIndex(({ name }) => name === state.lesson),
  );
  const lesson = LESSONS[index];
  const go = (to: number): void => replace({ lesson: LESSONS[to].name, practice: '' });
  const tools = (
    <>
      <Button
        iconOnly
        icon="restart"
        label={t`Start this step again`}
        disabled={state.practice === ''}
        onClick={() => go(index)}
      />
      <Button iconOnly icon="left" label={t`Previous lesson`} disabled={index === 0} onClick={() => go(index - 1)} />
      <Button
        primary
        icon="right"
        label={t`Next`}
        disabled={index === LESSONS.length - 1}
        onClick={() => go(index + 1)}
      />
    </>
  );
  return (
    <div class="learn stack">
      <ol class="path" aria-label={t`Lessons`}>
        {LESSONS.map(({ name, title }, i) => (
          <li key={name}>
            <button type="button" aria-current={i === index && 'step'} onClick={() => i !== index && go(i)}>
              <b>{i + 1}</b> <span>{say(title)}</span>
            </button>
          </li>
        ))}
      </ol>
      <Card name="lesson" title={`${index + 1}. ${say(lesson.title)}`} tools={tools}>
        {lesson.paragraphs.map((paragraph, i) => (
          <p key={i}>{say(paragraph)}</p>
        ))}
        <p class="task">{say(lesson.task)}</p>
      </Card>
      <Practice key={lesson.name} page={store} lesson={lesson} />
    </div>
  );
}
