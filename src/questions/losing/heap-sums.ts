// The losing sums of heaps, under normal play. The other heaps fix the value that the last one must have.
import type { Budget } from '../../core/budget.js';
import type { Integer } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import type { HeapDefinition } from '../../heap/game.js';
import { chunksOf } from '../../heap/tables.js';
import { append } from '../count/maps.js';
import { type Box, firstAt, following, type Row, rowsOf } from './box.js';
import type { Evidence } from './evidence.js';

/** A value in a list, and for the last heap its entry in a map. */
const [BYTES_PER_VALUE, BYTES_PER_LAST_HEAP] = [40, 200];

export function* losingSums(rules: HeapDefinition, box: Box, evidence: Evidence, budget: Budget): Generator<Row> {
  const { from, to } = box;
  const last = from.length - 1;
  if (last < 0) return yield [];

  function* valuesAt(place: number): Generator<[heap: Integer, value: Integer]> {
    let heap = from[place];
    for (const { values, checkedTo } of chunksOf(rules, BigInt(from[place]), BigInt(to[place]), budget, last > 0)) {
      evidence.note(checkedTo);
      for (let i = 0; i < values.length; i++, heap = following(heap)) yield [heap, values[i]];
    }
  }

  if (last === 0) {
    for (const [heap, value] of valuesAt(0)) if (value === 0) yield [heap];
    return;
  }
  const offset = (heap: Integer, place: number): number => Number(BigInt(heap) - BigInt(from[place]));
  const bytes = to.reduce<number>(
    (all, heap, place) => all + (offset(heap, place) + 1) * (place < last ? BYTES_PER_VALUE : BYTES_PER_LAST_HEAP),
    0,
  );
  budget.require(bytes, phrase`the table of values`);
  const tables = from.slice(0, last).map((_, place) => Array.from(valuesAt(place), ([, value]) => BigInt(value)));
  const withValue = new Map<bigint, Integer[]>();
  for (const [heap, value] of valuesAt(last)) append(withValue, BigInt(value), heap);
  for (const row of rowsOf({ ...box, from: from.slice(0, last), to: to.slice(0, last) }, budget)) {
    const total = row.reduce<bigint>((xor, heap, place) => xor ^ tables[place][offset(heap, place)], 0n);
    const [heaps, first] = [withValue.get(total) ?? [], firstAt(last, row, box)];
    budget.tick(heaps.length);
    for (const heap of heaps) if (heap >= first) yield [...row, heap];
  }
}
