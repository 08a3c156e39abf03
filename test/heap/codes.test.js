import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { formatCode, parseCode } from '../../src/heap/code.js';
import {
  dawson,
  dawsonKayles,
  grundy,
  heapGame,
  InputError,
  kayles,
  lasker,
  officers,
  table,
} from '../../src/index.js';
import { naiveMex } from '../support/naive.js';
import { naiveMoves, naiveValues } from './naive.js';
import { expectSame, fixture } from './support.js';

// Each arbitrary gives a piece of a code together with its meaning.
const SIZES = {
  '': () => true,
  '!': parts => new Set(parts).size === parts.length,
  '?': parts => parts.length < 2 || new Set(parts).size > 1,
  '=': parts => new Set(parts).size <= 1,
};
const marks = fc.constantFrom('', '', '', '!', '?', '=');
const numeral = (least, step) =>
  fc.tuple(fc.nat(least === 0 ? 70 : 17), fc.boolean()).map(([n, lower]) => {
    const bits = n * step;
    const letter = lower ? bits.toString(32) : bits.toString(32).toUpperCase();
    return { text: bits < 32 ? letter : `&${bits};`, allows: parts => parts.length < 8 && (bits >> parts.length) & 1 };
  });
const braces = least =>
  fc
    .array(fc.tuple(fc.integer({ min: least, max: 5 }), fc.constantFrom('', '', '+'), marks), { maxLength: 3 })
    .map(list => ({
      text: `{${list.map(clause => clause.join('')).join(',')}}`,
      allows: parts =>
        list.some(([n, open, mark]) => (open ? parts.length >= n : parts.length === n) && SIZES[mark](parts)),
    }));
const star = least => fc.constant({ text: '*', allows: parts => parts.length >= least });
const digits = least =>
  fc
    .tuple(
      fc.oneof(
        { arbitrary: numeral(least, 2 ** least), weight: 5 },
        { arbitrary: braces(least), weight: 3 },
        star(least),
      ),
      marks,
    )
    .map(([{ text, allows }, mark]) => ({ text: text + mark, allows: parts => allows(parts) && SIZES[mark](parts) }));
const none = { text: '0', allows: () => false };
const codes = fc
  .tuple(
    fc.oneof(fc.constant(none), digits(2)),
    fc.array(digits(0), { minLength: 1, maxLength: 3 }),
    fc.array(digits(0), { maxLength: 2 }),
  )
  .map(([first, rest, cycle]) => {
    const spell = list => list.map(({ text }) => text).join('');
    const digitOf = taken => [first, ...rest][taken] ?? cycle[(taken - 1 - rest.length) % cycle.length] ?? none;
    return {
      text: `${first.text}.${spell(rest)}${cycle.length > 0 ? `[${spell(cycle)}]` : ''}`,
      allows: (taken, parts) => Boolean(digitOf(taken).allows(parts)),
    };
  });

const listed = options => [...options].map(({ parts }) => parts.filter(part => part > 0n).join('+')).sort();

test('any code has the values, the moves and the moves to each value of its definition', () => {
  fc.assert(
    fc.property(codes, fc.integer({ min: 1, max: 14 }), ({ text, allows }, heap) => {
      const { rules } = heapGame(text);
      const values = naiveValues(allows, 14);
      expect(table(heapGame(text), 14).values, text).toEqual(values);
      const moves = naiveMoves(allows, heap);
      const spelled = list => list.map(parts => parts.join('+')).sort();
      expect(listed(rules.options(BigInt(heap), new Budget())), text).toEqual(spelled(moves));
      for (let target = 0; target < 8; target++) {
        const reaching = moves.filter(parts => parts.reduce((xor, part) => xor ^ values[part], 0) === target);
        expect(listed(rules.optionsWithValue(BigInt(heap), BigInt(target), new Budget())), text).toEqual(
          spelled(reaching),
        );
      }
    }),
    { numRuns: 250 },
  );
});

test('the standard spelling reads back as the same game', () => {
  fc.assert(
    fc.property(codes, ({ text, allows }) => {
      const standard = formatCode(parseCode(text));
      expect(parseCode(standard)).toEqual(parseCode(text));
      expect(table(heapGame(standard), 9).values).toEqual(naiveValues(allows, 9));
    }),
  );
});

test.each([
  ['.137', '0.137'],
  ['0.{2,3}', '0.C'],
  ['0.3f00', '0.3F'],
  ['0.&7;&7;', '0.77'],
  ['0.333[33]', '0.[3]'],
  ['4?.0', '4!.0'],
])('%s is %s', (text, standard) => expect(heapGame(text).rules.id).toBe(standard));

test.each([
  ['4', 2],
  ['', 1],
  ['.', 2],
  ['0.1W', 4],
  ['3.1', 1],
  ['0.{2', 5],
  ['0.{2,}', 6],
  ['0.{999}', 4],
  ['0.[]', 4],
  ['0.[3', 5],
  ['0.[3]3', 6],
  ['0.&12', 3],
  ['0.7!!', 5],
  ['0.1.2', 4],
])('%j is refused at character %i', (text, place) => {
  expect(() => heapGame(text)).toThrow(InputError);
  expect(() => heapGame(text)).toThrow(`character ${place}:`);
});

test.each(Object.entries(fixture('heap-values').values))('%s has its published values', (code, values) => {
  expect(table(heapGame(code), values.length - 1)).toEqual({ certainty: 'proved', values });
});

test('the named games have their codes', () => {
  const ids = [kayles, dawson, dawsonKayles, officers, grundy, lasker].map(game => game.rules.id);
  expect(ids).toEqual(['0.77', '0.137', '0.07', '0.6', '4!.0', '4.[3]']);
});

/** A hexadecimal game, by three nested loops. */
function naiveHexadecimal(code, to) {
  const values = [];
  for (let heap = 0; heap <= to; heap++) {
    const options = new Set();
    for (const [taken, digit] of [...code.replace('.', '')].map(letter => Number.parseInt(letter, 16)).entries()) {
      const rest = heap - taken;
      if (digit & 1 && rest === 0) options.add(0);
      if (digit & 2 && rest > 0) options.add(values[rest]);
      for (let a = 1; 2 * a <= rest; a++) {
        if (digit & 4) options.add(values[a] ^ values[rest - a]);
        for (let b = a; digit & 8 && a + 2 * b <= rest; b++) options.add(values[a] ^ values[b] ^ values[rest - a - b]);
      }
    }
    values.push(naiveMex(options));
  }
  return values;
}

test.each(['0.3F', '0.F7', '0.9B', '8.1', '0.1C8', '0.FFF'])('%s is right as its sets of values grow', code => {
  expectSame(table(heapGame(code), 560).values, naiveHexadecimal(code, 560), code);
});

test('splits into any number of parts are never listed', () => {
  const { values } = table(heapGame('*.0'), 600);
  expect(values).toEqual(values.map((_, heap) => Math.max(heap - 1, 0)));
});
