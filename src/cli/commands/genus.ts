import type { Command } from 'commander';
import { type Phrase, phrase } from '../../core/phrase.js';
import { distinguish, genus, tamenessOf } from '../../questions/genus.js';
import { withExamples } from '../command.js';
import type { Session } from '../session.js';

const LONGEST_SHOWN = 400;

const shown = (form: string): Phrase =>
  form.length > LONGEST_SHOWN ? phrase`${form.length} characters long; --json gives it` : phrase`${form}`;

async function run(words: readonly string[], against: string | undefined, session: Session): Promise<void> {
  const { out } = session;
  const [position, other] = [
    session.position(words, true),
    against === undefined ? undefined : session.position([against], true),
  ];
  const limits = await session.options();
  const found = genus(position, limits);
  const apart = other && distinguish(position, other, limits);
  const distinguisher = apart ? String(apart).slice('*'.length) : null;
  if (session.flags.json) return out.json({ ...found, ...(other && { equal: !apart, distinguisher }) });
  out.line(phrase`Genus: ${found.genus} (${tamenessOf(found)})`);
  out.line(phrase`Canonical form: ${shown(found.form)}`);
  out.line(phrase`Birthday: ${found.birthday}`);
  out.line(phrase`Under misère play it is lost beside a Nim heap of ${found.misereValue}, and no other.`);
  if (!other) return;
  out.line(
    distinguisher === null
      ? phrase`The two positions are equal in every sum.`
      : phrase`The two differ: this one is lost, and the other won, beside ${shown(distinguisher)}`,
  );
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('genus')
    .description(t`give a position's canonical form and genus under misère play`)
    .argument('<position...>', t`a sum of terms, or one game followed by its state`)
    .option('--against <position>', t`say whether it equals this one, or give a game that tells them apart`)
    .action((words: string[], { against }: { against?: string }) => run(words, against, session));
  withExamples(
    command,
    'nimber genus kayles 5',
    "nimber genus 'nim(2,2)' --against '*0'",
    "nimber genus 'cram(3,4)' --json",
  );
}
