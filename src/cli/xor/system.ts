import type { Command } from 'commander';
import type { Budget } from '../../core/budget.js';
import { readBits, readSystem } from '../../input/xor/system.js';
import { solveEquations, type XorSolution } from '../../xor/system.js';
import { withExamples } from '../flags.js';
import type { Session } from '../session.js';
import { sourceOf } from './operands.js';
import { counted, printJsonList } from './replies.js';

function* kernelOf(answer: XorSolution, budget: Budget): Generator<string> {
  for (const vector of answer.kernel()) {
    budget.check();
    yield vector;
  }
}

function printJson(answer: XorSolution, unknowns: number, session: Session): void {
  const { solution = null, contradiction, rank } = answer;
  session.out.write(`${JSON.stringify({ result: solution, contradiction, rank, unknowns }).slice(0, -1)},"kernel":`);
  printJsonList(session, kernelOf(answer, session.budget()));
  session.out.write('}\n');
}

function printText(answer: XorSolution, unknowns: number, session: Session): void {
  const { out } = session;
  const { solution, contradiction, rank } = answer;
  const free = unknowns - rank;
  out.line(solution ?? 'none');
  if (contradiction) {
    out.line(
      `0 = 1 is the sum of ${contradiction.length === 1 ? 'equation' : 'equations'} ${contradiction.join(', ')}`,
    );
  }
  const others = solution ? `2^${free} solutions: this one plus any sum of the kernel basis` : 'the kernel basis';
  const rest = free > 0 ? `; ${others}:` : solution ? '; no other solution' : '';
  out.line(`rank ${rank} with ${counted(unknowns, 'unknown')}${rest}`);
  for (const vector of kernelOf(answer, session.budget())) out.write(`${vector}\n`);
}

export function registerSystem(xor: Command, session: Session): void {
  const command = xor
    .command('solve')
    .description('solve Ax = b over GF(2), with a kernel basis')
    .argument('<file>', 'one equation a line: a row of A in zeros and ones, and then its digit of b')
    .option('--rhs <bits|file>', 'b, where the file has A alone')
    .action((file: string, { rhs }: { rhs?: string }) => {
      const reading = session.reading();
      const sides = rhs === undefined ? undefined : readBits(...sourceOf([rhs], reading, '--rhs'));
      const { equations, unknowns } = readSystem(file.replace(/^@/, ''), reading, sides);
      const answer = solveEquations(equations, unknowns, reading.budget);
      (session.flags.json ? printJson : printText)(answer, unknowns, session);
    });
  withExamples(command, 'nimber xor solve examples/xor-system.txt', 'nimber xor solve matrix.txt --rhs 101');
}
