import { parse, tokenizer } from 'acorn';
import { transform } from 'sucrase';
import { filesOf } from '../../input/input-file.js';
import { fullCatalogue } from '../../rules/entries.js';
import { labJobs } from '../lab/jobs.js';
import { RuleWatch } from '../sandbox/rule-watch.js';
import { type CatalogueFor, type Compile, pageRules, serve, tellPage } from '../sandbox/worker.js';
import { fileUses } from '../solve/file-uses.js';
import { solveJobs } from '../solve/jobs.js';
import { misereFacts } from '../solve/misere-facts.js';

const watch = new RuleWatch(tellPage);
const compile: Compile = (name, text) =>
  watch.load(name, text, { acorn: { parse, tokenizer }, sucrase: () => ({ transform }) });
const catalogueFor: CatalogueFor = files => fullCatalogue(pageRules(files, compile));

serve({ ...solveJobs(catalogueFor, filesOf, misereFacts), ...labJobs(compile), fileUses }, () => watch.noteEngine());
