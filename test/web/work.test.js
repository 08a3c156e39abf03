import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { notationOf } from '../../src/notation/words.js';
import { INITIAL, readLink, VIEWS, writeLink } from '../../src/web/state/link.js';
import { changed, fieldsOf, NO_WORK, opened, partOf } from '../../src/web/state/work.js';

const workOf = (link, held = []) => ({ state: readLink(link), held });
const OWN = workOf('position=graph[g](a)&moves=1:1&numbers=1+2&to=50&file:g=a+b&file:lab.ts=0.77&file:old=x');

test('every field belongs to just one view', () => {
  const { view, files, ...fields } = INITIAL;
  expect(VIEWS.flatMap(own => Object.keys(fieldsOf(INITIAL, own))).sort()).toEqual(Object.keys(fields).sort());
});

test("a view's link has its own fields and the files that it names", () => {
  expect(VIEWS.map(view => decodeURIComponent(writeLink(partOf(OWN, view).state)))).toEqual([
    '#v=1&position=graph[g](a)&moves=1:1&file:g=a+b',
    '#v=1&view=lab&to=50&file:lab.ts=0.77',
    '#v=1&view=xor&numbers=1+2',
    '#v=1&view=walks',
    '#v=1&view=learn',
  ]);
  expect([...partOf(workOf('view=lab&file:lab.ts=grid[g]&file:g=..&file:h=.')).state.files.keys()]).toEqual([
    'lab.ts',
    'g',
  ]);
});

test('a link replaces its own view, and leaves the others', () => {
  const { state } = opened(OWN, workOf('view=lab'));
  expect(state).toMatchObject({ view: 'lab', to: '', numbers: '1 2', moves: '1:1' });
  expect([...state.files.keys()]).toEqual(['g', 'old']);
});

test('a released link, which has every view, opens whole', () => {
  const link = workOf(readFileSync(new URL('../fixtures/link-v1.txt', import.meta.url), 'utf8').trim());
  expect(opened(NO_WORK, link)).toEqual(link);
  expect(opened(OWN, link).state).toMatchObject({ ...link.state, files: expect.anything() });
});

test('consent goes with the text', () => {
  const held = opened(OWN, workOf('view=lab&file:lab.ts=code', ['lab.ts']));
  expect(opened(held, workOf('view=xor')).held).toEqual(['lab.ts']);
  expect(opened(held, partOf(OWN, 'lab')).held).toEqual([]);
});

test('a game ends when its file changes, and a layout when other texts are read', () => {
  const state = { ...OWN.state, layout: 'plain' };
  const withFile = name => changed(state, { files: new Map(state.files).set(name, 'b c') });
  expect(withFile('g')).toMatchObject({ moves: '', layout: undefined });
  expect(withFile('lab.ts')).toMatchObject({ moves: '1:1', layout: 'plain' });
  expect(['graph[g](b)', 'graph[old](a)'].map(position => changed(state, { position }).layout)).toEqual([
    'plain',
    undefined,
  ]);
});

test.each([
  ['3 4 5', 'nim(3,4,5)'],
  [' 3, 4，５ ', 'nim(3,4,５)'],
  ['10^18', 'nim(10^18)'],
  ['nim 3 4 5', 'nim(3,4,5)'],
  ['subtract[1, 3] 10', 'subtract[1, 3](10)'],
  ['0.77 9', '0.77(9)'],
  ['nim @heaps.txt', 'nim(@heaps.txt)'],
  ['*3 + *4', '*3 + *4'],
  ['3 + 4', '3 + 4'],
  ['nim(3, 4) ', 'nim(3, 4)'],
  ['', ''],
])('%j is read as %j', (typed, notation) => {
  expect(notationOf(typed)).toBe(notation);
});
