// The one table of budgets. Wherever nimber chooses between two ways to answer, such as an exact search or a pattern,
// it counts steps, so that every machine chooses alike. Seconds only end work, with an error that says so.

/** Steps that an attempt may take before another way is tried. A step is a call of a rule, an option or a node. */
export const EFFORT = {
  /** The values of a component's options, which only illustrate an explanation. */
  explainedOptions: 2_000_000,
  /** The moves among which a stubborn or random one is chosen, or a typed one is sought. */
  sampledMoves: 20_000_000,

  // The games of the catalogue.
  /** The table of a heap code up to a heap that already has a conjectured value. */
  exactCodeTable: 250_000_000,
  /** A table of values that is made even where a theorem gives the winner, so that the answer has a value. */
  cheapTable: 625_000,
  /** The costliest such table that is begun without a timeout from the user. */
  unaskedTable: 625_000_000,
  /** Smith's values for one token on a graph with cycles: this many steps, and this many more for each edge. */
  smithValues: 10_000_000,
  smithPasses: 12,
  /** Each check of the formula in a `defineGame` against its moves. */
  closedForm: 20_000,

  // Misère play.
  /** A quotient that reaches the heaps asked about, before they are searched. */
  quotient: 10_000_000,
  /** The same where they are so small that a search is quick. */
  smallQuotient: 200_000,
  /** The canonical forms of all the small components of one question. */
  smallForms: 2_000_000,

  // A user's rule, solved exactly before a pattern is tried.
  /** A table of every heap up to the one asked about. */
  exactTable: 400_000_000,
  /** A search of the heaps that play reaches from one heap. */
  exactHeaps: 100_000_000,
  /** The same for a rule with `moves`, whose steps are slower. */
  exactPositions: 30_000_000,
  /** For each of a batch's many games of one rule, once their searches together have taken `exactTable`. */
  siblingSearch: 2_000_000,
  /** Playing the start of one game, to learn whether such a search is hopeless. */
  slowGame: 400_000,
  /** A search that avoids the table, where the rule fails at a heap that play may never reach. */
  withoutTable: 50_000_000,

  // The search for a pattern.
  /** The table in which patterns are sought. A built-in game gets as much again to prove a period. */
  patternTable: 120_000_000,
  /** A table that goes far enough past a large constant of the rule to show a period. Only periods are sought in it. */
  periodTable: 400_000_000,
  /** The proposals of one family of formulas, for one table. */
  family: 40_000_000,
  /** The check of one formula against every value of a table. */
  tableCheck: 1_000_000_000,
  /** Each of those two gets this many more for each heap of the table. */
  perHeap: 16,
  /** The checks and tests of one family's formulas that turn out wrong. */
  rejectedFormulas: 30_000_000,
  /** The tables of small tuples, lists or strings, or of small parameters: of their values, and of their outcomes. */
  smallValues: 7_000_000,
  smallOutcomes: 10_000_000,
  /** Fitting the grammar to one of them. */
  grammar: 130_000_000,
  /** Following runs of equal values, to find their law. */
  runsForLaw: 35_000_000,
  /** Calling the rule at sample heaps within those runs. */
  runSamples: 200_000_000,
  /** Following them to the heap asked about. */
  runsToHeap: 1_000_000_000,
  /** The whole search for a rule with `moves`, whose table is only a guess at its positions. */
  positionDiscovery: 3_000_000_000,

  // The tests of a pattern beyond its table, and its moves.
  /** A call of a rule that is made for the sake of one answer. */
  singleCall: 25_000_000,
  /** A call of a rule that is one of the many that test a formula. */
  testCall: 500_000,
  /** Each of the three sweeps over the far sizes. */
  sweep: 100_000_000,
  /** The tests at the numbers in the rule's text. */
  testsAtConstants: 200_000_000,
  /** Each stretch of consecutive heaps in those tests goes on, past its first few, for an equal share of this. */
  stretches: 3_000_000,
  /** The tests of a formula on tuples, lists or strings, for one choice of the parameters. */
  positionTests: 20_000_000,
  /** Of a formula in the parameters, for each game of a batch that takes it over. */
  siblingTests: 1_000_000,
  /** The test at the very position asked about, and those at all the positions of a batch. */
  testAtPosition: 25_000_000,
  testsOfQuestion: 20_000_000,
  /** A built-in game's own value of one far heap. */
  builtInValue: 5_000_000,
  /** The search for the winning moves of a conjectured position. */
  farMoves: 150_000_000,

  // Proofs. The solver's effort is in its own units, the `rlimit` of Z3.
  /** One attempt of `prove`. */
  proof: 120_000_000,
  /** Its first attempt at each of several formulas, and the one that another question makes on its way. */
  shortProof: 10_000_000,
  /** The table against which a user's claim is tested before a proof is tried. One that is not proved gets a whole table. */
  firstTable: 500_000,

  // Counting and listing losing positions.
  /** A rule's table, before a count goes by a formula. A proved count is worth far more than `solve` allows one heap. */
  countedTable: 4_000_000_000,
  /** Finding from a formula how many heaps have each value. A formula that needs more is taken to be uncountable. */
  tally: 100_000_000,
  /** Each of the three tests that a rule's moves are fixed vectors: in a small box, at random positions, and of the result. */
  invariance: 1_000_000,

  // The page, whose answers follow the typing.
  /** The lab's table where no size is given: of a heap code, of any other game, and the first part that is shown. */
  labCodeTable: 2_400_000_000,
  labTable: 80_000_000,
  labPreview: 40_000_000,
  /** The table in which the lab seeks a formula. */
  labPattern: 40_000_000,
  /** The genus, and again the quotient, beside an answer under misère play. The lab's list of losing positions, too. */
  sidelight: 10_000_000,
  /** One call of a rule, which is then taken to be stuck. */
  stuckCall: 100_000_000,
  /** A drawing's list of legal moves, and again its list of winning moves. It can do without either. */
  drawnMoves: 10_000_000,
} as const;

/** Seconds after which work that may never end gives up, unless the user has chosen a timeout. */
export const PATIENCE = {
  /** The value of one heap or one coin, or the next winning move from it. */
  heap: 20,
  period: 180,
  /** A misère search, a canonical form or a quotient. */
  misereSearch: 60,
  /** A board too large for the kernel. */
  largeBoard: 60,
  geography: 20,
  /** Evaluating a formula: factoring a number, or following a recurrence. */
  formula: 20,
  /** An exact attempt on a user's rule, or a search for its pattern. Only a rule that hides its work meets this. */
  farAnswer: 180,
  /** One query of a proof. Only a solver that ignores its limit meets this. */
  solver: 120,
  /** One call of such a rule, on the way to larger sizes at which it might never return. */
  ruleCall: 1,
  /** On the page: one call of a rule, and a worker with a rule that sends no word. */
  stuckCall: 3,
  silentRule: 8,
  /** A rule in a survey that sets no last heap, or a quotient in any survey. */
  surveyedRule: 60,
} as const;
