// The one table of budgets. Wherever nimber chooses between two ways to answer, such as an exact search or a pattern,
// it counts steps, so that every machine chooses alike. Seconds only end work, with an error that says so.

/** Steps that an attempt may take before another way is tried. A step is a call of a rule, an option or a node. */
export const EFFORT = {
  /** The values of a component's options, which only illustrate an explanation. */
  explainedOptions: 2_000_000,
  /** The table in which patterns are sought. */
  patternTable: 60_000_000,
} as const;

/** Seconds after which work that may never end gives up, unless the user has chosen a timeout. */
export const PATIENCE = {
  /** The value of one heap or one coin, or the next winning move from it. */
  heap: 20,
  period: 180,
  misereSearch: 60,
  /** A board too large for the kernel. */
  largeBoard: 60,
  geography: 20,
  /** Evaluating a formula: factoring a number, or following a recurrence. */
  formula: 20,
} as const;
