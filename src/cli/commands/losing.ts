import type { Command } from 'commander';
import { Budget } from '../../core/budget.js';
import { quote, unexpected, usageError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import type { Position } from '../../core/position.js';
import type { Family } from '../../games/entry.js';
import { argumentOf, argumentsOf } from '../../input/arguments.js';
import { parseInteger } from '../../input/integer.js';
import { plain } from '../../input/text.js';
import type { Row } from '../../questions/losing/box.js';
import {
  type LazyLosing,
  type LosingOptions,
  lazyLosing,
  positionOfRow,
  totalsOf,
} from '../../questions/losing/losing.js';
import { withExamples } from '../command.js';
import { coordinatesFlag } from '../flags.js';
import { toJson } from '../output.js';
import type { Session } from '../session.js';
import { addShapeFlags } from '../shape-flags.js';

interface Flags extends Pick<LosingOptions, 'to' | 'from' | 'length' | 'unordered' | 'misere' | 'shape' | 'alphabet'> {
  readonly count?: boolean;
  readonly sum?: boolean;
}

function lengthFlag(text: string): LosingOptions['length'] {
  const [from, to = from, ...extra] = plain(text).split('..');
  if (extra.length > 0) throw unexpected('syntax', '--length', phrase`a length, or a range such as 1..4`, quote(text));
  return { from: parseInteger(from, '--length'), to: parseInteger(to, '--length') };
}

/** The numbers are read as if they stood in the game's round brackets. */
function positionIn(family: Family, row: Row): Position {
  const items = (): ReturnType<typeof argumentOf>[] => row.map(entry => argumentOf(String(entry), '--to'));
  return family.position(argumentsOf(row.join(), '--to', items, { integers: () => row.map(BigInt) }));
}

/** The certainty comes last in the JSON, since it is known only then. */
function printPositions(losing: LazyLosing, { out, flags }: Session): void {
  let before = '{"positions":[';
  for (const row of losing.rows) {
    const position = positionOfRow(row, losing.shape);
    if (flags.json) out.write(before + toJson(position));
    else out.line(Array.isArray(position) ? position.join(' ') : String(position));
    before = ',';
    out.flushSoon();
  }
  if (flags.json) out.write(`${before === ',' ? '' : before}],${toJson(losing.certainty()).slice(1)}\n`);
}

function printTotals(losing: LazyLosing, asked: Flags, { out, flags }: Session): void {
  if (asked.sum && losing.shape === 'string')
    throw usageError(phrase`--sum does not apply to strings, which hold no numbers`);
  const { count, sum } = totalsOf(losing);
  const totals = { ...(asked.count && { count }), ...(asked.sum && { sum }) };
  if (flags.json) out.json({ ...totals, ...losing.certainty() });
  else for (const total of Object.values(totals)) out.line(String(total));
}

async function printLosing(game: string | undefined, flags: Flags, session: Session): Promise<void> {
  const family = session.game(game);
  // A rule's family finds out whether it is on heaps by calling the rule, which only a checkpoint needs here.
  const limits = await session.options(session.flags.checkpoint === undefined ? undefined : family.heaps);
  const options = { ...limits, ...flags, prefix: '--' };
  const losing = lazyLosing(
    { tables: family, positionAt: row => positionIn(family, row) },
    options,
    new Budget(options),
  );
  if (flags.count || flags.sum) printTotals(losing, flags, session);
  else printPositions(losing, session);
  const certainty = losing.certainty();
  if (certainty.certainty === 'conjectured') {
    session.out.flush();
    session.status.say(
      phrase`this answer is conjectured, from a pattern checked for all entries up to ${certainty.checkedTo}`,
    );
  }
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('losing')
    .description(t`list, count or sum the losing positions in a box`)
    .argument('[game]', t`a game without its state`)
    .option('--to <n>', t`the largest entry; A,B,C for a bound on each`, coordinatesFlag('--to'))
    .option('--from <n>', t`the smallest entry, likewise (default: 0)`, coordinatesFlag('--from'))
    .option('--length <n>', t`how many heaps, entries or letters a position has; A..B for a range`, lengthFlag)
    .option('--unordered', t`take only the positions with a ≤ b ≤ c`)
    .option('--count', t`print how many they are instead`)
    .option('--sum', t`print the sum of all their entries instead`)
    .option('--misere', t`the player who moves last loses`)
    .option('--proved', t`refuse an answer that is only conjectured`)
    .action((game: string | undefined, flags: Flags) => printLosing(game, flags, session));
  withExamples(
    addShapeFlags(command, session),
    'nimber losing wythoff --to 20 --unordered',
    'nimber losing kayles --to 9,9,9 --misere --count',
    "nimber losing 'rule[examples/three-heaps.js]' --to 1000 --unordered --sum",
    "nimber losing 'rule[examples/flip-pairs.js]' --length 6",
  );
}
