// What the worker does for the view of XOR walks.
import { Budget, type Limits } from '../../core/budget.js';
import { type EdgeList, vertexOf } from '../../core/edge-list.js';
import type { Message } from '../../core/errors.js';
import { nimSum } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { inputFile } from '../../input/input-file.js';
import type { Layout } from '../../input/reading.js';
import { plain } from '../../input/text.js';
import { xorBasis } from '../../xor/basis.js';
import { type WalkStep, xorWalks } from '../../xor/walks.js';
import { MOST_EDGES, MOST_VERTICES } from '../graph/layout.js';
import { sequence } from '../numbers.js';
import { BOX, boxReading } from '../sandbox/worker.js';
import type { FieldChoice } from '../state/link.js';

export interface WalkQuestion {
  readonly edges: string;
  readonly layout?: Layout;
  /** Names of vertices. Empty ones stand for the first and the last. */
  readonly start: string;
  readonly end: string;
  readonly goal: FieldChoice<'goal'>;
}

export interface Route {
  readonly xor: bigint;
  readonly length: number;
  /** The first steps, if they are very many. */
  readonly steps: readonly WalkStep[];
}

export interface WalkAnswer {
  readonly path: Route;
  /** `isUsed`: the best walk's XOR has this cycle's in it. */
  readonly cycles: readonly (Route & { readonly isUsed: boolean })[];
  readonly best: Route;
}

export interface DrawnGraph {
  readonly names: readonly string[];
  readonly edges: readonly (readonly [from: number, to: number, weight: bigint])[];
}

export interface WalkResult {
  readonly ends: readonly [start: string, end: string];
  /** Undefined where the graph is too large to draw. */
  readonly graph: DrawnGraph | undefined;
  /** Undefined where no walk joins the ends. */
  readonly answer: WalkAnswer | undefined;
  readonly notes: readonly Message[];
}

const MOST_STEPS = 2 * MOST_EDGES;

function routeOf(steps: readonly WalkStep[]): Route {
  const xor = nimSum(steps.map(({ weight }) => weight));
  return { xor, length: steps.length, steps: steps.slice(0, MOST_STEPS) };
}

function drawn({ vertices, from, to, weights = [] }: EdgeList): DrawnGraph | undefined {
  if (vertices.count > MOST_VERTICES || from.length > MOST_EDGES) return undefined;
  return {
    names: sequence(vertices.count).map(vertex => vertices.nameOf(vertex)),
    edges: sequence(from.length).map(edge => [from[edge], to[edge], weights[edge]]),
  };
}

function answerOf(
  list: EdgeList,
  [start, end]: number[],
  goal: WalkQuestion['goal'],
  limits: Limits,
): WalkAnswer | undefined {
  const [graph, budget] = [xorWalks(list, limits), new Budget(limits)];
  const walks = graph.betweenIndices(start, end, budget);
  if (!walks) return undefined;
  const parts = graph.partsBetween(start, end, budget);
  const [path, cycles] = [routeOf(parts.path), parts.cycles.map(routeOf)];
  const best = routeOf(walks.find(walks[goal](), limits) as WalkStep[]);
  const used = xorBasis(cycles.map(({ xor }) => xor)).find(best.xor ^ path.xor)?.positions ?? [];
  return { path, cycles: cycles.map((cycle, i) => ({ ...cycle, isUsed: used.includes(i + 1) })), best };
}

export const walkJobs = {
  walks({ edges, layout, start, end, goal }: WalkQuestion, limits: Limits): WalkResult {
    const notes: Message[] = [];
    const list = inputFile(BOX, boxReading(edges, layout, limits, notes)).graph({ undirected: true, weighted: true });
    const { vertices } = list;
    const named = (text: string, usual: number): string =>
      text.trim() === '' ? vertices.nameOf(usual) : plain(text).trim();
    const ends = [named(start, 0), named(end, vertices.count - 1)] as const;
    const indices = [vertexOf(vertices, ends[0], phrase`From`), vertexOf(vertices, ends[1], phrase`To`)];
    return { ends, graph: drawn(list), answer: answerOf(list, indices, goal, limits), notes };
  },
};
