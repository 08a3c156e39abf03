// Whose turn it is, the opponent's replies, hints and undo. The moves themselves live in the page's state.
import { useEffect } from 'preact/hooks';
import { type JobState, useJob, type WorkerHandle } from '../sandbox/client.js';
import type { JobFailure } from '../sandbox/protocol.js';
import type { FieldChoice } from '../state/link.js';
import type { Store } from '../state/store.js';
import { useSettled, useStateFor } from '../ui/hooks.js';
import type { GameSoFar, PositionInput, SolveJobs } from './jobs.js';
import type { Scene } from './scene/scene.js';

/** The chance of the best move. */
const SKILLS: Readonly<Record<FieldChoice<'skill'>, number>> = { perfect: 1, strong: 0.85, casual: 0.5, random: 0 };
// Long enough to see one's own move before the reply changes the drawing.
const REPLY_PAUSE_MS = 450;

/** `drawing`: the scene is awaited. `stopped`: the scene or the computer's move has failed, or was cancelled. */
export type Phase = 'drawing' | 'yours' | 'thinking' | 'over' | 'stopped';

export interface Match {
  readonly scene: JobState<Scene>;
  /** The scene, or until it comes an earlier one of the same game. */
  readonly drawn: Scene | undefined;
  readonly phase: Phase;
  /** The game so far; undefined unless it is the user's turn. */
  readonly open: GameSoFar | undefined;
  readonly hint: ReturnType<SolveJobs['hint']> | undefined;
  readonly failure: JobFailure | undefined;
  readonly isSeekingHint: boolean;
  readonly canUndo: boolean;
  /** Whether the user makes the move with this index, from 0. */
  isYours(index: number): boolean;
  play(name: string): void;
  askHint(): void;
  undo(): void;
}

interface Setting {
  readonly start: PositionInput;
  /** False while the user is typing it. */
  readonly isSettled: boolean;
  readonly isConcealed: boolean;
  /** Set while its obstacles are edited, so that the board stays on the screen. */
  readonly isEditing: boolean;
}

export function useMatch(
  worker: WorkerHandle<SolveJobs>,
  { state, update }: Store,
  { start, isSettled, isConcealed, isEditing }: Setting,
): Match {
  const moves = state.moves === '' ? [] : state.moves.split(',');
  const played = isSettled ? { start, moves } : undefined;
  const scene = useJob(worker, 'scene', played && { ...played, isConcealed });
  const { latest } = scene;
  const isSameGame = (): boolean => isEditing || JSON.stringify(latest?.input.start) === JSON.stringify(start);
  const isYours = (index: number): boolean => (index % 2 === 0) === (state.first === 'you');
  const live = scene.result?.over === false ? played : undefined;
  const open = isYours(moves.length) ? live : undefined;
  const play = (name: string): void => update({ moves: [...moves, name].join() });

  const due = useSettled(live && !open ? { ...live, skill: SKILLS[state.skill] } : undefined, REPLY_PAUSE_MS);
  const reply = useJob(worker, 'reply', due);
  useEffect(() => {
    if (reply.result !== undefined) play(reply.result);
  }, [reply.result]);

  const [wantsHint, setWantsHint] = useStateFor(scene.result, false);
  const hint = useJob(worker, 'hint', wantsHint ? open : undefined);

  const lastOwn = moves.findLastIndex((_, index) => isYours(index));
  const inPlay = open ? 'yours' : live ? 'thinking' : 'over';
  return {
    scene,
    drawn: scene.result ?? (isSameGame() ? latest?.result : undefined),
    phase: scene.failure || reply.failure ? 'stopped' : scene.result ? inPlay : 'drawing',
    isSeekingHint: wantsHint && !hint.result && !hint.failure,
    open,
    hint: hint.result,
    failure: scene.failure ?? reply.failure ?? hint.failure,
    canUndo: lastOwn >= 0,
    isYours,
    play,
    askHint: () => setWantsHint(true),
    undo: () => update({ moves: moves.slice(0, lastOwn).join() }),
  };
}
