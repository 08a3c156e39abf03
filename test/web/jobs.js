// The workers' jobs, run in this thread.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, tokenizer } from 'acorn';
import { transform } from 'sucrase';
import { fullCatalogue } from '../../src/rules/entries.js';
import { loadRule } from '../../src/rules/source/load.js';
import { pageRules } from '../../src/web/sandbox/worker.js';
import { ROOT } from '../support/cli.js';

export const compile = (name, text) =>
  loadRule(name, text, { acorn: { parse, tokenizer }, sucrase: () => ({ transform }) });
export const catalogueFor = files => fullCatalogue(pageRules(files, compile));

export const EXAMPLES = Object.fromEntries(
  readdirSync(join(ROOT, 'examples'), { withFileTypes: true })
    .filter(entry => entry.isFile())
    .map(({ name }) => [`examples/${name}`, readFileSync(join(ROOT, 'examples', name), 'utf8')]),
);

export function inputOf(position, convention = 'normal', texts = EXAMPLES) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, text, approved: true }));
  return { position, convention, files };
}
