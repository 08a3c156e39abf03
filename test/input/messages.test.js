// What a front gets from a reader: a reason, a place, and a remedy in place of advice about a flag.
import { expect, test } from 'vitest';
import { render } from '../../src/core/phrase.js';
import { fileWith } from '../support/files.js';

function errorOf(reader, text) {
  try {
    fileWith(text)[reader]();
  } catch (error) {
    return error;
  }
}

test.each([
  ['integers', '3 4\n\n4.5', 'not-integer', { line: 3 }],
  ['integers', '[1, 2', 'malformed-file', { line: 1 }],
  ['integers', 'PK\x03\x04\x00\x00\x00', 'malformed-file', {}],
  ['board', '3 3 1\n4 1', 'out-of-range', { line: 2 }],
  ['board', '. . .\n. x .', 'malformed-file', { line: 2, column: 3 }],
  ['graph', 'a b\nc', 'malformed-file', { line: 2 }],
  ['graph', 'digraph {\n  a -> ;\n}', 'malformed-file', { line: 2, column: 8 }],
  ['graph', '{"nodes": ["a"], "edges": [["a", "b"]]}', 'unknown-name', {}],
])('%s in %j: %s', (reader, text, reason, place) => {
  const error = errorOf(reader, text);
  expect([error.reason, error.place]).toEqual([reason, { file: 'f', ...place }]);
});

test('a column is counted across the reads of a long row', () => {
  const row = '.'.repeat(200_000);
  expect(errorOf('board', `${row}\n${row.slice(1)}x`).place).toEqual({ file: 'f', line: 2, column: 200_000 });
});

test.each([
  ['integers', '2\n4\n5', ['counted', 'plain'], /first number or a count/],
  ['integers', '5\n1 2 3', ['plain'], /cut short, or that is one of the numbers/],
  ['integers', '1,200 2,500', ['plain'], /thousands, or numbers/],
  ['integers', '1 000', ['plain'], /thousands .* or a number of its own/],
  ['integers', 'id,heap\n1,5\n2,7', ['plain'], /number the rows, but may be data/],
  ['words', '2\na b', ['counted', 'plain'], /first name or a count/],
  ['graph', '4 3 1\n1 2\n2 3\n3 4', ['plain'], /counts .* or an edge/],
  ['graph', '5 9\n1 2\n2 3', ['plain'], /5 vertices and 9 edges.* or this line is an edge/],
])('%s in %j has two readings', (reader, text, layouts, readings) => {
  const error = errorOf(reader, text);
  expect(error).toMatchObject({
    reason: 'ambiguous-file',
    place: { file: 'f', line: 1 },
    remedy: { kind: 'layout', layouts },
  });
  expect(error.message).toMatch(readings);
  expect(error.message).not.toContain('--');
});

test('a note has its place and its remedy apart from its text', () => {
  const file = fileWith('1\n2\n4\n5');
  expect(file.integers()).toEqual([1n, 2n, 4n, 5n]);
  expect(file.notes).toMatchObject([
    { place: { file: 'f', line: 1 }, remedy: { kind: 'layout', layouts: ['groups'] } },
  ]);
  expect(render(file.notes[0].phrase)).toBe('read as a plain list, though 1 may be a count of groups');
});
