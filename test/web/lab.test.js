import { expect, test } from 'vitest';
import { render } from '../../src/core/phrase.js';
import { csvOf, svgOf } from '../../src/web/lab/export.js';
import { labJobs } from '../../src/web/lab/jobs.js';
import { labGameOf, STARTERS } from '../../src/web/lab/text.js';
import { folderWith, nimber } from '../support/cli.js';
import { catalogueFor } from './jobs.js';

const GRID = { name: 'g', text: '...\n.#.\n', approved: false };

const gameFor = (text, parameters = '') =>
  labGameOf({ name: 'lab.ts', text, approved: true }, parameters, () => [GRID]);
const tableOf = (game, size) => labJobs(catalogueFor).table({ game, size, preview: false }, {});

test.each(STARTERS.map(starter => [render(starter.title), starter]))(
  'the CSV of the starter "%s" is that of the command line',
  (_, { code, parameters }) => {
    const game = gameFor(code, parameters);
    const table = tableOf(game, '30');
    const to = table.dimensions === 1 ? '30' : '30,30';
    const cwd = folderWith({ 'lab.ts': code });
    expect(csvOf(table).join('')).toBe(nimber(['table', game.notation, '--to', to, '--format', 'csv'], { cwd }).stdout);
  },
);

test('one line that is no program is a game, and everything else is a rule', () => {
  for (const text of ['0.137', ' .137\n', '// Kayles\n0.77', 'subtract[2,5,7]'])
    expect(gameFor(text).isRule).toBe(false);
  for (const text of ['n => []', 'function (n) {}', 'a\nb', '']) expect(gameFor(text).notation).toBe('rule[lab.ts]');
});

test('a heap code has a million values and its proved period', () => {
  const [jobs, game] = [labJobs(catalogueFor), gameFor('0.77')];
  const { to, values, short } = jobs.table({ game, size: '', preview: false }, {});
  expect([to, values[999_999], short]).toEqual([1_000_000, 8, false]);
  expect(jobs.patterns({ game, shown: to }, {}).period).toMatchObject({
    certainty: 'proved',
    period: 12,
    preperiod: 71,
  });
});

test('a table of no given size ends at the edge of a board, or before a value that is too large', () => {
  expect(csvOf(tableOf(gameFor('grid[g]'), '')).join('')).toBe(',0,1,2,3\n0,,,,\n1,,1,0,1\n2,,0,,0\n3,,,,\n');
  const { to, values } = tableOf(gameFor('turning[1+]'), '');
  expect([to, values[31]]).toEqual([31, 2 ** 30]);
  expect(() => tableOf(gameFor('turning[1+]'), '99')).toThrow('too large to plot');
});

/** Each call lists a million options, and first waits `pause` milliseconds, which takes none. */
const costlyRule = pause =>
  `export function* heap(n) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${pause});
    for (let i = 0; n > 0 && i < 1e6; i++) yield n - 1;
  }`;

test('the size of a preview depends on neither the speed of the rule nor the jobs before it', () => {
  const jobs = labJobs(catalogueFor);
  const sizes = [0, 0, 50].map(
    pause => jobs.table({ game: gameFor(costlyRule(pause)), size: '', preview: true }, {}).to,
  );
  expect(sizes[0]).toBeLessThan(1000);
  expect(new Set(sizes).size).toBe(1);
});

test('a timeout is reported, and never taken for the end of the table or the lack of a period', () => {
  const [jobs, game] = [labJobs(catalogueFor), gameFor('n => (n > 0 ? [n - 1] : [])')];
  const timeout = expect.objectContaining({ code: 'timeout' });
  const spent = { timeout: 1, started: performance.now() - 2000 };
  expect(() => jobs.table({ game, size: '', preview: false }, spent)).toThrow(timeout);
  expect(() => jobs.patterns({ game, shown: 1000 }, spent)).toThrow(timeout);
});

test('a period past 2^53 is not given to the plot', () => {
  const game = gameFor('subtract[1..10^17]');
  expect(labJobs(catalogueFor).patterns({ game, shown: 1000 }, {}).period).toBeUndefined();
});

test.each(['0', '-1', '1.5', 'many', '10^8'])('the size %s is refused', size => {
  expect(() => tableOf(gameFor('0.77'), size)).toThrow(/^size: expected/);
});

test.each(['0.77', 'wythoff'])('markup in the title of the SVG of %s stays text', game => {
  const svg = svgOf(tableOf(gameFor(game), '9'), '</title><script>go()</script>');
  expect(svg).toContain('go()');
  expect(svg).not.toContain('<script');
});
