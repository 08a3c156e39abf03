import type { Command } from 'commander';
import { withExamples } from '../command.js';
import type { Session } from '../session.js';
import { registerArithmetic, registerSum } from '../xor/arithmetic.js';
import { registerBases } from '../xor/bases.js';
import { registerQuestions } from '../xor/questions.js';
import { registerSystem } from '../xor/system.js';
import { registerWalk } from '../xor/walk.js';

export function register(program: Command, session: Session): void {
  const { t } = session;
  const xor = program.command('xor').description(t`XOR algebra: linear basis, walks in graphs, nim multiplication`);
  for (const add of [registerSum, registerQuestions, registerBases, registerSystem, registerWalk, registerArithmetic]) {
    add(xor, session);
  }
  withExamples(
    xor,
    'nimber xor max 9 8 5',
    'nimber xor find 12 examples/xor-numbers.txt',
    'nimber xor walk examples/xor-graph.txt --from 1 --to 5 --witness',
    'nimber xor mul 8 13',
  );
}
