import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { memoryHost } from '../../src/input/reading.js';
import { familyMembers, readGameList } from '../../src/survey/families.js';
import { DISGUISES } from '../support/files.js';

const members = text => familyMembers(text, 'here');

test('x stands for each octal digit, and before the point for 0 and 4', () => {
  expect(members('0.1xx')).toEqual(Array.from({ length: 64 }, (_, i) => `0.${(64 + i).toString(8)}`));
  expect(members('X.7')).toEqual(['0.7', '4.7']);
  expect(members('heap[0.x[3]]')[7]).toBe('heap[0.7[3]]');
  expect(members('０．１ｘ')).toHaveLength(8);
  expect(members('subtract[0x10,3]')).toEqual(['subtract[0x10,3]']);
});

test('bounds give exactly the sets that meet them', () => {
  const small = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(
      small,
      small,
      small,
      small,
      fc.uniqueArray(small, { maxLength: 2 }),
      (low, span, least, more, fixed) => {
        const meets = set =>
          set.length >= least &&
          set.length < least + more &&
          fixed.every(amount => set.includes(amount)) &&
          set.every(amount => fixed.includes(amount) || (amount >= low && amount <= low + span));
        const all = Array.from({ length: 1024 }, (_, bits) =>
          [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter(a => (bits >> (a - 1)) & 1),
        );
        const expected = all.filter(meets).map(set => `subtract[${set}]`);
        const text = `subtract[${[...fixed, `within=${low}..${low + span}`, `size=${least}..${least + more - 1}`]}]`;
        if (expected.length === 0) expect(() => members(text)).toThrow('bounds that some set meets');
        else expect(members(text).sort()).toEqual(expected.sort());
      },
    ),
  );
  expect(members('allbut[within=1..2]')).toEqual(['allbut[1]', 'allbut[2]', 'allbut[1,2]']);
});

test('parameter ranges multiply, and paths and strings are left alone', () => {
  expect(members('rule[../f.js,a=-1..0,s="x,b=1..2",b=2^2..5]')).toEqual(
    ['-1,4', '-1,5', '0,4', '0,5'].map(pair => `rule[../f.js,a=${pair.replace(',', ',s="x,b=1..2",b=')}]`),
  );
});

test.each([
  ['0.xxxxxxx', 'at most 1000000 games'],
  ['subtract[within=1..40]', 'at most 1000000 games'],
  ['subtract[within=1..10^15,size=1]', 'at most 1000000 games'],
  ['rule[f.js,a=1..2000,b=1..2000]', 'at most 1000000 games'],
  ['rule[f.js,k=5..1]', 'a rising range'],
  ['rule[f.js,k=1..]', 'a whole number'],
  ['subtract[size=2]', 'within=1..10'],
  ['subtract[within=0..3]', 'from 1'],
  ['subtract[within=7]', 'within=1..'],
  ['subtract[max=7]', 'within=1..10 and size=2..3'],
])('%s is refused at once', (text, message) => {
  expect(() => members(text)).toThrow(message);
});

function listed(contents) {
  const reading = { host: memoryHost({ f: contents }), budget: new Budget(), note() {} };
  return readGameList('f', reading, text => /\d|kayles/.test(text)).map(({ text }) => members(text)[0]);
}

test.each(Object.entries(DISGUISES))('a list of games %s', (_, disguise) => {
  const text = 'game\n0.137, kayles # two\nsubtract[1,3];0.&64;7\n"allbut[2,3]",\nnonsense\n';
  expect(listed(disguise(text))).toEqual(['0.137', 'kayles', 'subtract[1,3]', '0.&64;7', 'allbut[2,3]', 'nonsense']);
});

test('a table gives its first column, and what wraps it is no game', () => {
  expect(listed('```csv\nsep=,\ngame,result\n"subtract[1,3]",proved\n0.6,unsolved\n```\n')).toEqual([
    'subtract[1,3]',
    '0.6',
  ]);
});

test('a list in JSON, and lists that are refused', () => {
  expect(listed('["0.137", "kayles"]')).toEqual(['0.137', 'kayles']);
  expect(() => listed('[0.10]')).toThrow('f, item 1: expected a game in a string');
  expect(() => listed('["0.1"')).toThrow('f: expected a JSON array');
  expect(() => listed('0.1\n0,137\n')).toThrow('f:2: expected a code with a point');
  expect(() => listed('# nothing\n')).toThrow('f:1: expected a game');
});
