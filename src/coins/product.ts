// The Tartan theorem: in the product of two coin-turning games, a lone head is worth the nim product of its row's value
// and its column's. Nim multiplication distributes over XOR, so the same holds for all the coins that a move turns.
import type { Budget } from '../core/budget.js';
import { nimProduct, nimQuotient } from '../core/nim-arithmetic.js';
import { leadingBit } from '../xor/echelon.js';
import type { Band, Bands } from './bands.js';
import type { Code } from './code.js';
import { loweringFactors } from './factors.js';
import { movesFrom } from './moves.js';
import { type Coins, coinWithBit, eachCoin, type Run } from './runs.js';
import { type CoinValues, valueOfCoins } from './values.js';

export type Cell = readonly [row: bigint, column: bigint];
export type ProductMove = readonly [rows: Coins, columns: Coins];

interface Axis {
  readonly code: Code;
  readonly values: CoinValues;
}

/** From the bottom right, lazily. */
export function* eachCell(bands: Bands): Generator<Cell> {
  for (const { rows, columns } of bands.toReversed()) {
    for (const row of eachCoin([rows])) for (const column of eachCoin(columns)) yield [row, column];
  }
}

export class CoinProduct {
  private readonly axes: readonly [rows: Axis, columns: Axis];

  constructor(rows: Axis, columns: Axis) {
    this.axes = [rows, columns];
  }

  factors(cell: Cell, budget: Budget): bigint[] {
    return this.axes.map(({ values }, axis) => values.value(cell[axis], budget));
  }

  cellValue(cell: Cell, budget: Budget): bigint {
    const [x, y] = this.factors(cell, budget);
    return nimProduct(x, y, budget.limits);
  }

  value(bands: readonly Band[], budget: Budget): bigint {
    const [down, across] = this.axes;
    return bands.reduce((total, { rows, columns }) => {
      const [x, y] = [valueOfCoins(down.values, [rows], budget), valueOfCoins(across.values, columns, budget)];
      return total ^ nimProduct(x, y, budget.limits);
    }, 0n);
  }

  /** Every move that changes the value by this XOR. If that lowers the value, the first takes no search at any size. */
  *movesChanging(heads: Bands, change: bigint, tick: () => void, budget: Budget): Generator<ProductMove> {
    const [down, across] = this.axes;
    const sure = this.headWithBit(heads, leadingBit(change), budget);
    let listed: readonly bigint[] | undefined;
    if (sure) {
      const [x, y] = this.factors(sure, budget);
      listed = loweringFactors(x, y, change, budget);
      for (const rows of down.values.movesChanging(sure[0], listed[0], budget)) {
        for (const columns of across.values.movesChanging(sure[1], listed[1], budget)) yield [rows, columns];
      }
    }
    for (const head of eachCell(heads)) {
      tick();
      yield* this.search(head, change, head[0] === sure?.[0] && head[1] === sure[1] ? listed : undefined, tick, budget);
    }
  }

  private headWithBit(heads: Bands, bit: bigint, budget: Budget): Cell | undefined {
    const hasBit = (rows: Run, columns: Coins): boolean => (this.value([{ rows, columns }], budget) & bit) !== 0n;
    const band = heads.findLast(({ rows, columns }) => hasBit(rows, columns));
    if (!band) return undefined;
    const row = coinWithBit(band.rows, rows => hasBit(rows, band.columns));
    const inRow = (columns: Run): boolean => hasBit([row, row], [columns]);
    const run = band.columns.findLast(inRow);
    return run && [row, coinWithBit(run, inRow)];
  }

  /** Tries each move along the shorter axis; division then says what the other must change. `listed` is left out. */
  private *search(
    head: Cell,
    change: bigint,
    listed: readonly bigint[] | undefined,
    tick: () => void,
    budget: Budget,
  ): Generator<ProductMove> {
    const short = head[0] <= head[1] ? 0 : 1;
    const [tried, solved] = [this.axes[short], this.axes[1 - short]];
    for (const first of movesFrom(tried.code, head[short], budget)) {
      tick();
      // Never 0: by the mex rule a move changes the value.
      const factor = valueOfCoins(tried.values, first, budget);
      if (factor === listed?.[short]) continue;
      const needed = nimQuotient(change, factor, budget.limits);
      for (const second of solved.values.movesChanging(head[1 - short], needed, budget)) {
        yield short === 0 ? [first, second] : [second, first];
      }
    }
  }
}
