// A judge's file of many cases in one of the fixed layouts, read one case at a time.
import { type Phrase, phrase } from '../core/phrase.js';
import type { Arguments } from '../games/entry.js';
import { listedArguments } from './arguments.js';
import { NumberStream } from './number-stream.js';
import { BYTES_PER_LISTED_NUMBER, MOST_COUNT } from './numbers.js';
import type { Reading } from './reading.js';
import type { TextSource } from './text-source.js';

/** Each inner array of a JSON array is a case, and so is each number outside one. */
function* arrayCases(stream: NumberStream): Generator<Arguments> {
  const lists: bigint[][] = [];
  stream.onInnerArray = () => void lists.push([]);
  for (let number = stream.next(); number !== undefined; number = stream.next()) {
    if (stream.inInnerArray) lists[lists.length - 1].push(number);
    else lists.push([number]);
  }
  for (const [i, numbers] of lists.entries())
    yield listedArguments(numbers, { file: stream.source.name }, phrase`case ${i + 1}`);
}

function lineOf(stream: NumberStream, expected: Phrase): bigint[] {
  const numbers = [stream.expect(expected)];
  while (stream.nextLine() === stream.line) numbers.push(stream.expect(expected));
  return numbers;
}

/**
 * The cases of a file. By default, and as `groups`: T, then for each case n and n numbers. As `counted`: T, then a line
 * for each case. As `plain`: a line for each case.
 */
export function* readCases(source: TextSource, reading: Reading): Generator<Arguments> {
  // Naming a layout turns off the check for commas between thousands, which the counts would reveal anyway.
  const stream = new NumberStream(source, { ...reading, layout: reading.layout ?? 'groups' });
  if (stream.isArray) return yield* arrayCases(stream);
  if (reading.layout === 'plain') {
    do yield listedArguments(lineOf(stream, phrase`a case`), stream.place());
    while (stream.nextLine() !== undefined);
    return;
  }
  const cases = stream.expectBetween(0, MOST_COUNT, phrase`the number of cases`);
  for (let number = 1; number <= cases; number++) {
    const name = phrase`case ${number} of ${cases}`;
    if (reading.layout === 'counted') {
      yield listedArguments(lineOf(stream, name), stream.place());
      continue;
    }
    const length = stream.expectBetween(0, MOST_COUNT, phrase`the count that begins ${name}`);
    const [place, expected] = [stream.place(), phrase`the ${length} numbers of ${name}`];
    const numbers: bigint[] = [];
    while (numbers.length < length) {
      reading.budget.require(numbers.push(stream.expect(expected)) * BYTES_PER_LISTED_NUMBER, name);
    }
    yield listedArguments(numbers, place);
  }
  stream.expectEnd(phrase`its ${cases} cases`);
}
