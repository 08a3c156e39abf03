import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { say, t } from '../language.js';
import type { Engine } from '../sandbox/hooks.js';
import type { Store } from '../state/store.js';
import { Button, Card, classes, Select } from '../ui/controls.js';
import { useStateFor } from '../ui/hooks.js';
import { FailureNotice, Notice } from '../ui/notice.js';
import { grouped } from '../ui/numbers.js';
import { Panels, type Redraw } from './figures/panels.js';
import { Drawing } from './figures/spots.js';
import type { SolveJobs } from './jobs.js';
import { MoveList, TypedMove } from './moves.js';
import { candidates, exactMove, pick, spotsInReach } from './picking.js';
import type { Scene } from './scene/types.js';
import type { Match } from './use-match.js';

interface Props {
  readonly store: Store;
  readonly engine: Engine<SolveJobs>;
  readonly match: Match;
  readonly redraw: Redraw;
}

function Status({ scene, match, store }: Props & { scene: Scene }): VNode {
  const { over, history } = scene;
  const yours = match.isYours(history.length);
  // With no move left, the player to move has lost, unless the last mover loses.
  const won = yours !== (store.state.convention === 'normal');
  const last = history.at(-1);
  const ending = won ? t`You win!` : t`The computer wins.`;
  return (
    <p class={classes('status', { over, won: over && won })} role="status">
      <strong>{over ? ending : yours ? t`Your move.` : t`The computer is thinking…`}</strong>
      {last && <span>{yours ? t`The computer played: ${last}` : t`You played: ${last}`}</span>}
    </p>
  );
}

function Hint({ hint, play }: Match): VNode | null {
  if (!hint) return null;
  const { outcome, proved, wins, offer } = hint;
  const titles = {
    N: wins ? t`Winning move` : t`No winning move could be shown to be legal.`,
    P: t`Every move loses against best play. This one holds out:`,
    D: t`No move wins. This one holds the draw:`,
  };
  return (
    <Notice tone="info" title={proved ? titles[outcome] : t`${titles[outcome]} (conjectured)`} detail={say(offer.text)}>
      <Button label={t`Make the move`} onClick={() => play(offer.name)} />
    </Notice>
  );
}

/** The drawing, and the moves that go with what has been clicked on it. */
function Table({ scene, match, engine, redraw }: Props & { scene: Scene }): VNode {
  const { offers, complete, unlisted, over } = scene;
  const [picked, setPicked] = useStateFor<readonly string[]>(scene, []);
  const playable = useMemo(() => spotsInReach(offers, []), [offers]);
  const play = (name: string): void => {
    setPicked([]);
    if (match.open) match.play(name);
  };
  const spots = {
    playable,
    picked,
    next: picked.length > 0 ? spotsInReach(offers, picked) : new Set<string>(),
    hinted: match.hint?.offer.gestures[0] ?? [],
    onClear: () => setPicked([]),
    onPick(spot: string): void {
      const outcome = match.open ? pick(offers, picked, spot) : [];
      if (Array.isArray(outcome)) setPicked(outcome);
      else play(outcome.name);
    },
  };
  return (
    <div class={classes('table', { waiting: !match.open })}>
      <Drawing
        label={t`The position. Use the arrow keys or Page Up and Page Down to move about, and Enter to pick.`}
        spots={spots}
      >
        <Panels scene={scene} redraw={redraw} />
      </Drawing>
      <Hint {...match} />
      {picked.length > 0 && (
        <div class="choice">
          <p role="status">
            {exactMove(offers, picked) ? t`Click it again to make this move, or go on.` : t`Go on, or choose a move:`}
          </p>
          <MoveList offers={candidates(offers, picked)} onPlay={play} />
        </div>
      )}
      {unlisted.length > 0 && <TypedMove engine={engine} played={match.open} unlisted={unlisted} onPlay={play} />}
      {!over && (
        <details open={offers.some(({ gestures }) => gestures.length === 0) && playable.size === 0}>
          <summary>
            {complete ? t`All moves (${grouped(offers.length)})` : t`Some of the moves (${grouped(offers.length)})`}
          </summary>
          <MoveList offers={offers} onPlay={play} />
        </details>
      )}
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
        <Button label={t`Solve the present position`} onClick={() => store.update({ position, moves: '' })} />
      )}
    </details>
  );
}

export function PlayCard(props: Props): VNode {
  const { store, engine, match } = props;
  const { state, update } = store;
  const scene = match.scene.failure ? undefined : match.scene.latest;
  const tools = (
    <>
      <Button icon="hint" label={t`Hint`} disabled={!match.open} onClick={match.askHint} />
      <Button icon="undo" label={t`Undo`} disabled={!match.canUndo} onClick={match.undo} />
      <Button icon="restart" label={t`Restart`} disabled={state.moves === ''} onClick={() => update({ moves: '' })} />
    </>
  );
  return (
    <Card name="play" title={t`Play`} tools={tools}>
      {match.failure && <FailureNotice failure={match.failure} engine={engine} />}
      {scene && (
        <div class={classes('stack', { stale: !match.scene.result })}>
          <Status {...props} scene={scene} />
          <Table {...props} scene={scene} />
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
