// A proof for a reader, and its obligations for another solver.
import { bitLength } from '../core/integers.js';
import { joined, type Phrase, type PhraseValue, phrase, render } from '../core/phrase.js';
import { list, math, positionNames, termPhrase } from '../pattern/text.js';
import type { Attempt } from './attempt.js';
import { termOf } from './terms.js';
import type { Case, Induction } from './trusted/induction.js';
import { all, conjunctsOf, type Expression, is, isCompound, substituted } from './trusted/logic.js';
import type { Move } from './trusted/rule.js';
import { queryOf } from './trusted/smt.js';

type Proved = Extract<Attempt, { kind: 'proved' }>;

/** No more families of moves are listed, and so many moves to constants are listed as one case. */
const [MOST_LISTED, FEWEST_GROUPED] = [16, 6];

const indented = (text: PhraseValue): PhraseValue => math`   ${text}`;

const allOf = (tests: readonly PhraseValue[]): PhraseValue =>
  tests.reduce((first, second) => math`${first}${phrase` and `}${second}`);

class ProofText {
  private readonly induction: Induction;
  private readonly names = new Map<Expression, string>();
  private readonly argument: string;

  constructor(induction: Induction) {
    const { parameters, position, target, claimed, statement } = induction;
    this.induction = induction;
    [this.argument] = positionNames(statement.shape);
    for (const [name, own] of parameters) this.names.set(own, name);
    for (const own of position) this.names.set(own, own.name);
    this.names.set(target, this.unused('v', this.names));
    if (statement.claim.of === 'values' && isCompound(claimed) && !is(claimed, 'variable') && !is(claimed, 'mod'))
      this.names.set(claimed, `g(${this.argument})`);
  }

  private unused(stem: string, names: ReadonlyMap<Expression, string>): string {
    return [...names.values()].includes(stem) ? this.unused(`${stem}′`, names) : stem;
  }

  text(item: Expression, names = this.names): PhraseValue | undefined {
    const term = termOf(item, names);
    return term && termPhrase(term);
  }

  /** What a move leaves. */
  private remains(parts: Move['parts'], names = this.names): PhraseValue | undefined {
    const texts = parts.map(({ entries, times }) => {
      const [count, ...own] = [times, ...entries].map(item => this.text(item, names));
      if (count === undefined || own.includes(undefined)) return undefined;
      const position = own.length === 1 ? (own[0] as PhraseValue) : math`(${list(own as PhraseValue[])})`;
      return times === 1n ? position : math`(${count}) × (${position})`;
    });
    if (texts.includes(undefined)) return undefined;
    return texts.length === 1
      ? texts[0]
      : texts.length === 0
        ? phrase`nothing`
        : phrase`the heaps ${list(texts as PhraseValue[])}`;
  }

  private family({ counters, test, parts }: Move): Phrase | undefined {
    const names = new Map(this.names);
    for (const { variable } of counters)
      names.set(variable, this.unused(variable.name.split('.')[0].replace(/^left$/, 'm'), names));
    const given = conjunctsOf(this.induction.isInside);
    const own = all(...conjunctsOf(test).filter(part => !given.includes(part)));
    const starts = counters.flatMap(({ variable, from, step }) =>
      variable.least === from && step === 1n && from !== 0n
        ? [math`${names.get(variable) as string} ≥ ${from as bigint}`]
        : [],
    );
    const ends = counters.flatMap(({ variable }) =>
      variable.most === undefined || this.induction.statement.bound
        ? []
        : [math`${names.get(variable) as string} ≤ ${variable.most}`],
    );
    const [remains, condition] = [this.remains(parts, names), own === true ? [] : [this.text(own, names)]];
    if (remains === undefined || condition.includes(undefined)) return undefined;
    const tests = [...starts, ...ends, ...condition] as PhraseValue[];
    return tests.length === 0 ? phrase`to ${remains}` : phrase`to ${remains}, where ${allOf(tests)}`;
  }

  /** Nothing, where they are too many or too long to read. */
  families(): PhraseValue[] {
    const { options } = this.induction;
    const families = options.length > MOST_LISTED ? [undefined] : options.map(({ move }) => this.family(move));
    return families.includes(undefined)
      ? []
      : [
          phrase`The moves from ${positionNames(this.induction.statement.shape)[1]} lead:`,
          ...families.map(own => indented(own as Phrase)),
        ];
  }

  private partsOf({ option: { move }, choices }: Case): Move['parts'] {
    const values = new Map(move.counters.map(({ variable }, i) => [variable, choices[i]]));
    return move.parts.map(({ entries, times }) => ({
      entries: entries.map(entry => substituted(entry, values)),
      times: substituted(times, values),
    }));
  }

  cases(given: readonly Case[]): PhraseValue[] {
    const isConstant = (own: Case): boolean => this.partsOf(own).every(({ entries }) => !entries.some(isCompound));
    const constants = given.every(({ when }) => when === undefined) ? given.filter(isConstant) : [];
    const grouped = constants.length >= FEWEST_GROUPED ? constants : [];
    const others = given.filter(own => !grouped.includes(own));
    const lines = others.map((own, i) => {
      const remains = this.remains(this.partsOf(own)) ?? phrase`a position whose formula is too long to print`;
      const isLast = i === others.length - 1 && grouped.length === 0;
      const condition = own.when === undefined ? undefined : this.text(own.when);
      if (isLast) return i === 0 ? phrase`move to ${remains}` : phrase`otherwise move to ${remains}`;
      return condition === undefined
        ? phrase`move to ${remains}, if that is legal and ${this.wanted}`
        : phrase`if ${condition}, move to ${remains}`;
    });
    const first = (own: Case): number => Number(this.partsOf(own)[0]?.entries[0] ?? 0);
    const targets = grouped
      .toSorted((x, y) => first(x) - first(y))
      .map(own => this.remains(this.partsOf(own)) as PhraseValue);
    return [
      ...lines,
      ...(grouped.length > 0 ? [phrase`move to whichever of these is legal and ${this.wanted}: ${list(targets)}`] : []),
    ].map(indented);
  }

  private get wanted(): Phrase {
    return this.induction.statement.claim.of === 'values'
      ? phrase`has the value ${this.targetName}`
      : phrase`leaves a loss`;
  }

  get targetName(): string {
    return this.names.get(this.induction.target) as string;
  }
}

/** A bound is a power of 2, or one less. */
const powerText = (last: bigint): string =>
  last % 2n === 0n ? `2^${bitLength(last) - 1}` : `2^${bitLength(last)} - 1`;

/** Which positions and parameters the theorem covers. */
function extentOf({ statement: { rule, shape, bound, misere, isEverywhere, claim, corollary } }: Proved): PhraseValue {
  const [argument] = positionNames(shape);
  const positions = bound ? math`0 ≤ ${argument} ≤ ${powerText(bound.last)}` : math`${argument} ≥ 0`;
  // A formula names its own ranges.
  const ranges = ((corollary ?? claim).formula ? [] : (rule.ranges ?? [])).map(({ name, from, to }) =>
    to === undefined ? math`${name} ≥ ${from}` : math`${from} ≤ ${name} ≤ ${to}`,
  );
  const all = allOf([positions, ...ranges]);
  const asked = rule.domain && (corollary || !isEverywhere) ? phrase`${all} in the domain` : all;
  return misere ? phrase`${asked}, under misère play` : asked;
}

export function proofLines(proved: Proved): PhraseValue[] {
  const [{ induction, certificate }, { claim, corollary, misere, rule, shape }] = [proved.proof, proved.statement];
  const text = new ProofText(induction);
  const parts = certificate.measure.map(part => text.text(part) ?? '…');
  const measure = parts.length === 1 ? parts[0] : phrase`(${list(parts)}) in lexicographic order`;
  const [isValue, [argument]] = [claim.of === 'values', positionNames(shape)];
  const { reaches } = certificate.strategy;
  const steps: PhraseValue[][] = [
    [
      induction.options.some(({ move }) => move.parts.length > 1)
        ? phrase`Play ends, since a move leaves only smaller heaps.`
        : phrase`Play ends, since each move lowers ${measure}.`,
    ],
    ...(rule.ending ? [[phrase`Where a goal has ended the game, the claim names the same winner.`]] : []),
    ...(misere ? [[phrase`A position with no move wins, and each position that is claimed to lose has a move.`]] : []),
    [isValue ? phrase`No move keeps the value.` : phrase`No move leads from a losing position to another.`],
    [
      isValue
        ? phrase`For each ${text.targetName} below g(${argument}), the first of these cases that applies gives a move to the value ${text.targetName}:`
        : phrase`From any other position where play goes on, the first of these cases that applies gives a move to a losing one:`,
      ...(reaches.length > 0 ? text.cases(reaches) : [indented(phrase`no such move is ever needed`)]),
    ],
  ];
  return [
    phrase`Proved for ${extentOf(proved)}: ${(corollary ?? claim).text}`,
    ...(corollary ? [phrase`It follows from this formula: ${claim.text}`] : []),
    ...text.families(),
    ...steps.flatMap(([first, ...others], i) => [math`${i + 1}. ${first}`, ...others]),
    isValue
      ? phrase`So g obeys the mex rule, and by induction it is the Grundy value. Z3 has checked each step.`
      : phrase`By induction, just those positions lose. Z3 has checked each step.`,
  ];
}

const commented = (text: PhraseValue): string => `; ${render(text).replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')}\n`;

/** Every `check-sat` must give `unsat`. */
export function smtLib(proved: Proved): string {
  const { induction, certificate } = proved.proof;
  const obligations = induction
    .obligations(certificate)
    .map(({ title, failure }) => `\n${commented(title)}${queryOf(failure)?.script}(reset)\n`);
  const head = [
    ...proofLines(proved),
    phrase`Each script below asks for a counterexample to one step, so each must give unsat.`,
  ];
  return render(joined([...head.map(commented), ...obligations], ''));
}
