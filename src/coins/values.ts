// What is known of a coin-turning game, whether from a formula or from a table.

import type { Budget } from '../core/budget.js';
import type { Phrase } from '../core/phrase.js';
import type { CoinCode } from './code.js';
import { type CoinRun, type Coins, listCoins } from './runs.js';

/** g(n + period) = g(n) + saltus from `preperiod` on. Both are the least possible, and proved. */
export interface CoinPeriod {
  readonly period: number;
  readonly preperiod: number;
  readonly saltus: number;
}

/** The values of lone heads under one code. A row's value is the XOR of those of its heads. */
export interface CoinValues {
  /** Where the values come from. */
  readonly reason: Phrase;
  /** For a coin from 1. */
  value(coin: bigint, budget: Budget): bigint;
  /** The XOR over a run, where that is quicker than coin by coin. */
  runValue?(run: CoinRun): bigint;
  /** Every move with this rightmost coin whose coins' values XOR to `change`, which is not 0. Lazy. */
  movesChanging(coin: bigint, change: bigint, budget: Budget): Iterable<Coins>;
  /** Looks among the coins up to `max`. Undefined where it finds none that it can prove. */
  period?(max: number, budget: Budget): CoinPeriod | undefined;
}

/** A game on one row of coins. */
export interface CoinRule {
  /** The code in its standard form. */
  readonly text: string;
  readonly code: CoinCode;
  readonly values: CoinValues;
}

export function valueOfCoins(values: CoinValues, coins: Coins, budget: Budget): bigint {
  let total = 0n;
  for (const run of coins) {
    budget.tick();
    if (run[0] === run[1]) total ^= values.value(run[0], budget);
    else if (values.runValue) total ^= values.runValue(run);
    else {
      for (const coin of listCoins([run])) {
        budget.tick();
        total ^= values.value(coin, budget);
      }
    }
  }
  return total;
}
