// The tests beyond the table, for a game of the catalogue. Its own method is asked, for as long as that is quick.

import type { HeapRules } from '../../heap/game.js';
import type { Formula, PairFormula } from '../../pattern/term.js';
import { attempt } from '../discovery/clock.js';
import { CallLadder } from './call-ladder.js';
import { constantsOf } from './constants.js';
import { estimator } from './estimate.js';
import type { Probe } from './probe.js';
import type { Outlook } from './scrutiny.js';

const ASKING_SECONDS = 0.1;
/** One heap out of reach ends a sweep. */
const UNANSWERED: Probe = { verdict: 'open', cost: Infinity };

/** For a game that cannot be asked: a formula holds only below the numbers in its name. */
export function blindOutlook(name: string): Outlook<Formula | PairFormula> {
  const constants = constantsOf({ code: name.replaceAll('..', ',').replaceAll('^', '**'), parameters: {} });
  return {
    ladder: new CallLadder(() => [], undefined),
    constants,
    suspects: new Set(),
    prober: () => () => UNANSWERED,
  };
}

export function builtInOutlook(rules: HeapRules): Outlook<Formula> {
  return {
    ...blindOutlook(rules.name),
    prober: formula => (heap, _, budget) => {
      const known = attempt(budget, ASKING_SECONDS, short => rules.evaluate(heap, short));
      if (typeof known?.value !== 'bigint' || known.checkedTo !== undefined) return UNANSWERED;
      const truth = formula.of === 'values' ? known.value : BigInt(known.value > 0n);
      return { verdict: estimator(formula)([heap], budget) === truth ? 'holds' : 'fails', cost: 1 };
    },
  };
}
