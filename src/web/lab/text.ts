// The text in the lab's editor: the examples that it may start from, and the game that it stands for.
import { type Phrase, phrase } from '../../core/phrase.js';
import { formatName } from '../../core/position.js';
import type { JobFiles, PageFile } from '../sandbox/worker.js';

/** The name by which a position can use the lab's rule. */
export const LAB_FILE = 'lab.ts';

/** Its files are the lab's rule, or else those that the game names. */
export interface LabGame extends JobFiles {
  /** A game in the notation, without a state. */
  readonly notation: string;
  /** Whether the lab's text is a rule. */
  readonly isRule: boolean;
}

const PROGRAM = /=>|\b(?:export|exports|function|const|let|var|import)\b|\n/;

/** A text of one line that looks like no program is a game in the notation, such as `0.137` or `subtract[2,5,7]`. */
export function labGameOf(file: PageFile, parameters: string, filesIn: (game: string) => PageFile[]): LabGame {
  const bare = file.text.replace(/^\s*\/\/.*/gm, '').trim();
  if (bare !== '' && !PROGRAM.test(bare)) return { notation: bare, isRule: false, files: filesIn(bare) };
  return {
    notation: `rule[${[formatName(file.name), parameters.trim()].filter(Boolean).join()}]`,
    isRule: true,
    files: [file],
  };
}

export interface Starter {
  readonly title: Phrase;
  readonly code: string;
  readonly parameters?: string;
}

/** A link that holds no rule stands for the first of these, so that one must never change. */
export const STARTERS: readonly Starter[] = [
  {
    title: phrase`Take at most half`,
    code: `export function* heap(n) {
  for (let take = 1; take <= n / 2; take++) {
    yield n - take;
  }
}
`,
  },
  {
    title: phrase`Take 1, 2 or k`,
    parameters: 'k=6',
    code: `export const heap = (n, { k }) =>
  [1, 2, k]
    .filter(take => take <= n)
    .map(take => n - take);
`,
  },
  {
    title: phrase`Take two neighbours, splitting the row`,
    code: `export function* heap(n: number) {
  for (let left = 0; 2 * left <= n - 2; left++) {
    yield [left, n - 2 - left];
  }
}
`,
  },
  {
    title: phrase`Take a proper divisor`,
    code: `export function* heap(n) {
  for (let d = 1; d * d <= n && d < n; d++) {
    if (n % d > 0) continue;
    yield n - d;
    if (d > 1) yield n - n / d;
  }
}
`,
  },
  {
    title: phrase`Take at most a third, as an interval`,
    code: `export const heap = n => [
  { from: n - Math.floor(n / 3), to: n - 1 },
];
`,
  },
  {
    title: phrase`Two heaps: Wythoff's game`,
    code: `export function* moves([a, b]) {
  for (let t = 1; t <= Math.max(a, b); t++) {
    if (t <= a) yield [a - t, b];
    if (t <= b) yield [a, b - t];
    if (t <= a && t <= b) yield [a - t, b - t];
  }
}
`,
  },
  { title: phrase`Heap code: Kayles, 0.77`, code: '0.77\n' },
  { title: phrase`Heap code with a late period, 0.16`, code: '0.16\n' },
  { title: phrase`Heap code with no known period, 0.6`, code: '0.6\n' },
];
