// The losing positions of a user's rule with `moves`, played alone.
import type { Budget } from '../../core/budget.js';
import { unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { codePoints, lengthOf, type Shape, shapePhrase } from '../../core/shape.js';
import { RuleGame } from '../../rules/position-rule.js';
import { stateWith } from '../../rules/shape.js';
import { isInDomain, underNormalPlay } from '../../search/normal-play.js';
import type { UserPositionRule } from '../../search/user-rule.js';
import {
  type Box,
  type BoxOptions,
  boundsOf,
  boxesOf,
  checkedLengths,
  firstAt,
  givenLengths,
  nameOf,
  type Row,
  rowsOf,
} from './box.js';
import type { Evidence } from './evidence.js';
import { bySubtraction, type Sieved } from './invariance.js';
import type { LosingSet } from './sieve.js';

/** A string's entries number its letters in the alphabet, and its bounds are on the length. */
function stringBoxes(letters: number, options: BoxOptions): Iterable<Box> {
  const [from, to] = [boundsOf('from', options), boundsOf('to', options)];
  const isPlain = options.length === undefined ? to.length === 1 && from.length <= 1 : from.length + to.length === 0;
  if (!isPlain) {
    const found = [...from, ...to].join() || phrase`nothing`;
    throw unexpected(
      'usage',
      nameOf('to', options),
      phrase`either the length of the strings, or one bound on it`,
      found,
    );
  }
  const lengths = givenLengths(options) ?? checkedLengths(from[0] ?? 0, to[0], nameOf('to', options));
  return boxesOf(lengths, { to: letters - 1, unordered: options.unordered });
}

function boxesFor(shape: Shape, options: BoxOptions): Iterable<Box> {
  if (shape.kind === 'string') return stringBoxes(codePoints(shape.alphabet).length, options);
  const [given, own] = [givenLengths(options), lengthOf(shape)];
  if (own === undefined) {
    if (given) return boxesOf(given, options);
    throw unexpected('usage', nameOf('length', options), phrase`the length of the lists`, phrase`nothing`);
  }
  const other = given?.find(length => length !== own);
  if (other === undefined) return boxesOf([own, own], options);
  const name = nameOf(options.length === undefined ? 'to' : 'length', options);
  throw unexpected('usage', name, phrase`a box of ${shapePhrase(shape)}, as the rule takes`, phrase`${other} entries`);
}

function* rowsIn(losing: LosingSet, box: Box, budget: Budget): Generator<Row> {
  for (const prefix of rowsOf({ ...box, from: box.from.slice(0, -1), to: box.to.slice(0, -1) }, budget)) {
    const [entries, first] = [losing.after(prefix as readonly number[]), firstAt(prefix.length, prefix, box)];
    budget.tick(entries.length);
    for (const entry of entries) if (entry >= first) yield [...prefix, entry];
  }
}

/** What the question needs of the rule. */
export interface RuleQuestion {
  readonly rule: UserPositionRule;
  readonly shape: Shape;
  readonly misere: boolean;
  readonly testEffort: number | undefined;
  /** Judges a state of a rule with cycles, on which the plain search would fail. */
  loses(state: unknown): boolean;
}

/** The rows of a string hold code points. */
export function* losingInRule(
  question: RuleQuestion,
  options: BoxOptions,
  evidence: Evidence,
  budget: Budget,
): Generator<Row> {
  const { rule, shape, misere } = question;
  const game = new RuleGame('rule', underNormalPlay(rule, misere));
  const letters = shape.kind === 'string' ? codePoints(shape.alphabet) : undefined;
  const loses = (state: unknown): boolean =>
    rule.cycles ? question.loses(state) : game.search.hasValue(state, 0, budget);
  const sievedIn = (box: Box): Sieved | undefined => {
    const work = (own: Budget): Sieved | undefined => bySubtraction(rule, box, misere, own, question.testEffort);
    // Where the sieve lacks memory, so would a search, unless play from a far box reaches only a few positions.
    const isFar = box.from.some((first, i) => 2 * Number(first) > box.to[i]);
    return isFar ? budget.attempt(Infinity, work) : work(budget);
  };
  for (const box of boxesFor(shape, options)) {
    // This refuses an entry at which the rule's arithmetic would not be exact.
    for (const entry of box.to) game.integer(entry);
    const sieved = shape.kind === 'tuple' && !budget.limits.proved ? sievedIn(box) : undefined;
    evidence.note(sieved?.checkedTo);
    for (const entries of sieved ? rowsIn(sieved.losing, box, budget) : rowsOf(box, budget)) {
      const row = letters ? entries.map(entry => letters[Number(entry)]) : entries;
      const state = stateWith(row, shape, rule);
      if (isInDomain(rule, state) && (sieved || loses(state))) yield row;
    }
  }
}
