// The names of vertices. Numbers need no table, which is what makes large graphs quick to read.
import type { NameTable, VertexNames } from '../../core/edge-list.js';

/** An id below this is a vertex named by that number. The others index the table of names. */
export const NAMED = 2 ** 31;

/** The number that a name is, if it is written in the one usual way. */
export function numberNamed(name: string): number | undefined {
  return /^(?:0|[1-9]\d{0,9})$/.test(name) && Number(name) < NAMED ? Number(name) : undefined;
}

export function rangeNames(first: number, count: number): VertexNames {
  return {
    count,
    nameOf: vertex => String(vertex + first),
    indexOf(name) {
      const index = (numberNamed(name) ?? -1) - first;
      return index >= 0 && index < count ? index : undefined;
    },
  };
}

/** The first index in a sorted list whose entry is `value` or more. */
export function lowerBound(sorted: Uint32Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function mixedNames(numbers: Uint32Array, names: NameTable): VertexNames {
  return {
    count: numbers.length + names.count,
    nameOf: vertex => (vertex < numbers.length ? String(numbers[vertex]) : names.nameOf(vertex - numbers.length)),
    indexOf(name) {
      const number = numberNamed(name);
      const index = number === undefined ? names.indexOf(name) : lowerBound(numbers, number);
      if (number === undefined) return index === undefined ? undefined : numbers.length + index;
      return numbers[index as number] === number ? index : undefined;
    },
  };
}
