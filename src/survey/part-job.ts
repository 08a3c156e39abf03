// A question about a part of a board, as a job on the queue. docs/boards.md has the format.

import { areLinks } from '../boards/bitboard.js';
import { MOST_VERTICES, type RemovalGraph, type Subgraphs } from '../boards/graph.js';
import type { PartQuestion } from '../boards/top-search.js';
import { badInput } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { isWithin } from '../core/stored.js';
import { LARGEST_GRAPH, pathValues } from '../games/shared/removal-game.js';
import { ANY, OTHER } from '../search/pruning.js';
import { digest } from './formats.js';

const VERSION = 1;

/** A connected part of the board. Every job within it brings it whole, so that a worker keeps one table for them all. */
export interface JobBoard {
  readonly takesEdges: boolean;
  /** Set for Cram. */
  readonly columns?: number;
  readonly vertices: readonly number[];
  /** The neighbours of each vertex, as indices into `vertices`. */
  readonly links: readonly (readonly number[])[];
}

export interface PartJob {
  readonly version: typeof VERSION;
  readonly board: JobBoard;
  readonly vertices: readonly number[];
  readonly wanted: number;
  readonly seconds: number;
}

/** The part's value, OTHER, or null if it was not found in the time. */
export type PartReply = number | null;

/** The same question has the same name, so a search that is run again finds its results and adds no job twice. */
export const idOf = ({ id }: PartQuestion, { graph }: Subgraphs): string =>
  `part-${digest(JSON.stringify([VERSION, graph.takesEdges, id]))}`;

export function partJobOf({ part, within, wanted }: PartQuestion, subgraphs: Subgraphs, seconds: number): PartJob {
  const { takesEdges, columns } = subgraphs.graph;
  const board = { takesEdges, columns, vertices: [...within.vertices], links: subgraphs.linksOf(within.vertices) };
  return { version: VERSION, board, vertices: [...part.vertices], wanted, seconds };
}

const isPart = (list: unknown): list is number[] =>
  Array.isArray(list) &&
  isWithin(list.length, 1, MOST_VERTICES + 1) &&
  list.every((vertex, i) => isWithin(vertex, i === 0 ? 0 : list[i - 1] + 1, LARGEST_GRAPH));

export function checkPartJob(data: unknown): PartJob {
  const { version, board, vertices, wanted, seconds } = Object(data);
  const { takesEdges, columns, vertices: all, links } = Object(board);
  const isGraph = isPart(all) && areLinks(links) && links.length === all.length;
  const isGame = typeof takesEdges === 'boolean' && (columns === undefined || isWithin(columns, 1, LARGEST_GRAPH));
  const isQuestion = isPart(vertices) && isWithin(wanted, ANY, MOST_VERTICES) && seconds > 0;
  if (version === VERSION && isGraph && isGame && isQuestion && vertices.every(vertex => all.includes(vertex)))
    return data as PartJob;
  throw badInput('malformed-file', {}, phrase`the job is not a part of a board in format ${VERSION}`);
}

export const isReplyTo = ({ wanted, part }: PartQuestion, reply: unknown): reply is PartReply =>
  reply === null || (reply === OTHER && wanted !== ANY) || isWithin(reply, 0, part.vertices.length + 1);

export function graphOf({ takesEdges, columns, vertices, links }: JobBoard): RemovalGraph {
  const neighbours = new Map(vertices.map((vertex, i) => [vertex, links[i].map(end => vertices[end])]));
  return {
    name: 'part',
    unit: phrase`vertices`,
    size: vertices[vertices.length - 1] + 1,
    takesEdges,
    columns,
    neighbours: vertex => neighbours.get(vertex) ?? [],
    pathValue: pathValues({ takesEdges }),
  };
}
