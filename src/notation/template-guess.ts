// For a judge's file that does not fit its template: a common one that it does fit.
import { InputError, type Remedy } from '../core/errors.js';
import { type Reading, withText } from '../input/reading.js';
import type { TextSource } from '../input/text-source.js';
import { type CaseLayout, type Group, isFlat, parseTemplate, type Template } from './template.js';
import { type TemplateCase, templateCases } from './template-cases.js';

/** The likelier come first. */
const COMMON = [
  'n a[n]',
  'a',
  'a b',
  'a b c',
  'n k a[n]',
  'n T each (a[n])[T]',
  'k n a[n]',
  'n (a b)[n]',
  'n L R a[n]',
  'n a[n] b[n]',
  'n a[n] m b[m]',
  'n m (u v)[m]',
  'n (u v)[n-1]',
  'n m k (u v)[m] t[k]',
  'n m a[n][m]',
  'n (d t[d])[i=0..n-1] each (m x[m])[zero]',
  'a b c d',
];

/** A file is least likely to fit the first of these by chance. */
const BY_EVIDENCE: readonly CaseLayout[] = ['counted', 'zero', 'one', 'eof'];

/** Whether a second number follows the first on its line. */
export const sharesFirstLine = ({ head }: TextSource): boolean => /^\s*\d+[ \t,;]+\d/.test(head);

/** Whether the case is laid out as judges do: it ends its line, and each list has one line, or one for each repeat. */
function isTidy(current: TemplateCase, { root }: Template): boolean {
  const { items } = current;
  const linesOf = (start: number, length: number): number =>
    (items.placeOf(start + length - 1).line as number) - (items.placeOf(start).line as number) + 1;
  const isTidyList = (group: Group): boolean => {
    const { start, count } = current.extentOf(group);
    return count === 0 || [1, count].includes(linesOf(start, count * group.fields.length));
  };
  if (isFlat(root)) return items.startsLine() && linesOf(0, items.length) === 1;
  return (
    items.startsLine() && root.fields.every(field => field.kind !== 'group' || !isFlat(field) || isTidyList(field))
  );
}

/** A list of numbers fits many templates by chance, so here the line breaks do matter. */
function fits(name: string, input: string, layout: CaseLayout, reading: Reading): boolean {
  const [template, quiet] = [parseTemplate(input, input), { ...reading, note() {} }];
  try {
    return withText(name, quiet, source => {
      if (layout === 'counted' && sharesFirstLine(source)) return false;
      let last: TemplateCase | undefined;
      for (last of templateCases(source, template, layout, quiet)) if (!isTidy(last, template)) return false;
      return last?.items.isAtEnd() === true;
    });
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The user's own template is tried first, with other ways to end the cases. The file is read once for each try. */
export function fittingTemplate(name: string, own: string | undefined, reading: Reading): Remedy | undefined {
  const tries = [own === undefined ? [] : [own], COMMON].flatMap(inputs =>
    BY_EVIDENCE.flatMap(cases => inputs.map(input => ({ kind: 'template', input, cases }) as const)),
  );
  return tries.find(({ input, cases }) => fits(name, input, cases, reading));
}
