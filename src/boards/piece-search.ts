// Values of pieces: in the kernel up to 64 vertices; above that by a theorem where one applies, and otherwise by the
// general search, which hands the kernel the pieces that fit.

import type { Budget, Checkpoint, ProgressReport } from '../core/budget.js';
import { PATIENCE } from '../core/effort.js';
import { LimitError } from '../core/errors.js';
import { ANY, OTHER, PruningSearch } from '../search/pruning.js';
import type { Key } from '../search/pruning-facts.js';
import type { Piece, Subgraphs } from './arena.js';
import { BITBOARD_CELLS, Bitboards, type Rules } from './bitboard.js';
import type { BoardKernel } from './kernel.js';
import { withKernel } from './kernel-pool.js';
import { loadSection, saveSection } from './saving.js';
import { shapeKey } from './shape-key.js';
import { valueByTheorem } from './theorems.js';

export const MOST_VERTICES = 256;

/** Says what is known so far, given some values that the piece in question does not have. */
export type Knowledge = (excluded: readonly number[]) => string | undefined;

/** Every fact describes its own position in full, so it stays true if the game's file changes. */
interface Saved {
  readonly facts: [key: Key, fact: number][];
  readonly rules?: Rules;
}

/** Every method but `keyOf` must be called within `spell`. */
export class PieceSearch {
  private readonly subgraphs: Subgraphs;
  private readonly bitboards: Bitboards;
  private readonly general: PruningSearch<Piece>;
  private kernel!: BoardKernel;
  private question!: { readonly piece: Piece; readonly known: Knowledge; excluded: () => Iterable<number> };
  private checkpoint: Checkpoint | undefined;
  /** Positions expanded, but for the kernel's in this spell. */
  private expanded = 0;
  private unsaved = false;

  constructor(subgraphs: Subgraphs) {
    this.subgraphs = subgraphs;
    this.bitboards = new Bitboards(subgraphs);
    this.general = new PruningSearch<Piece>({
      isFinite: true,
      options: (piece, budget) => this.optionsOf(piece, budget),
      key: piece => this.keyOf(piece),
      size: ({ vertices }) => vertices.length,
      delegate: (piece, wanted, budget) => this.delegate(piece, wanted, budget),
      progress: excluded => {
        this.question.excluded = () => excluded;
        return this.progress();
      },
    });
  }

  /** Equal for two pieces only if they are the same game. */
  keyOf(piece: Piece): string {
    const { vertices } = piece;
    piece.key ??= vertices.length > MOST_VERTICES ? vertices.join() : shapeKey(this.subgraphs.linksOf(vertices));
    return piece.key;
  }

  /** Does some work with the kernel and its threads, and saves it however it ends. */
  spell<Result>(budget: Budget, work: () => Result): Result {
    return withKernel(budget, kernel => {
      this.kernel = kernel;
      if (budget.limits.checkpoint !== this.checkpoint) this.resume(budget.limits.checkpoint);
      try {
        return work();
      } finally {
        this.expanded += kernel.expanded;
        this.save();
      }
    });
  }

  /** The value, if it takes only a moment. */
  recall(piece: Piece, budget: Budget): number | undefined {
    const size = piece.vertices.length;
    if (size > MOST_VERTICES) return valueByTheorem(piece, this.subgraphs, budget);
    const known = this.general.facts.value(this.keyOf(piece));
    return (
      known ??
      (size > BITBOARD_CELLS
        ? valueByTheorem(piece, this.subgraphs, budget)
        : this.kernel.recall(this.bitboards.of(piece)))
    );
  }

  /** The value, or OTHER once it is seen not to be `wanted`, which may be ANY. */
  ask(piece: Piece, wanted: number, budget: Budget, known: Knowledge): number {
    const size = piece.vertices.length;
    if (size > MOST_VERTICES) return valueByTheorem(piece, this.subgraphs, budget) ?? this.refuse(size, known([]));
    this.question = { piece, known, excluded: () => [] };
    const patient = size > BITBOARD_CELLS && !this.checkpoint ? budget.patience(PATIENCE.largeBoard) : budget;
    if (wanted === ANY) return this.general.value([piece], patient);
    return this.general.hasValue([piece], wanted, patient) ? wanted : OTHER;
  }

  private refuse(size: number, known: string | undefined): never {
    const unit = this.subgraphs.arena.unit;
    const limit = `a connected part of ${size} ${unit} is too large: the search takes at most ${MOST_VERTICES}`;
    throw new LimitError('out-of-reach', known ? `${limit}; ${known}` : limit);
  }

  private *optionsOf(piece: Piece, budget: Budget): Generator<Piece[]> {
    this.expanded++;
    for (const removal of this.subgraphs.removalsIn(piece)) {
      this.pause(budget);
      yield this.subgraphs.piecesOf(piece.vertices, removal);
    }
  }

  private delegate(piece: Piece, wanted: number, budget: Budget): number | undefined {
    this.unsaved = true;
    if (piece.vertices.length > BITBOARD_CELLS) return valueByTheorem(piece, this.subgraphs, budget);
    return this.kernel.ask(this.bitboards.of(piece), wanted, excluded => {
      if (piece === this.question.piece) this.question.excluded = excluded;
      this.pause(budget);
    });
  }

  private progress(): ProgressReport {
    const { known, excluded } = this.question;
    return { unit: 'positions', done: this.expanded + this.kernel.expanded, known: known([...excluded()]) };
  }

  private pause(budget: Budget): void {
    this.unsaved = true;
    budget.check(this.progress());
    if (this.checkpoint?.due()) this.save();
  }

  private resume(checkpoint: Checkpoint | undefined): void {
    const section = checkpoint && loadSection<Saved>(checkpoint, this.subgraphs.arena.name);
    this.checkpoint = checkpoint;
    this.unsaved = this.expanded > 0;
    if (!section) return;
    this.general.facts.learn(section.head.facts);
    if (!section.head.rules) return;
    this.kernel.use(section.head.rules);
    this.kernel.table.absorb(section.body);
  }

  private save(): void {
    if (!this.checkpoint || !this.unsaved) return;
    // Set first: a save that fails is not tried again on the way out.
    this.unsaved = false;
    const head: Saved = { facts: this.general.facts.list(), rules: this.kernel.rules };
    saveSection(this.checkpoint, this.subgraphs.arena.name, head, this.kernel.table.collect());
  }
}
