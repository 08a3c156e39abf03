// Builds dist/. With --code-only it leaves the type declarations and the page as they are.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { buildDotGrammar } from './build-dot-grammar.js';
import { buildKernels } from './build-kernels.js';
import { buildLibrary } from './build-library.js';
import { buildProgram } from './build-program.js';
import { buildWeb } from './build-web.js';

const codeOnly = process.argv.includes('--code-only');
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** A file src/…/NAME.worker.ts becomes dist/NAME.worker.js, beside every chunk that may start it. */
function workersIn(folder) {
  const files = readdirSync(folder).filter(name => name.endsWith('.worker.ts'));
  return Object.fromEntries(files.map(name => [name.slice(0, -'.ts'.length), `${folder}/${name}`]));
}

await buildKernels();
await buildDotGrammar();

for (const name of existsSync('dist') ? readdirSync('dist') : []) {
  if (!codeOnly || /\.(?:js|cache)$/.test(name)) rmSync(`dist/${name}`, { recursive: true });
}

const settings = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  define: { NIMBER_VERSION: JSON.stringify(version) },
  logLevel: 'warning',
};
const modules = { ...settings, outdir: 'dist', format: 'esm', packages: 'external' };

await buildLibrary(modules, {
  index: 'src/index.ts',
  xor: 'src/xor/index.ts',
  node: 'src/node.ts',
  ...workersIn('src/node'),
  ...workersIn('src/survey'),
});
await build({
  ...modules,
  entryPoints: { cli: 'src/cli/main.ts', 'load-program': 'src/cli/load-program.ts', ...workersIn('src/cli') },
});
await buildProgram(settings);
chmodSync('dist/cli.js', 0o755);

if (!codeOnly) {
  await buildWeb();
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
}
