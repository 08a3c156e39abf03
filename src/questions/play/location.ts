// Moves as a user's program names them: like an `Address`, but with the names of vertices in place of their indices.

import { Budget } from '../../core/budget.js';
import { conventionOf, isCutShort } from '../../core/convention.js';
import { type VertexNames, vertexOf } from '../../core/edge-list.js';
import { badInput, type InputError, quote, unexpected } from '../../core/errors.js';
import { bounded, type Integer, natural } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { type Component, checkPosition, componentsOf, Move, type Position } from '../../core/position.js';
import { type Address, addressOf, moveAt, type PlayOptions } from './moves.js';

/** A move as an interface knows it: where it is made, and what the player picks there. */
export interface MoveLocation {
  /** The heap, token or board, counted from 1 through the whole position. */
  readonly component: number;
  /** For a heap, the heaps left; on a graph, names of vertices. docs/playing.md lists them for every kind of game. */
  readonly coordinates: readonly (Integer | string)[];
}

/** For each place in the component's coordinates, the vertices that it names, if it names one. */
function verticesAt({ game, state }: Component, budget: Budget): (place: number) => VertexNames | undefined {
  const picture = game.picture?.(state, budget);
  return place =>
    picture?.kind === 'graph' && (place === 0 || !picture.counters) ? picture.edges.vertices : undefined;
}

/**
 * Where a move is made. Its coordinates are empty in a game that has none, such as a rule on arbitrary positions.
 * @example locateMove(solve(nim(3, 4, 5)).moves[0]) // { component: 1, coordinates: [1n] }
 */
export function locateMove(move: Move): MoveLocation {
  if (!(move instanceof Move))
    throw unexpected('wrong-type', 'move', phrase`a move`, phrase`a value of type ${typeof move}`);
  const { component, coordinates } = addressOf(move);
  const vertices = verticesAt(move.origin.component, new Budget());
  return { component, coordinates: coordinates.map((item, place) => vertices(place)?.nameOf(Number(item)) ?? item) };
}

const playHasEnded = (): InputError => badInput('illegal-move', 'move', phrase`play has ended`);

function addressFor(position: Position, location: MoveLocation, budget: Budget): Address {
  if (!Array.isArray(location?.coordinates)) {
    throw unexpected(
      'wrong-type',
      'move',
      phrase`a move, or { component, coordinates }`,
      phrase`a value of type ${typeof location}`,
    );
  }
  const components = componentsOf(checkPosition(position, 'position'));
  if (components.length === 0) throw playHasEnded();
  const component = bounded(location.component, 'component', 1, components.length);
  const verticesOf = verticesAt(components[component - 1], budget);
  const coordinates = location.coordinates.map((item, place) => {
    const vertices = verticesOf(place);
    if (!vertices) return natural(item, 'coordinates');
    return BigInt(vertexOf(vertices, item, 'coordinates'));
  });
  return { component, coordinates };
}

/** A game that cannot be written out is known only by its object. */
function isSame(a: Position, b: Position): boolean {
  const sameGames = a.terms.every(({ game }, term) => !game.unwritable || game === b.terms[term]?.game);
  return a === b || (sameGames && String(a) === String(b));
}

/**
 * The position after a move. It throws an `InputError` unless the move is legal in this position.
 * @example applyMove(nim(3, 4), { component: 2, coordinates: [1] }) // nim(3,1)
 */
export function applyMove(position: Position, move: Move | MoveLocation, options: PlayOptions = {}): Position {
  if (move instanceof Move) {
    const { from } = move.origin;
    if (!isSame(from, checkPosition(position, 'position'))) {
      throw unexpected(
        'illegal-move',
        'move',
        phrase`a move in ${quote(String(position))}`,
        phrase`one in another position, ${quote(String(from))}`,
      );
    }
    if (isCutShort(position, conventionOf(options), new Budget(options))) throw playHasEnded();
    return move.result;
  }
  const found = moveAt(position, addressFor(position, move, new Budget(options)), options);
  if (found) return found.result;
  const given = phrase`coordinates [${move.coordinates.join(', ')}] in component ${move.component}`;
  throw unexpected('illegal-move', 'move', phrase`a legal move in ${quote(String(position))}`, given);
}
