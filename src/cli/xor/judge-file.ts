// An xor command on a judge's file: which parts of the template are its lists, its queries and its operand.
import { badInput, type InputError, quote, unexpected, usageError } from '../../core/errors.js';
import { joined, type Phrase, phrase } from '../../core/phrase.js';
import { inFile, withText } from '../../input/reading.js';
import { columnOfItems, type Queries } from '../../input/xor/queries.js';
import { type Group, isFlat, type Name, parseTemplate, type Template } from '../../notation/template.js';
import { type TemplateCase, templateCases } from '../../notation/template-cases.js';
import type { Numbers } from '../../xor/packed.js';
import type { TemplateFlags } from '../flags.js';
import type { Session } from '../session.js';
import { checkNoLayout, LIST_TEMPLATE } from '../template-flags.js';
import { fileNamed } from './operands.js';
import { printCases, type Replies } from './replies.js';

/** The parts of a template in their order. `_` is left out of a group, and a count out of the single items. */
export interface Parts {
  readonly template: Template;
  readonly groups: readonly { readonly group: Group; readonly names: readonly Name[] }[];
  readonly singles: readonly Name[];
}

/** `like` is a template that the command could take. */
export function wrongParts(like: readonly string[], { input = LIST_TEMPLATE }: TemplateFlags): InputError {
  const examples: Phrase = joined(
    like.map(text => `'${text}'`),
    ', ',
  );
  return unexpected(
    'usage',
    '--input',
    phrase`a template such as ${examples}, with _ for an item of no use`,
    quote(input),
  );
}

export function partsOf({ input = LIST_TEMPLATE }: TemplateFlags): Parts {
  const template = parseTemplate(input, '--input');
  const { fields } = template.root;
  const isUsed = (field: Name | Group): field is Name => field.kind === 'item' && field.text !== '_';
  const groups = fields.filter(field => field.kind === 'group');
  if (!groups.every(isFlat)) throw badInput('usage', '--input', phrase`here a group holds no list or other group`);
  return {
    template,
    groups: groups
      .map(group => ({ group, names: group.fields.filter(isUsed) }))
      .filter(({ names }) => names.length > 0),
    singles: fields.filter(isUsed).filter(({ isCount }) => !isCount),
  };
}

export function columnOf({ group, slot }: Name, current: TemplateCase): Numbers {
  const { start, count } = current.extentOf(group);
  return columnOfItems(current.items, start + slot, group.fields.length, count);
}

export function queriesOf({ group, names }: Parts['groups'][number], current: TemplateCase): Queries {
  const { start } = current.extentOf(group);
  return {
    columns: names.map(name => columnOf(name, current)),
    placeOf: query => current.items.placeOf(start + query * group.fields.length),
  };
}

/** Prints the answers of every case, once the whole file has proved to fit. `words` must name the file. */
export function answerCases(
  words: readonly string[],
  { template }: Parts,
  flags: TemplateFlags,
  session: Session,
  answer: (current: TemplateCase) => Replies,
): void {
  if (words.length !== 1) throw usageError(phrase`with a template, expected one file, or - for standard input`);
  const [file, reading] = [fileNamed(words[0]), session.reading()];
  checkNoLayout(file, session);
  const all = withText(file, reading, source =>
    Array.from(templateCases(source, template, flags.cases ?? 'counted', reading), current => {
      reading.budget.tick();
      return inFile(current.placeOf(), () => answer(current));
    }),
  );
  printCases(session, all);
}
