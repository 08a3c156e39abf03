// Lazy enumerations that take no call stack, however deep they go.

/** The first `count` items. It never asks for one more, which may be costly to find. */
export function* take<Item>(items: Iterable<Item>, count: number): Generator<Item> {
  let left = count;
  if (left === 0) return;
  for (const item of items) {
    yield item;
    if (--left === 0) return;
  }
}

/** The nodes of a tree, each before its children. A node's children are asked for only once it has been used. */
export function* preorder<Node>(root: Node, children: (node: Node) => Iterable<Node>): Generator<Node> {
  const stack: Iterator<Node>[] = [[root].values()];
  while (stack.length > 0) {
    const step = stack[stack.length - 1].next();
    if (step.done) {
      stack.pop();
    } else {
      yield step.value;
      stack.push(children(step.value)[Symbol.iterator]());
    }
  }
}

/** Every way to choose `count` of the numbers 0..size-1, each in rising order. */
export function* combinations(size: number, count: number): Generator<number[]> {
  if (count > size) return;
  const chosen = Array.from({ length: count }, (_, i) => i);
  for (;;) {
    yield [...chosen];
    const moved = chosen.findLastIndex((item, i) => item < size - count + i);
    if (moved < 0) return;
    chosen[moved]++;
    for (let i = moved + 1; i < count; i++) chosen[i] = chosen[i - 1] + 1;
  }
}

export const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const greatest = (a: bigint, b: bigint): bigint => (a > b ? a : b);
export const sumOf = (values: readonly bigint[]): bigint => values.reduce((sum, value) => sum + value, 0n);

/** Every list with `low[i] ≤ list[i] ≤ high[i]` that adds up to `total`. Each takes time linear in its length. */
export function* listsWithSum(low: readonly bigint[], high: readonly bigint[], total: bigint): Generator<bigint[]> {
  let spare = total - sumOf(low);
  if (spare < 0n || total > sumOf(high) || low.some((bound, i) => bound > high[i])) return;
  const list = [...low];
  for (;;) {
    // The first list in order puts what is spare as far to the right as it goes.
    for (let i = list.length - 1; spare > 0n; i--) {
      const added = least(spare, high[i] - low[i]);
      list[i] += added;
      spare -= added;
    }
    yield [...list];
    let raised = list.length - 1;
    for (; raised >= 0 && (spare === 0n || list[raised] === high[raised]); raised--) {
      spare += list[raised] - low[raised];
      list[raised] = low[raised];
    }
    if (raised < 0) return;
    list[raised]++;
    spare--;
  }
}

/** Each different order of the items, once. The given order is first. */
export function* permutations<Item>(items: readonly Item[]): Generator<readonly Item[]> {
  if (items.length === 0) yield [];
  for (const item of new Set(items)) {
    for (const rest of permutations(items.toSpliced(items.indexOf(item), 1))) yield [item, ...rest];
  }
}
