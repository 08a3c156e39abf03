import { expect, test } from 'vitest';
import { errorOf, failureOf } from '../../src/core/errors.js';
import { InputError, LimitError, nim, officers, parse, period, solve } from '../../src/index.js';

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}

test.each([
  ['nim(3,4.5)', {}, 'not-integer', { column: 7 }],
  ['nim(1) + kalyes(3)', {}, 'unknown-name', { column: 10 }],
  ['nim(3', {}, 'syntax', { column: 6 }],
  ['nim(@f)', { f: '1 2\n3 4.5\n' }, 'not-integer', { file: 'f', line: 2 }],
  ['nim(@g)', {}, 'no-access', { file: 'g' }],
])('the fault in %s has a reason and a place', (text, files, reason, place) => {
  expect(thrownBy(() => solve(parse(text, { files })))).toMatchObject({ code: 'bad-input', reason, place });
});

test('a fault in an argument has an empty place', () => {
  const { reason, place } = thrownBy(() => nim(-1));
  expect([reason, place]).toEqual(['not-integer', {}]);
});

test('a program can still make both errors from a string', () => {
  const cause = new Error('why');
  expect(new InputError('bad', { cause })).toMatchObject({ message: 'bad', code: 'bad-input', reason: 'other', cause });
  expect(new LimitError('timeout', 'late')).toMatchObject({ message: 'late', code: 'timeout' });
});

test.each([() => parse('kalyes(3)'), () => period(officers, { max: 100 })])('an error crosses threads whole', work => {
  const error = thrownBy(work);
  const copy = errorOf(structuredClone(failureOf(error)));
  expect(copy).toBeInstanceOf(error.constructor);
  expect({ ...copy, message: copy.message }).toEqual({ ...error, message: error.message });
});

test('a solution survives structuredClone, with the result of each move', () => {
  const solution = solve(nim(3, 4, 5));
  const moves = [{ text: 'take 2 from heap 1 (3 → 1)', result: { notation: 'nim(1,4,5)' } }];
  expect(structuredClone(solution)).toEqual({ outcome: 'N', value: 2n, certainty: 'proved', moves });
  expect(solve(solution.moves[0].result).outcome).toBe('P');
  expect(JSON.stringify(solution.moves)).toBe('[{"text":"take 2 from heap 1 (3 → 1)","result":"nim(1,4,5)"}]');
});
