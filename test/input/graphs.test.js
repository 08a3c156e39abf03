import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DISGUISES, fileWith } from '../support/files.js';
import { seeded } from '../support/naive.js';
import { notesOf } from './messages.js';

function edgesIn({ vertices, from, to, weights }) {
  const edge = i => `${vertices.nameOf(from[i])}>${vertices.nameOf(to[i])}${weights ? `:${weights[i]}` : ''}`;
  return Array.from(from, (_, i) => edge(i)).join(' ');
}
const read = (contents, layout, options) => edgesIn(fileWith(contents, { layout }).graph(options));
const WEIGHTED = { undirected: true, weighted: true };

describe.each(Object.entries(DISGUISES))('a file %s', (_, disguise) => {
  test.each([
    'a b\nb c\n',
    'a,b,\nb,c,\n',
    'a -> b\nb->c;\n',
    'a → b → c\n',
    '"a"->"b"\nb→"c"\n',
    ',from,to\n,a,b\n,b,c\n',
    'a b 3\nb c -1.5\n',
    '3 2\na b\nb c\n',
    'My edges\nto,from\nb,a\nc,b\n',
    'from,to\na,b\nb,c\n',
    '"Source";"Target"\n"a";"b"\n"b";"c"\n',
    '# edges\na b # first\nb c\n',
    '[["a","b"],\n["b","c"]]\n',
    '{"a": ["b"], "b": ["c"], "c": []}\n',
    '{"nodes": [{"id": "a"}, "b", "c"], "links": [{"source": "a", "target": "b"}, {"from": "b", "to": "c"},]}\n',
    'digraph G {\n  // a path\n  rankdir=LR; a [shape=box];\n  a -> b -> c [color=red];\n}\n',
  ])('%j', text => expect(read(disguise(text))).toBe('a>b b>c'));
});

test.each([
  ['1 2\n2 3\n3 4', undefined, '1>2 2>3 3>4'],
  ['0 1\n1 2', undefined, '0>1 1>2'],
  ['1 2', undefined, '1>2'],
  ['3 2\n1 2\n2 3', undefined, '1>2 2>3'],
  ['3 2\n1 2\n2 3', 'plain', '3>2 1>2 2>3'],
  ['3 2\n0 1\n1 2', undefined, '0>1 1>2'],
  ['3\n1 2\n1 3', undefined, '1>2 1>3'],
  ['3\n2 1 2\n1 2\n0', 'adjacency', '0>1 0>2 1>2'],
  ['7 007\n99999999999999999999999 4294967296\nC# 7', undefined, '7>007 99999999999999999999999>4294967296 C#>7'],
  ['// saved\n[[1, 2]]', undefined, '1>2'],
  ['u v\nv w', undefined, 'u>v v>w'],
  ['"New York" 北京\n北京 <b>', undefined, 'New York>北京 北京><b>'],
  ['graph tree\ntree leaf', undefined, 'graph>tree tree>leaf'],
  ['__proto__ constructor', undefined, '__proto__>constructor'],
  ['strict digraph { a -> {b c}; a -> b; subgraph s { c -> "d e" } }', undefined, 'a>b a>c c>d e'],
])('%j as %s', (text, layout, edges) => expect(read(text, layout)).toBe(edges));

test('counts, declarations and lists give vertices that have no edge', () => {
  for (const text of ['5 1\n1 2', 'digraph { 1 -> 2; 5 }', '{"1": [2], "5": []}']) {
    expect(fileWith(text).graph().vertices.indexOf('5')).toBeDefined();
    expect(fileWith(text).graph().vertices.indexOf('6')).toBeUndefined();
  }
});

test.each([
  '2 2\n1 2 18446744073709551616\n2 2 5',
  '[[1, 2, 18446744073709551616], {"u": 2, "v": 2, "w": 5}]',
  'graph { 1 -- 2 [weight=18446744073709551616]; 2 -- 2 [label=5] }',
  '1 -- 2 2^64\n2 - 2 0x5',
])('the weights of %j are exact', text =>
  expect(read(text, undefined, WEIGHTED)).toBe('1>2:18446744073709551616 2>2:5'),
);

test('an undirected edge that both ends list is one edge', () => {
  expect(read('{"a": ["b", "b", "a"], "b": ["a", "c"]}', undefined, { undirected: true })).toBe('a>b a>b a>a b>c');
  expect(read('3 2 1 2 1 0 1 0', 'adjacency', { undirected: true })).toBe('0>1 0>2');
});

test('long lists of every mix of names read back, on the bulk path and off it', () => {
  const names = [n => `${n % 50}`, n => `${n}`, n => `${n * 2 ** 12}`, n => (n % 40 ? `${n % 900}` : `v${n % 7}`)];
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...names), fc.boolean(), (seed, name, weighted) => {
      const next = seeded(seed);
      const edges = Array.from({ length: 1 + next(9000) }, () => [name(next(1e6)), name(next(1e6)), next(1e9) * 4097]);
      const text = edges.map(edge => edge.slice(0, weighted || next(9) === 0 ? 3 : 2).join(' ')).join('\n');
      const graph = fileWith(text, { layout: 'plain' }).graph({ weighted });
      expect(edgesIn(graph)).toBe(edges.map(([u, v, w]) => `${u}>${v}${weighted ? `:${w}` : ''}`).join(' '));
      expect(graph.vertices.count).toBe(new Set(edges.flatMap(edge => edge.slice(0, 2))).size);
      expect(graph.vertices.indexOf(edges[0][1])).toBe(graph.to[0]);
    }),
    { numRuns: 24 },
  );
});

test('a line reads the same with a comment, which keeps it off the bulk path for names and arrows', () => {
  const name = fc.constantFrom(
    ...'0 7 007 999999999 2147483647 2147483648 a a.b a-b a- _ 点1 é ３ a"b "a" "7" "a"b ""'.split(' '),
  );
  const link = fc.constantFrom(' ', ',', '\t', '->', ' -> ', '--', ' -- ', '-->', ' - ', '→', '', ' ->,');
  const weight = fc.constantFrom(
    '',
    ' 5',
    ',0;',
    ' 007',
    ' 18446744073709551615',
    ' 18446744073709551616',
    ' 1e3',
    ' x',
  );
  const line = fc.tuple(name, link, name, weight).map(parts => parts.join(''));
  const options = fc.record({ undirected: fc.boolean(), weighted: fc.boolean() });
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), options, (lines, options) => {
      const [bulk, slow] = ['\n', ' #\n'].map(end => {
        try {
          const graph = fileWith(['1 2 3', ...lines, 'x y 1', ''].join(end)).graph(options);
          return [edgesIn(graph), graph.vertices.count];
        } catch (error) {
          return error.message;
        }
      });
      expect(bulk).toEqual(slow);
    }),
    { numRuns: 600 },
  );
});

test('a long list of arrows reads back across many reads, and a fault after it has its line', () => {
  const next = seeded(1);
  const name = () => ['', 'v', '顶点'][next(3)] + next(3000);
  const edges = Array.from({ length: 30_000 }, () => [name(), name()]);
  const text = edges.map(edge => edge.join(next(50) ? ' -> ' : ' → ')).join('\r\n');
  expect(read(text)).toBe(edges.map(edge => edge.join('>')).join(' '));
  expect(() => read(`${text}\nv1 ->`)).toThrow(/^f:30001: /);
});

test.each([
  ['3 2\n1 2\n2 3', /f:1: read "3 2" as the counts/],
  ['3 2 1\n1 2 5\n2 3 5', /f:1: "3 2 1" may be the counts/],
  ['a b 5', /weights, which this game ignores/],
  ['My graph\n1 2\n2 3', /f:1: read "My graph" as an edge/],
])('the reading of %j is told', (text, note) => {
  const file = fileWith(text);
  file.graph();
  expect(notesOf(file)).toMatch(note);
});

test.each([
  ['a b\nc', /f:2: expected an edge/],
  ['a b\nb c d', /f:2: expected a weight .*"d"/],
  ['a b c\nb c', /f:1: "a b c" looks like a title, but names a vertex/],
  ['1 2\n1 2 3 4\n2 3\n3 4\n4 5', /f:2: expected an edge/],
  ['1: 2\n2 3', /f:1: expected an edge.*"1:"/],
  ['(1,2)\n(2,3)', /f:1: expected an edge.*"\(1"/],
  ['1 > 2\n2 > 3', /f:1: expected an edge.*"1 > 2"/],
  ['a-b\nb-c', /f:1: expected an edge.*"a-b"/],
  ['4 3 1\n1 2\n2 3\n3 4', /f:1: "4 3 1" may be the counts/],
  [Buffer.from('a b\nb c\nc \xe9\n', 'latin1'), /f:3: this is not text in UTF-8/],
  ['a ->', /f:1: expected an edge/],
  ['a -- b', /f:1: expected a directed edge/],
  ['a <- b', /f:1: expected a directed edge/],
  ['5 9\n1 2\n2 3', /f:1: .*2 edges follow, as if cut short/],
  ['4 3\n1 2\n2 9\n3 4', /edge 2 has the unknown vertex 9/],
  ['3 1\n1 2 5\n2 3 5', /f:1: this line announces 3 vertices and 1 edges/],
  ['999999999999 1\n1 2', /at most 100000000 vertices/],
  ['[["a","b"],\n["b"', /f:2: this is not valid JSON: it ends too soon/],
  ['[["a","b"],\n["b" "c"]]', /f:2: this is not valid JSON: it goes wrong at "..c/],
  ['[[a, b]]', /not valid JSON: it goes wrong in "\[\[a, b/],
  ['[["a","b"],["b"]]', /edge 2: expected \[from, to\]/],
  ['[["a","b","c"]]', /edge 1: expected a weight/],
  ['{"nodes": ["a"], "edges": [["a", "b"]]}', /edge 1: expected one of the listed vertices/],
  ['digraph {\n a -> b\n c -> \n', /f:\d: this cannot be read as DOT/],
  ['graph { a -- b }', /f:1: expected a digraph/],
  [Buffer.from('a \xe9\n\xe8 b', 'latin1'), /f:1: this is not text in UTF-8/],
  ['', /f:1: expected an edge/],
  ['a,b,5\na,,5\n', 'f:2: expected a vertex in each'],
  ['from;to;w\n1;2;5\n;2;5\n', 'f:3: expected a vertex in each'],
])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));

test('a missing weight, an unknown target and a short list are refused', () => {
  expect(() => read('1 2 3\n2 3\n3 4 5\n4 5 6', undefined, WEIGHTED)).toThrow(/f:2: expected a weight/);
  expect(() => read('2\n1 2\n0', 'adjacency')).toThrow(/f:2: expected a vertex from 0 to 1, found 2/);
  expect(() => read('2\n1 1\n2 0', 'adjacency')).toThrow(/f:3: expected the 2 targets of vertex 1/);
});
