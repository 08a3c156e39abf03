// Builds the library in chunks. A user's bundler drops unused code reliably only a file at a time, and Node takes
// long over a file for each module, so the chunks are cut along the areas that a program may want apart.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

const SEAM = 'seam-';
// The chunks have no side effects, and a user's bundler warns of an import that names nothing.
const BARE_IMPORT = /^import "\.\/chunk-\w+\.js";\n/gm;

/** Entry points that only make esbuild cut there. They are not written. */
const SEAMS = [
  'games/nim',
  'games/heap',
  'games/cram',
  'games/catalogue',
  'questions/solve',
  'questions/explain',
  'questions/play/opponent',
  'rules/define',
  'notation/parse',
];

export async function buildLibrary(settings, entryPoints) {
  const { outputFiles } = await build({
    ...settings,
    entryPoints: { ...entryPoints, ...Object.fromEntries(SEAMS.map((module, i) => [SEAM + i, `src/${module}.ts`])) },
    splitting: true,
    write: false,
  });
  mkdirSync(settings.outdir, { recursive: true });
  for (const { path, text } of outputFiles) {
    if (!basename(path).startsWith(SEAM)) writeFileSync(path, text.replace(BARE_IMPORT, ''));
  }
}
