import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { Budget } from '../../src/core/budget.js';

export const fixture = name => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

export const valuesOf = (game, to, limits) => game.rules.source.slice(0, to, new Budget(limits));

/** Names the first heap that differs, where a comparison of whole tables would print them. */
export function expectSame(actual, expected, what) {
  expect(actual.length, what).toBe(expected.length);
  const heap = expected.findIndex((value, i) => value !== actual[i]);
  expect(heap < 0 ? 'none' : `heap ${heap}: ${actual[heap]}, not ${expected[heap]}`, what).toBe('none');
}

export const octalCodes = (maxLength = 4) =>
  fc
    .tuple(fc.constantFrom('0', '0', '0', '4'), fc.array(fc.nat(7), { minLength: 1, maxLength, size: 'max' }))
    .map(([first, digits]) => `${first}.${digits.join('')}`);
