import { expect, test } from 'vitest';
import { Budget, MIB } from '../../src/core/budget.js';
import { ABSENT, Interner } from '../../src/core/interner.js';
import { IntList, MemoryAccount } from '../../src/core/memory.js';
import { phrase } from '../../src/core/phrase.js';
import { seeded } from '../support/naive.js';
import { thrownBy } from './support.js';

const HEADER = 2;
const newAccount = () => new MemoryAccount(phrase`the search`);
const keyOf = items => Int32Array.of(items.length, ...items);

test('the interner agrees with a Map, and leaves the headers to its caller', () => {
  const [below, budget] = [seeded(1), new Budget()];
  const [interner, naive] = [new Interner(HEADER, newAccount()), new Map()];
  for (let i = 0; i < 20_000; i++) {
    const key = keyOf(Array.from({ length: below(6) }, () => below(9) - 4));
    const known = naive.get(key.join());
    expect(interner.find(key, key.length)).toBe(known?.record ?? ABSENT);
    const record = interner.intern(key, key.length, true, budget);
    const stored = interner.records.subarray(record, record + HEADER + key.length);
    expect(stored.join()).toBe([known?.mark ?? 0, 0, ...key].join());
    stored[0] = i;
    naive.set(key.join(), { record, mark: i });
  }
  expect(interner.size).toBe(naive.size);
});

test('an interner that met the memory limit goes on under a larger one', () => {
  const interner = new Interner(HEADER, newAccount());
  const add = (item, budget) => interner.intern(keyOf([item]), 2, true, budget);
  const [small, large, records] = [new Budget({ memory: 1 }), new Budget(), []];
  const error = thrownBy(() => {
    for (;;) records.push(add(records.length, small));
  });
  expect([error.code, interner.size]).toEqual(['memory', records.length]);
  records.push(add(records.length, large));
  expect(records.map((_, item) => add(item, large))).toEqual(records);
});

test('lists that share an account share the limit, and a refusal costs nothing', () => {
  const [account, budget] = [newAccount(), new Budget({ memory: 1 })];
  const [first, second] = [new IntList(account, budget), new IntList(account, budget)];
  while (first.length < MIB / 4) first.push(first.length);
  const { bytes } = account;
  const error = thrownBy(() => {
    while (second.length < 1000) second.push(0);
  });
  expect(error.message).toBe('the search needs 2 MiB, over the limit of 1 MiB');
  expect([account.bytes, first.items[70_000]]).toEqual([bytes + 1024, 70_000]);
});
