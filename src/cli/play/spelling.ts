// How the coordinates of a move are typed, for each kind of picture. `read` and `write` are inverses.

import { formatCoins, oddCover } from '../../coins/runs.js';
import { InputError, quote, unexpected } from '../../core/errors.js';
import type { Picture } from '../../core/picture.js';
import { argumentOf } from '../../input/arguments.js';
import { parseInteger } from '../../input/integer.js';

/** Stands before the heaps that a move leaves. */
export const LEAVES = '->';
/** May stand before the number taken from a heap. */
export const TAKES = 'take';
export const PLACE = 'your move';
const LONGEST_RUN = 100_000;
const LONGEST_SPELLED = 3n;

export interface Spelling {
  /** What to type, for a person. */
  readonly form: string;
  /** The coordinates that the words may mean, the likeliest first. */
  read(words: readonly string[]): bigint[][];
  write(coordinates: readonly bigint[]): string;
}

const integers = (words: readonly string[]): bigint[] => words.map(word => parseInteger(word, PLACE));

function eitherOrder(numbers: readonly bigint[]): bigint[][] {
  const ascending = [...numbers].sort((a, b) => Number(a - b));
  return [[...numbers], ascending, [...ascending].reverse()];
}

function numbers(form: string, readings = (typed: bigint[]): bigint[][] => [typed]): Spelling {
  return {
    form,
    read: words => readings(integers(words[0] === LEAVES ? words.slice(1) : words)),
    write: coordinates => coordinates.join(' '),
  };
}

/** One coin, or a run of them such as `3..9`. */
function coinsOf(word: string): bigint[] {
  const [first, last = first, ...more] = integers(word.split('..'));
  if (more.length > 0 || last < first || last - first >= LONGEST_RUN) {
    throw unexpected('todo', PLACE, `a coin, or a run of up to ${LONGEST_RUN} such as 3..9`, quote(word));
  }
  return Array.from({ length: Number(last - first) + 1 }, (_, i) => first + BigInt(i));
}

function heap(size: bigint): Spelling {
  return {
    form: `how many to take, or ${LEAVES} and the heaps to leave`,
    read(words) {
      if (words[0] === LEAVES) {
        const left = integers(words.slice(1)).filter(part => part > 0n);
        return left.length === 0 ? [[0n]] : eitherOrder(left);
      }
      const [taken, ...more] = integers(words[0] === TAKES && words.length > 1 ? words.slice(1) : words);
      if (more.length > 0) throw new InputError(`to leave several heaps, put ${LEAVES} before their sizes`);
      if (taken === 0n) throw new InputError('you cannot pass: take at least 1');
      if (taken > size) throw new InputError(`you cannot take ${taken} from a heap of ${size}`);
      return [[size - taken]];
    },
    write: left => (left.length === 1 && left[0] < size ? String(size - left[0]) : `${LEAVES} ${left.join(' ')}`),
  };
}

function vertices({ edges, ground, counters }: Extract<Picture, { kind: 'graph' }>): Spelling {
  const quoted = (name: string): string => (/^[\p{L}\p{N}_.-]+$/u.test(name) ? name : JSON.stringify(name));
  const read = (word: string): bigint => BigInt(argumentOf(word, PLACE).vertex(edges.vertices));
  const write = (vertex: bigint): string => quoted(edges.vertices.nameOf(Number(vertex)));
  if (counters) {
    return {
      form: 'a vertex, and how many counters to move from it',
      read: ([vertex, ...amount]) => [[read(vertex), ...integers(amount)]],
      write: ([vertex, amount]) => `${write(vertex)} ${amount}`,
    };
  }
  return {
    form: ground ? 'the two ends of the edge to cut' : 'the vertex that you choose',
    read: words => [words.map(read), words.map(read).reverse()],
    write: coordinates => coordinates.map(write).join(' '),
  };
}

export function spellingOf(picture: Picture): Spelling {
  switch (picture.kind) {
    case 'heap':
    case 'row':
      return heap(picture.size);
    case 'heaps':
      return numbers('the size to leave in each heap');
    case 'stairs':
      return numbers('the step, and how many to move down from it');
    case 'coins':
      return numbers('the square of a coin, and the square to slide it to');
    case 'heads':
      return {
        form: 'the coins to turn',
        read: words => eitherOrder(words.flatMap(coinsOf)),
        write: coins => formatCoins(oddCover(coins.map(coin => [coin, coin])), LONGEST_SPELLED).join(' '),
      };
    case 'board':
      return picture.style === 'cram'
        ? numbers('the row and column of both cells', cells => [cells, [...cells.slice(2), ...cells.slice(0, 2)]])
        : numbers(`the row and column of ${picture.style === 'coins' ? 'each coin to turn' : 'a cell'}`);
    case 'graph':
      return vertices(picture);
  }
}
