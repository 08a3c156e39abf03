import { filesOf } from '../../src/input/input-file.js';
import { memoryHost, readingOf } from '../../src/input/reading.js';
import { loadRuleText } from '../../src/node/rule-loader.js';
import { readGame, readPosition } from '../../src/notation/position.js';
import { fullCatalogue } from '../../src/rules/entries.js';
import { naiveMex } from '../support/naive.js';

/** Reads the notation where every rule file, and `--rule`, has this text. */
export function withRule(text, files = {}) {
  const given = () => filesOf(readingOf(memoryHost(files)));
  const games = fullCatalogue(name => loadRuleText(name ?? '--rule', text));
  return { position: words => readPosition(words, given(), games), game: words => readGame(words, given(), games) };
}

/** What the call throws. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}

/** A heap rule's moves, each spelt out as the list of heaps that it leaves. */
export function naiveMoves(rule, heap) {
  const moves = [];
  for (const option of rule(heap)) {
    if (option.from !== undefined) for (let left = option.from; left <= option.to; left++) moves.push([left]);
    else
      moves.push(
        [option].flat().flatMap(part => (part.times === undefined ? part : Array(part.times).fill(part.heap))),
      );
  }
  return moves;
}

export function naiveTable(rule, to) {
  const values = [];
  for (let heap = 0; heap <= to; heap++) {
    values.push(naiveMex(naiveMoves(rule, heap).map(left => left.reduce((sum, part) => sum ^ values[part], 0))));
  }
  return values;
}

/** By recursion, for a rule that reaches few heaps. */
export function naiveSparse(rule, start) {
  const memo = new Map();
  const grundy = heap => {
    if (!memo.has(heap)) {
      memo.set(heap, naiveMex(naiveMoves(rule, heap).map(left => left.reduce((sum, part) => sum ^ grundy(part), 0))));
    }
    return memo.get(heap);
  };
  return grundy(start);
}
