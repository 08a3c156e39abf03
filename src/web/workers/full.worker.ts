import { parse, tokenizer } from 'acorn';
import { transform } from 'sucrase';
import { filesOf } from '../../input/input-file.js';
import { fullCatalogue } from '../../rules/entries.js';
import { loadRule } from '../../rules/source/load.js';
import { labJobs } from '../lab/jobs.js';
import { type CatalogueFor, type Compile, pageRules, serve } from '../sandbox/worker.js';
import { solveJobs } from '../solve/jobs.js';

const compile: Compile = (name, text) =>
  loadRule(name, text, { acorn: { parse, tokenizer }, sucrase: () => ({ transform }) });
const catalogueFor: CatalogueFor = files => fullCatalogue(pageRules(files, compile));

serve({ ...solveJobs(catalogueFor, filesOf), ...labJobs(catalogueFor) });
