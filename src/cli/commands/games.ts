import type { Command } from 'commander';
import { entryNamed } from '../../notation/position.js';
import { descriptionOf } from '../../questions/games.js';
import { fullCatalogue } from '../../rules/entries.js';
import { withExamples } from '../command.js';
import type { Session } from '../session.js';

const indented = (line: string): string => `    ${line}`;

export function register(program: Command, session: Session): void {
  const { out, say, t } = session;
  const command = program
    .command('games')
    .description(t`list the games, or describe one`)
    .argument('[name]', t`a game to describe`)
    .action((name: string | undefined) => {
      const entries = name === undefined ? fullCatalogue() : [entryNamed(name, 'games', fullCatalogue())];
      if (session.flags.json) return out.json({ games: entries.map(entry => descriptionOf(entry)) });
      for (const entry of entries) {
        const { syntax, rule, method, limit, example } = descriptionOf(entry, say);
        const lines =
          name === undefined
            ? [syntax, indented(rule), indented(`nimber solve '${example}'`)]
            : [
                t`name: ${entry.name}`,
                t`syntax: ${syntax}`,
                t`rule: ${rule}`,
                t`method: ${method}`,
                t`limit: ${limit}`,
                t`example: ${example}`,
              ];
        for (const line of lines) out.line(line);
      }
    });
  withExamples(command, 'nimber games', 'nimber games kayles');
}
