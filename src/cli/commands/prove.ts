import { type Command, Option } from 'commander';
import { LimitError } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { proveHere } from '../../node/prover.js';
import type { ProofOptions } from '../../questions/prove.js';
import { VALUES_AND_OUTCOMES } from '../../rules/discovery/discovery.js';
import { withExamples } from '../command.js';
import type { Session } from '../session.js';
import { addShapeFlags } from '../shape-flags.js';

interface Flags extends Pick<ProofOptions, 'shape' | 'alphabet' | 'misere' | 'of' | 'emit'> {
  readonly loses?: string;
  readonly value?: string;
}

async function prove(game: string | undefined, flags: Flags, session: Session): Promise<void> {
  const { out } = session;
  const { lines, ...answer } = proveHere(session.game(game), { ...(await session.options()), ...flags }, '--');
  if (session.flags.json) out.json(answer);
  else if (answer.result === 'proved' && answer.code !== undefined) out.write(answer.code);
  else for (const line of lines) out.line(line);
  out.flush();
  if (answer.result === 'unknown')
    throw new LimitError('out-of-reach', phrase`neither a proof nor a counterexample was found`);
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('prove')
    .description(t`prove the formula of your own rule, or check a claim of yours`)
    .argument('[game]', t`your own rule, without its state`)
    .option('--loses <function>', t`your claim of which positions lose, such as ${"'([a, b]) => a === b'"}`)
    .option('--value <function>', t`your claim of the Grundy value, such as ${"'(n, { k }) => n % (k + 1)'"}`)
    .addOption(
      new Option('--of <subject>', t`prove only the formula for this`)
        .choices(VALUES_AND_OUTCOMES)
        .conflicts(['loses', 'value']),
    )
    .option('--misere', t`the player who moves last loses`)
    .addOption(new Option('--emit <language>', t`print the obligations, for another solver to check`).choices(['smt2']))
    .action((game: string | undefined, flags: Flags) => prove(game, flags, session));
  withExamples(
    addShapeFlags(command, session),
    "nimber prove --rule 'n => [1, 3, 4].filter(k => k <= n).map(k => n - k)'",
    "nimber prove 'rule[examples/take-up-to.js,k=1..]' --value '(n, { k }) => n % (k + 1)'",
    "nimber prove 'rule[examples/two-heaps.js]' --loses '([a, b]) => a === b'",
  );
}
