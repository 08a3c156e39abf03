// Canonical forms and genera, as the library gives them.
import { Budget, type Limits } from '../core/budget.js';
import { type Phrase, phrase } from '../core/phrase.js';
import { checkPosition, type Position, positionOf } from '../core/position.js';
import { distinguishing } from '../misere/distinguish.js';
import { FormFinder } from '../misere/form-finder.js';
import { formGame } from '../misere/form-game.js';
import { formText } from '../misere/form-text.js';

/**
 * What a position is under misère play. Two positions are equal in every sum exactly when their `form`s are.
 * @example genus(kayles(5)).genus // '4^146'
 */
export interface Genus {
  /** The Grundy value, and after `^` the misère values beside no, one, two… Nim heaps of 2. A Nim heap is its size alone. */
  genus: string;
  /** The canonical form: a number is a Nim heap, and braces hold a game's options. */
  form: string;
  /** The length of the form's longest game. */
  birthday: number;
  value: bigint;
  /** The size of the one Nim heap beside which the position is lost. */
  misereValue: bigint;
  outcome: 'N' | 'P';
  tame: boolean;
  restive: boolean;
  restless: boolean;
}

/**
 * The canonical form and the genus of a position in which play always ends. It visits every component that play can reach,
 * and adds their forms, which grow fast: a Kayles row of 30 takes seconds.
 * @example genus(sum(nim(2), nim(2))).form // '{3,2}'
 */
export function genus(position: Position, limits: Limits = {}): Genus {
  return genusWithin(checkPosition(position, 'genus'), new Budget(limits));
}

/** @internal `genus`, with its steps counted in this budget. */
export function genusWithin(position: Position, given: Budget): Genus {
  const finder = new FormFinder(given);
  const { forms, genera, budget } = finder;
  const form = finder.formOf(position);
  const { birthday, value, misereValue, isTame } = forms.facts[form];
  return {
    genus: genera.textOf(form, budget),
    form: formText(forms, form),
    birthday,
    value: BigInt(value),
    misereValue: BigInt(misereValue),
    outcome: misereValue === 0 ? 'P' : 'N',
    tame: isTame,
    restive: genera.isRestive(form),
    restless: genera.isRestless(form, budget),
  };
}

/** @internal */
export function tamenessOf({ tame, restive, restless }: Genus): Phrase {
  if (tame) return phrase`tame`;
  if (restive) return phrase`wild, and restive`;
  return restless ? phrase`wild, and restless` : phrase`wild`;
}

/**
 * A game beside which, under misère play, the first position is lost and the second is won. Undefined if the two are equal
 * in every sum. It costs their canonical forms, and at most a step for each pair of forms inside them.
 * @example String(distinguish(kayles(1), kayles(8))) // '*0'
 */
export function distinguish(first: Position, second: Position, limits: Limits = {}): Position | undefined {
  const finder = new FormFinder(new Budget(limits));
  const { forms, budget } = finder;
  const [lost, won] = [first, second].map(position => finder.formOf(checkPosition(position, 'distinguish')));
  if (lost === won) return undefined;
  return positionOf(
    formGame(forms, form => formText(forms, form)),
    [distinguishing(forms, lost, won, budget)],
  );
}
