import type { Command } from 'commander';
import { conventionOf } from '../../core/convention.js';
import { take } from '../../core/enumerate.js';
import { explanationLines, explanationOf } from '../../questions/explain.js';
import { analyse, movesWanted, type SolveOptions } from '../../questions/solve.js';
import { withExamples } from '../command.js';
import { addConventionFlags, type ConventionFlags, conventionFrom } from '../convention-flags.js';
import { countFlag } from '../flags.js';
import type { Session } from '../session.js';
import { printJsonSolution, printSolution } from '../solution.js';

interface Flags extends ConventionFlags {
  readonly moves?: number | 'all';
  readonly explain?: boolean;
  readonly outcome?: boolean;
  readonly proved?: boolean;
}

export function register(program: Command, session: Session): void {
  const command = program
    .command('solve')
    .description('say who wins a position, its value, and a winning move')
    .argument('<position...>', 'a sum of terms, or one game followed by its state')
    .option('--moves <n|all>', 'how many winning moves to list (default: 1)', text =>
      text === 'all' ? text : countFlag('--moves')(text),
    )
    .option('--explain', 'show the reasoning')
    .option('--outcome', 'find the winner only')
    .option('--proved', 'refuse an answer that is only conjectured')
    .action(async (words: string[], flags: Flags) => {
      const { moves, outcome: outcomeOnly, proved } = flags;
      const options: SolveOptions = { moves, outcomeOnly, proved, ...conventionFrom(flags) };
      const count = movesWanted(options);
      // One pass over a long pipe gives only the first winning move, and only under normal play.
      const position = session.position(words, count > 1 || conventionOf(options) !== 'normal');
      const budget = await session.budgetFor(position);
      const analysis = analyse(position, options, budget);
      const explanation = flags.explain ? explanationLines(explanationOf(position, analysis, budget)) : undefined;
      const report = { analysis, explanation, count, moves: take(analysis.winningMoves(), count), budget };
      (session.flags.json ? printJsonSolution : printSolution)(report, session.out);
    });
  withExamples(
    addConventionFlags(command),
    'nimber solve nim 3 4 5 --explain',
    "nimber solve 'kayles(10^18) + subtract[1,3,4](100) + *7' --moves 3",
    "nimber solve 'kayles(25,25)' --misere",
    "nimber solve 'nim(@heaps.txt)' --layout groups",
    "nimber solve 'graph[examples/dag.txt](a,b)' --json",
  );
}
