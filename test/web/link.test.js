import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INITIAL, readLink, writeLink } from '../../src/web/state/link.js';

const SAMPLE = readFileSync(new URL('../fixtures/link-v1.txt', import.meta.url), 'utf8').trim();

test('a link of version 1 keeps its meaning', () => {
  const state = {
    view: 'xor',
    convention: 'misere',
    first: 'computer',
    skill: 'casual',
    query: 'kth',
    subsets: 'non-empty',
    position: 'nim(3,4) + graph[g.txt](甲)',
    moves: '1:2,3:1',
    parameters: 'k=3',
    to: '500',
    from: '24',
    width: '12',
    numbers: '9 8 5',
    step: '2',
    target: '4',
    files: new Map([
      ['g.txt', '甲 乙\n乙 a&b\n'],
      ['lab.ts', '0.137'],
    ]),
  };
  expect(readLink(SAMPLE)).toEqual({ ...INITIAL, ...state });
  expect(writeLink(state)).toBe(SAMPLE);
});

test('the fields of the lab, the walks and the lessons keep their meaning', () => {
  const link =
    '#v=1&view=walks&play=misere&shape=string&claim=value&goal=min&zoom=0,99&alphabet=ab&at=10%5E9&edges=a+b+1&start=a&end=b&lesson=nim&practice=%23v%3D1';
  const choices = { view: 'walks', play: 'misere', shape: 'string', claim: 'value', goal: 'min' };
  const texts = { zoom: '0,99', alphabet: 'ab', at: '10^9', edges: 'a b 1', start: 'a', end: 'b' };
  const state = { ...INITIAL, ...choices, ...texts, lesson: 'nim', practice: '#v=1' };
  expect(readLink(link)).toEqual(state);
  expect(writeLink(state)).toBe(link);
});

test('what a link of version 1 leaves out keeps its meaning', () => {
  expect(writeLink(INITIAL)).toBe('#v=1');
  expect(readLink('#v=1')).toMatchObject({
    view: 'solve',
    convention: 'normal',
    first: 'you',
    skill: 'perfect',
    query: 'max',
    subsets: 'all',
    position: 'nim(3,4,5)',
    numbers: '13 7 10 22 27 5',
  });
});

test('any text survives a link, and the way through an address', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'%2CF3A&=+#(), \n') }));
  fc.assert(
    fc.property(text, text, fc.array(fc.tuple(text, text)), (position, numbers, files) => {
      const state = { ...INITIAL, position, numbers, files: new Map(files) };
      const link = writeLink(state);
      expect(link).not.toMatch(/[\s()<>"]/);
      expect(readLink(new URL(link, 'file:///').hash)).toEqual(state);
    }),
  );
});

test('a chosen layout is part of the link, and one that is not known is passed over', () => {
  expect(writeLink({ ...INITIAL, layout: 'counted' })).toBe('#v=1&layout=counted');
  expect(writeLink({ ...INITIAL, layout: undefined })).toBe('#v=1');
  expect(['counted', 'sideways'].map(name => readLink(`#layout=${name}`).layout)).toEqual(['counted', undefined]);
});

test('another version is refused, and an unknown field or choice is passed over', () => {
  expect(readLink('#v=2&position=nim(1)')).toBeUndefined();
  expect(readLink('#v=1&view=gone&colour=red&files=x&__proto__=1&constructor=2')).toEqual(INITIAL);
  expect(readLink('')).toEqual(INITIAL);
});

test('a link that is typed by hand or cut short is still read', () => {
  expect(readLink('#position=kayles(7,4)').position).toBe('kayles(7,4)');
  for (let end = 4; end < SAMPLE.length; end++) expect(readLink(SAMPLE.slice(0, end)).files).toBeInstanceOf(Map);
});
