/** A rule module that a host has run. */
export interface LoadedRule {
  /** The file's name, or `--rule`. */
  readonly name: string;
  /** A one-liner is the export `default`. */
  readonly exports: Readonly<Record<string, unknown>>;
  /** The module as JavaScript, without its comments and the insides of its strings. */
  readonly code: string;
  /** Where the export stands, as `half.js:3`; given an error from it, where that was thrown. */
  locate(name: string, error?: unknown): string;
}

/** Runs the rule module in a file; with no name, the rule that the front was given as text. */
export type LoadRule = (name: string | undefined) => LoadedRule;
