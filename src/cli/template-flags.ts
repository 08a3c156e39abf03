// The flags by which a command reads a judge's file, and words its answers as the judge wants them.
import { type Command, Option } from 'commander';
import { quote, unexpected, usageError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import { CASE_LAYOUTS } from '../notation/template.js';
import type { TemplateFlags } from './flags.js';
import type { Session } from './session.js';

/** The template that `--cases` has without `--input`. */
export const LIST_TEMPLATE = 'n a[n]';

export const hasTemplate = ({ input, cases }: TemplateFlags): boolean => input !== undefined || cases !== undefined;

export function addTemplateFlags(command: Command, { t }: Session, conflicts: string[] = []): Command {
  const input = new Option('--input <template>', t`the items of one case, such as 'n k a[n]'`);
  const cases = new Option('--cases <end>', t`how the cases end; by default their number comes first`);
  return command
    .addOption(input.conflicts(conflicts))
    .addOption(cases.choices(CASE_LAYOUTS).conflicts(conflicts))
    .option('--heading <text>', t`a line before the answers of each case, such as 'Case #{case}:'`);
}

export function noneOption({ t }: Session): Option {
  return new Option('--none <word>', t`what to print where there is no answer (default: none)`);
}

export function yesNoOption({ t }: Session): Option {
  return new Option('--labels <yes,no>', t`what to print for yes and for no`).argParser(labelsFlag);
}

export function labelsFlag(text: string): string[] {
  const labels = text.split(/[,，]/);
  if (labels.length === 2 || labels.length === 3) return labels;
  if (labels.length === 1 && text.includes('{value}')) return [text, text, text];
  throw unexpected('usage', '--labels', phrase`a word for a win and one for a loss, as in Alice,Bob`, quote(text));
}

/** Puts the numbers of a case and of its query, both from 1, and a value into a label or a heading. */
export function filled(label: string, number: number, query = 1, value = ''): string {
  if (!label.includes('{')) return label;
  const fields: Readonly<Record<string, number | string>> = { case: number, query, value };
  return label.replace(/\{(case|query|value)\}/g, (_, field: string) => String(fields[field]));
}

/** A template says all there is to say about the file, so a layout for it would contradict it. */
export function checkNoLayout(file: string, { flags }: Session): void {
  if (flags.layout?.byFile.has(file)) throw usageError(phrase`a file that has a template takes no layout`);
}
