// The commands whose result is a basis.
import { type Command, Option } from 'commander';
import { usageError } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { readBasis, readList, readWeights } from '../../input/xor/numbers.js';
import { heaviestBasis, type Subset, type WeightedSubset, type XorBasis, xorBasis } from '../../xor/index.js';
import { withExamples } from '../command.js';
import type { TemplateFlags } from '../flags.js';
import type { Session } from '../session.js';
import { addTemplateFlags, hasTemplate } from '../template-flags.js';
import { answerCases, columnOf, partsOf, wrongParts } from './judge-file.js';
import { addNumbersArgument, basisOf, modOption, type Range, rangeOption, type Source, sourceOf } from './operands.js';
import { positionsText, printReply, rankText, subsetText } from './replies.js';

interface Flags extends TemplateFlags {
  readonly reduced?: boolean;
  readonly weights?: string;
  readonly mod?: bigint;
  readonly range?: Range;
}

/** A longer count of subsets is left as a power, which `xor ways` writes out. */
const MOST_BITS = { json: 2 ** 17, text: 256 };

/** `2^4 = 16`, or the power alone. */
function powerText(exponent: number, value: bigint | null, mod: bigint | undefined): string {
  return value === null ? `2^${exponent}` : `2^${exponent} ${mod ? '≡' : '='} ${value}`;
}

const modulo = (text: Phrase, mod: bigint | undefined): Phrase => (mod ? phrase`${text} (mod ${mod})` : text);

/** The rank and the counts that follow from it, for JSON and for a person. */
function summary(span: WeightedSubset['span'], { mod }: Flags, session: Session): [fields: object, line: Phrase] {
  const { rank, count } = span;
  const fits = (bits: number): boolean => mod !== undefined || bits <= MOST_BITS[session.flags.json ? 'json' : 'text'];
  const size = fits(rank) ? span.size({ mod }) : null;
  const ways = fits(count - rank) ? span.ways(0, { mod }) : null;
  const [values, subsets] = [powerText(rank, size, mod), powerText(count - rank, ways, mod)];
  const line = phrase`${rankText(rank, count)}; values: ${values}; subsets for each: ${subsets}`;
  return [{ rank, count, size, ways }, modulo(line, mod)];
}

const positionLines = (members: Subset): Phrase[] => (members.positions.length === 0 ? [] : [positionsText(members)]);

/** The subset of the basis's list that gives each row, all of which are in its span. */
function subsetsFor(rows: readonly bigint[], basis: XorBasis, session: Session): Subset[] {
  const budget = session.budget();
  return rows.map(row => {
    budget.check();
    return basis.find(row) as Subset;
  });
}

function printBasis(basis: XorBasis, flags: Flags, session: Session): void {
  const [fields, line] = summary(basis, flags, session);
  if (flags.reduced) {
    const rows = basis.reduced(session.limits());
    const subsets = subsetsFor(rows, basis, session);
    const lines = rows.map((row, i) => subsetText(row, subsets[i]));
    printReply(session, rows, { subsets: subsets.map(subset => subset.positions), ...fields }, [...lines, line]);
  } else {
    const members = basis.members();
    printReply(session, members.numbers, { positions: members.positions, ...fields }, [
      ...positionLines(members),
      line,
    ]);
  }
}

/** The rows of a matrix are printed as they were given, in zeros and ones. */
function printRows(basis: XorBasis, columns: number, flags: Flags, session: Session): void {
  const [fields, line] = summary(basis, flags, session);
  const members = flags.reduced ? undefined : basis.members();
  const result = members?.numbers ?? basis.reduced(session.limits());
  const rows = result.map(row => row.toString(2).padStart(columns, '0'));
  const origins = members
    ? { positions: members.positions }
    : { subsets: subsetsFor(result, basis, session).map(({ positions }) => positions) };
  if (session.flags.json) printReply(session, result, { rows, ...origins, ...fields });
  else for (const text of [rows.join(' '), ...(members ? positionLines(members) : []), line]) session.out.line(text);
}

function printHeaviest(list: Source, weighing: Source, flags: Flags, session: Session): void {
  const values = list.read(readList);
  const weights = weighing.read((name, reading) => readWeights(name, reading, values.length));
  const best = heaviestBasis(values, weights, list.reading.budget.limits);
  const { numbers, positions, weight } = best;
  const [fields, line] = summary(best.span, flags, session);
  printReply(session, numbers, { positions, weight, ...fields }, [
    ...positionLines(best),
    phrase`weight ${weight}`,
    line,
  ]);
}

/** A line for each case: the numbers that `combine` gives for the bases of its `count` lists. */
function printEach(
  words: readonly (string | undefined)[],
  count: number,
  flags: Flags,
  session: Session,
  combine: (bases: XorBasis[]) => readonly bigint[],
): void {
  const parts = partsOf(flags);
  const { groups, singles } = parts;
  if (singles.length > 0 || groups.length !== count || groups.some(({ names }) => names.length > 1))
    throw wrongParts([count === 1 ? 'n a[n]' : 'n a[n] m b[m]'], flags);
  const { limits } = session.budget();
  answerCases(
    words.filter(word => word !== undefined),
    parts,
    flags,
    session,
    current => ({
      results: [combine(groups.map(({ names }) => xorBasis(columnOf(names[0], current), limits)))],
    }),
  );
}

const numbersOf = (basis: XorBasis, { reduced }: Flags, session: Session): readonly bigint[] =>
  reduced ? basis.reduced(session.limits()) : basis.members().numbers;

function readBoth(first: string, second: string | undefined, session: Session): XorBasis[] {
  if (second === undefined) throw usageError(phrase`missing required argument '${'B'}'`);
  const reading = session.reading();
  return [first, second].map((word, i) => sourceOf([word], reading, ['A', 'B'][i]).read(readBasis));
}

function printIntersection(first: string, second: string | undefined, { mod }: Flags, session: Session): void {
  const bases = readBoth(first, second, session);
  const common = bases[0].intersection(bases[1], session.limits());
  const rows = common.reduced(session.limits());
  const [inA, inB] = bases.map(basis => subsetsFor(rows, basis, session));
  const [rank, size] = [common.rank, common.size({ mod })];
  const [subsetsOfA, subsetsOfB] = [inA, inB].map(subsets => subsets.map(subset => subset.positions));
  const lines = rows.flatMap((row, i) => [
    phrase`${subsetText(row, inA[i])} of A`,
    phrase`${subsetText(row, inB[i])} of B`,
  ]);
  const line = modulo(phrase`rank ${rank}; values: ${powerText(rank, size, mod)}`, mod);
  printReply(session, rows, { subsetsOfA, subsetsOfB, rank, size }, [...lines, line]);
}

export function registerBases(xor: Command, session: Session): void {
  const { t } = session;
  const reduced = (): Option => new Option('--reduced', t`give the reduced echelon form`);
  const onTwoLists = (name: string, description: string): Command =>
    addTemplateFlags(xor.command(name), session)
      .description(description)
      .argument('<A>', t`a file, or numbers joined by commas`)
      .argument('[B]', t`the second list, written as A is; left out with --input`)
      .addOption(modOption(session));
  const basis = xor.command('basis').description(t`a basis made of the numbers themselves, with their positions`);
  addTemplateFlags(addNumbersArgument(basis, session), session, ['weights', 'range'])
    .addOption(reduced())
    .addOption(new Option('--weights <file>', t`give the heaviest independent subset`).conflicts(['reduced', 'range']))
    .addOption(modOption(session))
    .addOption(rangeOption(session))
    .action(async (words: string[], flags: Flags) => {
      if (hasTemplate(flags)) return printEach(words, 1, flags, session, ([own]) => numbersOf(own, flags, session));
      const reading = session.reading();
      const source = sourceOf(words, reading);
      if (flags.weights !== undefined)
        return printHeaviest(source, sourceOf([flags.weights], reading, '--weights'), flags, session);
      let columns: number | undefined;
      const found = basisOf(source, flags.range, width => {
        columns = width;
      });
      return columns === undefined ? printBasis(found, flags, session) : printRows(found, columns, flags, session);
    });
  withExamples(basis, 'nimber xor basis 9 8 5 1 --reduced', 'nimber xor basis numbers.txt --weights weights.txt');
  const union = onTwoLists('union', t`a basis of the two lists together`)
    .addOption(reduced())
    .action((first: string, second: string | undefined, flags: Flags) => {
      const unionOf = ([a, b]: XorBasis[]): XorBasis => a.union(b, session.limits());
      if (hasTemplate(flags))
        printEach([first, second], 2, flags, session, both => numbersOf(unionOf(both), flags, session));
      else printBasis(unionOf(readBoth(first, second, session)), flags, session);
    });
  withExamples(union, 'nimber xor union 1,2 3,4');
  const intersection = onTwoLists('intersection', t`a basis of the values that both lists give`)
    .alias('intersect')
    .action((first: string, second: string | undefined, flags: Flags) => {
      const common = ([a, b]: XorBasis[]): bigint[] => a.intersection(b, session.limits()).reduced(session.limits());
      if (hasTemplate(flags)) printEach([first, second], 2, flags, session, common);
      else printIntersection(first, second, flags, session);
    });
  withExamples(
    intersection,
    'nimber xor intersection 1,2 3,4',
    "nimber xor intersection in.txt --input 'n a[n] m b[m]'",
  );
}
