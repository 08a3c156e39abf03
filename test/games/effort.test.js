import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { componentsOf } from '../../src/core/position.js';
import { geography, graph, grid, hackenbush, parse, staircase, treeStaircase } from '../../src/index.js';
import { pathEdges } from './naive-graphs.js';
import { range } from './support.js';

const ladder = rungs =>
  range(0, rungs).flatMap(i => [
    [2 * i, 2 * i + 1],
    [2 * i, 2 * i + 2],
    [2 * i + 1, 2 * i + 3],
  ]);
const ring = size =>
  range(0, size - 1).flatMap(i => [
    [i, (i + 1) % size],
    [i, (7 * i + 3) % size],
    [i, `end${i % 3 ? i : ''}`],
  ]);

const POSITIONS = {
  staircase: () => staircase(range(1, 500)),
  'silver-dollar': () => parse(`silver-dollar(${range(1, 500).map(i => i * i)})`),
  'a grid': () => grid({ rows: 200, columns: 300 })(1, 2),
  'a grid with slides': () => grid({ rows: 40, columns: 50 }, { slide: true })(1, 2),
  'a graph without cycles': () =>
    graph(
      range(0, 40_000).flatMap(i => [
        [i, i + 1],
        [i, i + 2],
      ]),
    )(0),
  'a graph with cycles': () => graph(ring(200))(0),
  hackenbush: () => hackenbush(ladder(100))(0),
  'tree-staircase': () => treeStaircase(pathEdges(500), 1)(range(2, 400).map(vertex => [vertex, vertex])),
  geography: () => geography([...ladder(4), [0, 3], [2, 7]])(1),
  ...Object.fromEntries(
    [
      'wythoff(60,75)',
      'fibonacci(500,400)',
      'moore[2](3,5,6,9)',
      'turnips(1..500)',
      'turning[1-4](30)',

      'turning[1+S](20)',
      'turning[4FS](60)',
      'turning[2-4E](100)',
      'tartan[3,1-4](20,21)',
    ].map(text => [text, () => parse(text)]),
  ),
};

test.each(Object.keys(POSITIONS))('%s counts its steps, and attempts that fall short do not spoil its value', name => {
  const [fresh] = componentsOf(POSITIONS[name]());
  const whole = new Budget();
  const { value } = fresh.game.evaluate(fresh.state, whole);
  expect(whole.steps).toBeGreaterThan(100);
  for (let part = 1; part < 20; part++) {
    const [{ game, state }] = componentsOf(POSITIONS[name]());
    const effort = Math.floor((whole.steps * part) / 20);
    expect(new Budget().attempt(effort, budget => game.evaluate(state, budget))).toBeUndefined();
    expect(game.evaluate(state, new Budget()).value).toEqual(value);
  }
});

test.each(['turning[4C(7)](20)', 'turning[1,4C(6)](20)'])(
  '%s keeps its value, at whichever step it is stopped',
  text => {
    const [fresh] = componentsOf(parse(text));
    const whole = new Budget();
    const { value } = fresh.game.evaluate(fresh.state, whole);
    const after = range(0, whole.steps).map(effort => {
      const [{ game, state }] = componentsOf(parse(text));
      new Budget().attempt(effort, budget => game.evaluate(state, budget));
      return game.evaluate(state, new Budget()).value;
    });
    expect(new Set(after)).toEqual(new Set([value]));
  },
);

test('a table too long to begin unasked makes an attempt fall short, and is a timeout elsewhere', () => {
  const [{ game, state }] = componentsOf(parse('wythoff[5000](9000,9001)'));
  expect(new Budget().attempt(1e6, budget => game.evaluate(state, budget))).toBeUndefined();
  expect(() => game.evaluate(state, new Budget())).toThrow(expect.objectContaining({ code: 'timeout' }));
});
