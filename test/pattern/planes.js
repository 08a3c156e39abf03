// Games on two coordinates, and their patterns.

import { findPatterns } from '../../src/questions/patterns.js';
import { naiveGrundy } from '../support/naive.js';
import { upTo } from './support.js';

export const steps =
  (...moves) =>
  ([a, b]) =>
    moves.map(([x, y]) => [a - x, b - y]).filter(([x, y]) => x >= 0 && y >= 0);
export const rook = ([a, b]) => [...upTo(0, a - 1).map(x => [x, b]), ...upTo(0, b - 1).map(y => [a, y])];
export const queen = ([a, b]) => [...rook([a, b]), ...upTo(1, Math.min(a, b)).map(k => [a - k, b - k])];
export const emptyAndDivide = pair => pair.flatMap(heap => upTo(1, heap - 1).map(part => [part, heap - part]));

export function planePatterns(moves, to = 32) {
  const grundy = naiveGrundy(moves, String);
  const plane = { name: 'plane', origin: 0, values: () => (a, b) => grundy([a, b]) };
  return findPatterns({ plane, position() {} }, { to });
}
