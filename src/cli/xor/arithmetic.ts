import type { Command } from 'commander';
import type { Budget, Limits } from '../../core/budget.js';
import { InputError, unexpected } from '../../core/errors.js';
import { nimInverse, nimPower, nimProduct, nimQuotient, nimSquareRoot } from '../../core/nim-arithmetic.js';
import { parseInteger } from '../../input/integer.js';
import { type Queries, readQueries } from '../../input/xor/queries.js';
import { nimProducts } from '../../xor/products.js';
import { withExamples } from '../flags.js';
import type { Session } from '../session.js';
import { addQueryFlags, type QueryFlags, readQueryFile } from './query-file.js';
import { printReplies, printReply } from './replies.js';

interface Operation {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly description: string;
  readonly operands: readonly string[];
  /** Whether its last operand must not be 0. */
  readonly divides?: boolean;
  apply(operands: readonly bigint[], limits: Limits): bigint;
}

const OPERATIONS: readonly Operation[] = [
  {
    name: 'mul',
    aliases: ['product'],
    description: 'the nim product A ⊗ B',
    operands: ['A', 'B'],
    apply: ([a, b], limits) => nimProduct(a, b, limits),
  },
  {
    name: 'inverse',
    aliases: ['inv'],
    description: 'the number whose nim product with A is 1',
    operands: ['A'],
    divides: true,
    apply: ([a], limits) => nimInverse(a, limits),
  },
  {
    name: 'div',
    aliases: ['quotient'],
    description: 'the number whose nim product with B is A',
    operands: ['A', 'B'],
    divides: true,
    apply: ([a, b], limits) => nimQuotient(a, b, limits),
  },
  {
    name: 'pow',
    aliases: ['power'],
    description: 'the nim product of N copies of A',
    operands: ['A', 'N'],
    apply: ([a, n], limits) => nimPower(a, n, limits),
  },
  {
    name: 'sqrt',
    aliases: [],
    description: 'the number whose nim product with itself is A',
    operands: ['A'],
    apply: ([a], limits) => nimSquareRoot(a, limits),
  },
];

function calculate(operation: Operation, operands: readonly bigint[], place: () => string, limits: Limits): bigint {
  if (operation.divides && operands.at(-1) === 0n)
    throw unexpected('todo', place(), 'a number above 0 to divide by', '0');
  return operation.apply(operands, limits);
}

function calculateEach(operation: Operation, { columns, placeOf }: Queries, budget: Budget): BigUint64Array | bigint[] {
  const [a, b] = columns;
  if (operation.name === 'mul' && a instanceof BigUint64Array && b instanceof BigUint64Array) {
    return nimProducts(a, b, budget.limits);
  }
  return Array.from(a, (_, done) => {
    budget.check({ unit: 'queries', done, total: a.length });
    return calculate(
      operation,
      columns.map(column => column[done]),
      () => placeOf(done),
      budget.limits,
    );
  });
}

function run(operation: Operation, words: readonly string[], flags: QueryFlags, session: Session): void {
  const names = operation.operands;
  if (words.length !== (flags.queries === undefined ? names.length : 0)) {
    throw new InputError(`expected either ${names.join(' and ')}, or --queries FILE`);
  }
  const queries = readQueryFile(flags, session.reading(), (...file) => readQueries(...file, [names.join(' ')]));
  if (queries) printReplies(session, calculateEach(operation, queries, session.budget()));
  else {
    const operands = words.map((word, i) => parseInteger(word, names[i]));
    printReply(
      session,
      calculate(operation, operands, () => names[names.length - 1], session.limits()),
    );
  }
}

export function registerArithmetic(xor: Command, session: Session): void {
  for (const operation of OPERATIONS) {
    const { name, aliases, description, operands } = operation;
    const command = xor.command(name).aliases(aliases).description(description);
    for (const operand of operands) command.argument(`[${operand}]`);
    addQueryFlags(command, [operands.join(' ')]).action(() => run(operation, command.args, command.opts(), session));
    withExamples(command, `nimber xor ${name} ${['8', '13'].slice(0, operands.length).join(' ')}`);
  }
}
