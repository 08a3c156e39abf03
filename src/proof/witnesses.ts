// From one winning move at one position to formulas for it. The comparisons that make the move work are solved for each
// counter in turn, as in the test points of Loos and Weispfenning, and a formula is kept if it still works there.
import type { Budget } from '../core/budget.js';
import {
  all,
  atMost,
  bitwise,
  type Compound,
  type Constant,
  div,
  type Expression,
  evaluatorIn,
  isCompound,
  less,
  linearOf,
  type Model,
  mentions,
  minus,
  mod,
  not,
  partsOf,
  plus,
  rebuilt,
  substituted,
  times,
  type Variable,
} from './trusted/logic.js';

/** So many formulas are followed for the last counter, and so many for each one before it. */
const [FOR_LAST, FOR_EARLIER] = [40, 4];
/** Of a long chain of comparisons, the first so many are solved, and the last few. */
const MOST_SOLVED = 12;

const dependsOn = (item: Expression, counters: readonly Variable[]): item is Compound =>
  counters.some(own => mentions(item, own));

/** A division by a part of the position has few quotients, as a rule. */
const hasCases = ({ operator, operands: [, y] }: Compound): boolean =>
  operator === 'if' || ((operator === 'div' || operator === 'mod') && isCompound(y) && !y.isFixed);

/** Comparisons that are true in the model, and together imply the goal. Each case among the counters is settled as in the model. */
function comparisonsOf(
  goal: Expression,
  counters: readonly Variable[],
  value: (item: Expression) => Constant,
): Expression[] {
  const [found, seen, settled] = [new Set<Expression>(), new Set<Expression>(), new Map<Expression, Expression>()];
  const settle = (item: Expression): Expression => {
    if (!dependsOn(item, counters) || item.operator === 'variable') return item;
    if (!settled.has(item)) settled.set(item, settleOnce(item));
    return settled.get(item) as Expression;
  };
  const settleOnce = (item: Compound): Expression => {
    const [test, yes, no] = item.operands;
    if (item.operator === 'if') {
      visit(test);
      return settle(value(test) ? yes : no);
    }
    const operands = item.operands.map(settle);
    if (!hasCases(item)) return rebuilt(item, operands);
    const [x, y] = operands;
    const quotient = value(div(x, y));
    const rest = minus(x, times(y, quotient));
    visit(all(atMost(0n, rest), less(rest, y)));
    return item.operator === 'div' ? quotient : rest;
  };
  const visit = (test: Expression): void => {
    if (!dependsOn(test, counters) || seen.size === seen.add(test).size) return;
    if (test.operator === 'not') visit(test.operands[0]);
    else if (test.operator === 'all')
      for (const part of value(test) ? test.operands : [test.operands.find(own => !value(own)) as Expression])
        visit(part);
    else {
      const own = partsOf(test).some(part => hasCases(part) && dependsOn(part, counters)) ? settle(test) : test;
      if (own === test) found.add(value(test) ? test : not(test));
      else visit(own);
    }
  };
  visit(goal);
  return [...found];
}

class Solving {
  private readonly counter: Variable;
  private readonly value: (item: Expression) => Constant;
  /** Values of the counter, and of anything else, near which a remainder is sought. */
  anchors: readonly Expression[] = [];
  entries: readonly Expression[] = [];

  constructor(counter: Variable, value: (item: Expression) => Constant) {
    this.counter = counter;
    this.value = value;
  }

  /** Values of the counter at which the item may equal the target. */
  solutions(item: Expression, target: Expression): Expression[] {
    const { counter } = this;
    if (item === counter) return [target];
    if (!isCompound(item)) return [];
    const [x, y] = item.operands;
    if (item.operator === 'sum') {
      const [[factor, term], another] = linearOf(item).terms.filter(([, own]) => mentions(own, counter));
      const rest = minus(item, times(term, factor));
      // Other terms with the counter are taken to stay as they are.
      const fixed = another ? substituted(rest, new Map([[counter, this.value(counter)]])) : rest;
      const [top, bottom] = factor > 0n ? [minus(target, fixed), factor] : [minus(fixed, target), -factor];
      return [...new Set([div(top, bottom), div(plus(top, bottom - 1n), bottom)])].flatMap(own =>
        this.solutions(term, own),
      );
    }
    if (item.operator === 'xor' && mentions(x, counter) !== mentions(y, counter))
      return mentions(x, counter)
        ? this.solutions(x, bitwise('xor', target, y))
        : this.solutions(y, bitwise('xor', target, x));
    return y === undefined || mentions(y, counter)
      ? []
      : this.operandsFor(item, target).flatMap(own => this.solutions(x, own));
  }

  private operandsFor({ operator, operands: [x, y] }: Compound, target: Expression): Expression[] {
    if (operator === 'times') return [div(target, y)];
    if (operator === 'div') {
      // Within a chain of divisions, each keeps the remainder that it has.
      const isInChain = partsOf(x).some(part => part.operator === 'div' && mentions(part, this.counter));
      const others = isInChain ? [] : [0n, minus(y, 1n), ...this.entries.map(own => mod(own, y))];
      return [...new Set([...others, this.value(mod(x, y))])].map(rest => plus(times(target, y), rest));
    }
    if (operator !== 'mod') return [];
    const near = this.anchors.map(anchor => substituted(x, new Map([[this.counter, anchor]])));
    const inBlock = this.entries.map(own => plus(minus(own, mod(own, y)), target));
    return [
      ...inBlock,
      ...inBlock.map(own => minus(own, y)),
      target,
      ...near.flatMap(own => [minus(own, mod(minus(own, target), y)), plus(own, mod(minus(target, own), y))]),
    ];
  }
}

const isLinearIn = (item: Expression, counter: Variable): boolean =>
  linearOf(item).terms.every(([, term]) => term === counter || !mentions(term, counter));

/** Values of the counter that solve one of the linear equations in the goal. */
export function rootsOf(goal: Expression, counter: Variable, model: Model): Expression[] {
  const solving = new Solving(counter, evaluatorIn(model));
  return partsOf(goal).flatMap(part =>
    part.operator === 'isZero' && mentions(part, counter) && isLinearIn(part.operands[0], counter)
      ? solving.solutions(part.operands[0], 0n)
      : [],
  );
}

/** The size of an expression as it is read. A large constant is the least likely to serve elsewhere. */
export const sizeOf = (item: Expression): number =>
  [item, ...partsOf(item).flatMap(({ operands }) => operands)].reduce<number>(
    (size, own) => size + (typeof own === 'bigint' ? Math.log2(1 + Math.abs(Number(own))) / 2 : 1),
    0,
  );

function valuesFor(
  counter: Variable,
  comparisons: readonly Expression[],
  results: readonly Expression[],
  position: readonly Variable[],
  value: (item: Expression) => Constant,
): Expression[] {
  const solving = new Solving(counter, value);
  const edges = comparisons.flatMap(given => {
    const holds = isCompound(given) && given.operator !== 'not';
    const {
      operator,
      operands: [item],
    } = (holds ? given : (given as Compound).operands[0]) as Compound;
    const targets = holds ? [0n] : operator === 'isZero' ? [1n, -1n] : [-1n];
    return mentions(item, counter)
      ? targets.map(target => ({ item, target, isEquation: holds && operator === 'isZero' }))
      : [];
  });
  const limits = edges
    .filter(({ item }) => isLinearIn(item, counter))
    .flatMap(({ item, target }) => solving.solutions(item, target));
  [solving.anchors, solving.entries] = [limits.slice(0, 4), position];
  const solved = (isWanted: boolean): Expression[] =>
    edges
      .filter(({ isEquation }) => isEquation === isWanted)
      .filter((_, i, { length }) => i < MOST_SOLVED || i >= length - MOST_SOLVED / 4)
      .flatMap(({ item, target }) => solving.solutions(item, target))
      .map(own => [own, sizeOf(own)] as const)
      .sort((x, y) => x[1] - y[1])
      .map(([own]) => own);
  const kept = results.filter(item => mentions(item, counter)).flatMap(item => solving.solutions(item, value(item)));
  const shifted = limits
    .slice(0, MOST_SOLVED)
    .map(limit => plus(limit, (value(counter) as bigint) - (value(limit) as bigint)));
  return [...new Set([...solved(true), ...solved(false), ...shifted, ...kept, value(counter)])];
}

/** Formulas for the counters, with each of which the goal holds in the model. `results` are the entries that the move leaves. */
export function witnessesFor(
  goal: Expression,
  counters: readonly Variable[],
  results: readonly Expression[],
  position: readonly Variable[],
  model: Model,
  budget: Budget,
): Expression[][] {
  const counter = counters.at(-1);
  if (!counter) return [[]];
  const [value, earlier] = [evaluatorIn(model), counters.slice(0, -1)];
  const comparisons = comparisonsOf(goal, counters, value);
  const holdsWith = (own: Expression): boolean =>
    evaluatorIn(new Map(model).set(counter, value(own) as bigint), budget)(goal) === true;
  const values = valuesFor(counter, comparisons, results, position, value).filter(
    own => !mentions(own, counter) && holdsWith(own),
  );
  return values.slice(0, earlier.length === 0 ? FOR_LAST : FOR_EARLIER).flatMap(own => {
    const put = (item: Expression): Expression => substituted(item, new Map([[counter, own]]));
    const moved = evaluatorIn(new Map(model).set(counter, value(own) as bigint));
    const rest = earlier.length === 0 ? true : put(all(...comparisonsOf(goal, counters, moved)));
    return witnessesFor(rest, earlier, results.map(put), position, model, budget)
      .slice(0, counters.length > 2 ? FOR_EARLIER : FOR_LAST / FOR_EARLIER)
      .map(chosen => [...chosen, substituted(own, new Map(earlier.map((variable, i) => [variable, chosen[i]])))]);
  });
}
