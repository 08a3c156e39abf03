import { parse, tokenizer } from 'acorn';
import { type LoadedRule, loadRule, type RuleTools } from './source/load.js';

// OBSOLETE: use loadRule(name, text, { acorn: { parse, tokenizer }, sucrase }) of source/load.ts
export function compileRule(name: string, text: string, tools: Omit<RuleTools, 'acorn'>): LoadedRule {
  return loadRule(name, text, { acorn: { parse, tokenizer }, ...tools });
}
