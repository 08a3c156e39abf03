import type { VNode } from 'preact';
import { t } from '../language.js';
import { useEngine, useJob } from '../sandbox/hooks.js';
import { fullWorker } from '../sandbox/sources.js';
import { filesNamedIn, LAB_FILE, pageFile } from '../state/files.js';
import type { Store } from '../state/store.js';
import { CertaintyBadge } from '../ui/certainty.js';
import { Button, Card, classes } from '../ui/controls.js';
import { FileBoxes } from '../ui/file-boxes.js';
import { useSettled } from '../ui/hooks.js';
import { ProgressBar } from '../ui/progress.js';
import { csvOf, download, svgOf } from './export.js';
import { FindingsView } from './formula.js';
import { Plot } from './plot.js';
import { SourceCard } from './source.js';
import { subjectOf } from './subject.js';
import { HeapTable, PlaneTable } from './table.js';

const TYPING_PAUSE_MS = 400;
/** The states with which a rule is first played. */
const STARTS = { 1: '(12,7)', 2: '(5,8)' };

export function LabView(store: Store): VNode {
  const { state, update } = store;
  const file = pageFile(state, LAB_FILE);
  const subject = subjectOf(file, state.parameters, game => filesNamedIn(state, game));
  const { isRule, files } = subject;
  const held = isRule && !file.approved;

  const engine = useEngine(fullWorker, JSON.stringify(files));
  const question = useSettled(held ? undefined : { subject, size: state.to }, TYPING_PAUSE_MS);
  const glance = useJob(engine, 'table', question && { ...question, glance: true });
  const rest = useJob(engine, 'table', glance.result?.short ? question && { ...question, glance: false } : undefined);
  const whole = glance.result?.short ? rest.result : glance.result;
  const patterns = useJob(engine, 'patterns', whole && { subject, shown: whole.to });

  const sheet = whole ?? glance.latest;
  const stale = !glance.result;
  const period = patterns.result?.period;
  const failure = glance.failure ?? rest.failure ?? patterns.failure;
  const play = sheet && (
    <Button
      icon="play"
      label={t`Solve and play`}
      disabled={stale}
      onClick={() => update({ view: 'solve', position: subject.game + STARTS[sheet.dimensions], moves: '' })}
    />
  );
  const saver = (label: string, save: () => void): VNode => (
    <Button icon="download" label={label} disabled={stale} onClick={save} />
  );
  return (
    <div class="lab columns">
      <div class="stack">
        <SourceCard store={store} engine={engine} isRule={isRule} held={held} failure={failure} to={sheet?.to} />
        {!isRule && <FileBoxes store={store} files={files} failure={failure} />}
        {sheet && !failure && (
          <Card name="findings" title={t`Formula`} tools={play}>
            <div class="stack" aria-live="polite">
              {patterns.result ? (
                <FindingsView {...patterns.result} />
              ) : (
                <p class="loading">{t`Looking for a pattern…`}</p>
              )}
            </div>
          </Card>
        )}
      </div>
      {sheet ? (
        <div class={classes('stack', { stale })}>
          <Card
            name="plot"
            title={sheet.dimensions === 1 ? t`Plot` : t`Heat map`}
            tools={saver('SVG', () => download('nimber-plot.svg', 'image/svg+xml', [svgOf(sheet, subject.game)]))}
          >
            {sheet.checkedTo !== undefined && <CertaintyBadge checkedTo={sheet.checkedTo} />}
            <Plot sheet={sheet} period={period} />
          </Card>
          <Card
            name="sheet"
            title={t`Table`}
            tools={saver('CSV', () => download('nimber-table.csv', 'text/csv', csvOf(sheet)))}
          >
            {sheet.dimensions === 1 ? (
              <HeapTable sheet={sheet} period={period} store={store} />
            ) : (
              <PlaneTable sheet={sheet} />
            )}
          </Card>
        </div>
      ) : (
        <p class="card empty">{t`The plot, the table and the formula will appear here.`}</p>
      )}
      <ProgressBar queue={engine.queue} />
    </div>
  );
}
