import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { edgeList } from '../../src/core/edge-list.js';
import { bytesSource } from '../../src/input/text-source.js';
import { readBasis, readList, readSum, readWeights } from '../../src/input/xor/numbers.js';
import { rangesOf, readQueries, readVertexPairs } from '../../src/input/xor/queries.js';
import { readBits, readSystem } from '../../src/input/xor/system.js';
import { joinedDecimals } from '../../src/xor/packed.js';
import { growthPositions, listsOf, ofWidth, randomNumbers, xorOf } from './naive.js';
import { expectSubset } from './witnesses.js';

/** The name and the reading of a file with this text. */
function file(text, layout, notes = []) {
  const host = { open: () => bytesSource(new TextEncoder().encode(text)) };
  return ['f', { host, layout, budget: new Budget(), note: note => notes.push(note) }];
}

describe('numbers', () => {
  function expectRead(list, text) {
    const basis = readBasis(...file(text));
    const zero = basis.find(0, { nonEmpty: true });
    expect([...readList(...file(text))]).toEqual(list);
    expect(readSum(...file(text))).toBe(xorOf(list));
    expect([basis.count, basis.members().positions]).toEqual([list.length, growthPositions(list)]);
    expect(zero !== undefined).toBe(basis.rank < list.length);
    if (zero) expectSubset(zero, list, 0n);
  }

  test('a first number that was held back as a count keeps position 1', () => {
    fc.assert(
      fc.property(listsOf(8, 1), list => {
        fc.pre(list[0] !== BigInt(list.length - 1) || list.length === 1);
        expectRead(list, list.join('\n'));
      }),
      { numRuns: 50 },
    );
  });

  test('groups are one list', () => expectRead([1n, 2n, 2n ** 64n, 3n], '2\n3 1 2 2^64\n1 3'));

  test('the count of the numbers settles the first line of their weights', () => {
    const read = count => readWeights(...file('2\n5\n7', 'counted'), count).join(' ');
    expect([read(2), read(3)]).toEqual(['5 7', '2 5 7']);
  });

  test('long files, packed or with a late wide number', () => {
    const list = [5n, ...randomNumbers(1, 40, 20_000), 1n << 50n];
    expectRead(list, list.join('\n'));
    expectRead([...list, 1n << 64n, 3n], `${list.length + 2}\n${list.join(' ')} 2^64 3`);
  });
});

describe('queries', () => {
  const read = (text, layout) =>
    readQueries(...file(text, layout), ['K', 'L R K']).columns.map(column => [...column].join(' '));

  test.each([
    ['5\n6\n', ['5 6']],
    ['1\n', ['1']],
    ['3\n7 8 9', ['7 8 9']],
    ['1\n7 8 9', ['7', '8', '9']],
    ['1 2 3', ['1', '2', '3']],
    ['2\n1 2 3\n\n4,5,2^64 # wide\n', ['1 4', '2 5', '3 18446744073709551616']],
    ['left right k\r\n１ ２ ３\r\n', ['1', '2', '3']],
    ['[2, 7, 8]', ['2 7 8']],
    ['[[1, 2, 3], [4,\n5, 6]]', ['1 4', '2 5', '3 6']],
  ])('%j is read', (text, columns) => expect(read(text)).toEqual(columns));

  test('the layout settles a first line that may be a count', () => {
    expect(() => read('2\n7\n8')).toThrow('f:1: 2 may be the first query or a count of the rest');
    expect([read('2\n7\n8', 'plain'), read('2\n7\n8', 'counted')]).toEqual([['2 7 8'], ['7 8']]);
    expect(() => read('3\n7\n8', 'counted')).toThrow('f:1: expected the count of the queries, 2, found "3"');
  });

  test.each([
    ['', 'f:1: expected "K" or "L R K", found the end of the file'],
    ['1 2\n3 4', 'f:1: expected "K" or "L R K", found 2 items'],
    ['3\n1 2 3\n4 5 6', 'f:1: expected the count of the queries, 2, found "3"'],
    ['1 2 3\n4', 'f:2: expected 3 items, as on line 1, found 1'],
    ['1 2 3\n1 2 3\n\n4 5\n1 2 3', 'f:4: expected 3 items, as on line 2, found 2'],
    ['l,r,k\n1,,\n2,,\n3,,', 'f:2: expected 3 items, as the header says, found 1'],
    ['l,r,k\n,,1\n1,2,3', 'f:2: expected 3 items, as the header says, found 1'],
    ['5\n-6', 'f:2: expected a whole number, 0 or more'],
    ['[[1, 2, 3], [4, 5, 6], []]', 'expected a query, found an empty array'],
    ['[[], [4, 5, 6]]', 'expected a query, found an empty array'],
    ['[[1, 2],\n3]', 'f:2: expected an array, as before, found a number'],
    ['4\n7 8 9', 'f:1: expected the count of the queries, 1, found "4"'],
  ])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));

  test('a file of ranges that was cut short is not taken for a line of starts', () => {
    expect(() => readQueries(...file('2\n1 3'), ['L R', 'START'])).toThrow('expected the count of the queries, 1');
  });

  test('rows run across the batches of a long file', () => {
    const numbers = randomNumbers(1, 64, 15_000);
    const text = numbers.map((number, i) => number + (i % 3 === 2 ? '\n' : ' ')).join('');
    expect(read(text)).toEqual([0, 1, 2].map(column => numbers.filter((_, i) => i % 3 === column).join(' ')));
  });

  test.each(['0 1', '2 1', '1 4', '4294967297 4294967298', '1 2^64+1'])('%s is no range of three numbers', range => {
    const queries = readQueries(...file(`1 3\n${range}`), ['L R']);
    expect(() => rangesOf(queries, 3)).toThrow('f:2: expected a range with 1 ≤ L ≤ R ≤ 3');
  });

  test('pairs of vertices', () => {
    const { vertices } = edgeList([
      ['a', 'New York'],
      [1, 2],
      ['source', 'target'],
    ]);
    const pairs = text => readVertexPairs(...file(text), vertices);
    expect(pairs('2\na "New York"\n2,1')).toEqual([0, 1, 3, 2]);
    expect(pairs('My pairs\nfrom,to\n1,a')).toEqual([2, 0]);
    expect(pairs('source target\n1,a')).toEqual([4, 5, 2, 0]);
    expect(() => pairs('a a\nx y')).toThrow('f:2: expected a vertex of the graph, found "x"');
    expect(() => pairs('a a 1')).toThrow('f:1: expected "S T", found 3 items');
  });
});

describe('systems', () => {
  test.each([
    '1100\n0111',
    '110 0\n011 1\n',
    '1 1 0 0\r\n0,1,1,1\r\n',
    'Two equations\n# note\n110 | 0\n\n011=1 # note',
    '[[1, 1, 0, 0], [0, 1, 1, 1]]',
    '[[1. 1. 0. 0.]\n [0. 1. 1. 1.]]',
    '1.0,1.0,0.0,0.0\n0.00E+00,1E+00,1,1',
    '["1100", "0111"]',
    '2 3\n1100\n0111',
    '2 3\n110\n011\n01',
    '１１０｜０\n０１１｜１',
  ])('%j is read', text => expect(readSystem(...file(text))).toEqual({ equations: ['1100', '0111'], unknowns: 3 }));

  test('a right side given apart', () => {
    const read = (text, sides) => readSystem(...file(text), readBits(...file(sides))).equations;
    expect([read('110\n011', '01'), read('2 3\n110\n011', 'b\n0\n1')]).toEqual(Array(2).fill(['1100', '0111']));
    expect(read('["110", "011"]', '[0, 1]')).toEqual(['1100', '0111']);
    expect(() => read('110\n011', '011')).toThrow('f: expected 2 digits, one for each equation, found 3');
    expect(() => read('11|0\n01|1', '01')).toThrow('f:1: expected coefficients alone');
  });

  test('a size made of zeros and ones is told from a row', () => {
    expect(readSystem(...file(`10 10\n${'1010101010 1\n'.repeat(10)}`)).unknowns).toBe(10);
    expect(readSystem(...file('10 1\n11 0')).equations).toEqual(['101', '110']);
    expect(() => readSystem(...file('1 1\n1 0'))).toThrow('f:1: "1 1" may be the size or a row');
    expect(readSystem(...file('1 1\n1 0', 'plain')).equations).toEqual(['11', '10']);
    expect(readSystem(...file('1 1\n1 0', 'counted')).equations).toEqual(['10']);
  });

  test('rows longer than a read', () => {
    const equations = randomNumbers(1, 32, 3).map(word => word.toString(2).padStart(32, '0').repeat(5000));
    expect(readSystem(...file(equations.join('\n'))).equations).toEqual(equations);
  });

  test.each([
    ['', 'f:1: expected an equation'],
    ['110 0\n021 1', 'f:2: expected 0 or 1, found "2"'],
    ['110 0\n0 -1 1 1', 'f:2: expected 0 or 1, found "-"'],
    ['1,1,0\n#DIV/0!,1,1', 'f:2: expected 0 or 1, found "#DIV/0!"'],
    ['1 1 0\n0.1 1', 'f:2: expected 0 or 1, found "."'],
    ['1 1 0\n10.0 1', 'f:2: expected 0 or 1, found "."'],
    ['rhs,x,y\n1,1,0', 'f:1: expected the right side in the last column'],
    ['110 0\n01 1', 'f:2: expected 4 digits, as in the first row, found 3'],
    ['11 | 00', 'f:1: expected one digit as the right side'],
    ['[[1, 1, 0],\n[0, 11]]', 'f:2: expected 0 or 1, found "11"'],
    ['[[1, 1, 0], []]', 'f:1: expected a row, found an empty array'],
    ['[[1, 1, 0], [0, 1, 1]', 'f:1: expected "]", found the end of the file'],
    ['[1, 1, 0]\n[0, 1, 1]', 'f:2: expected nothing after the array'],
    ['[[[1, 1, 0]]]', 'f:1: expected 0 or 1, found "["'],
    ['0\n1', 'f:1: expected coefficients and then a right side'],
    [
      '3 3\n1100\n0111',
      'f:1: expected 3 rows of 3 coefficients and a right side, as this line says, found 2 rows of 4 digits',
    ],
  ])('%j is refused', (text, message) => expect(() => readSystem(...file(text))).toThrow(message));
});

test('packed numbers are printed as bigints are', () => {
  const powers = Array.from({ length: 20 }, (_, i) => 10n ** BigInt(i)).flatMap(power => [
    power - 1n,
    power,
    power + 1n,
  ]);
  const everyFour = Array.from({ length: 10_000 }, (_, i) => BigInt(i * 10_000 + 9999 - i));
  const values = [...powers, ...everyFour, 2n ** 64n - 1n, ...fc.sample(ofWidth(64), 1000)];
  for (const gap of ['\n', '","']) {
    const pieces = Array.from(joinedDecimals(new BigUint64Array(values), gap), piece =>
      new TextDecoder().decode(piece),
    );
    expect(pieces.join('')).toBe(values.join(gap));
  }
});
