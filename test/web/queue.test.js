import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { phrase, render } from '../../src/core/phrase.js';
import { fault } from '../../src/web/sandbox/protocol.js';
import { JobQueue } from '../../src/web/sandbox/queue.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A queue whose workers do only what the test tells them. */
function bench() {
  const [workers, endings] = [[], []];
  const queue = new JobQueue(reply => {
    const worker = { reply, jobs: [], closed: false };
    workers.push(worker);
    return { send: ({ job }) => worker.jobs.push(job), close: () => Object.assign(worker, { closed: true }) };
  });
  return { queue, workers, endings, submit: job => queue.submit({ job }, ending => endings.push([job, ending])) };
}

test('jobs run one at a time, in order, on one worker', () => {
  const { queue, workers, endings, submit } = bench();
  for (const job of 'ab') submit(job);
  expect(workers[0].jobs).toEqual(['a']);
  workers[0].reply({ progress: { unit: phrase`heaps`, done: 5 } });
  expect(queue.activity.progress.done).toBe(5);
  for (const result of [1, 2]) workers[0].reply({ result });
  expect(endings).toEqual([
    ['a', { result: 1 }],
    ['b', { result: 2 }],
  ]);
  expect([workers.length, queue.activity]).toEqual([1, undefined]);
});

test('the answer to a withdrawn job is never taken for that of the next', () => {
  const { workers, endings, submit } = bench();
  for (const withdraw of [submit('old'), submit('skipped')]) withdraw();
  submit('new');
  for (const result of ['old', 'new']) workers[0].reply({ result });
  vi.runAllTimers();
  expect(endings).toEqual([['new', { result: 'new' }]]);
  expect(workers).toMatchObject([{ jobs: ['old', 'new'], closed: false }]);
});

test('a withdrawn job that does not end loses its worker', () => {
  const { workers, submit } = bench();
  submit('loop')();
  submit('next');
  vi.runAllTimers();
  expect(workers).toMatchObject([
    { jobs: ['loop'], closed: true },
    { jobs: ['next'], closed: false },
  ]);
});

test('cancelling ends the worker and every job', () => {
  const { queue, workers, endings, submit } = bench();
  for (const job of 'ab') submit(job);
  queue.cancel();
  expect(endings.map(([job, { failure }]) => `${job} ${failure.code}`)).toEqual(['a aborted', 'b aborted']);
  expect([workers[0].closed, queue.activity]).toEqual([true, undefined]);
});

test('a worker that has failed gets no further job', () => {
  const { workers, submit } = bench();
  for (const job of 'ab') submit(job);
  workers[0].reply(fault('out of memory'));
  expect(workers).toMatchObject([{ jobs: ['a'], closed: true }, { jobs: ['b'] }]);
});

test('a worker that runs a rule and falls silent is ended, with where it was; one that waits for the solver is not', () => {
  const { workers, endings, submit } = bench();
  submit('a');
  const alive = { alive: phrase`at 7` };
  for (const reply of [alive, { query: {} }]) workers[0].reply(reply);
  vi.runAllTimers();
  expect(endings).toEqual([]);
  workers[0].reply(alive);
  vi.runAllTimers();
  const [[, { failure }]] = endings;
  expect([failure.code, render(failure.phrase), workers[0].closed]).toEqual([
    'stuck',
    expect.stringMatching(/at 7$/),
    true,
  ]);
});
