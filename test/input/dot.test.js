// DOT against Graphviz itself, which the page uses for its drawings.
import { instance } from '@viz-js/viz';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { fileWith } from '../support/files.js';

let graphviz;
beforeAll(async () => {
  graphviz = await instance();
});

const edgeText = (text, ends, weight) => [...(/digraph/i.test(text) ? ends : ends.sort()), weight].join('|');

/** Sorted vertices and edges, each with its weight if all have one; undefined for a text that is refused. */
function byGraphviz(text) {
  const { status, output } = graphviz.render(text, { format: 'dot_json', engine: 'osage' });
  if (status !== 'success') return undefined;
  const { objects = [], edges = [], _subgraph_cnt: subgraphs } = JSON.parse(output);
  const isWeighted = edges.every(({ weight, label }) => weight || label);
  const nameOf = id => objects[id].name;
  const edgeOf = ({ tail, head, weight, label }) =>
    edgeText(text, [nameOf(tail), nameOf(head)], isWeighted ? weight || label : '');
  const vertices = objects.slice(subgraphs).map(({ name }) => name);
  return { isWeighted, vertices: vertices.sort(), edges: edges.map(edgeOf).sort() };
}

function byNimber(text, isWeighted) {
  try {
    const { vertices, from, to, weights } = fileWith(text, { layout: 'dot' }).graph({
      undirected: true,
      weighted: isWeighted,
    });
    const names = Array.from({ length: vertices.count }, (_, i) => vertices.nameOf(i));
    const edges = Array.from(from, (tail, i) => edgeText(text, [names[tail], names[to[i]]], weights?.[i] ?? ''));
    return { isWeighted, vertices: names.sort(), edges: edges.sort() };
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return undefined;
  }
}

function expectAsGraphviz(text) {
  const expected = byGraphviz(text);
  expect(byNimber(text, expected?.isWeighted ?? false), text).toEqual(expected);
  return expected;
}

test.each([
  'digraph { a -> subgraph s { b c } b -> c }',
  'graph { a -- b:p:ne }',
  'strict graph { a -- b [weight=1]; a -- b [weight=2] }',
  'strict graph { a -- b [weight=1]; b -- a; a -- a [weight=3]; a -- a }',
  'graph { edge [weight=5]; a -- b [label=1] }',
  'digraph { a -> {b -> c} }',
  'digraph { a, b -> c, d }',
  'digraph { Constructor -> __proto__ [constructor=1] }',
  'digraph { "x" + "y" -> z [weight=1][weight=2] }',
  'digraph { a /* c */ -> // d\n b \n# 1 "file"\n }',
  'digraph { subgraph s { a } subgraph s { b } -> c; subgraph t { subgraph s {} -> d } }',
  'digraph { a -> b [key=k, weight=1]; a -> b [key=k, weight=2]; a -> b [weight=3] }',
  'digraph { "a\\\nb" -> "c\\"d" -> "e\\\\" -> "f\\ng" }',
  'DiGraph G { NODE [shape=box]; 007 -> 7 -> 7.0 -> -.5; é -> 点; node1 -> edges }',
  'digraph /* before the brace */ "a name" // and here\n { a -> <b> }',
])('%j is read as Graphviz reads it', text => {
  expect(expectAsGraphviz(text)).toBeDefined();
  expect(fileWith(text).graph({ undirected: true }).vertices.count).toBeGreaterThan(1);
});

test.each([
  'digraph { a -- b }',
  'graph { a -> b }',
  'digraph { a -> }',
  'digraph { a [b] }',
  'digraph { a -> node }',
  'digraph { a',
])('%j is refused as Graphviz refuses it', text => expect(expectAsGraphviz(text)).toBeUndefined());

test('random graphs with subgraphs, defaults, keys and ports are read as Graphviz reads them', () => {
  const joined = (part, gap, maxLength, minLength = 1) =>
    fc.array(part, { minLength, maxLength }).map(parts => parts.join(gap));
  const text = (...parts) =>
    fc.tuple(...parts.map(part => (typeof part === 'string' ? fc.constant(part) : part))).map(all => all.join(''));
  const vertex = text(
    fc.constantFrom('a', 'b', 'c', '"a"', '1', '"x" + "y"', 'xy'),
    fc.constantFrom('', '', '', ':p', ':p:ne'),
  );
  const attribute = fc.constantFrom(
    'weight=1',
    'weight="2"',
    'weight=3',
    'label=4',
    'label=5',
    'key=k',
    'key=l',
    'color=red',
  );
  const list = text('[', joined(attribute, ', ', 2, 0), ']');
  const { body } = fc.letrec(tie => ({
    subgraph: text(fc.constantFrom('', 'subgraph ', 'subgraph s ', 'subgraph t '), tie('body')),
    end: fc.oneof({ maxDepth: 2 }, joined(vertex, ', ', 2), tie('subgraph')),
    statement: fc.oneof(
      { weight: 4, arbitrary: text(joined(tie('end'), ' LINK ', 3), joined(list, '', 2, 0)) },
      text(fc.constantFrom('edge ', 'edge ', 'node ', 'graph '), list),
    ),
    body: text('{ ', joined(tie('statement'), '; ', 3, 0), ' }'),
  }));
  let weighted = 0;
  fc.assert(
    fc.property(fc.constantFrom('', 'strict '), fc.boolean(), body, (strict, isDirected, statements) => {
      // With keys, Graphviz lets some parallel edges into a strict graph. Here it has none.
      const kept = strict ? statements.replaceAll('key=', 'id=') : statements;
      const graph = `${strict}${isDirected ? 'digraph' : 'graph'} { edge [label=9]; ${kept.slice(1)}`;
      weighted += Number(expectAsGraphviz(graph.replaceAll('LINK', isDirected ? '->' : '--')).edges.length > 2);
    }),
    { numRuns: Number(process.env.GRAPHS ?? 300) },
  );
  expect(weighted).toBeGreaterThan(50);
});

test('deep nesting and a vast product of subgraphs are refused, and break nothing', () => {
  expect(() => fileWith(`digraph ${'{'.repeat(5000)} a ${'}'.repeat(5000)}`).graph()).toThrow(/^f:1: /);
  const side = letter => `{ ${Array.from({ length: 4000 }, (_, i) => letter + i).join(' ')} }`;
  expect(() => fileWith(`digraph { ${side('a')} -> ${side('b')} }`, { memory: 16 }).graph()).toThrow(
    /over the limit of 16 MiB/,
  );
});
