import { Budget } from '../../core/budget.js';
import { type EdgeList, type Vertex, vertexOf } from '../../core/edge-list.js';
import { quote, unexpected } from '../../core/errors.js';
import type { Game, Option } from '../../core/game.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { type Position, positionOf } from '../../core/position.js';
import { type Ends, Multigraph } from '../../graph/undirected.js';
import type { Arguments, Entry, Family } from '../entry.js';
import {
  type Edges,
  type GraphSource,
  givenSource,
  isSmallGraph,
  joinedAt,
  lastOf,
  readSource,
  splitAt,
} from '../shared/graph-source.js';
import { xorText } from '../staircase.js';
import { Drawing } from './drawing.js';

interface Bush {
  readonly ground: readonly number[];
  readonly cuts: readonly Ends[];
}

const CUT = 'cut';

function reasons(drawing: Drawing): Phrase[] {
  const { nodes, parent, cover, load } = drawing.stalks;
  const grounded = new Uint8Array(nodes).fill(1, 0, 1);
  const stalks: bigint[] = [];
  let bridges = 0;
  for (let node = 1; node < nodes; node++) {
    if (cover[node] > 0) grounded[node] = grounded[parent[node]];
    else bridges++;
    if (cover[node] === 0 && grounded[parent[node]]) stalks.push(BigInt(load[node] + 1));
  }
  const onCycles = drawing.standingEdges().from.length - bridges;
  const colon = phrase`By the colon principle an edge that carries branches of value g is a Nim heap of g + 1, and branches that meet at a vertex add by XOR.`;
  if (onCycles === 0) return [colon, phrase`The branches on the ground give ${xorText(stalks)} = ${drawing.value}.`];
  const loops = stalks.reduce((xor, stalk) => xor ^ stalk, BigInt(drawing.value));
  return [
    phrase`By the fusion principle the vertices of a cycle may be merged. Each of its edges becomes a loop, worth 1, and a tree is left. Edges on cycles here: ${onCycles}.`,
    colon,
    phrase`The loops on the ground add to ${loops}. With the branches there, they give ${xorText([loops, ...stalks])} = ${drawing.value}.`,
  ];
}

function cutOption({ vertices }: EdgeList, { ground, cuts }: Bush, ends: Ends): Option<Bush> {
  return {
    parts: [{ ground, cuts: [...cuts, ends] }],
    coordinates: ends,
    describe() {
      const [a, b] = ends.map(end => vertices.nameOf(end));
      return ends[0] === ends[1] ? phrase`cut a loop at ${a}` : phrase`cut the edge between ${a} and ${b}`;
    },
  };
}

function hackenbushGame({ edges, label, unwritable }: GraphSource, graph: Multigraph): Game<Bush> {
  const name = `hackenbush[${label}]`;
  const drawingOf = lastOf(({ ground, cuts }: Bush, budget: Budget) => new Drawing(graph, ground, cuts, budget));
  return {
    name,
    unwritable,
    neverSplits: true,
    format: bushes =>
      bushes.map(({ ground, cuts }) => `${name}(${joinedAt(edges, ground, CUT, cuts.flat())})`).join(' + '),
    key(bush) {
      if (!isSmallGraph(edges)) return `${bush.ground} ${bush.cuts.map(String).sort()}`;
      const drawing = drawingOf(bush, new Budget());
      return `${bush.ground} ${Array.from(edges.from, (_, edge) => Number(drawing.stands(edge))).join('')}`;
    },
    *options(bush, budget) {
      for (const ends of drawingOf(bush, budget).cuts()) yield cutOption(edges, bush, ends);
    },
    optionAt(bush, coordinates, budget) {
      if (coordinates.length !== 2 || coordinates.some(vertex => vertex >= edges.vertices.count)) return undefined;
      const [a, b] = coordinates.map(Number).sort((x, y) => x - y);
      return drawingOf(bush, budget).canCut([a, b]) ? cutOption(edges, bush, [a, b]) : undefined;
    },
    evaluate: (bush, budget) => ({ value: BigInt(drawingOf(bush, budget).value) }),
    *optionsWithValue(bush, target, budget) {
      for (const ends of drawingOf(bush, budget).cutsToValue(target, budget)) yield cutOption(edges, bush, ends);
    },
    reasons: (bush, budget) => reasons(drawingOf(bush, budget)),
    picture(bush, budget) {
      const drawing = drawingOf(bush, budget);
      const isRemoved = (vertex: number): boolean => drawing.hasFallen(vertex);
      return { kind: 'graph', edges: drawing.standingEdges(), directed: false, ground: bush.ground, isRemoved };
    },
  };
}

function readBush(graph: Multigraph, state: Arguments): Bush {
  const { vertices } = graph.edges;
  const [roots, items] = splitAt(state, CUT, 'the root: a vertex on the ground');
  const ends = items.map(item => item.vertex(vertices));
  if (ends.length % 2 === 1) items[ends.length - 1].refuse('each cut needs both ends of its edge');
  const cuts = Array.from({ length: ends.length / 2 }, (_, i): Ends => [ends[2 * i], ends[2 * i + 1]]);
  graph.without(cuts, i =>
    items[2 * i].refuse(`no edge is left between ${quote(items[2 * i].text)} and ${quote(items[2 * i + 1].text)}`),
  );
  return { ground: [...new Set(roots.map(item => item.vertex(vertices)))], cuts };
}

function hackenbushFamily(source: GraphSource): Family {
  const graph = new Multigraph(source.edges);
  const game = hackenbushGame(source, graph);
  return { position: state => positionOf(game, [readBush(graph, state)]) };
}

/**
 * Green Hackenbush, as a function from the vertices on the ground to a position: cut an edge, and whatever loses its
 * way to the ground falls. Loops and parallel edges count. The value takes linear time, all winning cuts O(m log m).
 */
export function hackenbush(edges: Edges): (...ground: Vertex[]) => Position {
  const source = givenSource(edges, 'hackenbush');
  const game = hackenbushGame(source, new Multigraph(source.edges));
  return (...roots) => {
    if (roots.length === 0) throw unexpected('todo', 'hackenbush', 'a vertex on the ground', 'none');
    const ground = roots.map((root, i) => vertexOf(source.edges.vertices, root, `hackenbush, root ${i + 1}`));
    return positionOf(game, [{ ground: [...new Set(ground)], cuts: [] }]);
  };
}

export function hackenbushEntry(): Entry {
  return {
    name: 'hackenbush',
    title: phrase`Green Hackenbush`,
    syntax: 'hackenbush[FILE](root,…), hackenbush[FILE](root,…,cut,u,v,…)',
    rule: phrase`Cut one edge of a graph; whatever is no longer joined to a root, on the ground, falls.`,
    method: phrase`The colon and fusion principles, in one depth-first search.`,
    limit: phrase`10^6 edges in a second or two, with every winning cut, alone or in a sum.`,
    example: 'hackenbush[examples/house.txt](ground)',
    read: parameters => hackenbushFamily(readSource(parameters.count(1, 1, 'the file of a graph')[0])),
  };
}
