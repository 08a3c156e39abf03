// The ways to move that need no drawing: a list, and a box for coordinates.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say, sayMessage, t } from '../language.js';
import { type Engine, useJob } from '../sandbox/hooks.js';
import { Select, TextField } from '../ui/controls.js';
import { useStateFor } from '../ui/hooks.js';
import { grouped } from '../ui/numbers.js';
import type { Played, SolveJobs } from './jobs.js';
import type { Offer, Unlisted } from './scene/types.js';

const PAGE = 60;

export function MoveList({ offers, onPlay }: { offers: readonly Offer[]; onPlay(name: string): void }): VNode {
  const [count, setCount] = useStateFor(offers.length, PAGE);
  return (
    <ul class="moves">
      {offers.slice(0, count).map(({ name, text }, i) => (
        <li key={i}>
          <button type="button" onClick={() => onPlay(name)}>
            {say(text)}
          </button>
        </li>
      ))}
      {offers.length > count && (
        <li>
          <button type="button" class="more" onClick={() => setCount(2 * count)}>
            {t`Show more (${grouped(offers.length - count)} left)`}
          </button>
        </li>
      )}
    </ul>
  );
}

function promptFor(kind: Unlisted['kind']): string {
  if (kind === 'stairs') return t`Step and amount`;
  if (kind === 'coins') return t`From square, to square`;
  if (kind === 'heads') return t`Coins to turn`;
  return kind === 'board' ? t`Row and column of each cell` : t`Heaps to leave`;
}

interface TypedProps {
  readonly engine: Engine<SolveJobs>;
  /** Undefined while it is not the user's turn. */
  readonly played: Played | undefined;
  readonly unlisted: readonly Unlisted[];
  onPlay(name: string): void;
}

/** For components with more moves than a list can hold. */
export function TypedMove({ engine, played, unlisted, onPlay }: TypedProps): VNode {
  const [chosen, setChosen] = useState('');
  const [text, setText] = useState('');
  const { component, kind } = unlisted.find(entry => String(entry.component) === chosen) ?? unlisted[0];
  const [sent, setSent] = useStateFor(JSON.stringify([played, component, text]), false);
  const { result, failure } = useJob(engine, 'typed', sent && played ? { ...played, component, text } : undefined);
  useEffect(() => {
    if (result === undefined) return;
    setText('');
    onPlay(result);
  }, [result]);
  const options = Object.fromEntries(unlisted.map(entry => [String(entry.component), entry.label]));
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    setSent(true);
  };
  return (
    <form class="row" onSubmit={onSubmit}>
      {unlisted.length > 1 && (
        <Select label={t`Move in`} value={String(component)} options={options} onChange={setChosen} />
      )}
      <TextField label={promptFor(kind)} value={text} invalid={failure !== undefined} onChange={setText} />
      <button type="submit" class="button">{t`Make the move`}</button>
      {failure && (
        <p class="fault" role="alert">
          {sayMessage(String(failure.message))}
        </p>
      )}
    </form>
  );
}
