import type { Command } from 'commander';
import { readList, readSum } from '../../input/xor/numbers.js';
import { type Queries, rangesOf, readQueries } from '../../input/xor/queries.js';
import { packIfNarrow } from '../../xor/packed.js';
import { withExamples } from '../flags.js';
import type { Session } from '../session.js';
import { NUMBERS, type Range, rangeOption, readRange, type Source, sourceOf } from './operands.js';
import { addQueryFlags, type QueryFlags, readQueryFile } from './query-file.js';
import { printReplies, printReply } from './replies.js';

const FORMS = ['L R'];

function sumOfRange(source: Source, range: Range): bigint {
  let total = 0n;
  for (const value of readRange(source, range).values) total ^= value;
  return total;
}

function sumEach(source: Source, queries: Queries, session: Session): void {
  const prefixes = readList(...source).slice();
  for (let i = 1; i < prefixes.length; i++) prefixes[i] ^= prefixes[i - 1];
  const { lefts, rights } = rangesOf(queries, prefixes.length);
  const sums = Array.from(lefts, (left, i) => prefixes[rights[i] - 1] ^ (left > 1 ? prefixes[left - 2] : 0n));
  printReplies(session, packIfNarrow(sums));
}

export function registerSum(xor: Command, session: Session): void {
  const command = xor
    .command('sum')
    .description('the XOR of all the numbers')
    .argument(...NUMBERS)
    .addOption(rangeOption())
    .action((words: string[], flags: QueryFlags & { range?: Range }) => {
      const reading = session.reading();
      const source = sourceOf(words, reading);
      const queries = readQueryFile(flags, reading, (...file) => readQueries(...file, FORMS));
      if (queries) sumEach(source, queries, session);
      else printReply(session, flags.range ? sumOfRange(source, flags.range) : readSum(...source));
    });
  addQueryFlags(command, FORMS, ['range']);
  withExamples(command, 'nimber xor sum 3 4 5', 'nimber xor sum numbers.txt --range 2..5');
}
