import type { Command } from 'commander';
import { Budget } from '../../core/budget.js';
import { quote, unexpected, usageError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Position } from '../../core/position.js';
import { readCases } from '../../input/cases.js';
import { withText } from '../../input/reading.js';
import { analyse, answerOf } from '../../questions/solve.js';
import { withExamples } from '../command.js';
import { addConventionFlags, type ConventionFlags, conventionFrom } from '../flags.js';
import { toJson } from '../output.js';
import type { Session } from '../session.js';

interface Flags extends ConventionFlags {
  readonly labels?: readonly string[];
  readonly values?: boolean;
}

function labelsFlag(text: string): string[] {
  const labels = text.split(/[,，]/);
  if (labels.length === 2 || labels.length === 3) return labels;
  throw unexpected('usage', '--labels', phrase`a word for a win and one for a loss, as in Alice,Bob`, quote(text));
}

async function batch(game: string | undefined, file: string, flags: Flags, session: Session): Promise<void> {
  const { json } = session.flags;
  const [N, P, D = 'draw'] = flags.labels ?? ['first', 'second'];
  // The layout is that of the cases, not of a file that the game names.
  const family = session.game(game, { layout: session.flags.layout === 'adjacency' ? 'adjacency' : undefined });
  const options = { ...(await session.options(family.heaps)), outcomeOnly: !flags.values, ...conventionFrom(flags) };
  const budget = new Budget(options);
  const reading = session.reading();
  // Nothing is printed until the whole file has proved well formed: a wrong count shifts every case after it.
  const answers: string[] = [];
  const unit = phrase`cases`;
  /** By the number of the case. They are kept, since a later case may refute the pattern that gave them. */
  const conjectures = new Map<number, { readonly position: Position; readonly checkedTo: number }>();
  const answer = (position: Position, index: number): void => {
    const analysis = analyse(position, options, budget);
    const label = flags.values ? String(analysis.value ?? 'none') : { N, P, D }[analysis.outcome];
    answers[index] = json ? toJson(answerOf(analysis)) : label;
    if (analysis.checkedTo !== undefined) conjectures.set(index, { position, checkedTo: analysis.checkedTo });
    else if (conjectures.size > 0) conjectures.delete(index);
    budget.check({ unit, done: index + 1 });
  };
  withText(file, reading, source => {
    for (const state of readCases(source, reading)) answer(family.position(state), answers.length);
  });
  for (let retractions = 0; retractions < budget.retractions; ) {
    retractions = budget.retractions;
    for (const [index, { position }] of conjectures) answer(position, index);
  }
  if (json) session.out.write('{"results":[');
  for (const [i, answer] of answers.entries()) session.out.write(json ? `${i > 0 ? ',' : ''}${answer}` : `${answer}\n`);
  if (json) session.out.write(']}\n');
  if (conjectures.size > 0) {
    const checkedTo = [...conjectures.values()].reduce((least, own) => Math.min(least, own.checkedTo), Infinity);
    session.status.say(
      phrase`${conjectures.size} of these answers are conjectured, from a pattern checked to heap ${checkedTo}`,
    );
  }
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('batch')
    .description(t`answer a judge's file, one line a case: T, then for each case n and n numbers`)
    .usage('[options] <game> <file>')
    .argument('<game>', t`a game without its state; left out with --rule`)
    .argument('[file]', t`the cases, or - for standard input`)
    .option('--labels <win,loss>', t`what to print for a win and a loss (default: first,second)`, labelsFlag)
    .option('--values', t`print each case's Grundy value instead`)
    .option('--proved', t`refuse an answer that is only conjectured`)
    .action((first: string, second: string | undefined, flags: Flags) => {
      if (second !== undefined) return batch(first, second, flags, session);
      if (session.flags.rule !== undefined) return batch(undefined, first, flags, session);
      throw usageError(phrase`expected a game and a file of cases; - is standard input`);
    });
  addConventionFlags(command, t);
  withExamples(
    command,
    'nimber batch nim examples/cases.txt --labels Alice,Bob',
    "nimber batch 'subtract[1,3,4]' - --layout counted < heaps.txt",
  );
}
