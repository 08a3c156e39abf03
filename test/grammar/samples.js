// Formulas that between them use every part of the grammar, for the tests of its text and of its code.
import { Budget } from '../../src/core/budget.js';
import { featuresOf } from '../../src/pattern/grammar/features.js';
import { arrangementsOf } from '../../src/pattern/grammar/symmetry.js';
import { fingerprint } from '../../src/pattern/rewrite.js';
import { shellOf } from '../../src/rules/discovery/boxes.js';

export const [LIST, WORD] = [{ kind: 'list' }, { kind: 'string', alphabet: 'ab' }];
export const tuple = length => ({ kind: 'tuple', length });

export const formulaOn = (shape, term, rest) => ({
  kind: 'position',
  of: 'values',
  shape,
  parameters: [],
  term,
  exceptions: [],
  ...rest,
});

/** A formula for the first feature with each name of a pass or routine. */
export function variedFeatures(shape, parameters = ['k']) {
  const seen = new Set();
  const isNew = ({ term }) => {
    const fresh = (fingerprint(term).match(/"name":"\w+"/g) ?? []).filter(name => !seen.has(name));
    for (const name of fresh) seen.add(name);
    return fresh.length > 0;
  };
  const features = featuresOf({ of: 'values', shape, parameters, constants: [] }, false);
  return features.filter(isNew).map(({ term }) => formulaOn(shape, term, { parameters }));
}

/** For tables of quadruples that are symmetric in every way, under rotations, and under rotations and reflections. */
export function arrangements() {
  const subject = { of: 'values', shape: tuple(4), parameters: [], constants: [] };
  const around = (row, weigh) => row.reduce((sum, x, i) => sum + weigh(x, row[(i + 1) % row.length]), 0);
  const rows = [...shellOf({ length: 4, side: 3 }, -1)];
  return [x => x * x, (x, y) => x * x * y, (x, y) => x * y].flatMap(weigh => {
    const examples = rows.map(entries => ({ parameters: [], entries, target: around(entries, weigh) }));
    return arrangementsOf(subject, examples, new Budget());
  });
}
