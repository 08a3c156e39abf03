// The positions that play can reach under a rule with cycles, as a directed graph, and its backward analysis.
import { ENDLESS, pliesOf } from '../core/backward.js';
import type { Budget } from '../core/budget.js';
import type { EdgeList } from '../core/edge-list.js';
import type { Outcome } from '../core/game.js';
import { phrase } from '../core/phrase.js';
import { adjacencyOf } from '../graph/adjacency.js';
import { Digraph } from '../graph/digraph.js';
import { PositionMoves, UNKNOWN } from '../search/position-moves.js';
import { endingAt } from '../search/rule-bounds.js';
import type { UserPositionRule } from '../search/user-rule.js';

/** How play from a position ends, when the winner hurries and the loser delays. */
export interface Prospect {
  readonly outcome: Outcome;
  /** Undefined for a draw. */
  readonly plies: number | undefined;
}

// What is kept of a vertex: its record, its number of moves, and what `ending` says of it.
const [RECORD, DEGREE, ENDING, VERTEX_WORDS] = [0, 1, 2, 3];
const ENDINGS = { none: 0, win: 1, loss: 2 };
// The reversed rows, and the tables of `pliesOf`.
const BACKWARD_BYTES = { edge: 4, vertex: 24 };
const VERTICES_PER_CHECK = 32;

/**
 * It grows by all that each new position can reach, and its tables are then made again. One that has thrown may hold
 * half a search, and must not be used again.
 */
export class StateGraph {
  /** A record's fact is the number of its vertex. */
  private readonly moves: PositionMoves;
  private vertices: Int32Array = new Int32Array(64 * VERTEX_WORDS);
  private from: Int32Array = new Int32Array(64);
  private to: Int32Array = new Int32Array(64);
  private vertexCount = 0;
  private edgeCount = 0;
  private tables: { digraph?: Digraph; normal?: (vertex: number) => Prospect; misere?: (vertex: number) => Prospect } =
    {};

  constructor(rule: UserPositionRule) {
    this.moves = new PositionMoves(rule);
  }

  /** The graph for Smith's values, which know nothing of `ending`. A call of `vertexOf` may put it out of date. */
  get digraph(): Digraph {
    this.tables.digraph ??= new Digraph(this.edges());
    return this.tables.digraph;
  }

  vertexOf(position: unknown, budget: Budget): number {
    this.moves.requireReach(position);
    const known = this.vertexCount;
    const vertex = this.add(position, budget);
    if (this.vertexCount > known) this.tables = {};
    for (let next = known; next < this.vertexCount; next++) {
      if (next % VERTICES_PER_CHECK === 0) budget.check({ unit: phrase`positions`, done: next });
      this.expand(next, budget);
    }
    return vertex;
  }

  prospectOf(position: unknown, convention: 'normal' | 'misere', budget: Budget): Prospect {
    const vertex = this.vertexOf(position, budget);
    this.tables[convention] ??= this.analyse(convention === 'misere', budget);
    return this.tables[convention](vertex);
  }

  private add(position: unknown, budget: Budget): number {
    const { set, memory } = this.moves;
    const record = this.moves.recordOf(position, budget);
    if (set.records[record] !== UNKNOWN) return set.records[record];
    const at = this.vertexCount * VERTEX_WORDS;
    if (at === this.vertices.length) this.vertices = memory.grow(this.vertices, at + VERTEX_WORDS, budget);
    this.vertices[at + RECORD] = record;
    set.records[record] = this.vertexCount;
    return this.vertexCount++;
  }

  private expand(vertex: number, budget: Budget): void {
    const { moves, edgeCount: before } = this;
    const at = vertex * VERTEX_WORDS;
    const record = this.vertices[at + RECORD];
    const ending = moves.rule.ending && endingAt(moves.rule, moves.positionOf(record));
    budget.tick();
    try {
      for (const next of ending ? [] : moves.callAt(record)) this.link(vertex, this.add(next, budget), budget);
    } catch (error) {
      throw moves.fault(error, 'moves', moves.positionOf(record));
    }
    this.vertices[at + DEGREE] = this.edgeCount - before;
    this.vertices[at + ENDING] = ENDINGS[ending ?? 'none'];
  }

  private link(source: number, target: number, budget: Budget): void {
    budget.tick();
    if (this.edgeCount === this.to.length) {
      this.from = this.moves.memory.grow(this.from, this.edgeCount + 1, budget);
      this.to = this.moves.memory.grow(this.to, this.edgeCount + 1, budget);
    }
    this.from[this.edgeCount] = source;
    this.to[this.edgeCount++] = target;
  }

  private edges(): EdgeList {
    const [from, to] = [this.from, this.to].map(ends => new Uint32Array(ends.buffer, 0, this.edgeCount));
    return { vertices: { count: this.vertexCount, nameOf: String, indexOf: Number }, from, to };
  }

  private analyse(misere: boolean, budget: Budget): (vertex: number) => Prospect {
    const { vertices, vertexCount, edgeCount } = this;
    this.moves.memory.require(BACKWARD_BYTES.edge * edgeCount + BACKWARD_BYTES.vertex * vertexCount, budget);
    budget.tick(edgeCount);
    const { start, target } = adjacencyOf(this.edges(), 'backward');
    const eachSource = (vertex: number, visit: (source: number) => void): void => {
      for (let edge = start[vertex]; edge < start[vertex + 1]; edge++) visit(target[edge]);
    };
    const degrees = new Uint32Array(vertexCount).map((_, vertex) => vertices[vertex * VERTEX_WORDS + DEGREE]);
    const losses = new Uint8Array(vertexCount).map((_, vertex) => {
      const ending = vertices[vertex * VERTEX_WORDS + ENDING];
      return Number(ending === ENDINGS.none ? !misere : ending === ENDINGS.loss);
    });
    const plies = pliesOf({ degrees, eachSource, losses }, misere, budget);
    return vertex =>
      plies[vertex] === ENDLESS
        ? { outcome: 'D', plies: undefined }
        : { outcome: losses[vertex] ? 'P' : 'N', plies: plies[vertex] };
  }
}
