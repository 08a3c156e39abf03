// Flags, JSON fields and exit codes stay supported once released. Each fixture was recorded from the release that it
// names: add to them, and never take from them. test/exports.test.js does the same for the library.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answerOf, flagsOf } from './support/released.js';

describe.each(['9a75ff8'])('release %s', release => {
  const { flags, answers } = JSON.parse(readFileSync(new URL(`fixtures/released-${release}.json`, import.meta.url)));

  test.each(Object.entries(flags))('nimber %s keeps its flags', (command, released) => {
    expect(flagsOf(command)).toEqual(expect.arrayContaining(released));
  });

  test.each(answers.map(answer => [answer.words.join(' '), answer]))(
    'nimber %s',
    (_, { words, input, ...released }) => {
      expect(answerOf(words, input)).toMatchObject(released);
    },
  );
});
