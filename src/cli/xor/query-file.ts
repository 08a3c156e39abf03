// The flag --queries. Its file has a layout flag of its own, since that of the data may differ.
import { type Command, Option } from 'commander';
import { InputError, quote } from '../../core/errors.js';
import type { Reading } from '../../input/reading.js';

export interface QueryFlags {
  readonly queries?: string;
  readonly queriesLayout?: 'plain' | 'counted';
}

/** `forms` are the lines that the file may have, and `conflicts` the flags that it replaces. */
export function addQueryFlags(command: Command, forms: readonly string[], conflicts: string[] = []): Command {
  const description = `answer one query a line: ${forms.map(quote).join(' or ')}`;
  const layout = new Option('--queries-layout <layout>', 'whether their first line is a count, where that is unclear');
  return command
    .addOption(new Option('--queries <file>', description).conflicts(conflicts))
    .addOption(layout.choices(['plain', 'counted']));
}

/** Undefined without --queries. */
export function readQueryFile<Queries>(
  { queries, queriesLayout }: QueryFlags,
  reading: Reading,
  read: (name: string, reading: Reading) => Queries,
): Queries | undefined {
  if (queries === undefined && queriesLayout) throw new InputError('--queries-layout applies only to --queries');
  if (queries === undefined) return undefined;
  try {
    return read(queries.replace(/^@/, ''), { ...reading, layout: queriesLayout });
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.message.replaceAll('--layout', '--queries-layout'))
      : error;
  }
}
