// Makes a command of each question.
import { type Command, Option } from 'commander';
import { InputError } from '../../core/errors.js';
import { parseInteger } from '../../input/integer.js';
import { readQueries } from '../../input/xor/queries.js';
import { integerFlag, withExamples } from '../flags.js';
import type { Session } from '../session.js';
import { askEach, formsOf } from './many.js';
import { basisOf, modOption, NUMBERS, positiveFlag, rangeOption, sourceOf } from './operands.js';
import { askOnce, type QuestionFlags, queryOf } from './query.js';
import { addQueryFlags, readQueryFile } from './query-file.js';
import { QUESTIONS, type Question } from './questions.js';

const OPTIONS: Readonly<Record<Question['flags'][number], () => Option>> = {
  start: () => new Option('--start <x>', 'XOR this into every subset').argParser(integerFlag('--start')),
  nonEmpty: () => new Option('--non-empty', 'leave out the empty subset'),
  repeats: () => new Option('--repeats', 'list a value once for each subset that gives it'),
  mod: modOption,
};

function operandOf({ operand }: Question, words: readonly string[]): bigint | undefined {
  if (!operand) return undefined;
  if (words.length < 2) throw new InputError(`expected ${operand}, and then numbers, a file, or - for standard input`);
  return operand === 'K' ? positiveFlag(operand)(words[0]) : parseInteger(words[0], operand);
}

function run(question: Question, words: readonly string[], flags: QuestionFlags, session: Session): void {
  const reading = session.reading();
  const queries = readQueryFile(flags, reading, (...file) => readQueries(...file, formsOf(question)));
  if (queries) {
    askEach(question, flags, sourceOf(words, reading), queries, session);
    return;
  }
  const query = queryOf(question, flags, operandOf(question, words));
  const source = sourceOf(words.slice(question.operand ? 1 : 0), reading);
  askOnce(query, basisOf(source, flags.range), session);
}

export function registerQuestions(xor: Command, session: Session): void {
  for (const question of QUESTIONS) {
    const { name, alias, operand, flags, examples } = question;
    const command = xor.command(name).description(question.description);
    if (alias) command.alias(alias);
    if (operand) command.argument(`[${operand}]`, 'left out with --queries');
    for (const flag of flags) command.addOption(OPTIONS[flag]());
    addQueryFlags(command, formsOf(question))
      .argument(...NUMBERS)
      .addOption(rangeOption())
      .option('--witness', 'with --queries: add the positions that show each answer')
      .action(() => run(question, command.args, command.opts(), session));
    withExamples(command, ...examples.map(example => `nimber xor ${name} ${example}`));
  }
}
