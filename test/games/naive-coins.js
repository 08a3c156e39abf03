// Coin-turning codes by their definition: every subset of the coins is put to each test.
import { range } from './support.js';

function isAllowed(alternative, coins) {
  const [, least, rest] = /^(\d+)(.*)/.exec(alternative);
  const most = rest.startsWith('+') ? Infinity : (/^-(\d+)/.exec(rest)?.[1] ?? least);
  const gaps = coins.slice(1).map((coin, i) => coin - coins[i]);
  const span = /C\((\d+)\)/.exec(rest)?.[1] ?? Infinity;
  return (
    coins.length >= Number(least) &&
    coins.length <= Number(most) &&
    coins.at(-1) - coins[0] + 1 <= Number(span) &&
    (!/C(?!\()/.test(rest) || gaps.every(gap => gap === 1)) &&
    (!rest.includes('E') || new Set(gaps).size <= 1) &&
    (!rest.includes('S') || String(gaps) === String([...gaps].reverse())) &&
    (!rest.includes('F') || coins[0] === 1)
  );
}

export const naiveAllows = (code, coins) => code.split(',').some(alternative => isAllowed(alternative, coins));

export const subsetsOf = list => list.reduce((sets, item) => sets.concat(sets.map(set => [...set, item])), [[]]);

const known = new Map();

/** The sets of coins that may be turned, with this one rightmost. */
export function naiveTurns(code, coin) {
  const key = `${code} ${coin}`;
  if (!known.has(key)) {
    const sets = subsetsOf(range(1, coin - 1)).map(set => [...set, coin]);
    known.set(
      key,
      sets.filter(set => naiveAllows(code, set)),
    );
  }
  return known.get(key);
}

export const toggled = (heads, turned) =>
  [...heads.filter(coin => !turned.includes(coin)), ...turned.filter(coin => !heads.includes(coin))].sort(
    (a, b) => a - b,
  );
