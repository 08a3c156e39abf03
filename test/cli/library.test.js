// Whatever a command answers, a public function answers the same way.
import * as library from 'nimber';
import { load } from 'nimber/node';
import { expect, test } from 'vitest';
import { folderWith, nimberJson } from '../support/cli.js';

const { allbut, countLosing, explain, findPatterns, graph, grid, heapRule, kayles, lasker, listGames } = library;
const { nim, officers, period, positionRule, solve, subtract, table, tableSummary, wythoff } = library;

const asJson = value =>
  JSON.parse(JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item)));
const withoutCertainty = ({ certainty, ...rest }) => (certainty === 'proved' ? rest : { certainty, ...rest });
const patternsOf = patterns => ({
  patterns: patterns.map(({ of, certainty, checkedTo, text }) => ({ of, certainty, checkedTo, text })),
});

const HALVE = n => (n > 0 ? [n - 1, n >> 1] : []);
const KING = ([a, b]) =>
  [
    [a - 1, b],
    [a, b - 1],
    [a - 1, b - 1],
  ].filter(([x, y]) => x >= 0 && y >= 0);
/** The synchronous library has no solver, and under this limit the command line has none. */
const NO_PROOF = ['--memory', '500'];
const FILES = { edges: 'a b\nb a\nb c\nd a\n', maze: '..#\n...\n', cases: '2\n2\n1 1\n2\n1 2\n' };

test.each([
  ['solve kayles(7,4)+*3 --moves all', () => solve(load('kayles(7,4)+*3'), { moves: 'all' })],
  ['solve kayles(5,3) --misere', () => solve(kayles(5, 3), { misere: true })],
  ['solve nim(1,2) --explain', () => ({ ...solve(nim(1, 2)), explanation: explain(nim(1, 2)).split('\n') })],
  [
    'batch nim cases --values',
    () => ({ results: [nim(1, 1), nim(1, 2)].map(p => ({ ...solve(p), moves: undefined })) }),
  ],
  ['table kayles --from 3 --to 90', () => ({ from: 3, to: 90, values: table(kayles, 90, { from: 3 }).values })],
  ['table officers --to 500 --summary', () => withoutCertainty(tableSummary(officers, 500))],
  ['table wythoff --from 1,2 --to 4,6', () => table(wythoff, [4, 6], { from: [1, 2] })],
  ['table wythoff --to 4,6 --summary', () => tableSummary(wythoff, [4, 6])],
  ['table grid[maze]', () => table(grid(['..#', '...']))],
  [
    'table graph[edges]',
    () =>
      table(
        graph([
          ['a', 'b'],
          ['b', 'a'],
          ['b', 'c'],
          ['d', 'a'],
        ]),
      ),
  ],
  [['table', '--rule', String(KING), '--to', '3,3'], () => table(positionRule(KING), [3, 3])],
  ['period kayles', () => period(kayles)],
  ['period lasker', () => period(lasker)],
  ['period allbut[2,3]', () => period(allbut(2, 3))],
  ['period subtract[1..10^17]', () => period(subtract({ from: 1, to: 10n ** 17n }))],
  ['pattern wythoff --to 64', () => patternsOf(findPatterns(wythoff, { to: 64 }))],
  [['pattern', '--rule', String(HALVE), ...NO_PROOF], () => patternsOf(findPatterns(heapRule(HALVE)))],
  [
    ['pattern', '--rule', String(KING), '--to', '40', ...NO_PROOF],
    () => ({ ...patternsOf(findPatterns(positionRule(KING), { to: 40 })), shape: 'pair' }),
  ],
  [
    'count kayles --heaps 3 --to 40 --mod 97',
    () => ({ result: countLosing(kayles, { heaps: 3, to: 40, mod: 97 }), certainty: 'proved' }),
  ],
  ['games', () => ({ games: listGames() })],
])('nimber %s', (command, ask) => {
  const words = typeof command === 'string' ? command.split(' ') : command;
  expect(asJson(ask())).toEqual(nimberJson(words, { cwd: folderWith(FILES) }));
});

test.each([
  [() => table(wythoff, 5), /to: expected a row and a column/],
  [() => table(kayles, [3, 4]), /to: expected one heap/],
  [() => table(kayles), /to: expected the last heap/],
  [() => table(graph([[1, 2]]), 3), /to does not apply to a graph/],
  [() => table(library.staircase, 3), /has no table/],
  [() => table('kayles', 3), /expected a game/],
  [() => period(wythoff), /expected a game on one heap/],
])('the library refuses %s', (ask, message) => {
  expect(ask).toThrow(message);
});
