import { once } from 'node:events';
import type { Command } from 'commander';
import { InputError, LimitError, unexpected } from '../../core/errors.js';
import { threads } from '../../node/threads.js';
import { type Result, standingOf } from '../../survey/result.js';
import { secondsFlag, withExamples } from '../flags.js';
import { exitAfterCommand, interruption } from '../interrupt.js';
import type { Session } from '../session.js';

interface Flags {
  readonly queue: string;
  readonly allowRules?: boolean;
  readonly lease: number;
}

const DEFAULT_LEASE = 15;
const LONGEST_LEASE = 24 * 3600;

async function work({ queue, allowRules = false, lease }: Flags, { flags, status }: Session): Promise<never> {
  if (flags.checkpoint !== undefined)
    throw new InputError('a worker keeps no checkpoint: its survey resumes from --out FILE');
  if (lease > LONGEST_LEASE) throw unexpected('todo', '--lease', `at most ${LONGEST_LEASE} seconds`, String(lease));
  const [{ reach }, { serve }] = await Promise.all([import('../../survey/redis.js'), import('../../survey/serve.js')]);
  const redis = await reach(queue);
  const { count } = threads(flags.threads);
  const note = (text: string): void => status.note(text);
  const onResult = (result: Result): void => note(`${result.game}: ${result.error?.message ?? standingOf(result)}`);
  const signal = interruption();
  const stop = serve(redis, {
    threads: count,
    lease,
    allowRules,
    timeout: flags.timeout,
    memory: flags.memory,
    note,
    onResult,
  });
  note(`taking games from ${redis.address} on ${count} ${count === 1 ? 'thread' : 'threads'}; Ctrl-C stops`);
  await once(signal, 'abort');
  await stop();
  exitAfterCommand();
  throw new LimitError('aborted', 'stopped; unfinished games go to the other workers');
}

export function register(program: Command, session: Session): void {
  const command = program
    .command('worker')
    .description("take a survey's games from a queue, until stopped")
    .requiredOption('--queue <url>', 'the Redis server, as redis://HOST; NIMBER_QUEUE_PASSWORD may hold its password')
    .option('--allow-rules', 'run rule code from the queue, with your rights')
    .option(
      '--lease <seconds>',
      "time after which a silent worker's game is run again",
      secondsFlag('--lease'),
      DEFAULT_LEASE,
    )
    .addHelpText('after', '\n--timeout and --memory cap those of each game.')
    .action((flags: Flags) => work(flags, session));
  withExamples(
    command,
    'nimber worker --queue redis://localhost',
    'nimber worker --queue redis://localhost --threads 4 --allow-rules',
  );
}
