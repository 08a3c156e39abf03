import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/index.js';
import { DISGUISES, fileWith } from '../support/files.js';
import { seeded } from '../support/naive.js';
import { notesOf } from './messages.js';

const read = (contents, options) => fileWith(contents, options).integers().join(' ');

const edgy = fc.oneof(
  fc.bigInt(0n, 99n),
  fc.integer({ min: 0, max: 140 }).chain(bits => fc.bigInt(0n, 1n << BigInt(bits))),
  fc.tuple(fc.integer({ min: 1, max: 70 }), fc.bigInt(-1n, 1n)).map(([digits, off]) => 10n ** BigInt(digits) + off),
  fc.bigInt(2n ** 64n - 2n, 2n ** 64n + 1n),
);
const gap = fc.constantFrom(' ', '  ', '\t', ', ', ';', '\n', '\r\n', ' # note 7\n', '，', '\u3000', ' '.repeat(70));

test('any numbers between any separators read as a split would read them', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(edgy, gap), { minLength: 1, size: 'large' }), items => {
      const text = items.map(item => item.join('')).join('');
      expect(read(text, { layout: 'plain' })).toBe(items.map(([number]) => number).join(' '));
    }),
  );
});

test.each([1, 7, 4093, Infinity])('tokens cut by reads of %s bytes are joined, and lines are counted', piece => {
  const next = seeded(5);
  const forms = [
    n => `${n} `,
    n => `${n}\n`,
    n => `${n}，`,
    n => `0x${n.toString(16)} `,
    n => `${n} # 中文\n`,
    n => `"${n}",`,
  ];
  const numbers = Array.from({ length: piece < 100 ? 9000 : 40_000 }, () => BigInt(next(2 ** 31)) << BigInt(next(50)));
  const text = numbers.map(number => forms[next(4) === 0 ? next(forms.length) : next(2)](number)).join('');
  expect(text.length).toBeGreaterThan(140_000);
  expect(read(text, { layout: 'plain', piece })).toBe(numbers.join(' '));
  expect(() => read(`${text} x`, { layout: 'plain', piece })).toThrow(`f:${text.split('\n').length}: expected`);
});

describe.each(Object.entries(DISGUISES))('a file %s', (_, disguise) => {
  test.each([
    '3 4 5\n',
    '3,4,5,\n',
    '3; 4;\n5;\n',
    '3\n4\n5\n',
    '3\n3 4 5\n',
    '[3, 4,\n 5]\n',
    '# heaps\n3 4 # two\n5# one\n',
  ])('%j', text => expect(read(disguise(text))).toBe('3 4 5'));
});

test.each([
  ['1_000 1e3 10^3 0x3e8 0b1111101000 +1000 1000.0 2^10-24 "1000"', undefined, Array(9).fill(1000).join(' ')],
  ['["18446744073709551617", 18446744073709551617]', undefined, '18446744073709551617 18446744073709551617'],
  ['[[1, 2], [], [3]]', undefined, '1 2 3'],
  ['[]', undefined, ''],
  ['7', undefined, '7'],
  ['001,002,010', undefined, '1 2 10'],
  ['100,200,300\n400,500,600', undefined, '100 200 300 400 500 600'],
  ['3\n100,200,300', undefined, '100 200 300'],
  ['heap\n3\n4', undefined, '3 4'],
  ['2\n3 1 2 3\n2 4 5\n', undefined, '1 2 3 4 5'],
  ['2\n4\n5', 'plain', '2 4 5'],
  ['2\n4\n5', 'counted', '4 5'],
  ['2 4 5', 'counted', '4 5'],
  ['3 1 7 0 2 4 5', 'groups', '7 4 5'],
  ['1,000 2,000', 'plain', '1 0 2 0'],
])('%j as %s', (text, layout, numbers) => expect(read(text, { layout })).toBe(numbers));

test.each([
  ['3\n4 5 6', /f:1: read 3 as the count/],
  ['Round 7 heaps\n4 5 6', /f:1: read "Round 7 heaps" as a title/],
  ['2\n4 5 6', /f:1: 2 stands alone like a count.*one of the numbers/],
  ['1\n2 4 5', /read as groups/],
])('the reading of %j is told', (text, note) => {
  const file = fileWith(text);
  file.integers();
  expect(notesOf(file)).toMatch(note);
});

test.each([
  ['3 4\n5 -6', undefined, /f:2: expected a whole number, 0 or more, found "-6"/],
  ['3 4\n\n4.5', undefined, /f:3: expected a whole number, found "4.5"/],
  ['heap\nNaN\n4\n5', undefined, /f:2: .*"NaN"/],
  ['heap\nabout 7\n4\n5', undefined, /f:2: .*"about"/],
  ['#N/A\n4\n5', undefined, /f:1: .*"#N\/A"/],
  ['7\n4\n#DIV/0!', undefined, /f:3: .*"#DIV\/0!"/],
  ['3 four 5', undefined, /f:1: .*"four"/],
  ['x 3 4 5\n6 7', undefined, /f:1: .*"x"/],
  ['3 4\nend', undefined, /f:2: .*"end"/],
  ['1O\n2\n3', undefined, /f:1: .*"1O"/],
  ['3 2024-01-05', undefined, /f:1: .*"2024-01-05"/],
  ['3 10^10^10', undefined, /f:1: expected a number of at most/],
  ['3 1.23457E+18', undefined, /rounded by a spreadsheet/],
  ['3 1.000', undefined, /thousands/],
  ['3 "1,234"', undefined, /f:1: .*"1,234"/],
  ['3 1\u00a0234', undefined, /f:1: expected a whole number/],
  ['1,000 2,000', undefined, /thousands/],
  ['1,200 2,500', undefined, /thousands/],
  ['1,200\n17\n2,500', undefined, /thousands/],
  ['1 000 000', undefined, /thousands/],
  ['id,heap\n1,5\n2,7', undefined, /f:1: the first column/],
  ['2\n4\n5', undefined, /f:1: 2 may be the first number or a count/],
  ['5\n1 2 3', undefined, /f:1: 5 stands alone.*cut short/],
  ['5\n1 2 3', 'counted', /f:2: expected 5 numbers, as line 1 says, found the end of the file after 3/],
  ['2\n1 2\n3', 'counted', /f:3: expected the end of the file/],
  ['2\n1 7\n3 1 2', 'groups', /f:3: expected 3 numbers/],
  ['2\n1 7', 'groups', /f:2: expected the count of a group/],
  ['[1, 2', undefined, /expected "]"/],
  ['[1, 2] 3', undefined, /nothing after the array/],
  ['[[[1]]]', undefined, /f:1: expected a whole number/],
  ['{"heaps": [1]}', undefined, /f:1: expected a whole number/],
  ['3 "4\n5', undefined, /f:1: expected a closing quotation mark/],
  ['', undefined, /f:1: expected .*the end of the file/],
  ['hello\n', undefined, /f:1: expected a whole number, found "hello"/],
  ['PK\x03\x04\x00\x00\x00', undefined, /binary/],
])('%j as %s is refused', (text, layout, message) => expect(() => read(text, { layout })).toThrow(message));

test('no text makes any reader fail in another way than as bad input', () => {
  const pieces = [
    '0',
    '1',
    '2',
    '12',
    ' ',
    '\n',
    ',',
    '#',
    '.',
    '[',
    ']',
    '{',
    '}',
    '"',
    '-',
    '>',
    'a',
    '３',
    'graph',
    ':',
    '^',
  ];
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...pieces), { maxLength: 14 }),
      fc.constantFrom('integers', 'heaps', 'words', 'graph', 'board'),
      fc.constantFrom(undefined, 'plain', 'counted', 'groups', 'adjacency'),
      (parts, reader, layout) => {
        let failure;
        try {
          fileWith(parts.join(''), { layout })[reader]();
        } catch (error) {
          failure = error;
        }
        expect(failure === undefined || failure instanceof InputError, String(failure)).toBe(true);
      },
    ),
    { numRuns: 1500 },
  );
});
