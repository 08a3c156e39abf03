import { InputError } from '../../core/errors.js';
import type { Family } from '../../games/entry.js';
import { csvField } from '../../render/csv.js';
import { toJson } from '../output.js';
import type { Session } from '../session.js';
import type { TableFlags } from './flags.js';

type VertexValues = ReturnType<NonNullable<Family['vertexValues']>>;

export function checkVertexFlags({ from, to, summary, plot, format }: TableFlags): void {
  const given = {
    '--from': from,
    '--to': to,
    '--summary': summary,
    '--plot': plot,
    '--format bfile': format === 'bfile',
  };
  const [flag] = Object.entries(given).find(([, value]) => value) ?? [];
  if (flag) throw new InputError(`${flag} does not apply to a graph, whose table lists every vertex`);
}

export function printVertexTable(values: VertexValues, { format }: TableFlags, { out, flags }: Session): void {
  if (flags.json) {
    let separator = '{"vertices":[';
    for (const [name, value] of values) {
      const entry =
        typeof value === 'bigint' ? { value: Number(value) } : { value: null, exits: value.exits.map(Number) };
      out.write(separator + toJson({ name, ...entry }));
      separator = ',';
    }
    out.write(separator === ',' ? ']}\n' : `${separator}]}\n`);
    return;
  }
  if (format === 'csv') out.line('vertex,value');
  for (const [name, value] of values) {
    const text = typeof value === 'bigint' ? String(value) : `∞(${value.exits.join(' ')})`;
    out.line(format === 'csv' ? `${csvField(name)},${text}` : `${name} ${text}`);
  }
}
