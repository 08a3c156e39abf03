// Questions about whole positions, which are sums of pieces.
import type { Budget } from '../core/budget.js';
import { ANY, ruledOut } from '../search/pruning.js';
import { type Arena, type Piece, type Removal, Subgraphs } from './arena.js';
import { type Knowledge, MOST_VERTICES, PieceSearch } from './piece-search.js';

/** A position as messages name it, with its pieces, the largest last. */
export interface Subject {
  readonly label: string;
  readonly pieces: readonly Piece[];
}

// Up to this size, moves come in one order, whatever the table holds and however the threads ran.
const MOST_IN_ORDER = 30;
const NOTHING_KNOWN: Knowledge = () => undefined;

/** Solves the positions of one arena, and remembers what it learns. */
export class Solver {
  readonly subgraphs: Subgraphs;
  private readonly search: PieceSearch;

  constructor(arena: Arena) {
    this.subgraphs = new Subgraphs(arena);
    this.search = new PieceSearch(this.subgraphs);
  }

  /** Equal for two sums only if they are the same game. */
  keyOf(pieces: readonly Piece[]): string {
    const keys = pieces.map(piece => this.search.keyOf(piece));
    return keys.sort().join('+');
  }

  /** `excluded` holds the values that the position is already known not to have. */
  value({ label, pieces }: Subject, excluded: readonly number[], budget: Budget): number {
    const known: Knowledge = more =>
      `for ${label}, ${ruledOut(new Set([...excluded, ...more])) ?? 'no value is ruled out yet'}`;
    return this.search.spell(budget, () => this.ask(pieces, ANY, budget, known));
  }

  isZero({ pieces }: Subject, budget: Budget): boolean {
    return this.search.spell(budget, () => this.ask(pieces, 0, budget, NOTHING_KNOWN) === 0);
  }

  /** Every move to the value `target`, lazily. In a large position, those that the search has met come first. */
  *removalsTo({ label, pieces }: Subject, target: number, budget: Budget): Generator<Removal> {
    const known: Knowledge = () => `looking for moves from ${label} to the value ${target}`;
    const removals = this.findRemovals(pieces, target, budget, known);
    for (;;) {
      const step = this.search.spell(budget, () => removals.next());
      if (step.done) return;
      yield step.value;
    }
  }

  /** Equal pieces cancel, since either player can copy the other's moves in them. */
  private unmatched(pieces: readonly Piece[]): Piece[] {
    const left = new Map<Piece | string, Piece>();
    for (const piece of pieces) {
      const key = piece.vertices.length > MOST_VERTICES ? piece : this.search.keyOf(piece);
      if (!left.delete(key)) left.set(key, piece);
    }
    return [...left.values()];
  }

  /** Evaluates all but the largest piece, and asks that one the shifted question. Negative for "not `wanted`". */
  private ask(pieces: readonly Piece[], wanted: number, budget: Budget, known: Knowledge): number {
    const smaller = this.unmatched(pieces);
    const largest = smaller.pop();
    const rest = smaller.reduce((total, piece) => total ^ this.search.ask(piece, ANY, budget, () => known([])), 0);
    if (!largest) return rest;
    const shifted: Knowledge = excluded => known(excluded.map(value => value ^ rest));
    return this.search.ask(largest, wanted === ANY ? ANY : wanted ^ rest, budget, shifted) ^ rest;
  }

  private recall(pieces: readonly Piece[], budget: Budget): number | undefined {
    let total = 0;
    for (const piece of this.unmatched(pieces)) {
      const value = this.search.recall(piece, budget);
      if (value === undefined) return undefined;
      total ^= value;
    }
    return total;
  }

  private *findRemovals(
    pieces: readonly Piece[],
    target: number,
    budget: Budget,
    known: Knowledge,
  ): Generator<Removal> {
    const largest = pieces.at(-1);
    if (!largest) return;
    const { subgraphs } = this;
    const evaluate = (piece: Piece): number => this.search.ask(piece, ANY, budget, known);
    const rest = pieces.slice(0, -1).reduce((total, piece) => total ^ evaluate(piece), target);
    // The largest piece may need no value: it is enough that a move there leaves `rest`.
    const wantedIn = (piece: Piece): number => (piece === largest ? rest : rest ^ evaluate(largest) ^ evaluate(piece));
    const isLowered = (piece: Piece): boolean => wantedIn(piece) < (this.search.recall(piece, budget) ?? Infinity);
    const order = [...pieces].reverse();
    const settled = new Set<string>();
    for (const quick of largest.vertices.length > MOST_IN_ORDER ? [true, false] : [false]) {
      for (const piece of order) {
        if (quick && !isLowered(piece)) continue;
        const wanted = wantedIn(piece);
        if (wanted > piece.vertices.length || wanted === this.search.recall(piece, budget)) continue;
        for (const removal of subgraphs.removalsIn(piece)) {
          if (settled.has(removal.join())) continue;
          budget.check();
          const left = subgraphs.piecesOf(piece.vertices, removal);
          const value = quick ? this.recall(left, budget) : this.ask(left, wanted, budget, known);
          if (value !== undefined) settled.add(removal.join());
          if (value === wanted) yield removal;
        }
      }
    }
  }
}
