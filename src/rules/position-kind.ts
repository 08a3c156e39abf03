// What kind of position a rule takes. JavaScript makes NaN or undefined of a position of another kind, in which a rule
// finds no move and raises no error, so such a position would pass for a loss.
import type { AnyNode } from 'acorn';
import type { Integer } from '../core/integers.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { show } from '../search/rule-faults.js';
import type { RuleGame } from './position-rule.js';
import { probe, uncoercible } from './probe.js';
import { opensPosition, testsTypes } from './source/arguments.js';
import { destructuring, takesSequence } from './source/inspect.js';
import { nameOf, nodesOf } from './source/tree.js';

const SAMPLE_PAIRS = [
  [1, 1],
  [5, 8],
  [13, 8],
];
const SAMPLE_LIST = [5, 8, 13, 2, 3, 1, 4, 6];
/** A longer string is not tried on a rule, whose call may be slow there. */
const LONGEST_TRIED = 64;

const isInteger = (value: unknown): value is Integer => typeof value === 'bigint' || Number.isInteger(value);

/** The rule is called only with samples, and with a position that the user gave where that is small. */
export class PositionKind {
  private readonly game: RuleGame;
  private readonly pattern: 'array' | 'object' | undefined;
  private readonly takesSequence: boolean;
  /** Set where the text shows that the rule looks into its position, or asks what it is. */
  private readonly opensPosition: boolean;
  /** How many entries the head of the rule names, as `([a, b])` does; Infinity where it takes any number. */
  private readonly entriesNamed: number;
  private arrays: boolean | undefined;
  /** By the length of the sample. */
  private readonly coercions = new Map<number, boolean>();
  private entries: number | undefined;

  constructor(game: RuleGame) {
    this.game = game;
    const node = game.moves.rule.source.functions.get('moves');
    this.pattern = destructuring(node);
    this.takesSequence = takesSequence(node);
    const [head] = node?.params ?? [];
    const isFixed = head?.type === 'ArrayPattern' && head.elements.at(-1)?.type !== 'RestElement';
    this.entriesNamed = isFixed ? head.elements.length : Infinity;
    this.opensPosition = this.pattern !== undefined || opensPosition(node);
  }

  /** By the rule's text, or by what it makes of a few pairs. */
  takesArrays(): boolean {
    this.arrays ??=
      this.pattern === 'array' || SAMPLE_PAIRS.some(pair => Array.isArray(this.firstMove(this.sample(pair))));
    return this.arrays;
  }

  /** False only if the text says otherwise, and the rule indeed finds no move in this number or any that are tried. */
  takesNumber(number: unknown): boolean {
    if (this.pattern) return false;
    if (!this.takesSequence) return true;
    const samples = SAMPLE_PAIRS.flat().map(value => this.game.integer(value));
    return [...samples, number].some(state => this.firstMove(state) !== undefined);
  }

  /** What is wrong with the state, where it is plain that the rule takes another kind. */
  faultIn(state: unknown): Phrase | undefined {
    const expected = this.expectedFor(state);
    if (!expected) return undefined;
    const fault = phrase`expected ${expected}, as the rule takes, found ${show(state)}`;
    if (!Array.isArray(state) || this.opensPosition || !state.every(isInteger)) return fault;
    const terms = state.slice(0, 2).map(item => `${this.game.name}(${item})`);
    const sum = [...terms, ...(state.length > 2 ? ['…'] : [])].join(' + ');
    return phrase`${fault}; write a sum as ${sum}, or make it a \`heap\` rule`;
  }

  private expectedFor(state: unknown): Phrase | undefined {
    if (state === null || typeof state === 'boolean') return undefined;
    if (this.pattern === 'object' && this.lacksEveryField(state)) return phrase`an object`;
    if (typeof state === 'string') return this.expectedForString(state);
    if (typeof state !== 'object')
      return this.pattern === 'object' || this.takesNumber(state) ? undefined : phrase`a list or a string`;
    if (!Array.isArray(state)) return undefined;
    // A list of one number serves as that number in arithmetic.
    if (state.length > 1 && this.usesAsNumber(state.length)) return phrase`one number`;
    if (state.length <= this.entriesNamed) return undefined;
    this.entries ??= this.entriesRead();
    return state.length > this.entries ? phrase`a list of length ${this.entries}` : undefined;
  }

  private expectedForString(text: string): Phrase | undefined {
    const { source } = this.game.moves.rule;
    // Digits serve as numbers in arithmetic, and a word that the rule names may be a position of its own.
    if (!/\D/.test(text) || text.length > LONGEST_TRIED) return undefined;
    if (this.opensPosition && (this.pattern !== 'array' || !this.computesWithEntries())) return undefined;
    if (this.firstMove(text) !== undefined || testsTypes(source)) return undefined;
    if (nodesOf(source.tree).some(node => node.type === 'Literal' && nameOf(node) === text)) return undefined;
    if (this.computesWithEntries()) return phrase`a list of numbers`;
    const movesToNumber = SAMPLE_LIST.some(number => isInteger(this.firstMove(this.game.integer(number))));
    return movesToNumber && this.usesAsNumber(2) ? phrase`one number` : undefined;
  }

  /** Whether a move from a pair leads to a number that was not in it. */
  private computesWithEntries(): boolean {
    return SAMPLE_PAIRS.some(pair => {
      const next = this.firstMove(this.sample(pair));
      return Array.isArray(next) && next.some(item => isInteger(item) && !pair.includes(Number(item)));
    });
  }

  /** Whether the rule turns a list of this length into a number, which is NaN. */
  usesAsNumber(fullLength: number): boolean {
    if (this.opensPosition) return false;
    const length = Math.min(fullLength, SAMPLE_LIST.length);
    if (!this.coercions.has(length)) {
      let isCoerced = false;
      const list = SAMPLE_LIST.slice(0, length).map(value => this.game.integer(value));
      // A list as text may be a key in a memo of the rule's own.
      const convert = (hint: string): string => {
        isCoerced ||= hint === 'number';
        if (isCoerced) throw new TypeError();
        return list.join();
      };
      this.firstMove(Object.defineProperty(list, Symbol.toPrimitive, { value: convert }));
      this.coercions.set(length, isCoerced);
    }
    return this.coercions.get(length) as boolean;
  }

  /** `entriesNamed`, unless something else could use a further entry. */
  private entriesRead(): number {
    const { source, parts, key, domain, ending, label, describe } = this.game.moves.rule;
    const length = this.entriesNamed;
    const othersRead = Object.entries({ parts, key, domain, ending, label, describe }).some(([name, given]) => {
      const [own] = source.functions.get(name)?.params ?? [];
      if (!given || own?.type !== 'ArrayPattern') return given !== undefined;
      return own.elements.length > length || own.elements.at(-1)?.type === 'RestElement';
    });
    // A move may carry a note in a further entry, and what a move leaves must read back.
    const isLonger = (node: AnyNode): boolean => node.type === 'ArrayExpression' && node.elements.length > length;
    const next = this.firstMove(this.sample(SAMPLE_LIST.slice(0, length)));
    const lengthens = Array.isArray(next) ? next.length > length : nodesOf(source.tree).some(isLonger);
    return othersRead || lengthens ? Infinity : length;
  }

  /** Whether the head of the rule needs a field, as `({ left })` does, and the state has none of those that it names. */
  private lacksEveryField(state: unknown): boolean {
    const [head] = this.game.moves.rule.source.functions.get('moves')?.params ?? [];
    if (head?.type !== 'ObjectPattern' || (typeof state === 'object' && !Array.isArray(state))) return false;
    const names = head.properties.map(item =>
      item.type === 'Property' && !item.computed ? nameOf(item.key) : undefined,
    );
    return names.length > 0 && names.every(name => name !== undefined && !(name in Object(state)));
  }

  private sample(pair: readonly number[]): unknown {
    return uncoercible(pair.map(value => this.game.integer(value)));
  }

  private firstMove(state: unknown): unknown {
    return probe(() => this.game.moves.call(state), 1)[0];
  }
}
