import { afterAll } from 'vitest';
import { Budget } from '../../src/core/budget.js';
import { filesOf } from '../../src/input/input-file.js';
import { memoryHost, readingOf } from '../../src/input/reading.js';
import { loadRuleText } from '../../src/node/rule-loader.js';
import { Z3 } from '../../src/node/z3.js';
import { readGame } from '../../src/notation/position.js';
import { fullCatalogue } from '../../src/rules/entries.js';

/** Runs work that asks the solver. One solver serves the whole file. */
export function solver() {
  const z3 = new Z3(new URL('../../dist/z3.worker.js', import.meta.url));
  afterAll(() => z3.close());
  return work => z3.run(work, new Budget());
}

/** The game of a rule file's text. `parameters` is empty, or begins with a comma. */
export const gameOf = (source, parameters = '') =>
  readGame(
    `rule[f.js${parameters}]`,
    filesOf(readingOf(memoryHost({}), {})),
    fullCatalogue(name => loadRuleText(name, source)),
  );
