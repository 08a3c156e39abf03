import { type Phrase, phrase } from '../../core/phrase.js';
import type { HeapGame } from '../../heap/game.js';
import type { Argument, Arguments, Entry } from '../entry.js';
import { heapFamily } from '../entry.js';
import { dawson, dawsonKayles, grundy, heapGame, kayles, officers } from './codes.js';
import { lasker } from './lasker.js';
import { type Amount, allbut, subtract } from './subtraction.js';

const BY_PERIOD = { method: 'A table of values and its period, proved by the Guy–Smith theorem.', limit: 'Any size.' };
const BY_TABLE = {
  method: 'A table of values by the sparse-space method. No period is known.',
  limit: 'Heaps of some 10^7 in 20 seconds; more with --timeout.',
};

function named(game: HeapGame, heaps: string, rule: Phrase, how: Pick<Entry, 'method' | 'limit'>): Entry {
  const { name } = game.rules;
  return {
    name,
    syntax: `${name}(n,…)`,
    rule,
    ...how,
    example: `${name}(${heaps})`,
    read(parameters) {
      parameters.count(0, 0, 'no parameters');
      return heapFamily(game);
    },
  };
}

function amountOf(item: Argument): Amount {
  const ends = item.text.split('..').map(end => item.integer(end.trim()));
  const [from, to = from] = ends;
  if (ends.length > 2 || from === 0n || from > to) item.fail('an amount of 1 or more, or a rising range such as 3..7');
  return { from, to };
}

function amountsOf(parameters: Arguments): Amount[] {
  return parameters.count(1, Infinity, 'amounts in square brackets, such as [1,3,4] or [3..7]').map(amountOf);
}

export const heapEntries: readonly Entry[] = [
  {
    name: 'heap',
    syntax: '0.137(n,…), heap[4!.0](n,…)',
    rule: phrase`Take j counters from a heap and leave i heaps, where bit i of the code's digit j is set.`,
    method: 'A table of values, and its period where one can be proved.',
    limit: 'Any size with a period. Otherwise 10^5 to 10^8 for an octal code, and some 10^4 with three parts.',
    example: '0.137(12)',
    read: parameters =>
      heapFamily(heapGame(parameters.text || parameters.fail('a code in square brackets, such as [0.137]'))),
  },
  named(kayles, '7,4', phrase`Knock down one pin, or two neighbouring pins, of a row.`, BY_PERIOD),
  named(dawson, '10', phrase`Take one counter of a row together with its neighbours.`, BY_PERIOD),
  named(dawsonKayles, '11', phrase`Knock down two neighbouring pins of a row.`, BY_PERIOD),
  named(officers, '9', phrase`Take one counter from a heap, and leave the rest as one heap or two.`, BY_TABLE),
  named(grundy, '13', phrase`Split a heap into two heaps of different sizes.`, BY_TABLE),
  named(lasker, '3,8', phrase`Take any number of counters from a heap, or split it in two.`, {
    method: 'A formula: the value is the heap, except that 4k+3 and 4k+4 swap.',
    limit: 'Any size.',
  }),
  {
    name: 'subtract',
    syntax: 'subtract[1,3,4](n,…), subtract[3..7](n,…)',
    rule: phrase`Take one of the listed amounts from a heap.`,
    method: 'A formula for one range; otherwise a table of values and its proved period.',
    limit: 'Any size for one range, or where the period shows within some 10^8 heaps.',
    example: 'subtract[1,3,4](12)',
    read: parameters => heapFamily(subtract(...amountsOf(parameters))),
  },
  {
    name: 'allbut',
    syntax: 'allbut[2,3](n,…)',
    rule: phrase`Take any amount from a heap, but none of those listed.`,
    method: 'A table of values, and its proved period and saltus.',
    limit: 'Any size, where the period shows within some 10^8 heaps.',
    example: 'allbut[2,3](11)',
    read: parameters => heapFamily(allbut(...amountsOf(parameters))),
  },
];
