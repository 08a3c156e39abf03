// Which orders of a position's entries make no difference. A symmetric tuple is fitted in one order only, as an
// editorial says "let a ≤ b ≤ c".
import type { Budget } from '../../core/budget.js';
import { permutations } from '../../core/enumerate.js';
import { phrase } from '../../core/phrase.js';
import { type Arrangement, coordinateNames } from '../term.js';
import { list } from '../text.js';
import { type Example, keyOf, type Subject } from './examples.js';

type Order = readonly number[];

/** A symmetry is tried on about so many examples. The formula is checked on all. */
const MOST_TRIED = 3000;
/** The share of the reordered examples that must be examples too. A domain such as a ≤ b has almost none. */
const LEAST_KNOWN = 0.3;
/** Orders that have no name are listed in the formula's text. */
const [COST_PER_ORDER, MOST_COST] = [4, 28];

/** Whether reordering the entries keeps the target. */
function symmetryTest(examples: readonly Example[], budget: Budget): (reorder: (entries: Order) => Order) => boolean {
  budget.tick(8 * examples.length);
  const targets = new Map(examples.map(example => [keyOf(example), example.target]));
  const stride = Math.ceil(examples.length / MOST_TRIED);
  // Losing positions may be few, and they tell the most.
  const tried = examples.filter(
    ({ target }, i) => i % stride === 0 || i < MOST_TRIED / 2 || (target === 1 && i < 8 * MOST_TRIED),
  );
  return reorder => {
    let [known, moved] = [0, 0];
    for (const { parameters, entries, target } of tried) {
      budget.tick(8);
      const image = reorder(entries);
      if (image.every((entry, i) => entry === entries[i])) continue;
      const found = targets.get(keyOf({ parameters, entries: image }));
      if (found !== undefined && found !== target) return false;
      moved++;
      if (found !== undefined) known++;
    }
    return known > LEAST_KNOWN * moved;
  };
}

/** Whether the order of a list's entries, or of a string's letters, makes no difference. */
export function isOrderFree(examples: readonly Example[], budget: Budget): boolean {
  const keeps = symmetryTest(examples, budget);
  return keeps(entries => entries.toSorted((a, b) => a - b)) && keeps(entries => entries.toReversed());
}

const factorial = (n: number): number => (n <= 1 ? 1 : n * factorial(n - 1));

/** Sorts each block of places by exchanges. */
function sorting(blocks: readonly Order[], names: readonly string[]): Arrangement {
  const steps = blocks.flatMap(block =>
    block.flatMap((low, i) =>
      block.slice(i + 1).map(high => [
        [low, high],
        [high, low],
      ]),
    ),
  );
  const chains = blocks.map(block => block.map(place => names[place]).join(' ≤ '));
  return { steps, picks: 'least', words: phrase`with ${list(chains)}` };
}

/** The ways worth trying to bring a tuple to one form; none if it has no symmetry. */
export function arrangementsOf({ shape }: Subject, examples: readonly Example[], budget: Budget): Arrangement[] {
  if (shape.kind !== 'tuple') return [];
  const [names, keeps] = [coordinateNames(shape), symmetryTest(examples, budget)];
  const [identity, ...others] = permutations([...names.keys()]);
  const group = [identity, ...others.filter(order => keeps(entries => order.map(place => entries[place])))];
  if (group.length === 1) return [];
  const orbits = identity.map(place => [...new Set(group.map(order => order[place]))].sort());
  const blocks = orbits.filter((orbit, place) => orbit[0] === place && orbit.length > 1);
  if (blocks.reduce((size, block) => size * factorial(block.length), 1) === group.length)
    return [sorting(blocks, names)];
  const tuple = `(${names.join(', ')})`;
  const turnsOnly = group.every(order => order.every((place, i) => place === (order[0] + i) % order.length));
  const isRing = group.every(order =>
    order.every((place, i) => [1, order.length - 1].includes(Math.abs(place - order[(i + 1) % order.length]))),
  );
  const isListed = !isRing || group.length < names.length;
  const cost = isListed ? Math.min(COST_PER_ORDER * group.length, MOST_COST) : 0;
  const forms = isListed
    ? list(group.map(order => `(${order.map(place => names[place]).join(', ')})`))
    : turnsOnly
      ? phrase`its rotations`
      : phrase`its rotations and reflections`;
  return [
    { steps: [group], picks: 'least', cost, words: phrase`with ${tuple} the lexicographically least of ${forms}` },
    {
      steps: [group],
      picks: 'greatest',
      cost,
      words: phrase`with ${tuple} the lexicographically greatest of ${forms}`,
    },
  ];
}
