import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from '../../src/index.js';
import { linesFrom } from '../../src/node/system.js';
import { load } from '../../src/node.js';
import { namesRule, positionSyntax } from '../../src/notation/syntax.js';
import { folderWith } from '../support/cli.js';

test('the syntax gives each piece with its column, plain and as it was typed', () => {
  expect(positionSyntax('*7 + ｆ[ａ.js, k={1,2}]( 3 ,"x,y",) + .137(@-)')).toMatchObject([
    { kind: 'star', size: { text: '7', column: 2 } },
    {
      game: {
        name: 'f',
        column: 6,
        parameters: {
          items: [
            { text: 'a.js', raw: 'ａ.js' },
            { text: 'k={1,2}', column: 14 },
          ],
        },
      },
      state: { items: [{ text: '3', column: 24 }, { text: '"x,y"' }] },
    },
    { game: { name: 'heap', parameters: { text: '.137' } }, state: { text: '@-' } },
  ]);
});

test.each([
  ['rule(3)', true],
  ['*1 + Ｒｕｌｅ[f.js](3)', true],
  ['rule[f.js,k=1..3]', true],
  ['ruler(3)', false],
  ['nim(@rule.txt)', false],
  ['graph[rule](rule)', false],
  ['rule[f.js](3', false],
])('whether %s names a rule: %s', (text, expected) => {
  expect(namesRule(text)).toBe(expected);
});

test.each([
  [' + nim(3', 'syntax'],
  [' + kales(3)', 'unknown-name'],
  [' + kales', 'unknown-name'],
  [' + kayles', 'syntax'],
])('no rule runs in a position that ends in "%s"', (rest, reason) => {
  const files = { 'f.js': 'throw 1; export const heap = n => [];' };
  expect(() => load(`rule[f.js](3)${rest}`, { files })).toThrow(expect.objectContaining({ reason }));
});

test.each([[{}], [[() => {}]]])('games: %j is refused', games => {
  expect(() => parse('nim(1)', { games })).toThrow(expect.objectContaining({ reason: 'wrong-type' }));
});

test('lines end at any kind of line end, wherever the reads end', () => {
  const long = `a${'堆'.repeat(50_000)}`;
  const descriptor = openSync(join(folderWith({ f: `${long}\r\n\nb\rc\nd` }), 'f'), 'r');
  expect([...linesFrom(descriptor)]).toEqual([long, '', 'b', 'c', 'd']);
  closeSync(descriptor);
});
