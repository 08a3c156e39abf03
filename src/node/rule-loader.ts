import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { InputError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { bytesSource, TextSource } from '../input/text-source.js';
import { type LoadedRule, loadRule } from '../rules/source/load.js';
import { fileError } from './system.js';

const STANDARD_INPUT = 0;

function readBytes(name: string): Uint8Array {
  try {
    return readFileSync(name === '-' ? STANDARD_INPUT : name);
  } catch (error) {
    throw fileError(name, 'read', error);
  }
}

export function readRuleText(name: string): string {
  return [...new TextSource(name, bytesSource(readBytes(name))).pieces()].join('');
}

/** Runs the text of the rule file `name`, from which its imports are resolved. */
export function loadRuleText(name: string, text: string): LoadedRule {
  // The parsers are loaded here, so that a command without a rule does not wait for them.
  const load = createRequire(import.meta.url);
  return loadRule(name, text, {
    acorn: load('acorn'),
    sucrase: () => load('sucrase'),
    require: specifier => createRequire(resolve(name))(specifier),
  });
}

/** Runs the rule file `name`; with no name, the one-line rule `inline`. */
export function loadRuleModule(name: string | undefined, inline: string | undefined): LoadedRule {
  if (name !== undefined) return loadRuleText(name, readRuleText(name));
  if (inline !== undefined) return loadRuleText('--rule', inline);
  throw new InputError({ reason: 'usage', phrase: phrase`expected a rule`, remedy: { kind: 'give-rule' } });
}
