import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failureOf, unexpected } from '../../src/core/errors.js';
import { phrase, render } from '../../src/core/phrase.js';
import { filesOf } from '../../src/input/input-file.js';
import { fullCatalogue } from '../../src/rules/entries.js';
import { advised } from '../../src/web/advice.js';
import { checkedReply } from '../../src/web/sandbox/protocol.js';
import { solveJobs } from '../../src/web/solve/jobs.js';
import { chinese } from '../../src/web/zh-CN.js';
import { catalogueFor, inputOf } from './jobs.js';

const UNSHOWN = '(a text that cannot be shown)';
const say = chinese();

function nested(depth, wrap) {
  let text = phrase`x`;
  for (let i = 0; i < depth; i++) text = wrap(text);
  return text;
}

const looped = { template: ['', ''], values: [] };
looped.values.push(looped);

const FORGED = {
  null: null,
  'an empty object': {},
  'a list': ['a'],
  'a template that is a string': { template: 'a', values: [] },
  'an empty template': { template: [], values: [] },
  'a piece that is no string': { template: [{}], values: [] },
  'too few values': { template: ['a', 'b'], values: [] },
  'a value of the wrong type': phrase`a ${null}`,
  "a dictionary's key as one piece": { template: ['Heap {0}'], values: [] },
  'a sparse template': { template: new Array(2 ** 32 - 1), values: new Array(2 ** 32 - 2) },
  'a list whose method is hidden': { template: Object.assign(['a'], { reduce: 1 }), values: [] },
  'a phrase that holds itself': looped,
  'deep nesting': nested(100_000, text => phrase`${text}`),
  'shared parts that double 100 times': nested(100, text => phrase`${text}${text}`),
  'a huge string': 'x'.repeat(2 ** 24),
  'a huge number': phrase`${1n << 100_000_000n}`,
};

test.each(Object.keys(FORGED))('%s, in place of a phrase, becomes a phrase that says so', name => {
  const forged = FORGED[name];
  const { failure } = checkedReply({ failure: { code: 'bad-input', phrase: forged } });
  const { progress } = checkedReply({ progress: { unit: forged, done: 1 } });
  const { result } = checkedReply({
    result: [
      { text: forged, rows: [{ label: forged }], clauses: [forged], history: [forged], notes: [{ phrase: forged }] },
    ],
  });
  const [{ text, rows, clauses, history, notes }] = result;
  const texts = [advised(failure), progress.unit, text, rows[0].label, ...clauses, ...history, advised(notes[0])];
  expect(texts.map(render)).toEqual(new Array(7).fill(UNSHOWN));
  expect(new Set(texts.map(say))).toEqual(new Set(['（无法显示的文字）']));
});

test('depth is counted through parts that were checked before', () => {
  const history = [phrase`x`];
  while (history.length < 20_000) history.push(phrase`${history.at(-1)}`);
  const texts = checkedReply({ result: { history } }).result.history.map(render);
  expect([texts[100], texts.at(-1)]).toEqual(['x', UNSHOWN]);
});

test('whatever a worker sends as a failure can be said', () => {
  const names = 'code place file line column phrase template values remedy kind layouts purpose'.split(' ');
  const words = fc.constantFrom('layout', 'plain', 'give-rule', 'bad-input', 'constructor', '');
  const anything = fc.anything({ key: fc.constantFrom(...names), values: [words, fc.double(), fc.constant(null)] });
  const remedy = fc.record({ kind: fc.oneof(words, anything), layouts: fc.array(words), purpose: anything });
  fc.assert(
    fc.property(fc.oneof(anything, fc.record({ code: words, place: anything, remedy })), sent => {
      const { failure } = checkedReply({ failure: sent });
      expect(['bad-input', 'fault']).toContain(failure.code);
      expect(say(advised(failure))).not.toMatch(/undefined|\[object/);
    }),
  );
});

test.each([null, 5, 'text', {}])('the reply %j is a fault', data => {
  expect(checkedReply(data).failure.code).toBe('fault');
});

test('nothing in a result can pass for an element of the page', () => {
  const element = () => ({ type: 'a', props: { href: '#' }, constructor: undefined });
  const { result } = checkedReply({ result: { outcome: element(), list: [element()] } });
  expect([result.outcome.constructor, result.list[0].constructor]).toEqual([Object, Object]);
});

test.each(fullCatalogue().map(({ example }) => example))('the true replies about %s pass unchanged', position => {
  const [jobs, start] = [solveJobs(catalogueFor, filesOf), inputOf(position)];
  const moves = [jobs.reply({ start, moves: [], skill: 1 }, {})];
  const result = [jobs.explain(start, {}), jobs.winningMove(start, {}), jobs.scene({ start, moves }, {})];
  expect(checkedReply(structuredClone({ result }))).toEqual({ result });
});

test('a true failure keeps its code, its reason, its place and its remedy', () => {
  const remedy = { kind: 'layout', layouts: ['counted', 'plain'], purpose: phrase`to go on` };
  const failure = failureOf(unexpected('ambiguous-file', { file: 'g', line: 2 }, phrase`this`, 'that', remedy));
  expect(checkedReply(structuredClone({ failure }))).toEqual({ failure });
  expect(render(advised(failure))).toBe(
    'g:2: expected this, found that; choose “The count comes first” or “Everything is data” below to go on',
  );
});
