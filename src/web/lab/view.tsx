// The rule lab: a rule or a heap code, with its table, its plot and its formulas.
import type { VNode } from 'preact';
import { say, t } from '../language.js';
import { grouped } from '../numbers.js';
import { useJob, useWorker } from '../sandbox/client.js';
import { filesNamedIn, pageFile, type Store } from '../state/store.js';
import { Button, Card, CopyButton, classes } from '../ui/controls.js';
import { FileBoxes, LayoutChoice } from '../ui/files.js';
import { useSettled } from '../ui/hooks.js';
import { CertaintyBadge, ProgressBar } from '../ui/notices.js';
import { fullWorker } from '../workers/sources.js';
import { csvOf, download, svgOf } from './export.js';
import type { LabFormula, LabPatterns } from './jobs.js';
import { Plot } from './plot.js';
import { SourceCard } from './source.js';
import { HeapTable, PlaneTable } from './table.js';
import { LAB_FILE, labGameOf } from './text.js';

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

function PatternsView({ formulas, period, checkedTo }: LabPatterns): VNode {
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

const TYPING_PAUSE_MS = 400;

export function LabView(store: Store): VNode {
  const { state, update } = store;
  const file = pageFile(store, LAB_FILE);
  const game = { ...labGameOf(file, state.parameters, text => filesNamedIn(store, text)), layout: state.layout };
  const { isRule, files } = game;
  const held = isRule && !file.approved;

  const worker = useWorker(fullWorker, JSON.stringify(files));
  const question = useSettled(held ? undefined : { game, size: state.to }, TYPING_PAUSE_MS);
  const preview = useJob(worker, 'table', question && { ...question, preview: true });
  const rest = useJob(worker, 'table', preview.result?.short ? question && { ...question, preview: false } : undefined);
  const whole = preview.result?.short ? rest.result : preview.result;
  const patterns = useJob(worker, 'patterns', whole && { game, shown: whole.to });

  const table = whole ?? preview.latest;
  const stale = !preview.result;
  const period = patterns.result?.period;
  const failure = preview.failure ?? rest.failure ?? patterns.failure;
  const play = table && (
    <Button
      icon="play"
      label={t`Solve and play`}
      disabled={stale}
      onClick={() => update({ view: 'solve', position: game.notation + table.start, moves: '' })}
    />
  );
  const saver = (label: string, save: () => void): VNode => (
    <Button icon="download" label={label} disabled={stale} onClick={save} />
  );
  return (
    <div class="lab columns">
      <div class="stack">
        <SourceCard store={store} worker={worker} isRule={isRule} held={held} failure={failure} to={table?.to} />
        <LayoutChoice store={store} messages={failure ? [failure] : []} />
        {!isRule && <FileBoxes store={store} files={files} failure={failure} />}
        {table && !failure && (
          <Card name="findings" title={t`Formula`} tools={play}>
            <div class="stack" aria-live="polite">
              {patterns.result ? (
                <PatternsView {...patterns.result} />
              ) : (
                <p class="loading">{t`Looking for a pattern…`}</p>
              )}
            </div>
          </Card>
        )}
      </div>
      {table ? (
        <div class={classes('stack', { stale })}>
          <Card
            name="plot"
            title={table.dimensions === 1 ? t`Plot` : t`Heat map`}
            tools={saver('SVG', () => download('nimber-plot.svg', 'image/svg+xml', [svgOf(table, game.notation)]))}
          >
            {table.checkedTo !== undefined && <CertaintyBadge checkedTo={table.checkedTo} />}
            <Plot table={table} period={period} />
          </Card>
          <Card
            name="sheet"
            title={t`Table`}
            tools={saver('CSV', () => download('nimber-table.csv', 'text/csv', csvOf(table)))}
          >
            {table.dimensions === 1 ? (
              <HeapTable table={table} period={period} store={store} />
            ) : (
              <PlaneTable table={table} />
            )}
          </Card>
        </div>
      ) : (
        <p class="card empty">{t`The plot, the table and the formula will appear here.`}</p>
      )}
      <ProgressBar queue={worker.queue} />
    </div>
  );
}
