import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from './support/cli.js';

function check(files) {
  const root = folderWith();
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return spawnSync(process.execPath, [join(ROOT, 'scripts/check-imports.js'), root], { encoding: 'utf8' });
}

test.each([
  ['games/a.ts', "import { b } from '../heap/b.js';", 0],
  ['cli/a.ts', "import { b } from 'node:fs';", 0],
  ['core/a.ts', "import { b } from '../games/b.js';", 1],
  ['games/a.ts', "import type { B } from '../rules/b.js';", 1],
  ['heap/deep/a.ts', "export { b } from '../../graph/b.js';", 1],
  ['web/a.tsx', "const b = await import('../node/b.js');", 1],
  ['notation/a.ts', "import { b } from 'fs';", 1],
  ['core/a.ts', 'process.exit(1);', 1],
  ['elsewhere/a.ts', '', 1],
])('the check of layers on %s with %s ends with %i', (file, text, status) => {
  expect(check({ [file]: text }).status).toBe(status);
});

test('a cycle of imports is named, even one of types', () => {
  const chain = { 'core/a.ts': "import { b } from './b.js';", 'core/b.ts': "import { c } from './c.js';" };
  expect(check({ ...chain, 'core/c.ts': '' }).status).toBe(0);
  const { status, stderr } = check({ ...chain, 'core/c.ts': "import type { A } from './a.js';" });
  expect([status, stderr]).toEqual([1, 'a cycle of imports: core/a → core/b → core/c → core/a\n']);
});
