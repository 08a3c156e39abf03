// Installs the package elsewhere, from `npm pack` and from a git URL, and uses it as a program would.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const CONSUMER = `
  import { kayles, nim, type Solution, solve, sum } from 'nimber';
  import { load, threads } from 'nimber/node';
  import { nimProduct } from 'nimber/xor';
  const solution: Solution = solve(sum(nim(3, 4, 5), kayles(10n ** 18n), load('*8')), { threads: threads(2) });
  // @ts-expect-error Only a conjecture says how far it was checked.
  solution.checkedTo;
  console.log(String(solution.value), String(nimProduct(2n, 2n)));
`;

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

function check(folder, specifier) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "private": true }');
  writeFileSync(join(folder, 'use.ts'), CONSUMER);
  writeFileSync(join(folder, 'path.dot'), 'digraph { a -> b -> c }');
  writeFileSync(
    join(folder, 'half.ts'),
    'export const heap = (n: number): number[] => (n > 0 ? [n - 1, n >> 1] : []);',
  );
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', specifier);
  const compiler = resolve('node_modules/typescript/bin/tsc');
  run(folder, process.execPath, compiler, '--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts');
  deepStrictEqual(run(folder, process.execPath, 'use.js'), '11 3');
  const nimber = (...args) => JSON.parse(run(folder, 'node_modules/.bin/nimber', ...args, '--json'));
  const positions = ['nim(3,4,5) + kayles(10^18)', 'rule[half.ts](3)', 'graph[path.dot](b)'];
  deepStrictEqual(
    positions.map(position => nimber('solve', position).value),
    ['3', '2', '1'],
  );
  deepStrictEqual(nimber('prove', '--rule', 'n => (n > 0 ? [n - 1] : [])', '--value', 'n => n % 2').result, 'proved');
  deepStrictEqual(nimber('survey', 'kayles').results[0].period, 12);
  deepStrictEqual(existsSync(join(folder, 'node_modules/nimber/dist/web/index.html')), true);
  console.log(`The package works from ${specifier}`);
}

/** A repository of the files that git does not ignore, so with nothing built. */
function repositoryIn(folder) {
  const repository = join(folder, 'nimber.git');
  run(folder, 'git', 'init', '--quiet', '--bare', repository);
  const identity = ['user.name=nimber', 'user.email=nimber@example.org', 'commit.gpgSign=false'].flatMap(item => [
    '-c',
    item,
  ]);
  const git = (...args) => run('.', 'git', `--git-dir=${repository}`, '--work-tree=.', ...identity, ...args);
  git('add', '--all');
  git('commit', '--quiet', '--message', 'The package');
  return repository;
}

const scratch = mkdtempSync(join(tmpdir(), 'nimber-package-'));
try {
  const tarball = join(scratch, run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch).split('\n').pop());
  console.log(run('.', 'node_modules/.bin/publint', 'run', '--strict', tarball));
  check(join(scratch, 'from-pack'), tarball);
  check(join(scratch, 'from-git'), `git+${pathToFileURL(repositoryIn(scratch))}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
