// Input templates, from the text of a file to its positions.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../src/index.js';
import { memoryHost, readingOf, withText } from '../../src/input/reading.js';
import { loadRuleText } from '../../src/node/rule-loader.js';
import { parseTemplate } from '../../src/notation/template.js';
import { templateCases } from '../../src/notation/template-cases.js';
import { fittingTemplate } from '../../src/notation/template-guess.js';
import { TemplatePosition } from '../../src/notation/template-position.js';
import { fullCatalogue } from '../../src/rules/entries.js';
import { DISGUISES } from '../support/files.js';

const RULES = {
  'f.js': 'export const heap = (n, { k }) => (n >= k ? [n - k] : []);',
  'any.js': 'export const moves = (state, { k }) => [];',
};

function positionsOf(game, input, cases, contents, onLoad = () => {}) {
  const reading = readingOf(memoryHost({ f: contents, 'n.txt': 'a b\nb c' }));
  const template = parseTemplate(input, 'input');
  const catalogue = fullCatalogue(name => onLoad() ?? loadRuleText(name, RULES[name]));
  const position = new TemplatePosition(game, template, reading, catalogue);
  const all = () =>
    withText('f', reading, source => {
      const found = [];
      for (const current of templateCases(source, template, cases, reading))
        current.walk(position.asked, () => found.push(position.positionIn(current)));
      return found;
    });
  all();
  position.startSolving();
  return all();
}

const textsOf = (...question) => positionsOf(...question).join('; ');

test.each([
  ['nim(a)', 'n a[n]', 'counted', '2\n2 1 2\n1 7', 'nim(1,2); nim(7)'],
  ['nim', 'n a[n]', 'eof', '2 6 6\n0\n1 5', 'nim(6,6); nim(); nim(5)'],
  ['nim', 'n a[n]', 'zero', '2\n6 6\n1 0\n0', 'nim(6,6); nim(0)'],
  ['wythoff(a,b)', 'a, b', 'zero', '3 5\n1 0\n0 0', 'wythoff(3,5); wythoff(1,0)'],
  ['subtract[L..R](a)', 'n L R a[n]', 'one', '2 1 3\n5 10^18', 'subtract[1..3](5,1000000000000000000)'],
  ['subtract[s]', 'k s[k] n', 'one', '2 1 4 9', 'subtract[1,4](9)'],
  ['rule[f.js,k=k](a)', 'n (a k)[n]', 'one', '2\n5 2\n3 3', 'rule[f.js,k=2](5) + rule[f.js,k=3](3)'],
  ['rule[f.js,k=k](a)', 'n (a)[n] (k)[n]', 'one', '2\n5 3\n2 1', 'rule[f.js,k=2](5) + rule[f.js,k=1](3)'],
  ['wythoff', 'n (a b)[n]', 'one', '2 1 2 3 4', 'wythoff(1,2) + wythoff(3,4)'],
  ['nim(b-a-1) + *k', 'n k a[n] b[n]', 'one', '2 9\n1 2\n5 3', 'nim(3,0) + nim(9)'],
  ['staircase(a)', 'k (n a[n])[k]', 'one', '2 2 1 2 1 3', 'staircase(1,2) + staircase(3)'],
  ['nim(a)', 'n m _ a[n][m]', 'one', '2 2 x 1 2 3 4', 'nim(1,2,3,4)'],
  ['nim(a)', 'n a[2n-1]', 'one', '2 1 2 3', 'nim(1,2,3)'],
  ['nim(i*a)', 'n a[i=2..n]', 'one', '3 5 7', 'nim(10,21)'],
  ['nim(a)', 'n T each (a[n])[T]', 'one', '1 3\n4\n1\n6', 'nim(4); nim(1); nim(6)'],
  ['subtract[s](h)', 'k s[k] m each (l h[l])[m]', 'zero', '1 2\n2 1 5 2 6 7\n0', 'subtract[2](5); subtract[2](6,7)'],
  ['kayles(q)', 'each q[eof]', 'one', '1 2', 'kayles(1); kayles(2)'],
  ['0.3F(F)', 'F', 'one', '4', '0.3F(4)'],
  ['heap[code](n)', 'code n', 'eof', '0.137 5\n4!.0 6', '0.137(5); heap[4!.0](6)'],
  ['graph[n.txt](n)', 'n', 'eof', 'b a', 'graph[n.txt](b); graph[n.txt](a)'],
  ['cram(row)', 'n _ row[n]', 'one', '2 3\n#..\n.#.', 'cram(#../.#.)'],
  ['rule[any.js,k=[a]](s)', 'n a[n] s', 'one', '2 1 2 abc', 'rule[any.js,k=[1,2]]("abc")'],
  ['rule[any.js,k=1]("s",{s:s},[a])', 's a[2]', 'one', '101 3 4', 'rule[any.js,k=1]("101",{s:101},[3,4])'],
  ['rule[any.js,k=1]("s")', 's', 'eof', '0110 [()]', 'rule[any.js,k=1]("0110"); rule[any.js,k=1]("[()]")'],
  ['wythoff', 'a b', 'eof', 'a,b\n# a comment\n1,2', 'wythoff(1,2)'],
])('%s by %j, %s', (game, input, cases, contents, expected) => {
  expect(textsOf(game, input, cases, contents)).toBe(expected);
});

test.each([
  ['graph[1..n: u->v](t)', 'n m k (u v)[m] t[k]', '5 3 5\n1 2\n2 3\n2 4\n1 2 3 4 5', '1'],
  ['graph[0..n-1: i->t](x)', 'n (d t[d])[i=0..n-1] each (m x[m])[zero]', '3\n2 1 2\n1 2\n0\n2 0 1\n1 2\n0', '3 0'],
  ['graph[u->v](t)', 'm (u v)[m] t', '2 a b a c a', '1'],
  ['node-kayles[1..n: u--v]()', 'n m (u v)[m]', '3 1 1 2\n4 1 1 2', '0 1'],
  ['hackenbush[1..n: i--p](1)', 'n p[i=2..n]', '4 1 2 2', '1'],
  ['hackenbush[1..n: i--t](1)', 'n (d t[d])[i=1..n]', '2 1 2 1 1', '1'],
  ['grid[@n m k r c](1,1)', 'n m k (r c)[k]', '1 3 1 1 3\n1 3 0', '1 0'],
  ['graph[1..n: u->v](t)', 'k (n m (u v)[m] t)[k]', '2\n2 1 1 2 1\n3 3 1 2 2 3 1 3 1', '3'],
  ['node-kayles[1..n: u--v]()', 'k (n m u[m] v[m])[k]', '2\n2 1 1 2\n3 2 1 2 2 3', '3'],
  ['grid[@n m k r c](1,1)', 'g (n m k (r c)[k])[g]', '2\n1 3 1 1 3\n1 3 0', '1'],
  ['cram(@c)', 'n m c[n][m]', '2 2\n. .\n. .', '0'],
  ['cram(@c)', 'n m c[n][m]', '2 2\n. .\n# .', '1'],
  ['chomp(@row)', 'n row[n]', '1 ...', '2'],
])('%s by %j has the values of its cases', (game, input, contents, values) => {
  expect(
    positionsOf(game, input, 'eof', contents)
      .map(position => solve(position).value)
      .join(' '),
  ).toBe(values);
});

test.each(Object.entries(DISGUISES))('a judge’s file %s', (_, disguise) => {
  expect(textsOf('nim', 'n a[n]', 'counted', disguise('2\n2 1 2\n1 7\n'))).toBe('nim(1,2); nim(7)');
});

test('line breaks never matter, in cases of any length', () => {
  const number = fc.oneof(fc.bigInt(0n, 99n), fc.bigInt(0n, 2n ** 66n));
  const lists = fc.array(fc.array(number, { maxLength: 3000, size: 'max' }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(lists, fc.array(fc.constantFrom(' ', '\n', '\r\n', ', '), { minLength: 1 }), (cases, gaps) => {
      const text = cases.flatMap(list => [list.length, ...list]).map((item, i) => item + gaps[i % gaps.length]);
      expect(textsOf('nim', 'n a[n]', 'eof', text.join(''))).toBe(cases.map(list => `nim(${list})`).join('; '));
    }),
    { numRuns: 15 },
  );
});

test('cases with the same parameters share one game, in any order', () => {
  let loads = 0;
  const contents = Array.from({ length: 300 }, (_, i) => `${i} ${1 + (i % 3)}`).join('\n');
  const positions = positionsOf('rule[f.js,k=k](n)', 'n k', 'eof', contents, () => void loads++);
  expect([loads, new Set(positions.map(({ terms }) => terms[0].game)).size]).toEqual([3, 3]);
});

test.each([
  ['nim', 'n a[n]', 'counted', '2\n2 1 2\n3 1', /^f:3: expected "a" \(2 of 3\) in case 2, found the end of the file/],
  ['nim', 'n a[n]', 'counted', '2\n1 5', /^f:2: expected case 2 of 2/],
  ['nim', 'n a[n]', 'one', '1 5\n7', /^f:2: expected the end of the file after its one case, found "7"/],
  ['nim', 'n a[n]', 'zero', '1 5', /^f:1: expected a case, or the 0 that ends them/],
  ['nim', 'n a[n]', 'eof', '1 5\nx 1', /^f:2: expected a whole number, found "x"/],
  ['nim', 'n a[n]', 'one', '2\n5\n4.5', /^f:3: expected a whole number, found "4.5"/],
  ['nim', 'n a[n-2]', 'one', '1', /^f:1: expected a count in case 1, from 0/],
  ['wythoff', 'a b', 'eof', 'A,B\n3,\n2,', /^f:2: expected 2 cells, as in the header, found 1/],
  ['nim', 'n k a[n]', 'one', '1 2 3', /say which of k, a are the state, as in "nim\(a\)"/],
  ['nim', 'a[0]', 'eof', '1', /^f:1: the template takes no item/],
  ['nim', 'n a[n]', 'one', '', /^f:1: expected a case/],
  ['nim(a+b)', 'a[1] b[2]', 'one', '1 2 3', /lists that are used together have 1 and 2 items/],
  ['subtract[L..R](a)', 'L R a', 'eof', '1 2 3\n5 2 3', /^f:2: /],
  ['graph[1..n: u->v](1)', 'n m (u v)[m]', 'one', '2 1\n1 3', /^f:2: expected a vertex from 1 to 2, found "3"/],
  ['graph[u->v](1)', 'm (u v)[m]', 'one', '1 1 2', /say which numbers are vertices, as in "1..n: u->v"/],
  ['graph[1..2: u->v](t)', '(u v t)[1]', 'one', '1 2 1', /cannot both make a graph or a file, and repeat the term/],
  ['graph[name](a)', 'name', 'one', 'n.txt', /^f:1: expected a file name/],
  ['grid[@n m k r c](1,1)', 'n m k (r c)[k]', 'one', '2 2 1\n3 1', /^f:2: expected an obstacle on the board/],
  ['nim', 'a[n]', 'one', '1', /^input, character 3: expected a number, or the name of one that comes earlier/],
  ['nim', 'a[2] b[a]', 'one', '1', /the name of one that comes earlier/],
  ['nim', 'n n', 'one', '1', /the name "n" stands twice/],
  ['nim', '(a b', 'one', '1', /expected "\)"/],
  ['nim', '(a b) c', 'one', '1', /expected a count in square brackets/],
  ['nim', 'each a[1] each b[1]', 'one', '1', /must lie inside the first/],
  ['nim', '(each a[1])[2]', 'one', '1', /need "each" too/],
])('%s by %j, %s, refuses %j', (game, input, cases, contents, message) => {
  expect(() => textsOf(game, input, cases, contents)).toThrow(message);
});

test.each([
  ['2 6 6\n3 1 2 3\n1 5', 'n a[n]', 'eof'],
  ['2\n6 6\n3\n1 4 8\n0', 'n a[n]', 'zero'],
  ['3\n4 5 6', 'n a[n]', 'one'],
  ['2\n10\n20', 'a', 'counted'],
  ['2\n3 5\n4 7', 'a b', 'counted'],
  ['3 5\n4 7\n0 0', 'a b', 'zero'],
  ['2\n3 9\n5 6 7\n1 9\n4', 'n k a[n]', 'counted'],
  ['1 3\n4\n1\n6', 'n T each (a[n])[T]', 'one'],
  ['4 3 4\n1 2\n2 3\n2 4\n1 2 3 4', 'n m k (u v)[m] t[k]', 'one'],
  ['9 9\n9 9 9 9 9', undefined, undefined],
])('%j fits %s, %s', (contents, input, cases) => {
  const found = fittingTemplate('f', undefined, readingOf(memoryHost({ f: contents })));
  expect([found?.input, found?.cases]).toEqual([input, cases]);
});
