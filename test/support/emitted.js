// Runs emitted code. A case has `emit(language)`, `of` and `calls`: lists of arguments, each a bigint, a list of them or a
// string. The result has a line for each case, with the answers between spaces and 1 for true.
import { execFileSync } from 'node:child_process';
import { folderWith } from './cli.js';
import { exportsOf } from './modules.js';
import { lacks } from './programs.js';

const nameOf = ({ of }) => (of === 'values' ? 'grundy' : 'loses');

function linesOf(cwd, command, ...args) {
  const output = execFileSync(command, args, { cwd, encoding: 'utf8' });
  return output.split('\n', output.match(/\n/g)?.length ?? 0).map(line => line.trim());
}

function inCpp(cases) {
  const typeOf = input =>
    Array.isArray(input)
      ? 'std::vector<long long>'
      : typeof input === 'bigint'
        ? 'long long'
        : /[^ -~]/.test(input)
          ? 'std::u32string'
          : 'std::string';
  const written = input =>
    typeof input !== 'string' ? `{${input}}` : `${typeOf(input) === 'std::string' ? '' : 'U'}"${input}"`;
  const sources = cases.map((own, i) => `namespace case${i} {\n${own.emit('cpp')}}`);
  const loops = cases.map((own, i) => {
    const [first] = own.calls;
    const row = `struct Row { ${first.map((input, k) => `${typeOf(input)} x${k};`).join(' ')} };`;
    const rows = `static const Row rows[] = {${own.calls.map(call => `{${call.map(written)}}`)}};`;
    const call = `case${i}::${nameOf(own)}(${first.map((_, k) => `row.x${k}`)})`;
    return `{ ${row} ${rows}\nfor (auto& row : rows) printf("%lld ", (long long)${call});\nputs(""); }`;
  });
  // A header cannot be read first within a namespace.
  const headers = new Set(['#include <cstdio>', ...sources.join('\n').match(/^#include.*/gm)]);
  const cwd = folderWith({ 'all.cpp': [...headers, ...sources, 'int main() {', ...loops, '}'].join('\n') });
  linesOf(cwd, 'g++', '-std=c++11', '-Wall', '-Werror', 'all.cpp', '-o', 'all');
  return linesOf(cwd, './all');
}

function inPython(cases) {
  const written = input => (Array.isArray(input) ? `[${input}]` : typeof input === 'string' ? `"${input}"` : input);
  const files = Object.fromEntries(cases.map((own, i) => [`case${i}.py`, own.emit('python')]));
  const loops = cases.map((own, i) => {
    const rows = own.calls.map(call => `[${call.map(written)}]`);
    return `import case${i}\nprint(*(int(case${i}.${nameOf(own)}(*x)) for x in [${rows}]))`;
  });
  return linesOf(folderWith({ ...files, 'all.py': loops.join('\n') }), 'python3', 'all.py');
}

function inTypeScript(cases) {
  return cases.map(own => {
    const emitted = exportsOf(own.emit('ts'))[nameOf(own)];
    return own.calls.map(call => BigInt(emitted(...call))).join(' ');
  });
}

/** Each language that this machine can run, with the function that runs cases in it. */
export const runners = () =>
  [
    ['C++', inCpp, 'g++'],
    ['Python', inPython, 'python3'],
    ['TypeScript', inTypeScript],
  ].filter(([, , program]) => !program || !lacks(program));
