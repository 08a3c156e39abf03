// Compiles each kernels/NAME.ts to WebAssembly and writes it, as base64, to src/generated/NAME.ts. Kernels travel
// inside the JavaScript, so they load without I/O in Node, in a browser and through any bundler.
//
// Two comments steer the compiler, since decorators on functions are not TypeScript:
//   // @inline   on the line above a function: always inline it
//   // @shared   anywhere in the kernel's top file: build two variants, for memory that threads share and for plain memory
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--importMemory', '--use', 'abort='];
const SHARED_FLAGS = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '65536'];
/** What Binaryen calls the imported memory of a module that it has read. */
const MEMORY_NAME = 'mimport$0';

/** The text of a kernel and of every file that it imports. */
function sourcesOf(entry) {
  const sources = new Map([[entry, '']]);
  for (const path of sources.keys()) {
    const text = readFileSync(path, 'utf8');
    sources.set(path, text);
    for (const [, target] of text.matchAll(/from '(\.[^']+)'/g)) {
      const imported = join(dirname(path), `${target}.ts`);
      if (!sources.has(imported)) sources.set(imported, '');
    }
  }
  return [...sources.values()];
}

async function compile(entry, flags) {
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await asc.main([entry, '--outFile', 'kernel.wasm', ...flags], {
    readFile: (name, base) =>
      existsSync(join(base, name))
        ? readFileSync(join(base, name), 'utf8').replace(/^(\s*)\/\/ @inline\s*?$/gm, '$1@inline')
        : null,
    writeFile: (_name, contents) => {
      binary = contents;
    },
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
  return Buffer.from(binary);
}

/**
 * The optimised module, linked to a shared memory and to a plain one. A second compilation would take as long again,
 * and would optimise the atomic accesses differently, so that the two variants had no text in common.
 */
async function variantsOf(binary) {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const module = binaryen.readBinary(binary);
  module.setFeatures(binaryen.Features.All);
  const { initial, max } = module.getMemoryInfo();
  const variants = [true, false].map(shared => {
    module.setMemory(initial, max, null, [], shared, false, MEMORY_NAME);
    module.addMemoryImport(MEMORY_NAME, 'env', 'memory', shared);
    return Buffer.from(module.emitBinary()).toString('base64');
  });
  module.dispose();
  return variants;
}

/** The variants differ only in their imports, so the text that they end with is written once. */
function textOfBoth(shared, plain) {
  let common = 0;
  while (common < shared.length && shared.at(-1 - common) === plain.at(-1 - common)) common++;
  const code = (isShared, base64) => `shared: ${isShared}, base64: '${base64.slice(0, base64.length - common)}' + end`;
  const end = shared.slice(shared.length - common);
  return `const end = '${end}';\nexport default { ${code(true, shared)}, unshared: { ${code(false, plain)} } };\n`;
}

export async function buildKernels() {
  mkdirSync('src/generated', { recursive: true });
  const compiler = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies.assemblyscript;
  const builder = readFileSync(new URL(import.meta.url), 'utf8');
  for (const file of readdirSync('kernels').filter(name => name.endsWith('.ts'))) {
    const entry = join('kernels', file);
    const sources = sourcesOf(entry);
    const shared = /^\/\/ @shared\b/m.test(sources[0]);
    const digest = createHash('sha256').update(JSON.stringify([compiler, builder, sources]));
    const header = `// Built from kernels/${file} (${digest.digest('hex').slice(0, 16)}). Do not edit.\n`;
    const target = join('src/generated', file);
    if (existsSync(target) && readFileSync(target, 'utf8').startsWith(header)) continue;
    const binary = await compile(entry, shared ? [...FLAGS, ...SHARED_FLAGS] : FLAGS);
    const text = shared
      ? textOfBoth(...(await variantsOf(binary)))
      : `export default { shared: false, base64: '${binary.toString('base64')}' };\n`;
    writeFileSync(target, header + text);
  }
}
