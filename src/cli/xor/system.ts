// `nimber xor solve`: a linear system over GF(2).
import type { Command } from 'commander';
import type { Budget } from '../../core/budget.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import { readBits, readSystem } from '../../input/xor/system.js';
import { solveXorSystem, type XorSolution } from '../../xor/index.js';
import { withExamples } from '../command.js';
import type { Session } from '../session.js';
import { fileNamed, sourceOf } from './operands.js';
import { printJsonList } from './replies.js';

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

/** The line before the kernel's vectors. */
function rankLine({ solution, rank }: XorSolution, unknowns: number): Phrase {
  const free = unknowns - rank;
  const size = unknowns === 1 ? phrase`rank ${rank} with 1 unknown` : phrase`rank ${rank} with ${unknowns} unknowns`;
  if (solution === undefined) return free > 0 ? phrase`${size}; the kernel basis:` : size;
  if (free === 0) return phrase`${size}; no other solution`;
  return phrase`${size}; 2^${free} solutions: this one plus any sum of the kernel basis:`;
}

function printText(answer: XorSolution, unknowns: number, session: Session): void {
  const { out } = session;
  const { solution, contradiction } = answer;
  out.line(solution ?? 'none');
  if (contradiction?.length === 1) out.line(phrase`0 = 1 is the sum of equation ${contradiction[0]}`);
  else if (contradiction) out.line(phrase`0 = 1 is the sum of equations ${contradiction.join(', ')}`);
  out.line(rankLine(answer, unknowns));
  for (const vector of kernelOf(answer, session.budget())) out.write(`${vector}\n`);
}

export function registerSystem(xor: Command, session: Session): void {
  const { t } = session;
  const command = xor
    .command('solve')
    .description(t`solve Ax = b over GF(2), with a kernel basis`)
    .argument('<file>', t`one equation a line: a row of A in zeros and ones, and then its digit of b`)
    .option('--rhs <bits|file>', t`b, where the file has A alone`)
    .action(async (file: string, { rhs }: { rhs?: string }) => {
      const reading = session.reading();
      const sides = rhs === undefined ? undefined : sourceOf([rhs], reading, '--rhs').read(readBits);
      const system = readSystem(fileNamed(file), reading, sides);
      const answer = solveXorSystem(system, undefined, reading.budget.limits);
      (session.flags.json ? printJson : printText)(answer, system.unknowns, session);
    });
  withExamples(command, 'nimber xor solve examples/xor-system.txt', 'nimber xor solve matrix.txt --rhs 101');
}
