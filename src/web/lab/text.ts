// The text in the lab's editor: the examples that it may start from, and the game that it stands for.
import { type Phrase, phrase } from '../../core/phrase.js';
import { formatName } from '../../core/position.js';
import type { ShapeOptions } from '../../rules/shape.js';
import type { JobFiles, PageFile } from '../sandbox/worker.js';
import type { State } from '../state/link.js';

/** The name by which a position can use the lab's rule. */
export const LAB_FILE = 'lab.ts';

/** The user's own claim. It is code, so it is kept as a file, and waits for consent if it came in a link. */
export const CLAIM_FILE = 'claim.ts';

/** Its files are the lab's text, or else those that the game names. */
export interface LabGame extends JobFiles, Pick<ShapeOptions, 'shape' | 'alphabet'> {
  /** A rule, a game of the catalogue, or a list of values that was pasted. */
  readonly kind: 'rule' | 'named' | 'values';
  /** The game in the notation, without a state. */
  readonly notation: string;
  readonly misere?: boolean;
}

const PROGRAM = /=>|\b(?:export|exports|function|const|let|var|import)\b/;
const LEAST_VALUES = 8;

const withoutComments = (text: string): string => text.replace(/^[ \t]*\/\/.*/gm, '').trim();

/** Many numbers, in a text that is no program and does not start as a game with parameters does. */
function isValues(text: string): boolean {
  const hasMany = text.split(/\d[\s,;，；、]/, LEAST_VALUES).length === LEAST_VALUES;
  return hasMany && !PROGRAM.test(text) && !/^(?:[a-z][\w-]*\s*\[(?!\d+\]\s*=)|\S*\{)/i.test(text);
}

/** A text of one line that looks like no program is a game in the notation, such as `0.137` or `subtract[2,5,7]`. */
export function namedGameIn(text: string): string | undefined {
  const bare = withoutComments(text);
  return bare === '' || bare.includes('\n') || PROGRAM.test(bare) || isValues(bare) ? undefined : bare;
}

type Settings = Pick<State, 'parameters' | 'play' | 'shape' | 'alphabet' | 'layout'>;

export function labGameOf(file: PageFile, settings: Settings, filesIn: (game: string) => PageFile[]): LabGame {
  const { parameters, play, shape, alphabet, layout } = settings;
  const named = namedGameIn(file.text);
  if (named !== undefined) return { kind: 'named', notation: named, files: filesIn(named), layout };
  if (isValues(withoutComments(file.text))) return { kind: 'values', notation: '', files: [file], layout };
  return {
    kind: 'rule',
    notation: `rule[${[formatName(file.name), parameters.trim()].filter(Boolean).join()}]`,
    files: [file],
    misere: play === 'misere',
    shape: shape || undefined,
    alphabet: shape === 'string' && alphabet !== '' ? alphabet : undefined,
  };
}

export interface Starter {
  readonly title: Phrase;
  readonly code: string;
  readonly parameters?: string;
  /** A far position to ask about. */
  readonly at?: string;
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
  {
    title: phrase`A range of a parameter: take 1 to k`,
    parameters: 'k=1..',
    at: '10^18, k=1000',
    code: `export function* heap(n, { k }) {
  for (let t = 1; t <= k && t <= n; t++) {
    yield n - t;
  }
}
`,
  },
  {
    title: phrase`A tuple: pass counters along three heaps`,
    at: '10^9, 7, 10^9+1',
    code: `export function* moves([a, b, c]) {
  for (let t = 1; t <= a; t++) yield [a - t, b + t, c];
  for (let t = 1; t <= b; t++) yield [a, b - t, c + t];
  for (let t = 1; t <= c; t++) yield [a, b, c - t];
}
`,
  },
  {
    title: phrase`A list: halve any one heap`,
    at: '10^15, 999, 12345, 7',
    code: `export function* moves(heaps) {
  for (const [i, heap] of heaps.entries()) {
    if (heap > 0) yield heaps.with(i, Math.floor(heap / 2));
  }
}
`,
  },
  {
    title: phrase`A string: delete two different neighbours`,
    at: '0011010001110101101001110',
    code: `export function* moves(word) {
  for (let i = 0; i + 1 < word.length; i++) {
    const pair = word.slice(i, i + 2);
    if (pair === '01' || pair === '10') {
      yield word.slice(0, i) + word.slice(i + 2);
    }
  }
}
`,
  },
  { title: phrase`Heap code: Kayles, 0.77`, code: '0.77\n' },
  { title: phrase`Heap code with a late period, 0.16`, code: '0.16\n' },
  { title: phrase`Heap code with no known period, 0.6`, code: '0.6\n' },
];

export const GUIDE_EXAMPLE = `export function* heap(n) {
  for (const take of [1, 3, 4]) {
    if (take <= n) yield n - take;
  }
}`;
