import { parse, tokenizer } from 'acorn';
import { transform } from 'sucrase';
import { expect, test } from 'vitest';
import { placed } from '../../src/core/errors.js';
import { render } from '../../src/core/phrase.js';
import { labJobs } from '../../src/web/lab/jobs.js';
import { labGameOf, STARTERS } from '../../src/web/lab/text.js';
import { RuleWatch } from '../../src/web/sandbox/rule-watch.js';
import { INITIAL } from '../../src/web/state/link.js';
import { compile } from './jobs.js';

function tableOf(load, text, parameters = '') {
  const game = labGameOf({ name: 'lab.ts', text, approved: true }, { ...INITIAL, parameters }, () => []);
  return labJobs(load).table({ game, size: '20', preview: false }, {});
}

function watched() {
  const told = [];
  const watch = new RuleWatch(reply => reply.failure && told.push(render(placed(reply.failure))));
  const tools = { acorn: { parse, tokenizer }, sucrase: () => ({ transform }) };
  return { told, watch, load: (name, text) => watch.load(name, text, tools) };
}

test.each(STARTERS.filter(({ code, at }) => !at && code.includes('export')))(
  'a watched rule has its plain values: %#',
  ({ code, parameters }) => {
    const { told, load } = watched();
    expect([tableOf(load, code, parameters), told]).toEqual([tableOf(compile, code, parameters), []]);
  },
);

test.each([
  ['a loop', 'export function heap(n) {\n  while (n === 7);\n  return [];\n}', /^lab.ts:2: .* at position 7:/],
  ['a loop that catches', 'n => { for (;;) try { while (n >= 0); } catch {} }', /at position \d+:/],
  [
    'a huge array',
    'export const moves = ([a, b]) => (a === 3 && b === 4 ? Array(2e9).fill(0) : [])',
    /at position \[3,4\]:/,
  ],
  ['a loop at the top', 'for (;;);\nexport const heap = n => [];', /before its first call/],
])('%s is reported once, with its place', (_, code, message) => {
  const { told, load } = watched();
  expect(() => tableOf(load, code)).toThrow();
  expect(told).toEqual([expect.stringMatching(message)]);
});

test.each([
  [3, 1],
  [3e8, 0],
])('very many moves from %d, read by an engine, give %d reports', (heap, reports) => {
  const { told, watch, load } = watched();
  const moves = load('lab.ts', 'export function* heap() { for (;;) yield Array(1e6).length; }').exports.heap(heap);
  for (let i = 0; i < 120 && told.length === 0; i++) {
    try {
      moves.next();
    } catch {
      // It has been reported.
    }
    watch.noteEngine();
  }
  expect(told.length).toBe(reports);
});
