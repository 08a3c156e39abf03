// What the lab has found: formulas, a period, and the smallest losing positions.
import type { VNode } from 'preact';
import type { Shape } from '../../core/shape.js';
import { say, t } from '../language.js';
import { grouped } from '../numbers.js';
import { CopyButton, Facts } from '../ui/controls.js';
import { CertaintyBadge } from '../ui/notices.js';
import type { LosingList } from './losing-list.js';
import type { LabFormula, LabPatterns } from './subject.js';

const CODE_LANGUAGES = { cpp: 'C++', python: 'Python', ts: 'TypeScript' } as const;

function FormulaView({ of, clauses, checkedTo, code }: LabFormula): VNode {
  return (
    <div class="finding">
      <header>
        <h3>{of === 'values' ? t`Grundy values` : t`Who wins`}</h3>
        <CertaintyBadge checkedTo={checkedTo} />
      </header>
      <ul class="formula">
        {clauses.map((clause, i) => (
          <li key={i}>{say(clause)}</li>
        ))}
      </ul>
      <fieldset class="toolbar" aria-label={t`Copy as`}>
        <span class="note" aria-hidden="true">{t`Copy as`}</span>
        {(Object.keys(CODE_LANGUAGES) as (keyof typeof CODE_LANGUAGES)[]).map(language => (
          <CopyButton key={language} label={CODE_LANGUAGES[language]} text={() => code[language]} />
        ))}
      </fieldset>
    </div>
  );
}

function PeriodView({ period, preperiod, saltus, checkedTo }: NonNullable<LabPatterns['period']>): VNode {
  return (
    <div class="finding">
      <header>
        <h3>{t`Periodicity`}</h3>
        <CertaintyBadge checkedTo={checkedTo} />
      </header>
      <Facts
        facts={[
          [t`Period`, grouped(period)],
          [t`Preperiod`, grouped(preperiod)],
          saltus !== 0 && [t`Saltus`, grouped(saltus)],
        ]}
      />
    </div>
  );
}

export function PatternsView({ formulas, period, checkedTo, text }: LabPatterns): VNode {
  return (
    <>
      {period && <PeriodView {...period} />}
      {formulas.map((formula, i) => (
        <FormulaView key={i} {...formula} />
      ))}
      {formulas.length === 0 && !period && <p>{t`No formula fits the table up to ${grouped(checkedTo)}.`}</p>}
      {text && <p class="note">{say(text)}</p>}
    </>
  );
}

function boxText(shape: Shape, to: number): string {
  if (shape.kind === 'string') return t`strings of up to ${to} letters`;
  return shape.kind === 'list' ? t`lists of up to three numbers from 0 to ${to}` : t`positions up to ${to}`;
}

export function LosingView({ choice, to, count, smallest, checkedTo, shape }: LosingList & { shape: Shape }): VNode {
  if (to === undefined) return <p>{t`Even the smallest positions take too long to solve.`}</p>;
  const among = t`Among the ${boxText(shape, to)}, those that lose: ${grouped(count)}.`;
  return (
    <div class="finding">
      {choice && <h3>{choice}</h3>}
      {checkedTo !== undefined && <CertaintyBadge checkedTo={checkedTo} />}
      <ul class="chips">
        {smallest.map(position => (
          <li key={position} class="chip">
            {position}
          </li>
        ))}
      </ul>
      <p class="note">{count > smallest.length ? t`${among} These are the smallest.` : among}</p>
    </div>
  );
}
