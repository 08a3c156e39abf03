import { unexpected } from './errors.js';
import type { Game, Option } from './game.js';
import { type Phrase, phrase, render } from './phrase.js';

/** States of one game, side by side: `nim(3,4,5)` is one term with three components. */
export interface PositionTerm<State = unknown> {
  readonly game: Game<State>;
  readonly states: readonly State[];
}

/** One independent part of a position, and where it stands: `terms[term].states[index]`. */
export interface Component<State = unknown> {
  readonly game: Game<State>;
  readonly state: State;
  readonly term: number;
  readonly index: number;
}

/** A sum of games. Immutable. */
export class Position {
  /** @internal */
  readonly terms: readonly PositionTerm[];

  /** @internal */
  constructor(terms: readonly PositionTerm[]) {
    this.terms = terms;
  }

  /** The position in the notation. */
  toString(): string {
    return this.terms.map(({ game, states }) => game.format(states)).join(' + ') || '*0';
  }

  toJSON(): string {
    return this.toString();
  }
}

/** A legal move in a position. */
export class Move {
  /** The move in its game's own terms. */
  readonly text: string;
  /** The move's own name, in a rule that has `label`. */
  declare readonly label?: string;
  /** In a user's rule, what the move leaves of its component: the next position, the one heap, or a list of heaps. */
  declare readonly state?: unknown;
  readonly #from: Position;
  readonly #component: Component;
  readonly #option: Option<unknown>;

  /** @internal */
  constructor(from: Position, component: Component, option: Option<unknown>) {
    this.#from = from;
    this.#component = component;
    this.#option = option;
    Object.assign(this, component.game.moveData?.(component.state, option));
    this.text = render(this.phrase);
  }

  /** The whole position after the move. Built when it is read, in time linear in the components. */
  get result(): Position {
    return this.#next();
  }

  #next(): Position {
    const { game, term, index } = this.#component;
    const before = this.#from.terms[term].states;
    const states = before.slice(0, index).concat(this.#option.parts, before.slice(index + 1));
    return new Position(this.#from.terms.map((old, i) => (i === term ? { game, states } : old)));
  }

  /**
   * @internal `structuredClone` copies own properties only, and no functions. This makes `result` an own property,
   * still lazy, whose copy is `{ notation }`.
   */
  cloneable(): this {
    const get = (): Position => {
      const position = this.#next();
      const notation = { enumerable: true, get: () => position.toString() };
      return Object.defineProperties(position, { terms: { enumerable: false }, notation });
    };
    return Object.defineProperty(this, 'result', { enumerable: true, get });
  }

  /** @internal */
  get origin(): { from: Position; component: Component; option: Option<unknown> } {
    return { from: this.#from, component: this.#component, option: this.#option };
  }

  /** @internal */
  get phrase(): Phrase {
    const { game, term, index } = this.#component;
    const action = this.describe(index + 1);
    return this.#from.terms.length === 1 ? action : phrase`in term ${term + 1}, ${game.name}: ${action}`;
  }

  /** @internal The move within its component, which is called by this number. */
  describe(place: number): Phrase {
    const action = this.#option.describe(place);
    return this.label === undefined ? action : phrase`${this.label}: ${action}`;
  }

  /** A bigint in `state` becomes a string of digits. */
  toJSON(): { text: string; result: string; label?: string; state?: unknown } {
    const { text, label, state } = this;
    const data = JSON.stringify({ label, state }, (_, item) => (typeof item === 'bigint' ? String(item) : item));
    return { text, result: this.result.toString(), ...JSON.parse(data) };
  }
}

export function positionOf<State>(game: Game<State>, states: readonly State[]): Position {
  return new Position([{ game, states }]);
}

/** Checks an argument of the library. */
export function checkPosition(position: Position, what: string): Position {
  if (position instanceof Position) return position;
  throw unexpected(
    'wrong-type',
    what,
    phrase`a position, such as nim(3, 4, 5)`,
    phrase`a value of type ${typeof position}`,
  );
}

/**
 * The games side by side: a move is a move in one of them. Linear in the number of terms.
 * @example String(sum(nim(3), kayles(7))) // 'nim(3) + kayles(7)'
 */
export function sum(...positions: Position[]): Position {
  return new Position(positions.flatMap(position => checkPosition(position, 'sum').terms));
}

export function componentsOf(position: Position): Component[] {
  // A batch calls this for each case, and `flatMap` would be a third of its time.
  const components: Component[] = [];
  for (const [term, { game, states }] of position.terms.entries()) {
    for (let index = 0; index < states.length; index++) components.push({ game, state: states[index], term, index });
  }
  return components;
}

export function keyOf<State>(game: Game<State>, state: State): string {
  return game.key ? game.key(state) : game.format([state]);
}

/** A file or vertex name as the notation needs it: quoted unless it is plain. */
export function formatName(name: string): string {
  return /^[\p{L}\p{N}_./\\:~-]+$/u.test(name) ? name : JSON.stringify(name);
}

/** Whether a file's name is that of JavaScript or TypeScript, and so of a rule. */
export const isScriptName = (name: string): boolean => /\.[cm]?[jt]s$/i.test(name);

/** The inverse of `formatName`. Double quotes take JSON's escapes. Where those do not fit, as in a Windows path, the text stands as it is. */
export function unquote(text: string): string {
  if (!/^(["']).*\1$/s.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text.slice(1, -1);
  }
}
