// Exact search of a sum without cycles in which the last mover loses. Grundy values play no part in it.
import { type Analysis, movesIn } from '../core/analysis.js';
import type { Budget } from '../core/budget.js';
import { InputError } from '../core/errors.js';
import { componentsOf, type Move, type Position } from '../core/position.js';
import { movesTo } from '../core/sums.js';
import { IntList } from './memory.js';
import { ABSENT, type Cursor, Space } from './space.js';

const OPEN = 0;
const WON = 1;
const LOST = 2;
const BYTES_PER_CURSOR = 64;

/** Depth-first search with a memo, on a stack of its own. */
class Search {
  readonly space: Space;
  /** OPEN, WON or LOST for each position of the space. */
  private readonly results: IntList;
  private readonly stack: Cursor[] = [];
  private deepest = 0;
  private readonly reportCycle: () => never;

  constructor(space: Space, reportCycle: () => never) {
    this.reportCycle = reportCycle;
    this.space = space;
    this.results = new IntList(space.account);
  }

  /** The part that is the largest Nim heap, if any is a Nim heap. */
  largestHeap(parts: readonly number[]): number | undefined {
    const size = (part?: number): bigint => (part === undefined ? 0n : this.space.parts.heapSize(part));
    return parts.reduce<number | undefined>((best, part) => (size(part) > size(best) ? part : best), undefined);
  }

  /**
   * The Nim heap of at most `most` beside which `rest` is lost. There is only one of any size, since a larger heap
   * can move to it, and it is small. So one heap of any size costs the search little.
   */
  losingHeap(rest: readonly number[], most: bigint): bigint | undefined {
    for (let size = 0n; size <= most; size++) if (this.search([...rest, this.space.parts.heap(size)])) return size;
    return undefined;
  }

  isLost(parts: readonly number[]): boolean {
    const heap = this.largestHeap(parts);
    if (heap === undefined) return this.search(parts);
    const size = this.space.parts.heapSize(heap);
    const at = parts.indexOf(heap);
    const rest = parts.filter((_, index) => index !== at);
    return this.losingHeap(rest, size) === size;
  }

  private search(parts: readonly number[]): boolean {
    const { space, stack, results } = this;
    space.load(parts);
    const root = this.enter();
    while (stack.length > 0) {
      const cursor = stack[stack.length - 1];
      if (results.items[cursor.position] === OPEN && space.advance(cursor)) {
        this.enter();
        continue;
      }
      stack.pop();
      if (results.items[cursor.position] !== OPEN) continue;
      results.items[cursor.position] = LOST;
      if (stack.length > 0) results.items[stack[stack.length - 1].position] = WON;
    }
    return results.items[root] === LOST;
  }

  /** Starts on the current sum unless it is known, and gives its number. */
  private enter(): number {
    const { space, stack, results } = this;
    const position = space.add();
    if (position < results.length) {
      const result = results.items[position];
      if (result === OPEN) this.reportCycle();
      if (result === LOST && stack.length > 0) results.items[stack[stack.length - 1].position] = WON;
    } else if (space.isOver(position) || this.hasKnownWin(position)) results.push(WON);
    else {
      results.push(OPEN);
      if (stack.push(space.cursor(position)) > this.deepest) {
        this.deepest++;
        space.account.spend(BYTES_PER_CURSOR);
      }
    }
    return position;
  }

  /** Looking every option up before going into any saves most of the work. */
  private hasKnownWin(position: number): boolean {
    const { space, results } = this;
    for (const cursor = space.cursor(position); space.advance(cursor); ) {
      const next = space.find();
      if (next !== ABSENT && next < position && results.items[next] === LOST) return true;
    }
    return false;
  }
}

export function analyseBySearch(position: Position, antiSG: boolean, budget: Budget): Analysis {
  const components = componentsOf(position);
  const search = new Search(new Space(antiSG, 'outcome', budget), () => {
    // A game's own search for its value names the positions on the cycle.
    for (const { game, state } of components) game.evaluate(state, budget);
    throw new InputError('expected rules under which play always ends, found a cycle of moves');
  });
  const { parts } = search.space;
  const own = components.map(({ game, state }) => parts.of(game, [state]));
  const lost = search.isLost(own.flat());
  const heap = search.largestHeap(own.flat());

  function* winningMovesIn(index: number): Generator<Move> {
    const component = components[index];
    const rest = own.filter((_, other) => other !== index).flat();
    if (own[index].length === 1 && own[index][0] === heap) {
      const left = search.losingHeap(rest, parts.heapSize(heap) - 1n);
      if (left !== undefined) yield* movesTo({ position, components }, [[index, left]], budget);
      return;
    }
    for (const move of movesIn(position, component, budget)) {
      if (search.isLost(rest.concat(parts.of(component.game, move.origin.option.parts)))) yield move;
    }
  }

  return {
    outcome: lost ? 'P' : 'N',
    value: null,
    checkedTo: parts.checkedTo,
    misere: { antiSG, method: { kind: 'search', positions: search.space.size } },
    *winningMoves() {
      if (!lost) for (const index of components.keys()) yield* winningMovesIn(index);
    },
  };
}
