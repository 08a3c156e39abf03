import { expect, test } from 'vitest';
import { render } from '../../src/core/phrase.js';
import { csvOf, svgOf } from '../../src/web/lab/export.js';
import { labJobs } from '../../src/web/lab/jobs.js';
import { labGameOf, STARTERS } from '../../src/web/lab/text.js';
import { viewportOf, zoomText } from '../../src/web/lab/zoom.js';
import { INITIAL } from '../../src/web/state/link.js';
import { folderWith, nimber } from '../support/cli.js';
import { compile } from './jobs.js';

const GRID = { name: 'g', text: '...\n.#.\n', approved: false };

const gameFor = (text, parameters = '', settings = {}) =>
  labGameOf({ name: 'lab.ts', text, approved: true }, { ...INITIAL, parameters, ...settings }, () => [GRID]);
const tableOf = (game, size) => labJobs(compile).table({ game, size, preview: false }, {});

const TABULATED = STARTERS.filter(({ at }) => !at);

test.each(TABULATED.map(starter => [render(starter.title), starter]))(
  'the CSV of the starter "%s" is that of the command line',
  (_, { code, parameters }) => {
    const game = gameFor(code, parameters);
    const table = tableOf(game, '30');
    const to = table.dimensions === 1 ? '30' : '30,30';
    const cwd = folderWith({ 'lab.ts': code });
    expect(csvOf(table).join('')).toBe(nimber(['table', game.notation, '--to', to, '--format', 'csv'], { cwd }).stdout);
  },
);

test('one line that is no program is a game, many numbers are values, and everything else is a rule', () => {
  for (const text of [
    '0.137',
    ' .137\n',
    '// Kayles\n0.77',
    'subtract[2,5,7]',
    'subtract[1, 2, 3, 4, 5, 6, 7, 8, 9]',
    '0.{1,2,3,4,5,6,7,1,2}',
  ])
    expect(gameFor(text).kind, text).toBe('named');
  for (const text of ['n => []', 'function (n) {}', 'a\nb', '']) expect(gameFor(text).notation).toBe('rule[lab.ts]');
});

test('a heap code has a million values and its proved period', () => {
  const [jobs, game] = [labJobs(compile), gameFor('0.77')];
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
  const jobs = labJobs(compile);
  const sizes = [0, 0, 50].map(
    pause => jobs.table({ game: gameFor(costlyRule(pause)), size: '', preview: true }, {}).to,
  );
  expect(sizes[0]).toBeLessThan(1000);
  expect(new Set(sizes).size).toBe(1);
});

test('a timeout is reported, and never taken for the end of the table or the lack of a period', () => {
  const [jobs, game] = [labJobs(compile), gameFor('n => (n > 0 ? [n - 1] : [])')];
  const timeout = expect.objectContaining({ code: 'timeout' });
  const spent = { timeout: 1, started: performance.now() - 2000 };
  expect(() => jobs.table({ game, size: '', preview: false }, spent)).toThrow(timeout);
  expect(() => jobs.patterns({ game, shown: 1000 }, spent)).toThrow(timeout);
});

test('a period past 2^53 is not given to the plot', () => {
  const game = gameFor('subtract[1..10^17]');
  expect(labJobs(compile).patterns({ game, shown: 1000 }, {}).period).toBeUndefined();
});

test.each(['1,000', '１，０００', '1 000', '1e3'])('the size %s is a thousand', size => {
  expect(tableOf(gameFor('0.77'), size).to).toBe(1000);
});

test.each(['0', '-1', '1.5', '1,5', 'many', '10^8'])('the size %s is refused', size => {
  expect(() => tableOf(gameFor('0.77'), size)).toThrow(expect.objectContaining({ place: { file: '#size' } }));
});

test.each(['0.77', 'wythoff'])('markup in the title of the SVG of %s stays text', game => {
  const svg = svgOf(tableOf(gameFor(game), '9'), '</title><script>go()</script>');
  expect(svg).toContain('go()');
  expect(svg).not.toContain('<script');
});

test('an SVG has the part of the table that is in view', () => {
  const [heaps, plane] = [tableOf(gameFor('0.137'), '5000'), tableOf(gameFor('wythoff'), '63')];
  expect(svgOf(heaps, 'g', viewportOf('0,187', heaps))).toBe(svgOf(tableOf(gameFor('0.137'), '187'), 'g'));
  expect(svgOf(heaps, 'g', viewportOf('100,187', heaps))).toContain('n − 100');
  expect(svgOf(plane, 'g', viewportOf('0,9,0,9', plane))).toBe(svgOf(tableOf(gameFor('wythoff'), '9'), 'g'));
});

test('a zoom survives its text, stays within the table, and is passed over if it fits another kind', () => {
  const table = tableOf(gameFor('0.77'), '100');
  const again = text => zoomText(viewportOf(text, table), table);
  expect(['10,50', '90,500', '5,5', '0,100', '1,2,3,4', 'x', ''].map(again)).toEqual([
    '10,50',
    '',
    '5,12',
    '',
    '',
    '',
    '',
  ]);
});

test('a period is that of the formula, and never one that only the table suggests', () => {
  const game = gameFor(STARTERS[1].code, 'k=6000');
  expect(labJobs(compile).patterns({ game, shown: 1000 }, {}).period).toMatchObject({ period: 6001 });
  const late = gameFor('n => [1, 2, 3e6].filter(k => k <= n).map(k => n - k)');
  expect(labJobs(compile).patterns({ game: late, shown: 1000 }, {}).period?.period).not.toBe(3);
});

test.each([
  ['n => (n ? [n - 1] : [])', '', 'rule[lab.ts](12,7)'],
  ['export const moves = n => (n ? [n - 1] : [])', '', 'rule[lab.ts](12) + rule[lab.ts](7)'],
  ['(n, { k, m }) => (n >= k + m ? [n - k] : [])', 'k=1..2, m=4', 'rule[lab.ts,k=2,m=4](12,7)'],
])('the rule %s is first played from a sum of two heaps', (code, parameters, start) => {
  expect(labJobs(compile).overview(gameFor(code, parameters), {}).start).toBe(start);
});

test('the losing positions are those of plain play, for each kind of position and either convention', () => {
  const listed = (code, ...settings) => labJobs(compile).losing(gameFor(code, ...settings), {});
  const starter = kind => STARTERS.find(({ title }) => render(title).startsWith(kind)).code;
  const [triples] = listed(starter('A tuple'));
  expect([triples.count, triples.smallest.map(JSON.parse).every(([a, , c]) => a === c)]).toEqual([11 * 11, true]);
  expect(listed(starter('A string'))[0].smallest.slice(0, 5)).toEqual(['""', '"0"', '"1"', '"00"', '"11"']);
  expect(listed(starter('A list'))[0].smallest.slice(0, 3)).toEqual(['[0]', '[0,0]', '[2]']);
  const firsts = lists => lists.map(({ choice, smallest }) => `${choice}: ${smallest.slice(0, 3)}`);
  expect(firsts(listed(starter('A range'), 'k=2..3'))).toEqual(['k=2: 0,3,6', 'k=3: 0,4,8']);
  expect(firsts(listed(starter('A range'), 'k=2', { play: 'misere' }))).toEqual([': 1,4,7']);
});

test.each(['10^18', '１０＾１８', '(10^18)', '10^18 7 7'])('Kayles is asked about at %s', at => {
  expect(labJobs(compile).answerAt({ game: gameFor('kayles'), at }, {})).toMatchObject({
    value: 1n,
    certainty: 'proved',
  });
});

test.each([
  ['a row', heaps => heaps.map(n => n % 4).join(' ')],
  ['a b-file', heaps => heaps.map(n => `${n + 4} ${n % 4}`).join('\n')],
  ['assignments', heaps => heaps.map(n => `sg[${n}]=${n % 4}`).join('\n')],
])('values pasted as %s get a formula', (_, written) => {
  const [jobs, game] = [labJobs(compile), gameFor(written([...Array(40).keys()]))];
  expect(jobs.patterns({ game }, {}).period).toMatchObject({ period: 4, certainty: 'conjectured' });
  expect(jobs.answerAt({ game, at: '10^18+3' }, {})).toMatchObject({ value: 3n, certainty: 'conjectured' });
});
