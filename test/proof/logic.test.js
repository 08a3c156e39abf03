// The simplifications, the ranges and both ways of writing SMT-LIB, against plain arithmetic on random expressions.
import { expect, test } from 'vitest';
import { greatest, least } from '../../src/core/enumerate.js';
import * as logic from '../../src/proof/trusted/logic.js';
import { queryOf, satisfy } from '../../src/proof/trusted/smt.js';
import { seeded } from '../support/naive.js';
import { solver } from './support.js';

const ask = solver();
const floor = (x, y) => (y > 0n ? (x - (((x % y) + y) % y)) / y : 0n);

/** Each is the constructor, and its meaning. */
const INTEGERS = [
  [logic.plus, (x, y) => x + y],
  [logic.minus, (x, y) => x - y],
  [logic.times, (x, y) => x * y],
  [logic.div, floor],
  [logic.mod, (x, y) => (y > 0n ? x - y * floor(x, y) : 0n)],
  [logic.smaller, least],
  [logic.larger, greatest],
];
const BITS = [
  [(x, y) => logic.bitwise('xor', x, y), (x, y) => x ^ y],
  [(x, y) => logic.bitwise('xor', x, y), (x, y) => x ^ y],
  [(x, y) => logic.bitwise('and', x, y), (x, y) => x & y],
  [(x, y) => logic.bitwise('or', x, y), (x, y) => x | y],
];
const COMPARISONS = [
  [logic.equal, (x, y) => x === y],
  [logic.less, (x, y) => x < y],
  [logic.atMost, (x, y) => x <= y],
];
const CONNECTIVES = [
  [logic.all, (x, y) => x && y],
  [logic.any, (x, y) => x || y],
  [logic.implies, (x, y) => !x || y],
];
const VARIABLES = [
  logic.variable('a', { least: 0n, most: 300n, size: 300n }),
  logic.variable('b', { least: -200n, most: 200n, size: 200n }),
  logic.variable('c', { least: 0n, most: 5n, size: 5n }),
  logic.variable('k', { least: 1n, most: 90n, size: 90n }, true),
];

/** An expression is drawn with its twin, a function of the model. */
function drawer(random, operations) {
  const pick = items => items[random(items.length)];
  const joined = ([make, mean], ...parts) => [
    make(...parts.map(([own]) => own)),
    model => mean(...parts.map(([, twin]) => twin(model))),
  ];
  const choice = (test, yes, no) => (test ? yes : no);
  function integer(depth) {
    if (depth > 0 && random(6) === 0)
      return joined([logic.either, choice], truth(depth - 1), integer(depth - 1), integer(depth - 1));
    if (depth > 0) return joined(pick(operations), integer(depth - 1), integer(random(depth)));
    const leaf = random(2) === 0 ? pick(VARIABLES) : pick([0n, 1n, 1n, 2n, 3n, 4n, 7n, -1n, -3n, 64n, 5000n]);
    return [leaf, model => model.get(leaf) ?? leaf];
  }
  function truth(depth) {
    if (depth > 0 && random(4) === 0)
      return joined([logic.eitherTest, choice], truth(depth - 1), truth(depth - 1), truth(0));
    if (depth > 0 && random(3) === 0) return joined(pick(CONNECTIVES), truth(depth - 1), truth(depth - 1));
    return joined(pick(COMPARISONS), ...[integer(depth), integer(0)].toSorted(() => random(2) - 0.5));
  }
  const model = () => {
    const near = BigInt(random(4));
    return new Map(
      VARIABLES.map(own => [
        own,
        random(2) === 0 ? own.least + BigInt(random(Number(own.most - own.least) + 1)) : near + BigInt(1 + random(2)),
      ]),
    );
  };
  return { integer, truth, model };
}

test('an expression keeps its meaning and lies in its range, also after a substitution', () => {
  const draw = drawer(seeded(1), [...INTEGERS, ...BITS]);
  for (let i = 0; i < 4000; i++) {
    const [item, twin] = (i % 2 === 0 ? draw.integer : draw.truth)(1 + (i % 3));
    for (const model of [draw.model(), draw.model(), draw.model()]) {
      const [value, range] = [twin(model), logic.rangeOf(item)];
      const partly = logic.substituted(item, new Map([[VARIABLES[i % 4], model.get(VARIABLES[i % 4])]]));
      if ([item, partly].some(own => logic.evaluatorIn(model)(own) !== value)) expect.fail(`case ${i} is not ${value}`);
      if (i % 2 === 0 && (value < range.least || value > range.most || logic.magnitude(value) > range.size))
        expect.fail(`case ${i} leaves its range`);
    }
  }
});

test.each([
  ['QF_LIA', INTEGERS],
  ['QF_BV', BITS.concat(INTEGERS)],
])('in %s, what a model satisfies is satisfiable, and without products nothing else is', (theory, operations) => {
  const draw = drawer(seeded(2), operations);
  for (let asked = 0; asked < 60; ) {
    const [[item, twin], model] = [draw.integer(2 + (asked % 2)), draw.model()];
    const isAt = logic.all(...VARIABLES.map(own => logic.equal(own, model.get(own))));
    // Adding a variable keeps the comparison with a constant from being simplified.
    const [holds, fails] = [0n, 1n].map(offset =>
      logic.all(isAt, logic.equal(logic.plus(item, VARIABLES[0]), twin(model) + model.get(VARIABLES[0]) + offset)),
    );
    const { script } = queryOf(holds);
    if (!script.includes(theory)) continue;
    asked++;
    expect(ask(satisfy(holds)).kind, script).toBe('sat');
    if (!script.includes('product')) expect(ask(satisfy(fails)).kind, script).toBe('unsat');
  }
});

test.each(['unknown', 'timeout', '(error "line 1")\nunsat', 'unsat\n(error "out of memory")', ''])(
  'the reply %j is no proof',
  output => {
    const work = satisfy(logic.less(VARIABLES[0], VARIABLES[1]));
    work.next();
    expect(work.next({ output, values: [], effort: 1 }).value).toEqual({ kind: 'unknown' });
  },
);

test.each([
  ['a constant', 3n],
  ['the bound of a variable', logic.variable('x', { least: 0n, size: 9n })],
])('squaring %s again and again ends the attempt, and not the question', (_, start) => {
  const squared = () => Array.from({ length: 40 }).reduce(item => logic.times(item, item), start);
  expect(squared).toThrow(expect.objectContaining({ code: 'out-of-reach' }));
});
