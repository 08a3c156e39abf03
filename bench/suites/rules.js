// Users' rules beside the loops that people write by hand. Each run is a process of its own, since a call site that has
// seen several rules is slower for all of them; the clock covers the computation alone.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { report, sameAnswer, time } from '../harness.js';

const ROUNDS = 5;
const MOST_SLOWDOWN = 1.5;
const LEAST_SPEEDUP = 2;

function mexOf(seen, stamp) {
  let value = 0;
  while (seen[value] === stamp) value++;
  return value;
}

function loopWithoutSplits(rule, to) {
  const values = new Int32Array(to + 1);
  const seen = new Int32Array(1 << 16);
  for (let n = 0; n <= to; n++) {
    for (const option of rule(n)) seen[values[option]] = n + 1;
    values[n] = mexOf(seen, n + 1);
  }
  return values[to];
}

function loopWithSplits(rule, to) {
  const values = new Int32Array(to + 1);
  const seen = new Int32Array(1 << 16);
  for (let n = 0; n <= to; n++) {
    for (const [left, right] of rule(n)) seen[values[left] ^ values[right]] = n + 1;
    values[n] = mexOf(seen, n + 1);
  }
  return values[to];
}

function mapMemo(moves, start, keyOf) {
  const memo = new Map();
  function grundy(position) {
    const key = keyOf(position);
    let value = memo.get(key);
    if (value !== undefined) return value;
    const seen = new Set();
    for (const next of moves(position)) seen.add(grundy(next));
    for (value = 0; seen.has(value); ) value++;
    memo.set(key, value);
    return value;
  }
  return grundy(start);
}

function heapCase(rule, to, loop = loopWithoutSplits) {
  return {
    nimber: ({ heapRule, solve }) => solve(heapRule(rule)(to), { moves: 0, proved: true }).value,
    loop: () => loop(rule, to),
  };
}

function tupleCase(moves, start, stringKey, numberKey) {
  return {
    nimber: ({ positionRule, solve }) => solve(positionRule(moves)(start), { moves: 0 }).value,
    map: () => mapMemo(moves, start, stringKey),
    packed: () => mapMemo(moves, start, numberKey),
  };
}

function squares(n) {
  const options = [];
  for (let root = 1; root * root <= n; root++) options.push(n - root * root);
  return options;
}

function* powersOfTwo(n) {
  for (let power = 1; power <= n; power *= 2) yield n - power;
}

function unequalSplits(n) {
  const options = [];
  for (let part = 1; 2 * part < n; part++) options.push([part, n - part]);
  return options;
}

function kingMoves([a, b]) {
  const options = [];
  if (a > 0) options.push([a - 1, b]);
  if (b > 0) options.push([a, b - 1]);
  if (a > 0 && b > 0) options.push([a - 1, b - 1]);
  return options;
}

function* takeUpToThree([a, b, c]) {
  for (let take = 1; take <= 3; take++) {
    if (a >= take) yield [a - take, b, c];
    if (b >= take) yield [a, b - take, c];
    if (c >= take) yield [a, b, c - take];
  }
}

const CASES = {
  'heap: take one or halve, to 10^7': heapCase(n => (n > 0 ? [n - 1, n >> 1] : []), 1e7),
  'heap: take 1, 3 or 4, to 3×10^6': heapCase(n => [1, 3, 4].filter(k => k <= n).map(k => n - k), 3e6),
  'heap: take a square, to 2×10^5': heapCase(squares, 2e5),
  'heap: take a power of two (generator), to 10^6': heapCase(powersOfTwo, 1e6),
  'heap: split unequally, to 8000': heapCase(unequalSplits, 8000, loopWithSplits),
  'tuple: king on 1000 × 1000': tupleCase(
    kingMoves,
    [999, 999],
    ([a, b]) => `${a},${b}`,
    ([a, b]) => a * 1000 + b,
  ),
  'tuple: three heaps below 100 (generator)': tupleCase(
    takeUpToThree,
    [99, 99, 99],
    ([a, b, c]) => `${a},${b},${c}`,
    ([a, b, c]) => (a * 100 + b) * 100 + c,
  ),
};

const SELF = fileURLToPath(import.meta.url);
const LIBRARY = fileURLToPath(new URL('../../dist/index.js', import.meta.url));

/** The median seconds of each contender, whose answers must agree. */
function measure(title) {
  const runs = Object.keys(CASES[title]).map(name => ({ name, results: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, results } of runs) {
      const command = [process.execPath, SELF, title, name, ...(name === 'nimber' ? [LIBRARY] : [])];
      results.push(JSON.parse(time(command, { selfTimed: true }).stdout));
    }
  }
  for (const { results } of runs) sameAnswer(title, runs[0].results[0].answer, results[0].answer);
  const median = results => results.map(({ seconds }) => seconds).sort((a, b) => a - b)[ROUNDS >> 1];
  return Object.fromEntries(runs.map(({ name, results }) => [name, median(results)]));
}

export function run(wanted) {
  const beside = (seconds, ratio) => `${seconds.toFixed(3)} s (${ratio.toFixed(2)}×`;
  for (const title of Object.keys(CASES).filter(wanted)) {
    const { nimber, loop, map, packed } = measure(title);
    const ours = `${nimber.toFixed(3)} s`;
    if (loop) report(title, `${ours}; loop ${beside(loop, nimber / loop)} its time)`, nimber <= MOST_SLOWDOWN * loop);
    else {
      const peers = `Map ${beside(map, map / nimber)} ours); with packed keys ${beside(packed, packed / nimber)})`;
      report(title, `${ours}; ${peers}`, map >= LEAST_SPEEDUP * nimber);
    }
  }
}

if (process.argv[1] === SELF) {
  const [title, name, path] = process.argv.slice(2);
  const library = path && (await import(pathToFileURL(path)));
  const started = performance.now();
  const answer = String(CASES[title][name](library));
  console.log(JSON.stringify({ answer, seconds: (performance.now() - started) / 1000 }));
}
