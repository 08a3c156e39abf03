import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCoinCode, parseCoinCode } from '../../src/coins/code.js';
import { valuesOf } from '../../src/coins/formulas.js';
import { CoinTable } from '../../src/coins/table.js';
import { Budget } from '../../src/core/budget.js';
import { render } from '../../src/core/phrase.js';
import { componentsOf } from '../../src/core/position.js';
import { coinTurning, explain, InputError, nim, parse, solve, sum } from '../../src/index.js';
import { pictureLines } from '../../src/render/draw.js';
import { naiveGrundy, naiveMex } from '../support/naive.js';
import { naiveAllows, naiveTurns, subsetsOf, toggled } from './naive-coins.js';
import {
  expectSameGame,
  expectWinningMoves,
  familyOf,
  grundyValue,
  limitError,
  numbersIn,
  published,
  range,
} from './support.js';

const drawPicture = picture => pictureLines(picture).map(render);

const budget = new Budget();
const codeOf = text => parseCoinCode(text, expect.unreachable);
const tableOf = (game, last) => range(0, last).map(n => Number(game.rules.evaluate(BigInt(n), budget).value));

const alternative = fc
  .tuple(
    fc.constantFrom('1', '2', '3', '4', '1-2', '1-3', '2-4', '3-5', '1+', '2+', '3+', '4+'),
    fc.subarray(['C', 'E', 'S', 'F'], { maxLength: 2 }),
    fc.constantFrom('', '', 'C(4)', 'C(6)'),
  )
  .map(([count, letters, span]) => count + letters.join('') + span);
const anyCode = fc.array(alternative, { minLength: 1, maxLength: 3 }).map(String);

/** The whole row is the state: nothing here assumes that heads add up. */
function naive(code) {
  const moves = heads => heads.flatMap(head => naiveTurns(code, head).map(turned => toggled(heads, turned)));
  const name = `turning[${formatCoinCode(codeOf(code))}]`;
  return { moves, grundy: naiveGrundy(moves, String), write: heads => `${name}(${heads})` };
}

test.each(published.coinTurning)('the published values of $name', ({ code, values }) => {
  expect(tableOf(familyOf(`turning[${code}]`).heaps, 20)).toEqual(values);
});

test.each(['2', '1-2', '1-3', '1+C', '3E', '1+', '4FS', '1+S'])('%s agrees with brute force on whole rows', code => {
  const game = naive(code);
  const heads = fc.subarray(range(1, 8), { maxLength: 4 });
  fc.assert(
    fc.property(heads, state => expectSameGame(state, { ...game, heaps: [1, 2, 3, 5, 6, 7, 12, 15] })),
    { numRuns: 12 },
  );
});

test('any code agrees with brute force on whole rows', () => {
  fc.assert(
    fc.property(anyCode, fc.subarray(range(1, 8), { maxLength: 3 }), (code, state) => {
      expectSameGame(state, { ...naive(code), heaps: [1, 2, 3, 7] });
    }),
  );
});

test('the table of any code agrees with the definition', () => {
  fc.assert(
    fc.property(anyCode, code => {
      const values = [0];
      const xor = coins => coins.slice(0, -1).reduce((total, coin) => total ^ values[coin], 0);
      for (const coin of range(1, 11)) values.push(naiveMex(naiveTurns(code, coin).map(xor)));
      expect(tableOf(coinTurning(code), 11)).toEqual(values);
    }),
    { numRuns: 60 },
  );
});

test('a code reads back from its standard form', () => {
  fc.assert(fc.property(anyCode, code => void expect(codeOf(formatCoinCode(codeOf(code)))).toEqual(codeOf(code))));
  expect(formatCoinCode(codeOf('3, 1,2'))).toBe('1-3');
  expect(formatCoinCode(codeOf('Mock Turtles'))).toBe('1-3');
  expect(formatCoinCode(codeOf('4sf'))).toBe('4FS');
});

test('the coins that a player names are a move only if the code allows them', () => {
  fc.assert(
    fc.property(anyCode, code => {
      const [{ game, state }] = componentsOf(coinTurning(code)(3, 6));
      const isMove = coins => game.optionAt(state, coins.map(BigInt).reverse(), budget) !== undefined;
      const sets = subsetsOf(range(0, 6));
      const legal = sets.filter(set => [3, 6].includes(set.at(-1)) && set[0] > 0 && naiveAllows(code, set));
      expect(sets.filter(isMove)).toEqual(legal);
      expect(isMove([6, 6])).toBe(false);
    }),
  );
});

test.each([
  ['2', 100],
  ['1-2', 100],
  ['1-3', 70],
  ['1+C', 130],
  ['3E', 260],
  ['1+', 10],
  ['2+', 10],
  ['4+', 10],
])('the formula for %s gives the values and moves of its table', (code, last) => {
  const [formula, table] = [valuesOf(codeOf(code)), new CoinTable(codeOf(code))];
  const moves = (values, coin, change) => [...values.movesChanging(coin, change, budget)].map(String).sort();
  expect(formula).not.toBeInstanceOf(CoinTable);
  for (const coin of range(1, last).map(BigInt)) {
    const value = table.value(coin, budget);
    expect(formula.value(coin, budget)).toBe(value);
    const changes = [...range(1, 15).map(BigInt), value + 1n, 2n * value + 1n, value ^ 3n].filter(Boolean);
    expect(changes.map(change => moves(formula, coin, change))).toEqual(
      changes.map(change => moves(table, coin, change)),
    );
  }
});

test.each([
  ['turning-turtles', '1-2'],
  ['mock-turtles', '1-3'],
  ['turnips', '3E'],
  ['turning[1-3C(5)]', '1-3C(5)'],
  ['turning[1-5C]', '1-5C'],
])('%s has legal winning moves at any size', (name, code) => {
  const heads = fc.uniqueArray(fc.bigInt(10n, 10n ** 30n), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(heads, state => {
      const position = parse(`${name}(${state})`);
      fc.pre(grundyValue(position) > 0n);
      for (const { result } of expectWinningMoves(position, 3)) {
        const after = numbersIn(result);
        const turned = [...state, ...after].filter(coin => state.includes(coin) !== after.includes(coin));
        turned.sort((a, b) => (a < b ? -1 : 1));
        expect(state).toContain(turned.at(-1));
        if (code === '3E') expect(turned).toEqual([turned[0], (turned[0] + turned[2]) / 2n, turned[2]]);
        else
          expect(
            naiveAllows(
              code,
              turned.map(coin => Number(coin - turned[0])),
            ),
          ).toBe(true);
      }
    }),
    { numRuns: 30 },
  );
});

test('Turnips reaches every lower value from a coin with many digits', () => {
  const position = parse('turnips(2*3^60+1)');
  expect(grundyValue(position)).toBe(121n);
  for (const heap of range(0, 120)) expectWinningMoves(sum(position, nim(heap)));
});

test('turning at least k coins has a formula', () => {
  expect(grundyValue(parse('turning[3+](1..3,100)'))).toBe(2n ** 97n + 1n);
  expect(expectWinningMoves(parse('turning[3+](100)'))[0].text).toBe('turn coins 1, 2, 100');
  expect(expectWinningMoves(parse('turning[5000+](5001)'))[0].text).toBe('turn coins 1..4999, 5001');
});

test.each(['2', '1-2', '1-3', '1+C', '1+', '3+'])('under %s a run of heads is valued whole', code => {
  const values = valuesOf(codeOf(code));
  for (const first of range(1, 12).map(BigInt)) {
    for (let last = first, xor = 0n; last < 24n; last++) {
      xor ^= values.value(last, budget);
      expect(values.runValue([first, last])).toBe(xor);
    }
  }
});

test.each(['ruler(2^60,2^59)', 'mock-turtles(2..10^18)', 'tartan[1+C,1+C](1..2^60,1..2^59)'])(
  '%s and the position after its winning move have a picture',
  text => {
    for (const position of [parse(text), solve(parse(text)).moves[0].result]) {
      const [{ game, state }] = componentsOf(position);
      expect(drawPicture(game.picture(state, budget)).length).toBeGreaterThan(0);
    }
  },
);

test('a move of Ruler may turn more coins than could be listed', () => {
  const [{ text, result }] = expectWinningMoves(parse('ruler(2^60,2^59)'));
  expect(text).toBe(`turn coins 1..${2n ** 60n}`);
  expect(String(result)).toBe(`ruler(1..${2n ** 59n - 1n},${2n ** 59n + 1n}..${2n ** 60n - 1n})`);
  expectWinningMoves(sum(result, parse('ruler(3..10^18)')));
  expect(grundyValue(parse('ruler(5..12) + mock-turtles(2..4)'))).toBe(
    grundyValue(parse('ruler(5,6,7,8,9,10,11,12) + mock-turtles(2,3,4)')),
  );
});

test('a code with a bounded span has a least period, which gives the value of any coin', () => {
  for (const code of ['1', '1-3C(5)', '3C(5)', '1-5C', '2C,3FC(7)', '2-3SC(6)', '3EC(8)', '1F']) {
    const span = 8;
    const shapes = naiveTurns(code, span + 1).map(set => set.map(coin => span + 1 - coin));
    const values = [0];
    for (const coin of range(1, 600)) {
      const moves = coin > span ? shapes.map(shape => shape.map(back => coin - back)) : naiveTurns(code, coin);
      values.push(naiveMex(moves.map(move => move.slice(0, -1).reduce((xor, other) => xor ^ values[other], 0))));
    }
    const repeatsFrom = period =>
      values.findLastIndex((value, n) => n + period <= 600 && value !== values[n + period]) + 1;
    const period = range(1, 200).find(period => repeatsFrom(period) < 200);
    const game = coinTurning(code);
    expect(tableOf(game, 600)).toEqual(values);
    expect(game.rules.period(undefined, budget)).toEqual({
      certainty: 'proved',
      period,
      preperiod: repeatsFrom(period),
      saltus: 0,
    });
    expect(grundyValue(game(300n + BigInt(period) * 10n ** 20n))).toBe(BigInt(values[300]));
  }
  expect(() => coinTurning('ruler').rules.period(undefined, budget)).toThrow(limitError('out-of-reach'));
});

test('a code with no formula ends in a limit', () => {
  expect(() => solve(parse('turning[4FS](10^18)'))).toThrow(limitError('out-of-reach'));
  expect(() => solve(parse('turning[4FS](10^6)'), { timeout: 0.05 })).toThrow(limitError('timeout'));
  expect(() => solve(parse('turning[1-9](100)'), { memory: 1 })).toThrow(limitError('memory'));
  expect(() => solve(parse('turning[1+](10^18)'))).toThrow(limitError('out-of-reach'));
});

test('a table that was cut short goes on correctly', () => {
  const game = coinTurning('moidores');
  expect(() => solve(game(20), { memory: 0.1 })).toThrow(limitError('memory'));
  expect(tableOf(game, 20)).toEqual(published.coinTurning.find(({ code }) => code === '1-9').values);
});

test('the explanation names the theorem and values each head', () => {
  expect(explain(parse('mock-turtles(2,5,9)'))).toMatch(/coin-turning theorem.*odious.*coin 9 is worth 16/s);
});

test.each([
  ['turning(1)', 'expected a code'],
  ['turning[0](1)', 'numbers from 1'],
  ['turning[3-1](1)', 'rises'],
  ['turning[4C(3)](1)', 'a span that can hold 4 coins'],
  ['turning[3X](1)', 'letters C, C(n), E, S and F, found "3X"'],
  ['turning[rular](1)', 'did you mean "ruler"'],
  ['turning[constructor](1)', 'a name such as'],
  ['ruler(0)', 'column 7: expected a coin from 1'],
  ['ruler(3,5,3)', 'found 3 twice'],
  ['ruler(1..5,4..9)', 'runs that overlap'],
  ['ruler(5..2)', 'rises'],
])('%s is refused', (text, message) => {
  expect(() => parse(text)).toThrow(InputError);
  expect(() => parse(text)).toThrow(message);
});

test('heads may come from a file', () => {
  expect(String(parse('ruler(@heads)', { files: { heads: '9 2 5' } }))).toBe('ruler(2,5,9)');
  expect(() => parse('ruler(@heads)', { files: { heads: '9 0 5' } })).toThrow(
    'heads: number 2: expected a coin from 1',
  );
});
