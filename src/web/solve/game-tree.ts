// The part of the game tree that play has visited. A link names each move by its component and coordinates, as
// `2:1.3`, or, in a game that has no coordinates, by its place among the component's options, as `2:n5`. An `m`
// after the coordinates is the move's mirror image, which leaves the same two rows in the other order.
import { movesIn } from '../../core/analysis.js';
import { Budget } from '../../core/budget.js';
import { quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Picture } from '../../core/picture.js';
import { type Component, componentsOf, keyOf, Move, type Position } from '../../core/position.js';
import { heapOption } from '../../heap/game.js';
import { addressOf, moveAt, type PlayOptions } from '../../questions/play/moves.js';

const MOVE_NAME = /^(\d+):(?:n(\d+)|(\d+(?:\.\d+)*)(m)?)$/;

/** The name of the move that is a component's `place`-th option. Both count from 1. */
export function moveName(component: number, move: Move, place: () => number): string {
  const { coordinates = [] } = move.origin.option;
  return `${component}:${coordinates.length > 0 ? coordinates.join('.') : `n${place()}`}`;
}

/** Undefined unless the move leaves two rows of different lengths, in a component with this picture. The games list only one of the two orders. */
export function mirrorOf(move: Move, picture: Picture | undefined): Move | undefined {
  const { from, component, option } = move.origin;
  const rows = option.parts as readonly bigint[];
  if (picture?.kind !== 'row' || rows.length !== 2 || rows[0] === rows[1]) return undefined;
  return new Move(from, component, heapOption(picture.size, rows.toReversed()));
}

function placeOf(move: Move, budget: Budget): number {
  const { component, option } = move.origin;
  const { game, state } = component;
  const wanted = game.format(option.parts);
  let place = 1;
  for (const { parts } of game.options(state, budget)) {
    budget.tick();
    if (game.format(parts) === wanted) break;
    place++;
  }
  return place;
}

function findMove(position: Position, name: string, options: PlayOptions): Move | undefined {
  const [, number, place, coordinates, mirrored] = MOVE_NAME.exec(name) ?? [];
  const component = componentsOf(position)[Number(number) - 1];
  if (!component) return undefined;
  if (coordinates) {
    const address = { component: Number(number), coordinates: coordinates.split('.').map(BigInt) };
    const move = moveAt(position, address, options);
    return move && mirrored ? mirrorOf(move, component.game.picture?.(component.state, new Budget(options))) : move;
  }
  let left = Number(place);
  for (const move of movesIn(position, component, new Budget(options))) if (--left === 0) return move;
  return undefined;
}

/** A position that play has reached. It keeps the moves made from it, so that none is searched for twice. */
export class GameNode {
  readonly position: Position;
  /** The moves that led here. */
  readonly history: readonly Move[];
  private readonly next = new Map<string, GameNode>();

  constructor(position: Position, history: readonly Move[] = []) {
    this.position = position;
    this.history = history;
  }

  /** Names a move that the solver found here. */
  name(move: Move, budget: Budget): string {
    const name = moveName(addressOf(move).component, move, () => placeOf(move, budget));
    if (!this.next.has(name)) this.add(name, move);
    return name;
  }

  /** Undefined if the move is not legal. */
  play(name: string, options: PlayOptions): GameNode | undefined {
    const move = this.next.has(name) ? undefined : findMove(this.position, name, options);
    if (move) this.add(name, move);
    return this.next.get(name);
  }

  after(names: readonly string[], options: PlayOptions): GameNode {
    return names.reduce<GameNode>((node, name, i) => {
      const next = node.play(name, options);
      if (!next) throw unexpected('illegal-move', phrase`move ${i + 1}`, phrase`a legal move`, quote(name));
      return next;
    }, this);
  }

  /** Whether play has been here before. */
  get repeats(): boolean {
    const sizeOf = ({ terms }: Position): string => String(terms.map(({ states }) => states.length));
    const components = componentsOf(this.position);
    const isHere = (earlier: Position): boolean =>
      sizeOf(earlier) === sizeOf(this.position) &&
      components.every(({ game, state, term, index }) => {
        const other = earlier.terms[term].states[index];
        return other === state || keyOf(game, other) === keyOf(game, state);
      });
    return this.history.some(({ origin }) => isHere(origin.from));
  }

  /** The picture before the first move, of a component that never splits. */
  firstPicture({ game, term, index }: Component, budget: Budget): Picture | undefined {
    const start = this.history[0]?.origin.from ?? this.position;
    return game.picture?.(start.terms[term].states[index], budget);
  }

  /** The coordinates of the moves made in a component that never splits. */
  playedIn({ term, index }: Component): number[][] {
    const own = this.history.filter(
      ({ origin: { component } }) => component.term === term && component.index === index,
    );
    return own.map(({ origin }) => origin.option.coordinates?.map(Number) ?? []);
  }

  private add(name: string, move: Move): void {
    this.next.set(name, new GameNode(move.result, [...this.history, move]));
  }
}
