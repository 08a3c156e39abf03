// The page's state as a URL fragment: `#v=1&position=nim(1,2)`. A field is left out where it has its default, so the
// defaults are part of the format.
import { SHAPE_NAMES } from '../../core/shape.js';
import { LAYOUTS, type Layout } from '../../input/reading.js';

const VERSION = '1';
const FILE_PREFIX = 'file:';

/** A browser or a chat program may cut a longer link short. */
export const LONGEST_LINK = 60_000;

const CHOICES = {
  view: ['solve', 'lab', 'xor', 'walks', 'learn'],
  convention: ['normal', 'misere', 'anti-sg'],
  first: ['you', 'computer'],
  skill: ['perfect', 'strong', 'casual', 'random'],
  query: ['max', 'min', 'kth', 'find'],
  subsets: ['all', 'non-empty'],
  play: ['normal', 'misere'],
  shape: ['', ...SHAPE_NAMES],
  claim: ['loses', 'value'],
  goal: ['max', 'min'],
} as const;

const TEXTS = {
  position: 'nim(3,4,5)',
  moves: '',
  parameters: '',
  to: '',
  from: '',
  width: '',
  numbers: '13 7 10 22 27 5',
  step: '',
  target: '',
  zoom: '',
  alphabet: '',
  at: '',
  edges: 's a 3\na b 5\nb s 2\nb c 9\nc d 6\nd e 15\ne c 1\nb t 1\n',
  start: '',
  end: '',
  lesson: '',
  practice: '',
};

export type FieldChoice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];

export type View = FieldChoice<'view'>;
export const VIEWS: readonly View[] = CHOICES.view;

export type State = { readonly [Name in keyof typeof CHOICES]: FieldChoice<Name> } & Readonly<typeof TEXTS> & {
    /** The texts that the user has written or changed, by file name. */
    readonly files: ReadonlyMap<string, string>;
    /** The user's choice among the readings of an ambiguous text. */
    readonly layout?: Layout;
  };

const DEFAULTS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first])),
  ...TEXTS,
};

export const INITIAL = { ...DEFAULTS, files: new Map() } as unknown as State;

/** Commas and colons stay readable. Round brackets do not, since a chat program would end the link at one. */
function encode(text: string): string {
  const escaped = new URLSearchParams([['', text]]).toString().slice(1);
  return escaped.replace(/%(2C|2F|3A)/g, decodeURIComponent);
}

export function writeLink({ files, ...fields }: State): string {
  const changed = Object.entries<string>(fields).filter(([name, value]) => value !== DEFAULTS[name]);
  const texts = Array.from(files, ([name, text]) => [FILE_PREFIX + name, text]);
  const pairs = [['v', VERSION], ...changed, ...texts];
  return `#${pairs.map(pair => pair.map(encode).join('=')).join('&')}`;
}

/** Undefined for a link in a format that this release does not know. Unknown fields and choices are passed over. */
export function readLink(fragment: string): State | undefined {
  const pairs = new URLSearchParams(fragment.replace(/^#/, ''));
  if ((pairs.get('v') ?? VERSION) !== VERSION) return undefined;
  const fields = { ...DEFAULTS };
  const files = new Map<string, string>();
  for (const [name, value] of pairs) {
    const choices = Object.entries<readonly string[]>({ ...CHOICES, layout: LAYOUTS }).find(
      ([field]) => field === name,
    )?.[1];
    if (name.startsWith(FILE_PREFIX)) files.set(name.slice(FILE_PREFIX.length), value);
    else if (Object.hasOwn(TEXTS, name) || choices?.includes(value)) fields[name] = value;
  }
  return { ...fields, files } as unknown as State;
}
