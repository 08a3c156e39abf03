import { describe, expect, test } from 'vitest';
import { render } from '../../src/core/phrase.js';
import { nim } from '../../src/index.js';
import { filesOf } from '../../src/input/input-file.js';
import { fullCatalogue } from '../../src/rules/entries.js';
import { pageRules } from '../../src/web/sandbox/worker.js';
import { fileUses } from '../../src/web/solve/file-uses.js';
import { solveJobs, winningMoveOf } from '../../src/web/solve/jobs.js';
import { misereFacts } from '../../src/web/solve/misere-facts.js';
import { candidates, exactMove, pick } from '../../src/web/solve/scene/scene.js';
import { catalogueFor, inputOf } from './jobs.js';

const POSITIONS = [
  ...fullCatalogue().map(({ example }) => example),
  'nim(2,3) + kayles(5) + staircase[floor=1](1,2,2) + *2',
  'grid[examples/maze.txt,slide](1,1,3,2,1,1)',
  'graph[examples/dag.txt](a,b,b)',
  'rule[examples/flip-pairs.js]("+++++")',
];

/** Clicks the spots in turn. It gives the move that they make, or else those that the page then lists. */
function click(listed, spots) {
  let picked = [];
  for (const spot of spots) {
    const outcome = pick(listed, picked, spot);
    if (!Array.isArray(outcome)) return [outcome];
    picked = outcome;
  }
  return exactMove(listed, picked) ? [pick(listed, picked, spots.at(-1))] : candidates(listed, picked);
}

describe.each(POSITIONS)('%s', position => {
  const jobs = solveJobs(catalogueFor, filesOf);

  test('every listed move is legal, and its clicks make that move and no other', () => {
    const start = inputOf(position);
    const { moves: listed, complete } = jobs.scene({ start, moves: [] }, {});
    expect([complete, listed.length > 0]).toEqual([true, true]);
    for (const entry of listed) {
      const { history } = solveJobs(catalogueFor, filesOf).scene({ start, moves: [entry.name] }, {});
      expect(history.map(move => render(move))).toEqual([render(entry.text)]);
      for (const gesture of entry.gestures) expect(click(listed, gesture), gesture.join(' ')).toContain(entry);
    }
  });

  test.each(['normal', 'misere'])('the side that the answer names wins %s play, against a random one', convention => {
    const start = inputOf(position, convention);
    const winner = { N: 0, P: 1 }[jobs.answer(start, {}).outcome];
    const moves = [];
    for (let scene = jobs.scene({ start, moves }, {}); !scene.over; scene = jobs.scene({ start, moves }, {})) {
      const other = () => scene.moves[(7 * moves.length + 3) % scene.moves.length].name;
      moves.push(moves.length % 2 === winner ? jobs.reply({ start, moves, skill: 1 }, {}) : other());
    }
    expect(convention === 'normal' ? 1 - (moves.length % 2) : moves.length % 2).toBe(winner);
  });
});

test('a huge heap is drawn in part, and takes a typed move', () => {
  const jobs = solveJobs(catalogueFor, filesOf);
  const played = { start: inputOf('nim(10^18,5)'), moves: [] };
  expect(jobs.scene(played, {})).toMatchObject({ complete: false, unlisted: [{ component: 1 }] });
  const moves = [jobs.typed({ ...played, component: 1, text: '５' }, {})];
  expect(jobs.scene({ ...played, moves }, {}).position).toBe('nim(5,5)');
  expect(() => jobs.typed({ ...played, component: 2, text: '6' }, {})).toThrow('the rules do not allow this move');
});

test.each(['1:3', '1:9', '4:0', '0:0', '1:n0', '1:n99', 'x', ''])('the move %j in a link is refused', name => {
  const played = { start: inputOf('nim(3,4,5)'), moves: [name] };
  expect(() => solveJobs(catalogueFor, filesOf).scene(played, {})).toThrow(/^move 1: expected a legal move/);
});

test('a rule that is not approved is never compiled', () => {
  const files = [{ name: 'r.js', text: 'n => []', approved: false }];
  const jobs = solveJobs(given => fullCatalogue(pageRules(given, () => expect.unreachable())), filesOf);
  expect(() => jobs.answer({ position: 'rule[r.js](3)', convention: 'normal', files }, {})).toThrow(
    expect.objectContaining({ status: 'held', place: { file: 'r.js' } }),
  );
});

test('a figure keeps its size as squares are eaten and edges are cut', () => {
  const figureOf = (position, moves) =>
    solveJobs(catalogueFor, filesOf).scene({ start: inputOf(position, 'normal', { g: '0 1\n0 1\n1 2\n' }), moves }, {})
      .panels[0].figures[0];
  expect(figureOf('chomp(2,3)', ['1:2.1', '1:1.3']).cells.map(String)).toEqual([
    'poison,free,blocked',
    'blocked,blocked,blocked',
  ]);
  const standing = moves => figureOf('hackenbush[g](0)', moves).edges.map(({ removed }) => !removed);
  expect(standing(['1:0.1'])).toEqual([true, false, true]);
  expect(standing(['1:0.1', '1:0.1'])).toEqual([false, false, false]);
});

test('the winning edges of a graph are those to a losing vertex', () => {
  const start = inputOf('graph[g](a)', 'normal', { g: 'a b\na c\nc b\nd c\n' });
  const [{ vertices, edges }] = solveJobs(catalogueFor, filesOf).scene({ start, moves: [] }, {}).panels[0].figures;
  expect(vertices.map(({ name, label }) => name + label)).toEqual(['a2', 'b0', 'c1', 'd0']);
  const winning = edges.filter(edge => edge.winning).map(({ from, to }) => vertices[from].name + vertices[to].name);
  expect(winning).toEqual(['ab', 'cb']);
});

test('Arc Kayles marks its winning edges, and a loop is taken by clicking its vertex twice', () => {
  const start = inputOf('arc-kayles[g]', 'normal', { g: 'a b\nb c\nc c' });
  const { panels, moves } = solveJobs(catalogueFor, filesOf).scene({ start, moves: [] }, {});
  expect(panels[0].figures[0].edges.map(({ winning }) => winning)).toEqual([false, true, false]);
  expect(click(moves, ['0.2']).map(({ text }) => render(text))).toEqual(['take the loop at c']);
});

test('rows stay on the side where the pins were, and a released link keeps its order', () => {
  const [jobs, start] = [solveJobs(catalogueFor, filesOf), inputOf('kayles(7)')];
  const after = name => jobs.scene({ start, moves: [name] }, {}).position;
  const { moves } = jobs.scene({ start, moves: [] }, {});
  expect(['0.1.6', '0.1.2'].map(pin => after(click(moves, [pin])[0].name))).toEqual(['kayles(5,1)', 'kayles(1,5)']);
  expect(after('1:1.5')).toBe('kayles(1,5)');
  expect(() => after('1:3.3m')).toThrow('a legal move');
});

test('a position that comes up again is known', () => {
  const [jobs, start] = [solveJobs(catalogueFor, filesOf), inputOf('graph[g](a)', 'normal', { g: 'a b\nb a' })];
  expect([[], ['1:1'], ['1:1', '1:0']].map(moves => jobs.scene({ start, moves }, {}).repeats)).toEqual([
    false,
    false,
    true,
  ]);
});

test('a won position with no move says whether the game is over', () => {
  expect(solveJobs(catalogueFor, filesOf).winningMove(inputOf('nim(0)', 'misere'), {})).toEqual({ isOver: true });
  // As a conjecture whose moves the rule cannot list.
  expect(winningMoveOf(nim(5), { winningMoves: () => [] }, {})).toEqual({ isOver: false });
});

test('a misère answer has its genus, its quotient, or both', () => {
  const factsOf = position => solveJobs(catalogueFor, filesOf, misereFacts).misere(inputOf(position, 'misere'), {});
  expect(factsOf('kayles(5)')).toMatchObject({ genus: { symbol: '4^146' }, quotients: [{ order: 12, to: 5 }] });
  // 10^18 is 4 more than a multiple of the period, as 76 is.
  const far = factsOf('kayles(10^18,76,25)');
  expect(far).toMatchObject({ genus: undefined, quotients: [{ order: 40, period: 12 }] });
  expect(far.quotients[0].heaps.map(([, element]) => element)).toEqual(['ab2', 'ab2', 'f']);
  expect(factsOf('graph[examples/cycles.txt](a)')).toEqual({ genus: undefined, quotients: [] });
});

test.each([
  ['7\n9\n12\n', ['nim']],
  ['p edge 3 2\ne 1 2\ne 2 3\n', ['geography', 'node-kayles', 'arc-kayles', 'hackenbush']],
  ['..#\n...\n', ['grid', 'cram']],
])('the file %j is offered to the games that can read it', (text, games) => {
  const uses = fileUses({ name: 'my file.txt', text, approved: false }, {});
  expect(uses.map(position => /^[\w-]+/.exec(position)[0])).toEqual(games);
});
