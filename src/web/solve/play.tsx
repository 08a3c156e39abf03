// The card on which a game is played: by clicks on its drawing, from a list of moves, or by typed coordinates.

import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { advised } from '../advice.js';
import { say, t } from '../language.js';
import { grouped } from '../numbers.js';
import { useJob, type WorkerHandle } from '../sandbox/client.js';
import type { Store } from '../state/store.js';
import { Button, Card, classes, Select, TextField } from '../ui/controls.js';
import { useStateFor } from '../ui/hooks.js';
import { FailureNotice, Notice } from '../ui/notices.js';
import { Panels } from './figures/panels.js';
import { Drawing } from './figures/spots.js';
import type { GameSoFar, SolveJobs } from './jobs.js';
import type { Match } from './match.js';
import type { ObstacleEditor } from './obstacles.js';
import {
  candidates,
  exactMove,
  type ListedMove,
  pick,
  type Scene,
  spotsInReach,
  type UnlistedComponent,
} from './scene/scene.js';

const MOVES_PER_PAGE = 60;

function MoveList({ moves, onPlay }: { moves: readonly ListedMove[]; onPlay(name: string): void }): VNode {
  const [count, setCount] = useStateFor(moves.length, MOVES_PER_PAGE);
  return (
    <ul class="moves">
      {moves.slice(0, count).map(({ name, text }, i) => (
        <li key={i}>
          <button type="button" onClick={() => onPlay(name)}>
            {say(text)}
          </button>
        </li>
      ))}
      {moves.length > count && (
        <li>
          <button type="button" class="more" onClick={() => setCount(2 * count)}>
            {t`Show more (${grouped(moves.length - count)} left)`}
          </button>
        </li>
      )}
    </ul>
  );
}

function promptFor(kind: UnlistedComponent['kind']): string {
  if (kind === 'stairs') return t`Step and amount`;
  if (kind === 'coins') return t`From square, to square`;
  if (kind === 'heads') return t`Coins to turn`;
  return kind === 'board' ? t`Row and column of each cell` : t`Heaps to leave`;
}

interface TypedProps {
  readonly worker: WorkerHandle<SolveJobs>;
  /** Undefined while it is not the user's turn. */
  readonly played: GameSoFar | undefined;
  readonly unlisted: readonly UnlistedComponent[];
  onPlay(name: string): void;
}

/** For components with more moves than a list can hold. */
function TypedMove({ worker, played, unlisted, onPlay }: TypedProps): VNode {
  const [chosen, setChosen] = useState('');
  const [text, setText] = useState('');
  const { component, kind } = unlisted.find(entry => String(entry.component) === chosen) ?? unlisted[0];
  const [sent, setSent] = useStateFor(JSON.stringify([played, component, text]), false);
  const { result, failure } = useJob(worker, 'typed', sent && played ? { ...played, component, text } : undefined);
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
      <TextField label={promptFor(kind)} value={text} fault={failure && say(advised(failure))} onChange={setText} />
      <button type="submit" class="button">{t`Make the move`}</button>
    </form>
  );
}

interface Props {
  readonly store: Store;
  readonly worker: WorkerHandle<SolveJobs>;
  readonly match: Match;
  readonly editor: ObstacleEditor;
  /** Set where the answer's place tells of the same failure. */
  readonly isReported: boolean;
}

function Status({ match }: Props): VNode {
  const {
    phase,
    scene: { result: scene },
  } = match;
  const yours = scene && match.isYours(scene.history.length);
  const won = phase === 'over' && yours === scene?.moverHasWon;
  const last = scene?.history.at(-1);
  const headlines = {
    drawing: t`Setting up the position…`,
    yours: match.isSeekingHint ? t`Looking for a hint…` : t`Your move.`,
    thinking: t`The computer is thinking…`,
    over: won ? t`You win!` : t`The computer wins.`,
    stopped: scene ? t`The computer has not moved.` : t`Play has stopped.`,
  };
  return (
    <p class={classes('status', { over: phase === 'over', won })} role="status">
      <strong>{headlines[phase]}</strong>
      {last && <span>{yours ? t`The computer played: ${last}` : t`You played: ${last}`}</span>}
      {scene?.repeats && <span>{t`This position has come up before. Play that circles for ever is a draw.`}</span>}
    </p>
  );
}

function Hint({ hint, play }: Match): VNode | null {
  if (!hint) return null;
  const { outcome, proved, wins, move } = hint;
  const titles = {
    N: wins ? t`Winning move` : t`No winning move could be shown to be legal.`,
    P: t`Every move loses against best play. This one holds out:`,
    D: t`No move wins. This one holds the draw:`,
  };
  return (
    <Notice tone="info" title={proved ? titles[outcome] : t`${titles[outcome]} (conjectured)`} detail={say(move.text)}>
      <Button label={t`Make the move`} onClick={() => play(move.name)} />
    </Notice>
  );
}

/** The drawing, and the moves that go with what has been clicked on it. */
function PlayArea({ scene, match, worker, editor }: Props & { scene: Scene }): VNode {
  const { moves, complete, unlisted, over } = scene;
  const [picked, setPicked] = useStateFor<readonly string[]>(scene, []);
  const [hasMissed, setMissed] = useStateFor(scene, false);
  const playable = useMemo(() => spotsInReach(moves, []), [moves]);
  const play = (name: string): void => {
    setPicked([]);
    if (match.open) match.play(name);
  };
  const spots = {
    playable,
    picked,
    next: picked.length > 0 ? spotsInReach(moves, picked) : new Set<string>(),
    hinted: match.hint?.move.gestures[0] ?? [],
    onClear: () => setPicked([]),
    onPick(spot: string): void {
      const outcome = match.open ? pick(moves, picked, spot) : [];
      setMissed(match.open !== undefined && !playable.has(spot));
      if (Array.isArray(outcome)) setPicked(outcome);
      else play(outcome.name);
    },
  };
  const controls = (
    <>
      {hasMissed && (
        <p class="fault" role="status">
          {complete ? t`No legal move is made there.` : t`None of the listed moves is made there.`}
        </p>
      )}
      <Hint {...match} />
      {picked.length > 0 && (
        <div class="choice">
          <p role="status">
            {exactMove(moves, picked) ? t`Click it again to make this move, or go on.` : t`Go on, or choose a move:`}
          </p>
          <MoveList moves={candidates(moves, picked)} onPlay={play} />
        </div>
      )}
      {unlisted.length > 0 && <TypedMove worker={worker} played={match.open} unlisted={unlisted} onPlay={play} />}
      {!over && (
        <details open={moves.some(({ gestures }) => gestures.length === 0) && playable.size === 0}>
          <summary>
            {complete ? t`All moves (${grouped(moves.length)})` : t`Some of the moves (${grouped(moves.length)})`}
          </summary>
          <MoveList moves={moves} onPlay={play} />
        </details>
      )}
    </>
  );
  return (
    <div class={classes('table', { waiting: !match.open })}>
      <Drawing
        label={t`The position. Use the arrow keys or Page Up and Page Down to move about, and Enter to pick.`}
        spots={spots}
        controls={controls}
      >
        <Panels scene={scene} editor={editor} isFresh={scene === match.scene.result} />
      </Drawing>
    </div>
  );
}

function History({ scene: { history, position }, match, store }: Props & { scene: Scene }): VNode | null {
  if (history.length === 0) return null;
  return (
    <details>
      <summary>{t`Moves played (${history.length})`}</summary>
      <ol class="history">
        {history.map((move, i) => (
          <li key={i}>
            <b>{match.isYours(i) ? t`You` : t`Computer`}</b> {say(move)}
          </li>
        ))}
      </ol>
      {position !== undefined && (
        <Button label={t`Solve the present position`} onClick={() => store.replace({ position, moves: '' })} />
      )}
    </details>
  );
}

export function PlayCard(props: Props): VNode {
  const { store, worker, match, editor, isReported } = props;
  const { state, update } = store;
  const scene = match.drawn;
  const tools = (
    <>
      <Button icon="hint" label={t`Hint`} disabled={!match.open} onClick={match.askHint} />
      <Button icon="undo" label={t`Undo`} disabled={!match.canUndo} onClick={match.undo} />
      <Button icon="restart" label={t`Restart`} disabled={state.moves === ''} onClick={() => update({ moves: '' })} />
    </>
  );
  return (
    <Card name="play" title={t`Play`} tools={tools}>
      {match.failure && !isReported && <FailureNotice failure={match.failure} worker={worker} />}
      <Status {...props} />
      {scene && (
        <div class={classes('stack', { stale: !match.scene.result && !editor.isOn })}>
          <PlayArea {...props} scene={scene} />
          <History {...props} scene={scene} />
        </div>
      )}
      <div class="row settings">
        <Select
          label={t`Opponent`}
          value={state.skill}
          options={{ perfect: t`Perfect`, strong: t`Strong`, casual: t`Casual`, random: t`Random` }}
          onChange={skill => update({ skill })}
        />
        <Select
          label={t`First move`}
          value={state.first}
          options={{ you: t`You`, computer: t`Computer` }}
          onChange={first => update({ first, moves: '' })}
        />
      </div>
    </Card>
  );
}
