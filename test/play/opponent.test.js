import { describe, expect, test } from 'vitest';
import {
  applyMove,
  bestMove,
  graph,
  InputError,
  legalMoves,
  locateMove,
  nim,
  opponent,
  parse,
  solve,
  stubbornMove,
  sum,
} from '../../src/index.js';

const HUGE = 10n ** 18n;

describe('moves', () => {
  test('are listed lazily', () => {
    const [first, second] = legalMoves(nim(HUGE));
    expect([first, second].map(({ result }) => String(result))).toEqual([`nim(${HUGE - 1n})`, `nim(${HUGE - 2n})`]);
  });

  test('are located through the whole position', () => {
    expect(locateMove(bestMove(sum(nim(1, 2), nim(0, 7))))).toEqual({ component: 4, coordinates: [3n] });
  });

  test.each([
    ['nim(10^18)', [5], 'nim(5)'],
    ['kayles(10^18)', [HUGE / 2n - 1n, HUGE / 2n - 1n], 'kayles(499999999999999999,499999999999999999)'],
    ['wythoff(10^18,10^18+3)', [0, 3], 'wythoff(0,3)'],
    ['staircase(0,10^18)', [2, HUGE - 1n], 'staircase(999999999999999999,1)'],
    ['silver-dollar(1,10^18)', [HUGE, 2], 'silver-dollar(1,2)'],
  ])('in %s are checked without listing them', (text, coordinates, result) => {
    expect(String(applyMove(parse(text), { component: 1, coordinates }))).toBe(result);
    expect(() => applyMove(parse(text), { component: 1, coordinates: [HUGE + 1n, HUGE] })).toThrow(InputError);
  });

  test('on a graph name their vertices, even where those are numbers', () => {
    const start = graph([
      [5, 2],
      [5, 1],
      [1, 0],
    ])(5);
    expect(locateMove(bestMove(start))).toEqual({ component: 1, coordinates: ['2'] });
    for (const name of [1, 1n, '1']) {
      expect(String(applyMove(start, { component: 1, coordinates: [name] }))).toBe('graph[…](1)');
    }
    for (const name of [0, 3, null]) {
      expect(() => applyMove(start, { component: 1, coordinates: [name] })).toThrow(InputError);
    }
  });

  test('apply to an equal position', () => {
    expect(String(applyMove(nim(3, 4, 5), bestMove(nim(3, 4, 5))))).toBe('nim(1,4,5)');
  });

  test.each([
    () => applyMove(nim(3), bestMove(nim(4))),
    () => applyMove(graph([[1, 3]])(1), bestMove(graph([[1, 2]])(1))),
    () => applyMove(nim(3), { component: 1, coordinates: [3] }),
    () => applyMove(nim(3), { component: 2, coordinates: [1] }),
    () => applyMove(nim(3), { component: 1, coordinates: [-1] }),
    () => applyMove(nim(3), { component: 1, coordinates: [] }),
    () => applyMove(nim(3), 'take 1'),
    () => applyMove(nim(3), undefined),
    () => applyMove(parse('subtract[2,3](5)'), { component: 1, coordinates: [3] }, { antiSG: true }),
    () => locateMove(undefined),
    () => legalMoves('nim(3)'),
    () => opponent({ skill: 2 }),
    () => opponent({ skill: '1' }),
    () => opponent({ seed: 0.5 }),
  ])('that are not legal give an InputError: %s', action => {
    expect(action).toThrow(InputError);
  });
});

describe('in a lost position', () => {
  test('the stubborn move gives up the least', () => {
    expect(String(stubbornMove(nim(9, 9)).result)).toBe('nim(8,9)');
    expect(String(bestMove(nim(HUGE, HUGE)).result)).toBe(`nim(${HUGE - 1n},${HUGE})`);
    // A pin from the end leaves more replies than any other move.
    expect(stubbornMove(parse('kayles(7,7)')).text).toMatch(/^take 1 /);
  });

  test.each(['kayles(10^18,10^18)', 'wythoff(165580140,267914295)', 'staircase(0,10^18)'])('%s has a move', text => {
    expect(solve(parse(text)).outcome).toBe('P');
    expect(solve(bestMove(parse(text)).result, { outcomeOnly: true }).outcome).toBe('N');
  });

  test('the choice is cut short where each move is costly to look at', () => {
    let calls = 0;
    const position = nim(500, 500);
    const [{ game }] = position.terms;
    const options = (heap, budget) => {
      calls++;
      budget.tick(8_000_000);
      return game.options(heap, budget);
    };
    position.terms[0].game = { ...game, options };
    expect(stubbornMove(position).text).toBe('take 1 from heap 1 (500 → 499)');
    expect(calls).toBeLessThan(5);
  });

  test('there is no move once the game is over', () => {
    const players = [bestMove, stubbornMove, opponent(), opponent({ skill: 0 })];
    expect(players.map(player => player(nim(0, 0)))).toEqual([undefined, undefined, undefined, undefined]);
  });
});

describe('skill', () => {
  const position = nim(30, 40, 50);
  const movesOf = options => {
    const player = opponent(options);
    return Array.from({ length: 400 }, () => player(position));
  };
  const texts = options => movesOf(options).map(move => move.text);

  test('a seed repeats its moves, and another seed does not', () => {
    expect(texts({ skill: 0.5, seed: 7 })).toEqual(texts({ skill: 0.5, seed: 7n }));
    expect(texts({ skill: 0.5, seed: 7 })).not.toEqual(texts({ skill: 0.5, seed: 8 }));
  });

  test.each([0, 0.25, 0.75, 1])('%s is the share of best moves', skill => {
    const wins = movesOf({ skill, seed: 1 }).filter(move => solve(move.result).outcome === 'P');
    expect(Math.abs(wins.length / 400 - skill)).toBeLessThanOrEqual(skill === 1 ? 0 : 0.08);
  });

  test('a random move needs no list of all of them', () => {
    expect(opponent({ skill: 0, seed: 1 })(parse('kayles(10^18)')).text).toMatch(/^take [12] /);
  });
});
