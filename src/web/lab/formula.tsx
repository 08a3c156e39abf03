import type { VNode } from 'preact';
import { sayFormula, t } from '../language.js';
import { CertaintyBadge } from '../ui/certainty.js';
import { CopyButton } from '../ui/controls.js';
import { grouped } from '../ui/numbers.js';
import type { Findings, Formula } from './jobs.js';

const LANGUAGES = { cpp: 'C++', python: 'Python', ts: 'TypeScript' } as const;

function FormulaView({ of, text, checkedTo, code }: Formula): VNode {
  return (
    <div class="finding">
      <header>
        <h3>{of === 'values' ? t`Grundy values` : t`Who wins`}</h3>
        <CertaintyBadge checkedTo={checkedTo} />
      </header>
      <ul class="formula">
        {text.split('; ').map((clause, i) => (
          <li key={i}>{sayFormula(clause)}</li>
        ))}
      </ul>
      <fieldset class="toolbar" aria-label={t`Copy as`}>
        <span class="note" aria-hidden="true">{t`Copy as`}</span>
        {(Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[]).map(language => (
          <CopyButton key={language} label={LANGUAGES[language]} text={() => code[language]} />
        ))}
      </fieldset>
    </div>
  );
}

function PeriodView({ period, preperiod, saltus, checkedTo }: NonNullable<Findings['period']>): VNode {
  const facts = [
    [t`Period`, period],
    [t`Preperiod`, preperiod],
    ...(saltus === 0 ? [] : [[t`Saltus`, saltus]]),
  ] as const;
  return (
    <div class="finding">
      <header>
        <h3>{t`Periodicity`}</h3>
        <CertaintyBadge checkedTo={checkedTo} />
      </header>
      <dl class="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{grouped(Number(value))}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function FindingsView({ formulas, period, checkedTo }: Findings): VNode {
  return (
    <>
      {period && <PeriodView {...period} />}
      {formulas.map((formula, i) => (
        <FormulaView key={i} {...formula} />
      ))}
      {formulas.length === 0 && !period && <p>{t`No formula fits the table up to ${grouped(checkedTo)}.`}</p>}
    </>
  );
}
