import { type Command, Option } from 'commander';
import { InputError } from '../../core/errors.js';
import { parseInteger } from '../../input/integer.js';
import { plain } from '../../input/text.js';
import { withExamples } from '../command.js';
import type { Session } from '../session.js';
import type { TableFlags } from '../tables/flags.js';
import { printHeapTable } from '../tables/heaps.js';
import { printPlaneTable } from '../tables/plane.js';
import { checkVertexFlags, printVertexTable } from '../tables/vertices.js';

function coordinatesFlag(flag: string): (text: string) => bigint[] {
  return text =>
    plain(text)
      .split(',')
      .map(piece => parseInteger(piece, flag));
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('table')
    .description(t`list the values of a heap game, a game on two coordinates, a grid or a graph`)
    .argument('[game]', t`a game without its state`)
    .option('--to <n>', t`the last heap; A,B for two coordinates`, coordinatesFlag('--to'))
    .option('--from <n>', t`the first heap (default: 0)`, coordinatesFlag('--from'))
    .addOption(new Option('--format <format>', t`how to print them`).choices(['text', 'csv', 'bfile']).default('text'))
    .option('--summary', t`print figures on the table instead of its values`)
    .option('--plot <file>', t`draw the table to an SVG file`)
    .action(async (text: string | undefined, flags: TableFlags) => {
      const family = session.game(text);
      if (family.plane && (!family.heaps || flags.to?.length === 2)) printPlaneTable(family.plane, flags, session);
      else if (family.heaps) await printHeapTable(family.heaps, flags, session);
      else if (family.vertexValues) {
        checkVertexFlags(flags);
        printVertexTable(family.vertexValues(session.budget()), flags, session);
      } else throw new InputError(`${text} has no table: expected a game on one or two numbers, a grid or a graph`);
    });
  withExamples(
    command,
    'nimber table kayles --to 100',
    'nimber table 0.6 --to 2^20 --summary --plot officers.svg',
    'nimber table wythoff --to 10,10',
    "nimber table 'graph[examples/dag.txt]' --format csv",
  );
}
