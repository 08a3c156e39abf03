// Heaps stand in a row, and a move takes any number of stones from the first.
export function* moves([first, ...others]) {
  if (!first) return;
  yield others;
  for (let left = 1; left < first; left++) yield [left, ...others];
}

export const domain = heaps => heaps.every(heap => heap > 0);
