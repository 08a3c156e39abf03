// The values of any code, by their definition: g(n) is the mex, over the moves from n, of the XOR of the other coins.

import type { Budget } from '../core/budget.js';
import { PATIENCE } from '../core/effort.js';
import { LimitError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { Alternative, CoinCode } from './code.js';
import {
  type CoinChoice,
  choices,
  chosenCoins,
  distinct,
  isProgression,
  progressionCoins,
  progressions,
} from './moves.js';
import type { Coins } from './runs.js';
import { roomFor, SubsetXors } from './subset-xors.js';
import type { CoinPeriod, CoinValues } from './values.js';

const MOST_COINS = 2 ** 22;

/** The most neighbouring places that a move can stretch over. */
function widthOf({ span, most, spacing }: Alternative): number {
  return spacing === 'consecutive' || most === 1 ? Math.min(span, most) : span;
}

function subsetXorsFor({ least, most, spacing }: Alternative): SubsetXors {
  const endless = most === Infinity;
  return new SubsetXors(Math.ceil(((endless ? least : most) - 1) / (spacing === 'symmetric' ? 2 : 1)), endless);
}

export class CoinTable implements CoinValues {
  readonly reason =
    phrase`The value of a head is the mex, over the moves that end there, of the XOR of the other coins turned.`;
  private readonly code: CoinCode;
  /** Past this coin, a value depends only on the `width - 1` before it. So once those repeat, everything does. */
  private readonly width: number;
  private readonly xors: readonly SubsetXors[];
  private readonly values = [0];
  /** `seen[v] === stamp` while v is an option of the coin being valued. */
  private seen = new Int32Array(1);
  private stamp = 0;
  /** The coin that Brent's cycle finding compares with, and the distance at which the values have repeated. */
  private anchor: number;
  private cycle: number | undefined;

  constructor(code: CoinCode) {
    this.code = code;
    this.width = code.reduce((width, alternative) => Math.max(width, widthOf(alternative)), 1);
    this.anchor = this.width;
    this.xors = code.map(subsetXorsFor);
  }

  value(coin: bigint, budget: Budget): bigint {
    return BigInt(this.values[this.representative(coin, budget)]);
  }

  movesChanging(coin: bigint, change: bigint, budget: Budget): Iterable<Coins> {
    const index = this.representative(coin, budget);
    if (change >= this.seen.length) return [];
    const moves = (alternative: Alternative): Iterable<Coins> =>
      isProgression(alternative)
        ? this.progressionsChanging(alternative, coin, index, Number(change), budget)
        : this.choicesChanging(alternative, coin, index, Number(change), budget);
    return distinct(this.code, moves, budget);
  }

  period(max: number, budget: Budget): CoinPeriod | undefined {
    if (this.width !== Infinity) this.extend(Math.min(max, MOST_COINS), budget);
    const { values, cycle: period } = this;
    if (period === undefined) return undefined;
    let preperiod = this.anchor + 1;
    while (preperiod > 0 && values[preperiod - 1] === values[preperiod - 1 + period]) preperiod--;
    return { period, preperiod, saltus: 0 };
  }

  /** A coin of the table that has the same moves as this one, over coins of the same values. */
  private representative(coin: bigint, budget: Budget): number {
    if (coin <= MOST_COINS || this.width !== Infinity) this.extend(Math.min(Number(coin), MOST_COINS), budget);
    if (coin < this.values.length) return Number(coin);
    if (this.cycle !== undefined)
      return this.anchor + 1 + Number((coin - BigInt(this.anchor + 1)) % BigInt(this.cycle));
    throw new LimitError(
      'out-of-reach',
      phrase`this code has no known formula or period, and a table ends at coin ${MOST_COINS}`,
    );
  }

  private extend(last: number, budget: Budget): void {
    const { values } = this;
    if (last < values.length || this.cycle !== undefined) return;
    const patient = budget.patience(PATIENCE.heap);
    const unit = phrase`coins`;
    for (let coin = values.length; coin <= last && this.cycle === undefined; coin++) {
      patient.check({ unit, done: coin - 1, total: last });
      const value = this.mexAt(coin, patient);
      if (value >= this.seen.length) this.seen = new Int32Array(roomFor(value));
      values.push(value);
      if (coin > this.anchor) this.lookForCycle(coin);
    }
  }

  private lookForCycle(coin: number): void {
    const { values, anchor, width } = this;
    let back = 0;
    while (back < width - 1 && values[coin - back] === values[anchor - back]) back++;
    if (back === width - 1) this.cycle = coin - anchor;
    else if (coin === 2 * anchor) this.anchor = coin;
  }

  private mexAt(coin: number, budget: Budget): number {
    this.stamp++;
    for (const [i, alternative] of this.code.entries()) {
      if (isProgression(alternative)) this.markProgressions(alternative, coin, budget);
      else this.markChoices(alternative, this.xors[i], coin, budget);
    }
    let value = 0;
    while (this.seen[value] === this.stamp) value++;
    return value;
  }

  private markProgressions(alternative: Alternative, coin: number, budget: Budget): void {
    const { values, seen, stamp } = this;
    for (const { step, least, most } of progressions(alternative, coin)) {
      for (let count = 1, others = 0; count <= most; others ^= values[coin - step * count++]) {
        if (count >= least) seen[others] = stamp;
      }
      budget.tick(1 + (most >> 4));
    }
  }

  private markChoices(alternative: Alternative, xors: SubsetXors, coin: number, budget: Budget): void {
    const { seen, stamp } = this;
    for (const choice of choices(alternative, coin)) {
      const others = this.xorAt(choice.fixed.slice(1), coin);
      const units = this.unitValues(choice, coin);
      xors.load(units, budget);
      let work = units.length;
      for (const list of xors.xors(choice.least, choice.most)) {
        for (let i = 0; i < list.length; i++) seen[others ^ list[i]] = stamp;
        work += list.length;
      }
      budget.tick(1 + (work >> 4));
    }
  }

  private xorAt(distances: readonly number[], coin: number): number {
    return distances.reduce((xor, distance) => xor ^ this.values[coin - distance], 0);
  }

  private unitValues({ units, mirror, most }: CoinChoice, coin: number): number[] {
    const list = most > 0 ? this.values.slice(coin - units, coin) : [];
    return mirror === undefined ? list : list.map((value, i) => value ^ this.values[coin - mirror + units - i]);
  }

  private *progressionsChanging(
    alternative: Alternative,
    coin: bigint,
    index: number,
    change: number,
    budget: Budget,
  ): Generator<Coins> {
    for (const { step, least, most } of progressions(alternative, index)) {
      budget.tick();
      for (let count = 1, xor = 0; count <= most; count++) {
        xor ^= this.values[index - step * (count - 1)];
        if (count >= least && xor === change) yield progressionCoins(step, count, coin);
      }
    }
  }

  private *choicesChanging(
    alternative: Alternative,
    coin: bigint,
    index: number,
    change: number,
    budget: Budget,
  ): Generator<Coins> {
    // Not the table's own, which may be loaded again while this generator waits.
    const xors = subsetXorsFor(alternative);
    for (const choice of choices(alternative, index)) {
      budget.tick();
      xors.load(this.unitValues(choice, index), budget);
      for (const units of xors.subsets(choice.least, choice.most, change ^ this.xorAt(choice.fixed, index))) {
        const distances = units.map(unit => choice.units - unit);
        yield chosenCoins(choice, distances, coin);
      }
    }
  }
}
