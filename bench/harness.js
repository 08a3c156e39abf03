import { execFileSync, spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pairedWithBaseline } from './baseline.js';

const GNU_TIME = '/usr/bin/time';
export const DATA = process.env.NIMBER_BENCH_DATA ?? join(tmpdir(), 'nimber-bench');
mkdirSync(DATA, { recursive: true });

const here = path => fileURLToPath(new URL(path, import.meta.url));

/** The command line that runs nimber with these arguments. */
export const nimber = (...args) => [process.execPath, here('../dist/cli.js'), ...args];

/** The program's path, or undefined, with a line that says it is missing. */
export function onPath(name) {
  const found = process.env.PATH.split(delimiter)
    .map(folder => join(folder, name))
    .find(existsSync);
  if (!found) console.log(`${name} is not on PATH, so nothing is compared with it.`);
  return found;
}

/** Compiles a C++ file of bench/, and gives the program's path; undefined without a compiler. */
export function compiled(file) {
  const [source, program] = [here(file), join(DATA, basename(file, '.cpp'))];
  if (existsSync(program) && statSync(program).mtimeMs > statSync(source).mtimeMs) return program;
  const compiler = onPath('g++');
  if (compiler) execFileSync(compiler, ['-O2', '-march=native', source, '-o', program]);
  return compiler && program;
}

/** The path of an input file, made once from the pieces of text that `generate` yields. */
export function dataFile(name, generate) {
  const path = join(DATA, name);
  if (existsSync(path)) return path;
  const descriptor = openSync(`${path}.partial`, 'w');
  let pending = '';
  for (const piece of generate()) {
    pending += piece;
    if (pending.length < 1 << 16) continue;
    writeSync(descriptor, pending);
    pending = '';
  }
  writeSync(descriptor, pending);
  closeSync(descriptor);
  renameSync(`${path}.partial`, path);
  return path;
}

/** A seeded source of 32-bit numbers. It multiplies, so that its output has no linear structure over GF(2). */
export function random(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (again ^ (again >>> 15)) >>> 0;
  };
}

/**
 * Runs a whole process once. `megabytes` is its peak resident memory, where GNU time is installed. With `selfTimed`,
 * the process prints JSON with the `seconds` that count. `statuses` are the exit codes besides 0 that are no failure.
 */
function measure(command, { stdin, timeout, selfTimed, statuses = [] } = {}) {
  const report = join(DATA, `memory-${process.pid}`);
  const limited = timeout ? ['timeout', String(timeout), ...command] : command;
  const measured = existsSync(GNU_TIME);
  const [program, ...args] = measured ? [GNU_TIME, '-f', '%M', '-o', report, ...limited] : limited;
  const input = stdin ? openSync(stdin, 'r') : 'ignore';
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    stdio: [input, 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - started) / 1000;
  if (stdin) closeSync(input);
  const timedOut = timeout !== undefined && status === 124;
  if (![0, ...statuses].includes(status) && !timedOut)
    throw new Error(`${command.join(' ')} ended with ${status}: ${stderr}`);
  const megabytes = measured ? Number(readFileSync(report, 'utf8').trim().split('\n').pop()) * 0.001024 : undefined;
  return { seconds: selfTimed ? JSON.parse(stdout).seconds : seconds, megabytes, stdout, status, timedOut };
}

export const { time, reportBaseline } = pairedWithBaseline(measure);

/** Runs each `[command, options]` in turn, `rounds` times over, and gives each one's median run. */
export function race(contenders, rounds = 3) {
  const runs = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, [command, options]] of contenders.entries()) runs[i].push(time(command, options));
  }
  return runs.map(all => all.sort((a, b) => a.seconds - b.seconds)[all.length >> 1]);
}

/** A time is worth nothing if the answers differ. */
export function sameAnswer(title, ours, theirs) {
  if (String(ours) !== String(theirs)) throw new Error(`${title}: nimber says ${ours}, and the peer says ${theirs}`);
}

export const geometricMean = ratios => Math.exp(ratios.reduce((sum, x) => sum + Math.log(x), 0) / ratios.length);

/** `0.52 s, 61 MB` */
export const cost = ({ seconds, megabytes }) =>
  `${seconds.toFixed(3)} s${megabytes ? `, ${Math.round(megabytes)} MB` : ''}`;

/** One line of results. `met` is undefined where there is no target, or nothing to compare with. */
export function report(title, figures, met) {
  console.log(`${title}: ${figures}${met === undefined ? '' : met ? ' [target met]' : ' [TARGET MISSED]'}`);
}

/** Saves a rule file, and gives its game in the notation. `parameters` is empty, or begins with a comma. */
export function ruleIn(id, source, parameters) {
  const path = join(DATA, `${id}.js`);
  writeFileSync(path, source);
  return `rule[${JSON.stringify(path)}${parameters}]`;
}
