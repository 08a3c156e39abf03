import { describe, expect, test } from 'vitest';
import { TerminalMatch } from '../../src/cli/play/match.js';
import { render } from '../../src/core/phrase.js';
import {
  applyMove,
  bestMove,
  explain,
  graph,
  heapRule,
  legalMoves,
  nim,
  positionRule,
  solve,
  sum,
  table,
} from '../../src/index.js';
import { seeded } from '../support/naive.js';
import { thrownBy, withRule } from './support.js';

const SIZE = 14;
const VERTICES = Array.from({ length: SIZE }, (_, vertex) => vertex);

function randomGame(seed, hasCycles, hasGoals) {
  const below = seeded(seed);
  const edges = VERTICES.map(vertex => [
    ...new Set(Array.from({ length: vertex && below(4) }, () => below(hasCycles ? SIZE : vertex))),
  ]);
  return { edges, endings: VERTICES.map(() => (hasGoals ? ['win', 'loss'][below(8)] : undefined)) };
}

/** Round r settles the positions from which best play lasts r moves. */
function naiveProspects({ edges, endings }, misere) {
  let known = VERTICES.map(vertex => {
    if (endings[vertex]) return { outcome: endings[vertex] === 'win' ? 'N' : 'P', plies: 0 };
    return edges[vertex].length === 0 ? { outcome: misere ? 'N' : 'P', plies: 0 } : undefined;
  });
  for (let plies = 1; plies <= SIZE; plies++) {
    known = known.map((found, vertex, before) => {
      const outcomes = edges[vertex].map(next => before[next]?.outcome);
      if (found || outcomes.includes('P')) return found ?? { outcome: 'N', plies };
      return outcomes.every(outcome => outcome === 'N') ? { outcome: 'P', plies } : undefined;
    });
  }
  return known.map(found => found ?? { outcome: 'D' });
}

function checkAgainstTwin(game, twin, misere, hasPlies) {
  const prospects = naiveProspects(twin, misere);
  for (const vertex of VERTICES) {
    const { outcome, plies } = prospects[vertex];
    const options = twin.endings[vertex] ? [] : twin.edges[vertex];
    const solution = solve(game(vertex), { misere, moves: 'all' });
    const winning = solution.moves.map(move => move.state);
    expect(solution.outcome).toBe(outcome);
    expect(winning.toSorted()).toEqual(options.filter(next => prospects[next].outcome === 'P').sort());
    expect(Array.from(legalMoves(game(vertex)), move => move.state)).toEqual(options);
    if (twin.endings.some(Boolean)) expect(solution.value).toBeNull();
    if (!hasPlies) continue;
    expect(solution.plies).toBe(plies);
    // The winner hurries, the loser delays, and a draw is held.
    const best = bestMove(game(vertex), { misere });
    if (options.length > 0) expect(prospects[best.state].plies).toBe(plies === undefined ? undefined : plies - 1);
  }
}

describe.each([false, true])('with misère %s, a random game has the naive winners and moves', misere => {
  test.each([
    ['goals', positionRule, false, true],
    ['goals, as a heap rule', heapRule, false, true],
    ['cycles', positionRule, true, false],
    ['cycles and goals', positionRule, true, true],
  ])('with %s', (_, maker, cycles, hasGoals) => {
    for (let seed = 1; seed <= 12; seed++) {
      const twin = randomGame(seed, cycles, hasGoals);
      const ending = hasGoals ? vertex => twin.endings[vertex] : undefined;
      checkAgainstTwin(
        maker(vertex => twin.edges[vertex], { cycles, ending }),
        twin,
        misere,
        cycles,
      );
    }
  });
});

describe('a rule with cycles', () => {
  test.each([{}, { misere: true }])('adds as tokens on its graph do, under %j', convention => {
    const answer = position => {
      const { outcome, value, moves } = solve(position, { ...convention, moves: 'all' });
      return { outcome, value, moves: moves.length };
    };
    for (let seed = 1; seed <= 8; seed++) {
      const { edges } = randomGame(seed, true, false);
      const game = positionRule(vertex => edges[vertex], { cycles: true });
      const tokens = graph(edges.flatMap((nexts, vertex) => [[vertex], ...nexts.map(next => [vertex, next])]));
      for (let a = 1; a < SIZE; a += 2) {
        const [b, heap] = [(5 * a + seed) % SIZE, nim(a % 3)];
        expect(answer(sum(game(a), game(b), heap))).toEqual(answer(sum(tokens(a, b), heap)));
      }
    }
  });

  test('answers again after a search that had no end', () => {
    const game = positionRule(n => (n > 10 ? [n + 1] : n > 0 ? [n, n - 1] : []), { cycles: true });
    expect(thrownBy(() => solve(game(11), { memory: 1 })).code).toBe('memory');
    expect([1, 2].map(n => solve(game(n), { memory: 1 }).outcome)).toEqual(['N', 'D']);
  });
});

describe('a game with a goal', () => {
  const hundred = winner =>
    positionRule(n => [n + 1, n + 2], { ending: n => n >= 100 && winner, label: (a, b) => `add ${b - a}` });

  test('has no value, and stands in no sum', () => {
    const game = hundred('loss');
    const heaps = heapRule(n => (n > 0 ? [n - 1] : []), { ending: n => n === 2 && 'win' });
    const refused = [
      () => solve(sum(game(1), nim(1))),
      () => solve(sum(game(1), nim(1)), { misere: true }),
      () => solve(heaps(3, 4)),
      () => legalMoves(heaps(3, 4)),
      () => solve(game(1), { antiSG: true }),
      () => table(game, 5),
      () => table(heaps, 5),
    ];
    for (const ask of refused)
      expect(thrownBy(ask)).toMatchObject({ reason: 'usage', message: expect.stringContaining('`ending`') });
  });

  test('as a heap rule may grow and use intervals, but not split', () => {
    const ending = n => n >= 100 && 'loss';
    const [move] = solve(heapRule(n => [{ from: n + 1, to: n + 10 }], { ending })(2)).moves;
    expect(move.state).toBe(12);
    expect(() => solve(heapRule(n => [[n, 1]], { ending })(2))).toThrow('expected a move that leaves one heap');
  });

  test.each([
    ['loss', false, 'you win'],
    ['loss', true, 'you win'],
    ['win', false, 'nimber wins'],
    ['win', true, 'nimber wins'],
  ])("ends in a '%s' for the next player, with misère %s", (winner, misere, verdict) => {
    const [game, lines] = [hundred(winner), []];
    const match = new TerminalMatch(game(98), { misere }, printed => lines.push(...printed.map(render)), render);
    match.start(true);
    match.hear('add 2');
    expect(lines.at(-1)).toBe(`The game is over: ${verdict}.`);
    expect(explain(game(100), { misere })).toMatch(winner === 'win' ? /has won\.$/ : /has lost\.$/);
  });
});

describe('`domain`', () => {
  const domain = n => n >= 3;
  const moves = n => (n > 0 ? [n - 1] : []);

  test.each([heapRule, positionRule])('refuses a question, but no move and no table', maker => {
    const game = maker(moves, { domain });
    expect(thrownBy(() => game(2))).toMatchObject({
      reason: 'illegal-position',
      message: expect.stringContaining('2 is outside'),
    });
    const after = applyMove(game(3), solve(game(3)).moves[0]);
    expect(solve(after).outcome).toBe('P');
    expect(table(game, 3).values).toEqual([0, 1, 0, 1]);
  });

  test.each(['heap', 'moves'])('is named by its line beside `%s`', name => {
    const { position } = withRule(`export const ${name} = ${moves};\nexport const domain = ${domain};`);
    expect(thrownBy(() => position('rule[f.js](5) + rule[f.js](2)')).place).toMatchObject({ file: 'f.js', line: 2 });
  });
});

test('a move tells its label and its next state', () => {
  const label = (from, to, { word }) => `${word} ${from}>${to}`;
  const split = heapRule(n => (n > 1 ? [n - 2, [1, n - 1]] : []), { label, parameters: { word: 'w' } });
  expect(Array.from(legalMoves(split(5)), move => move.toJSON())).toMatchObject([
    { label: 'w 5>3', state: 3, text: 'w 5>3: take 2 from heap 1 (5 → 3)' },
    { label: 'w 5>1,4', state: [1, 4] },
  ]);
  const wide = positionRule(([a]) => (a > 0n ? [[0n]] : []), { integers: 'bigint' });
  const [move] = solve(wide([7n])).moves;
  expect(structuredClone(move).state).toEqual([0n]);
  expect(JSON.stringify(move)).toBe('{"text":"move from [7] to [0]","result":"rule([0])","state":["0"]}');
  move.state[0] = 9n;
  expect(String(move.result)).toBe('rule([0])');
  expect(Object.keys(solve(nim(1)).moves[0].toJSON())).toEqual(['text', 'result']);
});

test.each([
  ['export const cycles = 1;', 'f.js:2: expected `cycles` to be true or false, found 1'],
  ['export const label = "x";', 'f.js:2: expected `label` to be a function'],
  ['export const label = () => [];', 'f.js:2: at position 3: expected a string as the name of a move'],
  ['export const ending = n => n === 0;', "f.js:2: at position 0: expected 'win' or 'loss'"],
  ['export const parts = n => [n], ending = () => null;', 'f.js:2: `parts` cannot go with `ending`'],
  ['export const parts = n => [n], cycles = true;', 'f.js:2: `parts` cannot go with `cycles`'],
])('%s is a fault with its line', (text, complaint) => {
  const { position } = withRule(`export const moves = n => (n > 0 ? [n - 1] : []);\n${text}`);
  expect(() => solve(position('rule[f.js](3)'))).toThrow(complaint);
});
