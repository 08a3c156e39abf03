import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { Budget } from '../../core/budget.js';
import { InputError, unexpected } from '../../core/errors.js';
import type { Integer } from '../../core/integers.js';
import type { HeapGame, HeapRules } from '../../heap/game.js';
import { Summary } from '../../heap/summary.js';
import { narrowed, piecesOf } from '../../heap/tables.js';
import { fileError } from '../../node/system.js';
import { SequencePlot } from '../../render/sequence-plot.js';
import { type Output, toJson } from '../output.js';
import type { Session } from '../session.js';
import type { TableFlags } from './flags.js';

interface Range {
  readonly from: bigint;
  readonly to: bigint;
}

/** Takes a table a piece at a time. */
interface Sink {
  add(values: ArrayLike<Integer>): void;
  finish(checkedTo: number | undefined): void;
}

const VALUES_PER_LINE = 10;

function rangeOf(flags: TableFlags): Range {
  if (!flags.to) throw new InputError('expected the last heap of the table, as in --to 100');
  const [from, to] = [flags.from ?? [0n], flags.to];
  if (from.length !== 1) throw unexpected('todo', '--from', 'one heap', from.join(','));
  if (to.length !== 1) throw unexpected('todo', '--to', 'one heap', to.join(','));
  if (from[0] > to[0]) throw unexpected('todo', '--from', `a heap up to ${to[0]}, the value of --to`, String(from[0]));
  return { from: from[0], to: to[0] };
}

function conjecture(checkedTo: number | undefined): object {
  return checkedTo === undefined ? {} : { certainty: 'conjectured', checkedTo };
}

/** Writes each value as `cell` spells it, given its heap and its index in the table. */
function listing(
  { from, to }: Range,
  out: Output,
  cell: (value: Integer, heap: Integer, index: number) => string,
): Sink['add'] {
  const first = to <= Number.MAX_SAFE_INTEGER ? Number(from) : undefined;
  let index = 0;
  return values => {
    for (let i = 0; i < values.length; i++, index++) {
      out.write(cell(values[i], first === undefined ? from + BigInt(index) : first + index, index));
    }
    out.flushSoon();
  };
}

function jsonSink(range: Range, out: Output): Sink {
  const head = `{"from":${toJson(narrowed(range.from))},"to":${toJson(narrowed(range.to))},"values":[`;
  return {
    add: listing(
      range,
      out,
      (value, _, index) => `${index ? ',' : head}${typeof value === 'number' ? value : `"${value}"`}`,
    ),
    finish: checkedTo => out.write(checkedTo === undefined ? ']}\n' : `],${toJson(conjecture(checkedTo)).slice(1)}\n`),
  };
}

function textSink(range: Range, format: TableFlags['format'], out: Output): Sink {
  if (format !== 'text') {
    const [head, separator] = format === 'csv' ? ['heap,value\n', ','] : ['', ' '];
    return {
      add: listing(range, out, (value, heap, index) => `${index ? '' : head}${heap}${separator}${value}\n`),
      finish() {},
    };
  }
  const width = String(range.to).length;
  const add = listing(range, out, (value, heap, index) => {
    const start = index % VALUES_PER_LINE ? '' : `${index ? '\n' : ''}${String(heap).padStart(width)}:`;
    return `${start} ${String(value).padStart(3)}`;
  });
  return { add, finish: () => out.write('\n') };
}

function summarySink({ from, to }: Range, rules: HeapRules, budget: Budget, { out, flags }: Session): Sink {
  const summary = new Summary();
  return {
    add: values => summary.add(values),
    finish(checkedTo) {
      const { last, max, maxIndex, zeros, checksum } = summary;
      const maxAt = narrowed(from + BigInt(maxIndex));
      const rare = from === 0n && to < Number.MAX_SAFE_INTEGER ? rules.statistics?.(Number(to), budget) : undefined;
      if (flags.json) {
        const ends = { from: narrowed(from), to: narrowed(to) };
        out.json({ ...ends, last, max, maxAt, zeros, checksum, ...rare, ...conjecture(checkedTo) });
        return;
      }
      out.line(`heaps       ${from} to ${to}`);
      out.line(`last value  ${last}`);
      out.line(`largest     ${max}, first at heap ${maxAt}`);
      out.line(`zeros       ${zeros}`);
      out.line(`checksum    ${checksum}`);
      if (!rare) return;
      out.line(`rare mask   0b${rare.rareMask.toString(2)}${rare.rareParity ? ", with the heap's parity" : ''}`);
      out.line(`rare heaps  ${rare.rareCount}${rare.lastRare === null ? '' : `, the last at ${rare.lastRare}`}`);
    },
  };
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw fileError(path, 'write', error);
  }
}

function plotSink({ from, to }: Range, name: string, path: string): Sink {
  // A path that cannot be written is found now, and a picture that is there stays until the new one is ready.
  writing(path, () => closeSync(openSync(path, 'a')));
  const plot = new SequencePlot(from, to);
  return {
    add: values => plot.add(values),
    finish(checkedTo) {
      const title = `${name}: ${checkedTo === undefined ? '' : 'conjectured '}values of heaps ${from} to ${to}`;
      writing(path, () => writeFileSync(path, plot.svg(title)));
    },
  };
}

export async function printHeapTable(game: HeapGame, flags: TableFlags, session: Session): Promise<void> {
  const { out, status } = session;
  const { json } = session.flags;
  const range = rangeOf(flags);
  const budget = await session.budgetFor(game);
  const sinks = flags.plot === undefined ? [] : [plotSink(range, game.rules.name, flags.plot)];
  if (flags.summary) sinks.push(summarySink(range, game.rules, budget, session));
  else if (json) sinks.push(jsonSink(range, out));
  else if (flags.plot === undefined || flags.format !== 'text') sinks.push(textSink(range, flags.format, out));

  let checkedTo: number | undefined;
  for (const piece of piecesOf(
    game.rules,
    range.from,
    range.to,
    budget,
    Boolean(json || flags.summary || flags.plot),
  )) {
    if (checkedTo === undefined && piece.checkedTo !== undefined && !json) {
      status.say(`these values are conjectured: they rest on a pattern checked to heap ${piece.checkedTo}`);
    }
    checkedTo ??= piece.checkedTo;
    for (const sink of sinks) sink.add(piece.values);
  }
  for (const sink of sinks) sink.finish(checkedTo);
  if (flags.plot !== undefined) status.note(`the plot is in ${flags.plot}`);
}
