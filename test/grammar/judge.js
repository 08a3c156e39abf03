// Compares a pattern's emitted TypeScript with a game's known test for a loss, at seeded positions small and large.
import { exportsOf } from '../support/modules.js';
import { seeded } from '../support/naive.js';

const LENGTHS = { number: 1, pair: 2, triple: 3, quadruple: 4, quintuple: 5 };

/** The game's parameters as the notation writes their ranges: `,k=1..`. */
export const rangesText = ({ ranges = {} }) =>
  Object.entries(ranges)
    .map(([name, [from, to]]) => `,${name}=${from}..${to === Infinity ? '' : to}`)
    .join('');

function drawPosition({ shape, alphabet = '01' }, random) {
  const [length, top] = [LENGTHS[shape] ?? 1 + random([4, 9, 40][random(3)]), [3, 6, 20, 200, 100_000][random(5)]];
  const letters = alphabet.slice(0, 2 + random(alphabet.length));
  const row = [];
  while (row.length < length) {
    const near = row.length > 0 ? row[random(row.length)] : 1;
    row.push([random(top), random(top), 1 + random(top), near, near + random(3), random(3)][random(6)]);
  }
  if (shape === 'string') return row.map(x => letters[x % letters.length]).join('');
  return shape === 'number' ? row[0] : [row, row.toSorted((a, b) => a - b), row.toSorted((a, b) => b - a)][random(3)];
}

/** Positions in the game's domain, each with values for its ranges: `count` that win, and up to as many that lose. */
export function positionsOf(game, count) {
  const [random, { domain = () => true }, found] = [seeded(11), exportsOf(game.source), [[], []]];
  for (let tries = 0; tries < 200 * count && found.some(({ length }) => length < count); tries++) {
    const ranges = Object.entries(game.ranges ?? {}).map(([name, [from, to]]) => [
      name,
      Math.min(to, from + random([6, 60, 5000][random(3)])),
    ]);
    const [position, values] = [drawPosition(game, random), ranges.map(([, value]) => value)];
    if (!domain(position, Object.fromEntries(ranges))) continue;
    const side = found[Number(game.loses(position, ...values))];
    if (side.length < count) side.push({ position, values, parameters: Object.fromEntries(ranges) });
  }
  return found.flat();
}

/** The arguments of an emitted function: one for each coordinate, one for a list or a string, then the parameters. */
export function argumentsOf(shape, { position, values }) {
  const own =
    shape === 'string' ? [position] : shape === 'list' ? [position.map(BigInt)] : [position].flat().map(BigInt);
  return [...own, ...values.map(BigInt)];
}

/** The drawn positions at which a pattern's emitted TypeScript disagrees with the game's own test. */
export function mistakesOf(game, code, count = 400) {
  const { loses, grundy } = exportsOf(code);
  return positionsOf(game, count).filter(place => {
    const inputs = argumentsOf(game.shape, place);
    try {
      return (loses ? loses(...inputs) : grundy(...inputs) === 0n) !== game.loses(place.position, ...place.values);
    } catch {
      return true;
    }
  });
}

/** The library's game for a rule file's text. The functions lose sight of the file's helpers, as in any program. */
export function gameOf({ source, ranges = {} }, { heapRule, positionRule }) {
  const { heap, moves, ...options } = exportsOf(source);
  const parameters = Object.fromEntries(Object.entries(ranges).map(([name, [from]]) => [name, from]));
  return heap ? heapRule(heap, { ...options, parameters }) : positionRule(moves, { ...options, parameters });
}
