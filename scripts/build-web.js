// Builds the page into one flat folder, dist/web/, whose files name each other by relative paths only.
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { bundledFiles, notices } from './licences.js';

const SOURCE = 'src/web';
const OUTPUT = 'dist/web';
const LARGEST_EXAMPLE = 4096;

const SETTINGS = {
  bundle: true,
  minify: true,
  target: ['es2022', 'chrome120', 'firefox117', 'safari17.2'],
  charset: 'utf8',
  metafile: true,
  logLevel: 'warning',
};

/** One script with nothing left to import. `inputs` collects the files that went into it. */
async function standalone(entry, inputs, format = 'iife') {
  const { outputFiles, metafile } = await build({
    ...SETTINGS,
    entryPoints: [entry],
    format,
    write: false,
    define: { 'import.meta.url': '"about:blank"' },
  });
  inputs.push(...bundledFiles(metafile));
  return outputFiles[0].text;
}

async function listings() {
  const code = await standalone(`${SOURCE}/solve/listings.ts`, [], 'esm');
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).listings();
}

function exampleFiles() {
  const names = readdirSync('examples', { withFileTypes: true }).filter(entry => entry.isFile());
  const files = names.map(({ name }) => [`examples/${name}`, readFileSync(`examples/${name}`, 'utf8')]);
  return files.filter(([, text]) => text.length <= LARGEST_EXAMPLE);
}

/** Provides the modules that src/web/embedded.d.ts declares. */
function embedded(launcher, inputs) {
  const contentsOf = name => {
    if (name === 'examples') return exampleFiles();
    if (name === 'listings') return listings();
    return name === 'launcher' ? launcher : standalone(`${SOURCE}/workers/${name}.ts`, inputs);
  };
  return {
    name: 'embedded',
    setup(hooks) {
      hooks.onResolve({ filter: /^embedded:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'embedded' }));
      hooks.onLoad({ filter: /./, namespace: 'embedded' }, async ({ path }) => ({
        contents: `export default ${JSON.stringify(await contentsOf(path))};`,
      }));
    },
  };
}

export async function buildWeb() {
  rmSync(OUTPUT, { recursive: true, force: true });
  const inputs = [];
  const launcher = await standalone(`${SOURCE}/sandbox/launcher.ts`, inputs);
  const { metafile } = await build({
    ...SETTINGS,
    entryPoints: { page: `${SOURCE}/main.tsx`, style: `${SOURCE}/styles/index.css` },
    outdir: OUTPUT,
    entryNames: '[name]-[hash]',
    format: 'esm',
    splitting: true,
    plugins: [embedded(launcher, inputs)],
  });
  const outputOf = entry =>
    basename(Object.keys(metafile.outputs).find(path => metafile.outputs[path].entryPoint === entry));
  const fields = {
    script: outputOf(`${SOURCE}/main.tsx`),
    style: outputOf(`${SOURCE}/styles/index.css`),
    worker: outputOf('embedded:first.worker'),
    launcherHash: createHash('sha256').update(launcher).digest('base64'),
  };
  const page = readFileSync(`${SOURCE}/index.html`, 'utf8').replace(/%(\w+)%/g, (_, name) => fields[name]);
  writeFileSync(`${OUTPUT}/index.html`, page);
  writeFileSync(`${OUTPUT}/licences.txt`, `${notices([...inputs, ...bundledFiles(metafile)])}\n`);
  copyFileSync(`${SOURCE}/icon.svg`, `${OUTPUT}/icon.svg`);
}
