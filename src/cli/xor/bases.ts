// The commands whose result is a basis.
import { type Command, Option } from 'commander';
import { readBasis, readList, readWeights } from '../../input/xor/numbers.js';
import type { XorBasis } from '../../xor/basis.js';
import { scaled } from '../../xor/counts.js';
import type { Subset } from '../../xor/growing-basis.js';
import { heaviestOf } from '../../xor/heaviest.js';
import { withExamples } from '../flags.js';
import type { Session } from '../session.js';
import { basisOf, modOption, NUMBERS, type Range, rangeOption, type Source, sourceOf } from './operands.js';
import { counted, positionsText, printReply, subsetText } from './replies.js';

interface Flags {
  readonly reduced?: boolean;
  readonly weights?: string;
  readonly mod?: bigint;
  readonly range?: Range;
}

/** A longer count of subsets is left as a power, which `xor ways` writes out. */
const MOST_BITS = { json: 2 ** 17, text: 256 };

/** The rank and what follows from it, for JSON and for a person. */
function summary(rank: number, count: number, mod: bigint | undefined, json = false): [fields: object, line: string] {
  const nullity = count - rank;
  const power = (exponent: number): bigint | null =>
    mod !== undefined || exponent <= MOST_BITS[json ? 'json' : 'text'] ? scaled(1n, exponent, 0n, mod) : null;
  const [size, ways] = [power(rank), power(nullity)];
  const equals = (value: bigint | null): string => (value === null ? '' : ` ${mod ? '≡' : '='} ${value}`);
  const counts = `values: 2^${rank}${equals(size)}; subsets for each: 2^${nullity}${equals(ways)}`;
  return [
    { rank, count, size, ways },
    `rank ${rank} of ${counted(count, 'number')}; ${counts}${mod ? ` (mod ${mod})` : ''}`,
  ];
}

const whereLines = (members: Subset): string[] => (members.positions.length === 0 ? [] : [positionsText(members)]);

/** The subset of the basis's list that gives each row, all of which are in its span. */
function subsetsFor(rows: readonly bigint[], basis: XorBasis, session: Session): Subset[] {
  const budget = session.budget();
  return rows.map(row => {
    budget.check();
    return basis.find(row) as Subset;
  });
}

function printBasis(basis: XorBasis, { reduced, mod }: Flags, session: Session): void {
  const [fields, line] = summary(basis.rank, basis.count, mod, session.flags.json);
  if (reduced) {
    const rows = basis.reduced(session.limits());
    const subsets = subsetsFor(rows, basis, session);
    const lines = rows.map((row, i) => subsetText(row, subsets[i]));
    printReply(session, rows, { subsets: subsets.map(subset => subset.positions), ...fields }, [...lines, line]);
  } else {
    const members = basis.members();
    printReply(session, members.numbers, { positions: members.positions, ...fields }, [...whereLines(members), line]);
  }
}

function printHeaviest(source: Source, [name, reading]: Source, { mod }: Flags, session: Session): void {
  const values = readList(...source);
  const best = heaviestOf(values, readWeights(name, reading, values.length), name, reading.budget);
  const { numbers, positions, weight } = best;
  const [fields, line] = summary(numbers.length, values.length, mod, session.flags.json);
  printReply(session, numbers, { positions, weight, ...fields }, [...whereLines(best), `weight ${weight}`, line]);
}

function readBoth(first: string, second: string, session: Session): XorBasis[] {
  const reading = session.reading();
  return [first, second].map((word, i) => readBasis(...sourceOf([word], reading, ['A', 'B'][i])));
}

function printIntersection(first: string, second: string, { mod }: Flags, session: Session): void {
  const bases = readBoth(first, second, session);
  const rows = bases[0].intersection(bases[1], session.limits()).reduced(session.limits());
  const [inA, inB] = bases.map(basis => subsetsFor(rows, basis, session));
  const size = scaled(1n, rows.length, 0n, mod);
  const [a, b] = [inA, inB].map(subsets => subsets.map(subset => subset.positions));
  const lines = rows.flatMap((row, i) => [`${subsetText(row, inA[i])} of A`, `${subsetText(row, inB[i])} of B`]);
  const line = `rank ${rows.length}; values: 2^${rows.length} ${mod ? `≡ ${size} (mod ${mod})` : `= ${size}`}`;
  printReply(session, rows, { subsetsOfA: a, subsetsOfB: b, rank: rows.length, size }, [...lines, line]);
}

export function registerBases(xor: Command, session: Session): void {
  const reduced = (): Option => new Option('--reduced', 'give the reduced echelon form');
  const onTwoLists = (name: string, description: string): Command =>
    xor
      .command(name)
      .description(description)
      .argument('<A>', 'a file, or numbers joined by commas')
      .argument('<B>', 'the same')
      .addOption(modOption());
  const basis = xor
    .command('basis')
    .description('a basis made of the numbers themselves, with their positions')
    .argument(...NUMBERS)
    .addOption(reduced())
    .addOption(new Option('--weights <file>', 'give the heaviest independent subset').conflicts(['reduced', 'range']))
    .addOption(modOption())
    .addOption(rangeOption())
    .action((words: string[], flags: Flags) => {
      const reading = session.reading();
      const source = sourceOf(words, reading);
      if (flags.weights === undefined) printBasis(basisOf(source, flags.range), flags, session);
      else printHeaviest(source, sourceOf([flags.weights], reading, '--weights'), flags, session);
    });
  withExamples(basis, 'nimber xor basis 9 8 5 1 --reduced', 'nimber xor basis numbers.txt --weights weights.txt');
  const union = onTwoLists('union', 'a basis of the two lists together')
    .addOption(reduced())
    .action((first: string, second: string, flags: Flags) => {
      const [a, b] = readBoth(first, second, session);
      printBasis(a.union(b, session.limits()), flags, session);
    });
  withExamples(union, 'nimber xor union 1,2 3,4');
  const intersection = onTwoLists('intersection', 'a basis of the values that both lists give')
    .alias('intersect')
    .action((first: string, second: string, flags: Flags) => printIntersection(first, second, flags, session));
  withExamples(intersection, 'nimber xor intersection 1,2 3,4');
}
