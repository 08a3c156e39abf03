import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { badInput } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { codeOf } from '../../node/system.js';
import { z3Folder } from '../../node/z3.js';
import { Z3_FILES } from '../../proof/z3-queries.js';
import { withExamples } from '../command.js';
import { countFlag } from '../flags.js';
import type { Session } from '../session.js';

const USUAL_PORT = 3450;
const ANY_PORT = 0;
const LAST_PORT = 65535;

async function serve(folder: string, port: number | undefined): Promise<Server> {
  const { serveFolder } = await import('../../node/static-server.js');
  const solver = z3Folder();
  const others = solver ? Object.values(Z3_FILES).map(name => join(solver, name)) : [];
  try {
    return await serveFolder(folder, port ?? USUAL_PORT, others);
  } catch (error) {
    const code = codeOf(error);
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (port === undefined) return serve(folder, ANY_PORT);
    const fault = code === 'EACCES' ? phrase`${port} is not open to this user` : phrase`${port} is in use`;
    throw badInput('no-access', '--port', phrase`${fault}; choose another, or 0 for any free port`);
  }
}

export function register(program: Command, session: Session): void {
  const { t } = session;
  const command = program
    .command('web')
    .description(t`serve the browser workbench on this machine`)
    .option(
      '--port <n>',
      t`the port, or 0 for any (default: ${USUAL_PORT} if it is free)`,
      countFlag('--port', ANY_PORT, LAST_PORT),
    )
    .action(async (flags: { port?: number }) => {
      const folder = fileURLToPath(new URL('./web', import.meta.url));
      const { address, port } = (await serve(folder, flags.port)).address() as AddressInfo;
      const url = `http://${address}:${port}/`;
      if (session.flags.json) session.out.json({ url, folder });
      else session.out.line(phrase`The workbench is at ${url}`);
      session.out.flush();
      session.status.note(phrase`serving ${folder}; press Ctrl-C to stop`);
    });
  withExamples(command, 'nimber web', 'nimber web --port 8080');
}
