import type { Analysis } from '../core/analysis.js';
import { Budget } from '../core/budget.js';
import { take } from '../core/enumerate.js';
import type { Infinite } from '../core/game.js';
import { bitLength } from '../core/integers.js';
import { phrase, render } from '../core/phrase.js';
import { type Component, componentsOf, type Position } from '../core/position.js';
import { detail, labelOf, MOST_COMPONENTS, paragraph, type Row, type Step, withRest } from '../core/steps.js';
import { total } from '../core/sums.js';
import { misereSteps } from '../misere/explain.js';
import { formatValue, optionSteps, reasonSteps } from './component-steps.js';
import { analyse, type SolveOptions } from './solve.js';

export type { Step };

function conclusion(rows: readonly Row[], sum: bigint, pick: number | undefined): Step[] {
  if (pick === undefined) {
    return [
      paragraph(
        phrase`The total is 0. Any move changes one component's value, and so makes the total non-zero; the opponent can then bring it back to 0. The player to move loses.`,
      ),
    ];
  }
  const { label, value } = rows[pick];
  const top = 1n << BigInt(bitLength(sum) - 1);
  return [
    paragraph(phrase`The total is ${sum}, not 0, so the player to move wins.`),
    detail(phrase`Its top bit is worth ${top}, and ${label} has that bit in its value ${value}.`),
    detail(
      phrase`${value} XOR ${sum} = ${value ^ sum} is less than ${value}, so by the mex rule some move there reaches the value ${value ^ sum}.`,
    ),
    detail(phrase`That move makes the total 0, and the opponent loses.`),
  ];
}

function columnSteps(rows: readonly Row[], sum: bigint): Step[] {
  const found = rows.findIndex(({ value }) => (value ^ sum) < value);
  const pick = found < 0 ? undefined : found;
  return [
    paragraph(
      phrase`By the Sprague–Grundy theorem the value of a sum is the XOR of its components' values. In binary, a column gives 1 where it has an odd number of 1s:`,
    ),
    { kind: 'columns', rows, total: sum, pick },
    ...conclusion(rows, sum, pick),
  ];
}

function infiniteSteps(value: Infinite): Step[] {
  const rule = phrase`By Smith's rule ∞(K) + a = ∞(K XOR a), and two infinite values add to ∞(). The total is ${formatValue(value)}.`;
  const verdict = value.exits.includes(0n)
    ? phrase`It lists 0, so some move reaches the value 0: the player to move wins.`
    : phrase`It does not list 0, so no move reaches the value 0, and one keeps it infinite: the game is a draw.`;
  return [paragraph(rule), detail(verdict)];
}

/** The components to show one by one: the first few, and the first in which the total's top bit allows a move. */
function shownComponents(values: readonly (bigint | Infinite)[], sum: bigint | null): number[] {
  const shown = [...take(values.keys(), MOST_COMPONENTS)];
  const pick = values.findIndex(value => typeof value !== 'bigint' || (sum !== null && (value ^ sum) < value));
  return pick >= MOST_COMPONENTS ? [...shown, pick] : shown;
}

function loneSteps(component: Component, { outcome, value }: Analysis, budget: Budget): Step[] {
  const label = labelOf(component);
  const headings = {
    N: phrase`${label} is a win for the player to move.`,
    P: phrase`${label} is a loss for the player to move.`,
    D: phrase`${label} is a draw.`,
  };
  const steps = [paragraph(headings[outcome]), ...reasonSteps(component, budget)];
  return value === null
    ? steps
    : [...steps, paragraph(phrase`${label} has value ${value}.`), ...optionSteps(component, value, budget)];
}

/** Why the analysis came out as it did, in steps that a student can follow. */
export function explanationOf(position: Position, analysis: Analysis, budget: Budget): Step[] {
  const components = componentsOf(position);
  const { evaluations, checkedTo } = analysis;
  const caveat =
    checkedTo === undefined
      ? []
      : [paragraph(phrase`This is a conjecture: it rests on a pattern checked up to heap ${checkedTo}.`)];
  if (analysis.misere) return [...misereSteps(position, analysis, analysis.misere, budget), ...caveat];
  if (components.length === 0) return [paragraph(phrase`There is nothing to move in, so the player to move loses.`)];
  if (!evaluations) return [...loneSteps(components[0], analysis, budget), ...caveat];

  const sum = total(evaluations).value;
  const values = evaluations.map(({ value }) => value);
  const steps: Step[] = [];
  const rows: Row[] = [];
  const given = new Set<string>();
  for (const index of shownComponents(values, typeof sum === 'bigint' ? sum : null)) {
    const [component, value] = [components[index], values[index]];
    steps.push(paragraph(phrase`${labelOf(component)} has value ${formatValue(value)}.`));
    steps.push(...reasonSteps(component, budget, given));
    steps.push(...optionSteps(component, value, budget));
    if (typeof value === 'bigint') rows.push({ label: phrase`${labelOf(component)}`, value });
  }
  if (typeof sum !== 'bigint') return [...steps, ...infiniteSteps(sum), ...caveat];
  return [...steps, ...columnSteps(withRest(rows, components.length, sum), sum), ...caveat];
}

function columnLines({ rows, total: sum, pick }: Extract<Step, { kind: 'columns' }>): string[] {
  const all = [...rows.map(({ label, value }) => ({ label: render(label), value })), { label: 'XOR', value: sum }];
  const widest = (texts: string[]): number => Math.max(...texts.map(text => text.length));
  const labels = widest(all.map(({ label }) => label));
  const digits = widest(all.map(({ value }) => String(value)));
  const bits = widest(all.map(({ value }) => value.toString(2)));
  const lines = all.map(({ label, value }, i) => {
    const cells = [label.padEnd(labels), String(value).padStart(digits), value.toString(2).padStart(bits, '0')];
    return `  ${cells.join('  ')}${i === pick ? '  ← has the top bit' : ''}`;
  });
  lines.splice(-1, 0, `  ${'-'.repeat(labels + digits + bits + 4)}`);
  return lines;
}

export function explanationLines(steps: readonly Step[]): string[] {
  return steps.flatMap(step =>
    step.kind === 'columns' ? columnLines(step) : `${step.kind === 'detail' ? '  ' : ''}${render(step.text)}`,
  );
}

/** Why a position is won or lost, as text for a person. The wording may change between releases. */
export function explain(position: Position, options: Omit<SolveOptions, 'moves'> = {}): string {
  const budget = new Budget(options);
  return explanationLines(explanationOf(position, analyse(position, options, budget), budget)).join('\n');
}
