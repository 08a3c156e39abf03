import { createInterface } from 'node:readline';
import { type Command, Option } from 'commander';
import { InputError, quote, unexpected } from '../../core/errors.js';
import { addConventionFlags, type ConventionFlags, conventionFrom } from '../convention-flags.js';
import { integerFlag, withExamples } from '../flags.js';
import { type Backstop, backstop } from '../play/backstop.js';
import { Match } from '../play/match.js';
import type { Session } from '../session.js';
import { isTerminal } from '../status.js';

interface Flags extends ConventionFlags {
  readonly first: 'human' | 'computer';
  readonly skill?: number;
  readonly seed?: bigint;
}

const PROMPT = 'Your move> ';

function skillFlag(text: string): number {
  if (/^[\d.]+$/.test(text) && Number(text) <= 1) return Number(text);
  throw unexpected('todo', '--skill', 'a number from 0 to 1', quote(text));
}

/** Gives the match each line of standard input, until either ends. */
async function converse(match: Match, { out }: Session, step: Backstop): Promise<void> {
  // The terminal's own line editing stays on, so that Ctrl-C also stops a long search.
  const input = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  const lines = input[Symbol.asyncIterator]();
  const echoes = isTerminal(0);
  try {
    while (!match.over) {
      out.write(PROMPT);
      out.flush();
      const { done, value: line } = await lines.next();
      if (done) return out.line();
      if (!echoes) out.line(line);
      step(() => match.hear(line));
    }
  } finally {
    input.close();
    process.stdin.destroy();
  }
}

export function register(program: Command, session: Session): void {
  const command = program
    .command('play')
    .description('play a position against the solver in the terminal')
    .argument('<position...>', 'a sum of terms, or one game followed by its state')
    .addOption(new Option('--first <player>', 'who starts').choices(['human', 'computer']).default('human'))
    .option('--skill <chance>', 'how often the computer plays its best move, from 0 to 1 (default: 1)', skillFlag)
    .option('--seed <n>', 'makes its random moves repeatable', integerFlag('--seed'))
    .action(async (words: string[], flags: Flags) => {
      const { out, flags: shared } = session;
      if (shared.json || shared.checkpoint !== undefined) {
        throw new InputError(`${shared.json ? '--json' : '--checkpoint'} does not apply to play`);
      }
      const options = { ...session.limits(), ...conventionFrom(flags), skill: flags.skill, seed: flags.seed };
      const runsRule = shared.rule !== undefined || words.some(word => /\brule\b/i.test(word));
      const step = backstop(runsRule ? shared.timeout : undefined);
      const position = step(() => session.position(words, true));
      const match = new Match(position, options, lines => {
        for (const line of lines) out.line(line);
        out.flush();
      });
      step(() => match.start(flags.first === 'human'));
      if (!match.over) await converse(match, session, step);
    });
  withExamples(
    addConventionFlags(command),
    'nimber play nim 3 4 5',
    "nimber play 'kayles(9) + wythoff(4,6)' --first computer",
    'nimber play nim 1 3 5 7 --misere --skill 0.7 --seed 1',
  );
}
