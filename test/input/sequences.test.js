// Tables of values as people paste them.
import { describe, expect, test } from 'vitest';
import { findPatterns } from '../../src/index.js';
import { memoryHost, readingOf } from '../../src/input/reading.js';
import { readSequence } from '../../src/input/sequence-file.js';
import { DISGUISES } from '../support/files.js';
import { seeded } from '../support/naive.js';

function read(contents, layout) {
  const { values, first } = readSequence('f', readingOf(memoryHost({ f: contents }), { layout }));
  return [first, values.join(' ')];
}

describe.each(Object.entries(DISGUISES))('a table %s', (_, disguise) => {
  test.each([
    ['a list', '0, 1, 0, 2, 5\n', undefined],
    ['an array', '[0, 1, 0, 2, 5]\n', undefined],
    ['a list with dots', '0, 1, 0, 2, 5, ...\n', undefined],
    ['a list with a name', 'sg = [0, 1, 0, 2, 5…]\n', undefined],
    ['a block of code', '```\nsg[1]=0\n,\n"sg[2]=1","sg[3]=0"\nsg[4]=2 sg[5]=5\n```\n', 1n],
    ['a b-file', '1 0\n2 1\n3 0\n4 2\n5 5\n', 1n],
    ['a CSV file', 'heap,value\n3,0\n4,1\n5,0\n6,2\n7,5\n', 3n],
    ['a CSV file with the heaps last', 'value,heap\n0,3\n1,4\n0,5\n2,6\n5,7\n', 3n],
    ['rows with labels', '10: 0 1 0\n13: 2 5\n', 10n],
    ['two rows', '2 3 4 5 6\n0 1 0 2 5\n', 2n],
    ['two rows with names', 'heap size 1 2 3 4 5 ...\ng(n) 0 1 0 2 5 ...\n', 1n],
    ['two rows that wrap', 'n 0 1 2 3\nsg 0 1 0 2\nn 4\nsg 5\n', 0n],
    ['named pairs', 'n=1, sg=0\nn=2, sg=1\nn = 3: sg = 0\nn=4 sg(n)=2\nn=5, sg=5\n', 1n],
    ['assignments', 'sg[3]=0 sg[4]=1\nsg(5) = 0, SG[6]: 2\n7 -> 5\n', 3n],
    ['Markdown in columns', '| n | g(n) |\n|--:|:--|\n| 1 | 0 |\n| 2 | 1 |\n| 3 | **0** |\n| 4 | 2 |\n| 5 | 5 |\n', 1n],
    ['Markdown in rows', '| $n$ | 0 | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|---|\n| SG | 0 | 1 | 0 | 2 | 5 |\n', 0n],
    [
      'an entry of the OEIS',
      '%I A000000\n%S A000000 0,1,0,\n%T A000000 2,5\n%N A000000 Values of 2 games\n%O A000000 1,4\n',
      1n,
    ],
  ])('%s', (_, text, first) => expect(read(disguise(text))).toEqual([first, '0 1 0 2 5']));
});

test('a table in JSON, and a layout that is asked for', () => {
  expect(read('{"from":2,"to":4,"values":[1,"2",0]}')).toEqual([2n, '1 2 0']);
  expect(read('3\n1 2 0', 'counted')).toEqual([undefined, '1 2 0']);
  expect(read('1 0\n2 1\n3 0\n4 2', 'plain')).toEqual([undefined, '1 0 2 1 3 0 4 2']);
  expect(read('0 1 2 3\n0 1 0 2', 'plain')).toEqual([undefined, '0 1 2 3 0 1 0 2']);
});

test.each(['0 1 2 3\n0 1 2 3', '0 1 2 3\n4 0 1 2', '0 1 2 3\n0 1 0 2\n0 1 2 3\n0 1 0 2'])(
  '%j is values that wrap',
  text => {
    expect(read(text)).toEqual([undefined, text.replaceAll('\n', ' ')]);
  },
);

test.each([
  ['1 0\n2 1\n3 0\n4 2\n6 1', 'f:5: expected heap 5 and its value'],
  ['0 1\n2 x 3', 'f:2'],
  ['0 1 2\nx 3 4 5', 'f:2: expected a whole number, found "x"'],
  ['1 0\n2 1\n3 0\n4 2\n5 1\n6\n7 1\n8 1\n9 0', 'f:6: expected a heap and its value'],
  ['1 0 0\n2 1 1\n3 0 7\n4 2 2', 'f:1: expected a heap and its value'],
  ['heap,value\n0,\n1,\n2,', 'f:2: expected a heap and its value, as the header "heap,value" says'],
  ['0, 1, 2, ..., 7', 'f:1: values are left out here'],
  ['0 1 2\n...\n7 8', 'f:2: values are left out here'],
  ['n 0 1 2 3 4\ng 0 1 0 1', 'f:2: expected a value for each of 5 heaps'],
  ['sg[1]=0\nsg[3]=1', 'f:2: expected heap 2 and its value'],
  ['sg[1]=0\nsg[2]', 'f:2: expected a heap and its value'],
  ['| n | 0 | 1 | 2 | 3 |\n|-|-|-|-|-|\n| g | 0 | | 0 | 1 |', 'f:3: expected a number in column 3'],
  ['0 1 -2', 'f:1'],
  ['{"values":[1,2.5]}', 'value 2'],
  ['{"values":', 'not valid JSON'],
])('%j is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a period that starts late is found, and marked as weak', () => {
  const next = seeded(3);
  const noise = () => Array.from({ length: 60 }, () => next(9));
  const cycle = [5, 1, 8, 2, 2, 7, 0, 4];
  const values = [...noise().with(-1, 3), ...Array.from({ length: 40 }, (_, i) => cycle[i % 8])];
  const [pattern] = findPatterns(values);
  expect(pattern).toMatchObject({
    evidence: 'weak',
    text: expect.stringMatching(/^period 8, from n = 60.*weak evidence/),
  });
  expect(pattern.at(10n ** 18n + 60n)).toBe(5n);
  expect(findPatterns(values.slice(0, 80))).toEqual([]);
  expect(findPatterns(Array.from({ length: 100 }, (_, i) => cycle[i % 8]))[0].evidence).toBeUndefined();
});
