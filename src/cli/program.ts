import { Command, CommanderError } from 'commander';
import { InputError } from '../core/errors.js';
import { reportFailure } from './failure.js';
import { addSharedFlags, type SharedFlags, withExamples } from './flags.js';
import { sayingFor } from './language.js';
import { Session, type Supervisor } from './session.js';

declare const NIMBER_VERSION: string;

/** A file in commands/. Its action prints through the session, and fails by throwing. */
interface CommandModule {
  register(program: Command, session: Session): void;
}

const COMMANDS: Readonly<Record<string, () => Promise<CommandModule>>> = {
  solve: () => import('./commands/solve.js'),
  table: () => import('./commands/table.js'),
  period: () => import('./commands/period.js'),
  pattern: () => import('./commands/pattern.js'),
  batch: () => import('./commands/batch.js'),
  count: () => import('./commands/count.js'),
  play: () => import('./commands/play.js'),
  xor: () => import('./commands/xor.js'),
  survey: () => import('./commands/survey.js'),
  worker: () => import('./commands/worker.js'),
  games: () => import('./commands/games.js'),
  web: () => import('./commands/web.js'),
};

/** The commands that are one computation, under one time limit. */
const SUPERVISED = ['solve', 'table', 'period', 'pattern', 'batch', 'count'];

/** Leaves the parser when the command has been run in a worker. */
class Delegated {
  readonly exitCode: number;

  constructor(exitCode: number) {
    this.exitCode = exitCode;
  }
}

async function createProgram(argv: readonly string[], session: Session): Promise<Command> {
  const program = new Command('nimber')
    .description('Who wins an impartial game, with which move, and why.')
    .version(NIMBER_VERSION)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: text => session.out.write(text), outputError() {} });
  addSharedFlags(program);
  withExamples(
    program,
    'nimber solve nim 3 4 5 --explain',
    "nimber solve 'kayles(10^18) + subtract[1,3,4](100)'",
    "nimber pattern --rule 'n => n > 0 ? [n - 1, n >> 1] : []'",
    'nimber xor max 9 8 5',
  );
  const loaders = Object.hasOwn(COMMANDS, argv[0]) ? [COMMANDS[argv[0]]] : Object.values(COMMANDS);
  for (const module of await Promise.all(loaders.map(load => load()))) module.register(program, session);

  return program.hook('preAction', async (_, command) => {
    const flags = command.optsWithGlobals<SharedFlags>();
    session.flags = flags;
    session.status.quiet = flags.quiet === true;
    if (session.supervisor || command.parent !== program || !SUPERVISED.includes(command.name())) return;
    const runsRule = argv.some(word => /\brule\b/i.test(word));
    if (!runsRule && flags.checkpoint === undefined) return;
    const { supervise } = await import('./supervise.js');
    throw new Delegated(await supervise(argv, flags, runsRule));
  });
}

/** Runs a command line, and gives its exit code. */
export async function run(argv: readonly string[], supervisor?: Supervisor): Promise<number> {
  const session = new Session(await sayingFor(argv), supervisor);
  // Known before the flags are parsed, for errors in the flags themselves.
  session.flags = { json: argv.includes('--json') };
  try {
    const program = await createProgram(argv, session);
    const exitCode = await program.parseAsync(argv.length === 0 ? ['--help'] : argv, { from: 'user' }).then(
      () => 0,
      (error: unknown) => {
        if (error instanceof Delegated) return error.exitCode;
        if (!(error instanceof CommanderError)) throw error;
        if (error.exitCode === 0) return 0;
        if (error.code === 'commander.help') throw new InputError('expected a command');
        const message = error.message.replace(/^error: /, '').replace(/\n\(Did (.*)\)/, '; did $1');
        // A misplaced word is repeated in the message, and may be a queue's address with its password.
        throw new InputError(message.replace(/:\/\/.*@/s, '://***@'));
      },
    );
    session.out.flush();
    session.status.clear();
    return exitCode;
  } catch (error) {
    return reportFailure(error, session);
  }
}
