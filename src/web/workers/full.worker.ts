import { transform } from 'sucrase';
import { fullCatalogue } from '../../rules/entries.js';
import { compileRule } from '../../rules/rule-source.js';
import { labJobs } from '../lab/jobs.js';
import { type CatalogueFor, type Compile, pageRules, serve } from '../sandbox/worker.js';
import { solveJobs } from '../solve/jobs.js';

const compile: Compile = (name, text) => compileRule(name, text, { sucrase: () => ({ transform }) });
const catalogueFor: CatalogueFor = files => fullCatalogue(pageRules(files, compile));

serve({ ...solveJobs(catalogueFor), ...labJobs(catalogueFor) });
