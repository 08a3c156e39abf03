import type { Command } from 'commander';
import { render } from '../../core/phrase.js';
import type { Entry } from '../../games/entry.js';
import { entryNamed } from '../../notation/position.js';
import { fullCatalogue } from '../../rules/entries.js';
import { withExamples } from '../command.js';
import type { Session } from '../session.js';

function fieldsOf({ name, syntax, rule, method, limit, example }: Entry): Record<string, string> {
  return { name, syntax, rule: render(rule), method: render(method), limit: render(limit), example };
}

export function register(program: Command, session: Session): void {
  const { out } = session;
  const command = program
    .command('games')
    .description('list the games, or describe one')
    .argument('[name]', 'a game to describe')
    .action((name: string | undefined) => {
      const games = (name === undefined ? fullCatalogue() : [entryNamed(name, 'games', fullCatalogue())]).map(fieldsOf);
      if (session.flags.json) out.json({ games });
      else if (name !== undefined) for (const [field, text] of Object.entries(games[0])) out.line(`${field}: ${text}`);
      else
        for (const { syntax, rule, example } of games)
          out.line(`${syntax}\n    ${rule}\n    nimber solve '${example}'`);
    });
  withExamples(command, 'nimber games', 'nimber games kayles');
}
