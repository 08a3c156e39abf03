import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { render } from '../../src/core/phrase.js';
import { componentsOf, keyOf, Move } from '../../src/core/position.js';
import { catalogue } from '../../src/games/catalogue.js';
import { explain, nim, solve, sum } from '../../src/index.js';
import { load } from '../../src/node.js';
import { fullCatalogue } from '../../src/rules/entries.js';
import { naiveMex } from '../support/naive.js';

const budget = new Budget();

/** Values by the definition, from the game's options alone. */
function bruteForce(position) {
  const memo = new Map();
  const value = (game, state) => {
    const key = `${game.name} ${keyOf(game, state)}`;
    if (!memo.has(key)) {
      const options = [...game.options(state, budget)];
      memo.set(key, naiveMex(options.map(({ parts }) => parts.reduce((xor, part) => xor ^ value(game, part), 0))));
    }
    return memo.get(key);
  };
  return componentsOf(position).reduce((xor, { game, state }) => xor ^ value(game, state), 0);
}

function allMoves(position) {
  return componentsOf(position).flatMap(component =>
    [...component.game.options(component.state, budget)].map(option => new Move(position, component, option)),
  );
}

describe.each(fullCatalogue().map(entry => [entry.name, entry.example]))('%s', (_, example) => {
  test.each([undefined, 0, 1, 2, 3, 6])('beside a Nim heap of %s it agrees with brute force', heap => {
    const position = heap === undefined ? load(example) : sum(load(example), nim(heap));
    const value = bruteForce(position);
    const solution = solve(position, { moves: 'all' });
    expect(solution.outcome).toBe(value === 0 ? 'P' : 'N');
    if (heap !== undefined || solution.value !== null) expect(solution.value).toBe(BigInt(value));
    const results = moves => [...new Set(moves.map(move => String(move.result)))].sort();
    expect(results(solution.moves)).toEqual(results(allMoves(position).filter(move => bruteForce(move.result) === 0)));
  });

  test('the position after every move reads back as itself', () => {
    const moves = allMoves(load(example));
    expect(moves.length).toBeGreaterThan(0);
    for (const { result } of moves.slice(0, 40)) {
      const again = load(String(result));
      expect(String(again)).toBe(String(result));
      expect(solve(sum(again, result), { moves: 0 }).outcome).toBe('P');
    }
  });

  test('it gives its reasons', () => {
    const position = load(example);
    const [{ game, state }] = componentsOf(position);
    expect(game.reasons(state, budget).length).toBeGreaterThan(0);
    expect(explain(position)).not.toMatch(/undefined|\[object|NaN/);
  });
});

const gameFiles = readdirSync('src/games')
  .filter(name => !['catalogue.ts', 'define.ts', 'entry.ts', 'shared'].includes(name))
  .map(name => (name.endsWith('.ts') ? name : `${name}/game.ts`))
  .filter(name => existsSync(`src/games/${name}`));

test('the catalogue lists every entry of every file, once and with its own title', async () => {
  const modules = await Promise.all(gameFiles.map(name => import(pathToFileURL(`src/games/${name}`).href)));
  const names = modules.flatMap((exports, i) => {
    const entries = Object.keys(exports).filter(name => name.endsWith('Entry'));
    expect(entries, gameFiles[i]).not.toEqual([]);
    return entries.map(name => exports[name]().name);
  });
  expect(
    catalogue()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names.sort());
  expect(new Set(catalogue().map(({ title }) => render(title))).size).toBe(names.length);
});

test.each(gameFiles)('%s has no side effects, so a bundler keeps only what is imported from it', async name => {
  // Without this the package's `sideEffects: false` would drop the file unread.
  const inspected = { path: resolve('src/games', name), sideEffects: true };
  const { outputFiles } = await build({
    stdin: { contents: "import 'game';" },
    plugins: [{ name: 'game', setup: bundler => bundler.onResolve({ filter: /^game$/ }, () => inspected) }],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  // esbuild keeps a power such as `var n=2**24;`, which calls nothing.
  expect(outputFiles[0].text.replace(/var \w+=2\*\*\d+;\n?/g, '').slice(0, 200)).toBe('');
});
