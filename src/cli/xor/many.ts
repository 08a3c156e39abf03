// Asks one question for each line of a file of queries.
import { InputError } from '../../core/errors.js';
import { positive } from '../../core/integers.js';
import { readList } from '../../input/xor/numbers.js';
import { type Queries, rangesOf } from '../../input/xor/queries.js';
import type { XorBasis } from '../../xor/basis.js';
import type { Span } from '../../xor/coset.js';
import { type Numbers, repeated } from '../../xor/packed.js';
import { XorRanges } from '../../xor/ranges.js';
import type { Session } from '../session.js';
import { basisOf, type Source } from './operands.js';
import { type QuestionFlags, queryOf, type Reply, replyOf } from './query.js';
import type { Question } from './questions.js';
import { printReplies } from './replies.js';

/** The lines that a question's file of queries may have. */
export function formsOf({ operand, flags }: Question): string[] {
  if (operand) return [operand, `L R ${operand}`];
  return flags.includes('start') ? ['L R', 'L R START', 'START'] : ['L R'];
}

/** The column that is no part of a range, checked against the question and its flags. */
function numbersIn({ columns, placeOf }: Queries, question: Question, flags: QuestionFlags): Numbers | undefined {
  const numbers = columns.length === 2 ? undefined : columns.at(-1);
  if (columns.length > 1 && flags.range) {
    throw new InputError(`${placeOf(0)}: the queries have their own ranges; leave out --range`);
  }
  if (numbers && !question.operand && flags.start !== undefined) {
    throw new InputError(`${placeOf(0)}: the queries have their own starts; leave out --start`);
  }
  if (question.operand === 'K' && numbers?.includes(0n)) positive(0n, placeOf(numbers.indexOf(0n)));
  return numbers;
}

export function askEach(
  question: Question,
  flags: QuestionFlags,
  source: Source,
  queries: Queries,
  session: Session,
): void {
  const { budget } = source[1];
  const numbers = numbersIn(queries, question, flags);
  if (numbers && !question.operand)
    source[1].note(`${queries.placeOf(0)}: read the last number of each query as its start`);
  const witnessed = flags.witness === true || question.listsSubset === true;
  const withWitness = (i: number, basis: XorBasis): Reply => replyOf(queryOf(question, flags, numbers?.[i]), basis);
  const bare = (i: number, span: Span): Reply => {
    const { operand, options } = queryOf(question, flags, numbers?.[i]);
    return { result: question.answer(span, operand, options) };
  };
  const print = (replies: readonly Reply[]): void => {
    const all = replies.map(({ subset }) => subset?.positions);
    const witnesses = { name: 'positions', all, text: (positions: number[]) => positions.join(' ') };
    printReplies(
      session,
      replies.map(({ result }) => result),
      witnessed ? witnesses : undefined,
    );
  };

  if (queries.columns.length === 1) {
    const basis = basisOf(source, flags.range);
    print(
      Array.from(queries.columns[0], (_, i) => {
        budget.check();
        return witnessed ? withWitness(i, basis) : bare(i, basis.span);
      }),
    );
    return;
  }
  const values = readList(...source);
  const list = new XorRanges(values);
  const ranges = rangesOf(queries, values.length);
  const { lefts, rights } = ranges;
  if ((question.name === 'max' || question.name === 'min') && !witnessed && !flags.nonEmpty) {
    const starts = numbers ?? repeated(flags.start ?? 0n, lefts.length);
    printReplies(session, list.extremes(question.name, ranges, starts, budget));
  } else if (witnessed)
    print(list.each(ranges, i => withWitness(i, list.basisOf(lefts[i], rights[i], budget)), budget));
  else print(list.each(ranges, i => bare(i, list.spanOf(lefts[i], rights[i], budget)), budget));
}
