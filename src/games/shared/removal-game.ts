// What Cram, Node Kayles and queens share: a state is the set of vertices still free, and the solver searches it.

import type { Arena, Removal } from '../../boards/arena.js';
import { Solver, type Subject } from '../../boards/solver.js';
import type { Budget } from '../../core/budget.js';
import { LimitError } from '../../core/errors.js';
import type { Evaluation, Game, Option, Verdict } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { shorten } from '../../core/steps.js';
import type { HeapGame } from '../../heap/game.js';
import { namedHeapGame } from '../heap.js';

/** What the mirror strategy says: that the player to move loses, or a move after which the other does. */
export type MirrorVerdict = 'lost' | Removal | undefined;

export const MOST_VERTICES = 2 ** 22;
// About what a vertex takes in the solver's lists and sets.
const BYTES_PER_VERTEX = 40;

/** The values of paths, from a heap game of the caller's own that is made when the first path is met. */
export function pathValues(name: 'dawson' | 'dawson-kayles'): Arena['pathValue'] {
  let game: HeapGame | undefined;
  return (vertices, budget) => {
    game ??= namedHeapGame(name);
    return Number(game.rules.evaluate(BigInt(vertices), budget).value);
  };
}

export abstract class RemovalGame<State extends object> implements Game<State> {
  abstract readonly name: string;
  /** A board stays one component, so that it is drawn whole. The solver splits it. */
  readonly neverSplits = true;
  private readonly solvers = new Map<string, Solver>();

  abstract formatOne(state: State): string;
  protected abstract arenaOf(state: State): Arena;
  protected abstract freeIn(state: State): (vertex: number) => boolean;
  protected abstract optionOf(state: State, removal: Removal): Option<State>;
  /** The vertices that a move's coordinates name, if they are in the arena. */
  protected abstract removalAt(state: State, coordinates: readonly bigint[]): Removal | undefined;
  protected mirror?(state: State): MirrorVerdict;
  /** Whether no search could find the value, so that a state played alone gets only its outcome. */
  protected isTooLarge?(state: State): boolean;

  format(states: readonly State[]): string {
    return states.map(state => this.formatOne(state)).join(' + ');
  }

  key(state: State): string {
    const arena = this.arenaOf(state);
    if (arena.size > MOST_VERTICES) return this.formatOne(state);
    return `${arena.name} ${this.solverOf(arena).keyOf(this.subjectOf(state).pieces)}`;
  }

  *options(state: State, budget: Budget): Generator<Option<State>> {
    const [arena, isFree] = [this.arenaOf(state), this.freeIn(state)];
    for (let vertex = 0; vertex < arena.size; vertex++) {
      budget.tick();
      if (!isFree(vertex)) continue;
      if (!arena.takesEdges) yield this.optionOf(state, [vertex]);
      else
        for (const end of arena.neighbours(vertex))
          if (end > vertex && isFree(end)) yield this.optionOf(state, [vertex, end]);
    }
  }

  optionAt(state: State, coordinates: readonly bigint[]): Option<State> | undefined {
    const removal = this.removalAt(state, coordinates);
    return removal?.every(this.freeIn(state)) ? this.optionOf(state, removal) : undefined;
  }

  evaluate(state: State, budget: Budget): Evaluation {
    const mirror = this.mirror?.(state);
    if (mirror === 'lost') return { value: 0n };
    return { value: BigInt(this.searchOf(state, budget).value(this.subjectOf(state), mirror ? [0] : [], budget)) };
  }

  *optionsWithValue(state: State, target: bigint, budget: Budget): Generator<Option<State>> {
    const mirror = target === 0n ? this.mirror?.(state) : undefined;
    // No value passes the number of moves that a game can last.
    if (mirror === 'lost' || target > this.arenaOf(state).size) return;
    if (mirror) yield this.optionOf(state, mirror);
    for (const removal of this.searchOf(state, budget).removalsTo(this.subjectOf(state), Number(target), budget)) {
      if (removal.join() !== mirror?.join()) yield this.optionOf(state, removal);
    }
  }

  decide(state: State, budget: Budget, valueWanted: boolean): Verdict<State> | undefined {
    const mirror = this.mirror?.(state);
    if (valueWanted && !(mirror && mirror !== 'lost' && this.isBeyondSearch(state))) return undefined;
    const lost = mirror ? mirror === 'lost' : this.searchOf(state, budget).isZero(this.subjectOf(state), budget);
    return { outcome: lost ? 'P' : 'N', winningOptions: () => this.optionsWithValue(state, 0n, budget) };
  }

  reasons(state: State): Phrase[] {
    const mirror = this.mirror?.(state);
    if (mirror === 'lost') {
      return [
        phrase`A half turn maps the board to itself, and no move spoils its own image. The second player answers every move with its image, and so moves last.`,
      ];
    }
    const reasons = mirror
      ? [
          phrase`One move makes the board symmetric under a half turn: ${this.optionOf(state, mirror).describe(1)}. From then on, answer every move with its image.`,
        ]
      : [];
    if (this.isBeyondSearch(state)) return reasons;
    const count = this.subjectOf(state).pieces.length;
    if (count > 1)
      reasons.push(phrase`What is free falls into ${count} separate parts, and its value is the XOR of theirs.`);
    return [
      ...reasons,
      phrase`The value is found by search: each smaller number is the value of some move, and no move has this one.`,
    ];
  }

  private isBeyondSearch(state: State): boolean {
    return this.arenaOf(state).size > MOST_VERTICES || this.isTooLarge?.(state) === true;
  }

  private solverOf(arena: Arena): Solver {
    const solver = this.solvers.get(arena.name) ?? new Solver(arena);
    this.solvers.set(arena.name, solver);
    return solver;
  }

  /** The state's solver. Throws if the board is too large for one. */
  private searchOf(state: State, budget: Budget): Solver {
    const arena = this.arenaOf(state);
    const what = phrase`${arena.name}, with ${arena.size} ${arena.unit},`;
    if (arena.size > MOST_VERTICES)
      throw new LimitError('out-of-reach', phrase`${what} passes the search's limit of ${MOST_VERTICES}`);
    budget.require(arena.size * BYTES_PER_VERTEX, what);
    budget.tick(arena.size);
    return this.solverOf(arena);
  }

  private subjectOf(state: State): Subject {
    const [arena, isFree] = [this.arenaOf(state), this.freeIn(state)];
    const free = new Int32Array(arena.size);
    let count = 0;
    for (let vertex = 0; vertex < arena.size; vertex++) if (isFree(vertex)) free[count++] = vertex;
    const pieces = this.solverOf(arena).subgraphs.piecesOf(free.subarray(0, count));
    return { label: shorten(this.formatOne(state)), pieces };
  }
}
