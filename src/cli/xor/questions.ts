// The commands that ask one question about the subset XORs of a list: once, or for each line of a file of queries.

import { type Command, Option } from 'commander';
import { badInput, usageError } from '../../core/errors.js';
import { positive } from '../../core/integers.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { parseInteger } from '../../input/integer.js';
import type { Reading } from '../../input/reading.js';
import { readList } from '../../input/xor/numbers.js';
import { type Queries, rangesOf, readQueries } from '../../input/xor/queries.js';
import {
  type Modulus,
  type OrderOptions,
  type Subset,
  type XorBasis,
  type XorRanges,
  xorBasis,
  xorRanges,
} from '../../xor/index.js';
import type { Numbers } from '../../xor/packed.js';
import { withExamples } from '../command.js';
import { integerFlag, type TemplateFlags } from '../flags.js';
import type { Session } from '../session.js';
import { addTemplateFlags, hasTemplate, noneOption, yesNoOption } from '../template-flags.js';
import { answerCases, columnOf, partsOf, queriesOf, wrongParts } from './judge-file.js';
import {
  addNumbersArgument,
  addQueryFlags,
  basisOf,
  modOption,
  positiveFlag,
  type QueryFlags,
  type Range,
  rangeOption,
  readQueryFile,
  sourceOf,
} from './operands.js';
import {
  orderEndText,
  positionsText,
  printCases,
  printReply,
  type Replies,
  type Result,
  rankText,
  subsetText,
} from './replies.js';

type QuestionOptions = OrderOptions & Modulus & { readonly start?: bigint };

/** The part of a basis that answers without witnesses. */
type Span = ReturnType<XorRanges['spanOf']>;

interface Flags extends QuestionOptions, QueryFlags, TemplateFlags {
  readonly range?: Range;
  readonly witness?: boolean;
}

interface Question {
  readonly name: string;
  readonly alias?: string;
  readonly description: Phrase;
  /** The number that it takes before the list. */
  readonly operand?: 'K' | 'X';
  readonly flags: readonly (keyof QuestionOptions)[];
  readonly examples: readonly string[];
  /** Undefined where no answer exists. */
  answer(span: Span, operand: bigint, options: QuestionOptions): bigint | boolean | undefined;
  /** What shows the answer: a subset that gives it, a subset that gives the operand, or a basis. */
  readonly witness: 'answer' | 'operand' | 'basis';
  /** Whether the result is that subset itself, which is then never the empty one. */
  readonly listsSubset?: boolean;
}

/** A question with its operand and options. */
interface Query {
  readonly question: Question;
  readonly operand: bigint;
  readonly options: QuestionOptions;
}

interface Reply {
  readonly result: Result;
  readonly subset?: Subset;
}

const questions = (): readonly Question[] => [
  {
    name: 'rank',
    description: phrase`the size of a largest independent subset`,
    flags: [],
    examples: ['9 8 5 1', 'matrix.txt'],
    answer: span => BigInt(span.rank),
    witness: 'basis',
  },
  {
    name: 'count',
    alias: 'size',
    description: phrase`how many different values the subsets give`,
    flags: ['nonEmpty', 'mod'],
    examples: ['9 8 5 1', 'numbers.txt --mod 10^9+7'],
    answer: (span, _, options) => span.size(options),
    witness: 'basis',
  },
  {
    name: 'ways',
    description: phrase`how many subsets XOR to X`,
    operand: 'X',
    flags: ['start', 'nonEmpty', 'mod'],
    examples: ['13 9 8 5 1', '0 numbers.txt --non-empty --mod 10^9+7'],
    answer: (span, x, options) => span.ways(x, options),
    witness: 'basis',
  },
  {
    name: 'max',
    description: phrase`the largest XOR of a subset`,
    flags: ['start', 'nonEmpty'],
    examples: [
      '9 8 5',
      'numbers.txt --start 6',
      'numbers.txt --queries ranges.txt',
      "in.txt --input 'n a[n] q (l r)[q]' --cases one",
    ],
    answer: (span, _, options) => span.max(options),
    witness: 'answer',
  },
  {
    name: 'min',
    description: phrase`the smallest XOR of a subset`,
    flags: ['start', 'nonEmpty'],
    examples: ['9 8 5 --non-empty', 'numbers.txt --start 6'],
    answer: (span, _, options) => span.min(options),
    witness: 'answer',
  },
  {
    name: 'kth',
    description: phrase`the K-th smallest different XOR of a subset, from 1`,
    operand: 'K',
    flags: ['start', 'nonEmpty', 'repeats'],
    examples: ['3 9 8 5', "in.txt --non-empty --input 'n a[n] q k[q]' --none -1"],
    answer: (span, k, options) => span.kth(k, options),
    witness: 'answer',
  },
  {
    name: 'index',
    description: phrase`X's place among the different XORs of subsets, from 1`,
    operand: 'X',
    flags: ['start', 'nonEmpty', 'repeats', 'mod'],
    examples: ['12 9 8 5', '12 numbers.txt --repeats --mod 10086'],
    answer: (span, x, options) => span.indexOf(x, options),
    witness: 'operand',
  },
  {
    name: 'has',
    description: phrase`whether some subset XORs to X`,
    operand: 'X',
    flags: ['start', 'nonEmpty'],
    examples: ['12 9 8 5'],
    answer: (span, x, options) => span.has(x, options),
    witness: 'operand',
  },
  {
    name: 'find',
    description: phrase`which of the numbers XOR to X; for 0, a non-empty subset`,
    operand: 'X',
    flags: ['start', 'nonEmpty'],
    examples: ['12 9 8 5', '0 numbers.txt'],
    answer: (span, x, options) => span.has(x, options),
    witness: 'operand',
    listsSubset: true,
  },
];

/** `number` is the operand; for a question that has none, it is the start. */
function queryOf(question: Question, flags: Flags, number: bigint | undefined): Query {
  const start = question.operand ? flags.start : (number ?? flags.start);
  const { repeats, mod, nonEmpty = question.listsSubset } = flags;
  return { question, operand: number ?? 0n, options: { start, nonEmpty, repeats, mod } };
}

function replyOf({ question, operand, options }: Query, basis: XorBasis): Reply {
  const answer = question.answer(basis, operand, options);
  if (question.witness === 'basis') return { result: answer, subset: basis.members() };
  const value = question.witness === 'operand' ? operand : answer;
  const subset = typeof value === 'bigint' ? basis.find(value, options) : undefined;
  return { result: question.listsSubset ? subset?.numbers : answer, subset };
}

/** Why no subset answers the query, for JSON and for a person. */
function whyNone({ question, operand, options }: Query, basis: XorBasis): [fields: object, line: Phrase] {
  if (question.witness === 'answer') {
    const size = basis.size(options);
    return [{ size }, orderEndText(size)];
  }
  const target = operand ^ (options.start ?? 0n);
  const mask = basis.separatingMask(target);
  if (mask === undefined)
    return [{ independent: true }, phrase`the numbers are independent: no non-empty subset XORs to 0`];
  return [
    { mask },
    phrase`no subset XORs to ${target}: each number shares an even count of bits with ${mask}, and ${target} shares an odd count`,
  ];
}

function witnessText({ question, operand, options }: Query, result: Result, subset: Subset, basis: XorBasis): Phrase {
  if (question.witness !== 'basis')
    return subsetText(question.witness === 'operand' ? operand : (result as bigint), subset, options.start);
  const rank = rankText(basis.rank, basis.count);
  return basis.rank === 0 ? rank : phrase`${rank}, with a basis ${positionsText(subset)}`;
}

function askOnce(query: Query, basis: XorBasis, session: Session): void {
  const { result, subset } = replyOf(query, basis);
  const [fields, line] = subset ? [subset, witnessText(query, result, subset, basis)] : whyNone(query, basis);
  printReply(session, result, { ...fields, rank: basis.rank }, [line]);
}

/** The lines that a question's file of queries may have. */
function formsOf({ operand, flags }: Question): string[] {
  if (operand) return [operand, `L R ${operand}`];
  return flags.includes('start') ? ['L R', 'L R START', 'START'] : ['L R'];
}

/** The column of operands or starts, if the queries have one, checked against the question and its flags. */
function numbersIn({ columns, placeOf }: Queries, question: Question, flags: Flags): Numbers | undefined {
  const numbers = columns.length === 2 ? undefined : columns.at(-1);
  if (columns.length > 1 && flags.range) {
    throw badInput('usage', placeOf(0), phrase`the queries have their own ranges; leave out --range`);
  }
  if (numbers && !question.operand && flags.start !== undefined) {
    throw badInput('usage', placeOf(0), phrase`the queries have their own starts; leave out --start`);
  }
  if (question.operand === 'K' && numbers?.includes(0n)) positive(0n, placeOf(numbers.indexOf(0n)));
  return numbers;
}

/** The numbers that the queries are about: as a basis, or as a list for queries with ranges. */
interface Subject {
  readonly reading: Reading;
  basis(): XorBasis;
  list(): Numbers;
}

function askEach(question: Question, flags: Flags, subject: Subject, queries: Queries): Replies {
  const { budget } = subject.reading;
  const numbers = numbersIn(queries, question, flags);
  if (numbers && !question.operand) {
    subject.reading.note({
      place: queries.placeOf(0),
      phrase: phrase`read the last number of each query as its start`,
    });
  }
  const witnessed = flags.witness === true || question.listsSubset === true;
  const withWitness = (i: number, basis: XorBasis): Reply => replyOf(queryOf(question, flags, numbers?.[i]), basis);
  const bare = (i: number, span: Span): Reply => {
    const { operand, options } = queryOf(question, flags, numbers?.[i]);
    return { result: question.answer(span, operand, options) };
  };

  if (queries.columns.length <= 1) {
    const basis = subject.basis();
    const replies = Array.from(queries.columns[0] ?? [0], (_, i) => {
      budget.check();
      return witnessed ? withWitness(i, basis) : bare(i, basis);
    });
    return repliesOf(replies, witnessed);
  }
  const values = subject.list();
  const list = xorRanges(values);
  const ranges = rangesOf(queries, values.length);
  const { lefts, rights } = ranges;
  if ((question.name === 'max' || question.name === 'min') && !witnessed && !flags.nonEmpty)
    return { results: list.extremesOf(question.name, ranges, numbers ?? flags.start ?? 0n, budget) };
  const reply = (i: number): Reply =>
    witnessed
      ? withWitness(i, list.basisOf(lefts[i], rights[i], budget))
      : bare(i, list.spanOf(lefts[i], rights[i], budget));
  return repliesOf(list.each(ranges, reply, budget), witnessed);
}

function repliesOf(replies: readonly Reply[], witnessed: boolean): Replies {
  const all = replies.map(({ subset }) => subset?.positions);
  const witnesses = { name: 'positions', all, text: (positions: readonly number[]) => positions.join(' ') };
  return { results: replies.map(({ result }) => result), witnesses: witnessed ? witnesses : undefined };
}

/** The template has a list, and then a list or a group of queries; or else one more item, or none, for the one query. */
function askCases(question: Question, words: readonly string[], flags: Flags, session: Session): void {
  const parts = partsOf(flags);
  const [{ groups, singles }, forms] = [parts, formsOf(question)];
  const given = words.length > 1 ? operandOf(question, words) : undefined;
  const width = (groups[1]?.names.length ?? 0) + singles.length + Number(given !== undefined);
  const isOne = groups.length === 1 ? width <= 1 : groups.length === 2 && width === groups[1].names.length;
  const hasForm = forms.some(form => form.split(' ').length === width) || (width === 0 && !question.operand);
  if (groups[0]?.names.length !== 1 || !isOne || !hasForm) {
    const [form] = forms.map(text => text.toLowerCase());
    throw wrongParts([`n a[n]${question.operand ? ` ${form}` : ''}`, `n a[n] q (${form})[q]`], flags);
  }
  const reading = { ...session.reading(), note() {} };
  answerCases(words.slice(given === undefined ? 0 : 1), parts, flags, session, current => {
    const list = (): Numbers => columnOf(groups[0].names[0], current);
    const operands = given === undefined ? singles.map(name => current.integerOf(name)) : [given];
    const queries = groups[1]
      ? queriesOf(groups[1], current)
      : { columns: operands.map(operand => [operand]), placeOf: () => current.placeOf(singles[0]) };
    return askEach(question, flags, { reading, list, basis: () => xorBasis(list(), reading.budget.limits) }, queries);
  });
}

function operandOf({ operand }: Question, words: readonly string[]): bigint | undefined {
  if (!operand) return undefined;
  if (words.length < 2)
    throw usageError(phrase`expected ${operand}, and then numbers, a file, or - for standard input`);
  return operand === 'K' ? positiveFlag(operand)(words[0]) : parseInteger(words[0], operand);
}

async function run(question: Question, words: readonly string[], flags: Flags, session: Session): Promise<void> {
  if (hasTemplate(flags)) return askCases(question, words, flags, session);
  const reading = session.reading();
  const onMatrix = question.name === 'rank' ? (): void => {} : undefined;
  const queries = readQueryFile(flags, reading, (...file) => readQueries(...file, formsOf(question)));
  if (queries) {
    const source = sourceOf(words, reading);
    const basis = (): XorBasis => basisOf(source, flags.range, onMatrix);
    const list = (): Numbers => source.read((...file) => readList(...file, onMatrix));
    return printCases(session, [askEach(question, flags, { reading, basis, list }, queries)]);
  }
  const query = queryOf(question, flags, operandOf(question, words));
  const source = sourceOf(words.slice(question.operand ? 1 : 0), reading);
  askOnce(query, basisOf(source, flags.range, onMatrix), session);
}

export function registerQuestions(xor: Command, session: Session): void {
  const { t } = session;
  const options: Readonly<Record<keyof QuestionOptions, () => Option>> = {
    start: () => new Option('--start <x>', t`XOR this into every subset`).argParser(integerFlag('--start')),
    nonEmpty: () => new Option('--non-empty', t`leave out the empty subset`),
    repeats: () => new Option('--repeats', t`list a value once for each subset that gives it`),
    mod: () => modOption(session),
  };
  for (const question of questions()) {
    const { name, alias, operand, flags, examples } = question;
    const command = xor.command(name).description(session.say(question.description));
    if (alias) command.alias(alias);
    if (operand) command.argument(`[${operand}]`, t`left out with --queries`);
    for (const flag of flags) command.addOption(options[flag]());
    addQueryFlags(command, session, formsOf(question));
    addTemplateFlags(command, session, ['queries', 'range']).addOption(noneOption(session));
    if (name === 'has') command.addOption(yesNoOption(session));
    addNumbersArgument(command, session)
      .addOption(rangeOption(session))
      .option('--witness', t`with --queries: add the positions that show each answer`)
      .action(() => run(question, command.args, command.opts(), session));
    withExamples(command, ...examples.map(example => `nimber xor ${name} ${example}`));
  }
}
