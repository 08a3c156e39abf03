// The rule lab: a rule or a heap code, with its table, its plot, its formulas and their proof.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Shape, shapePhrase } from '../../core/shape.js';
import { t } from '../language.js';
import { useJob, useWorker, type WorkerHandle } from '../sandbox/client.js';
import { filesNamedIn, pageFile, type Store } from '../state/store.js';
import { Button, Card } from '../ui/controls.js';
import { FileBoxes, LayoutChoice } from '../ui/files.js';
import { useSettled } from '../ui/hooks.js';
import { CertaintyBadge, FailureNotice, Pending, ProgressBar, ReadingNotes } from '../ui/notices.js';
import { fullWorker } from '../workers/sources.js';
import { csvOf, download, svgOf } from './export.js';
import { FarCard } from './far.js';
import { LosingView, PatternsView } from './findings.js';
import type { LabJobs } from './jobs.js';
import { Plot } from './plot.js';
import { ProofCard } from './proof.js';
import { SourceCard } from './source.js';
import type { LabPatterns } from './subject.js';
import { HeapTable, PlaneTable } from './table.js';
import { LAB_FILE, type LabGame, labGameOf } from './text.js';
import type { ValueTable } from './value-table.js';
import { viewportOf, zoomText } from './zoom.js';

const TYPING_PAUSE_MS = 400;

interface ValuesProps {
  readonly store: Store;
  readonly table: ValueTable;
  readonly period: LabPatterns['period'];
  readonly title: string;
}

function ValueCards({ store, table, period, title }: ValuesProps): VNode {
  const zoom = viewportOf(store.state.zoom, table);
  const saveSvg = (): void => download('nimber-plot.svg', 'image/svg+xml', [svgOf(table, title, zoom)]);
  const saveCsv = (): void => download('nimber-table.csv', 'text/csv', csvOf(table));
  return (
    <>
      <Card
        name="plot"
        title={table.dimensions === 1 ? t`Plot` : t`Heat map`}
        tools={<Button icon="download" label="SVG" onClick={saveSvg} />}
      >
        {table.checkedTo !== undefined && <CertaintyBadge checkedTo={table.checkedTo} />}
        <Plot
          table={table}
          period={period}
          zoom={zoom}
          onZoom={view => store.update({ zoom: zoomText(view, table) })}
        />
      </Card>
      <Card name="sheet" title={t`Table`} tools={<Button icon="download" label="CSV" onClick={saveCsv} />}>
        {table.dimensions === 1 ? (
          <HeapTable table={table} period={period} store={store} />
        ) : (
          <PlaneTable table={table} />
        )}
      </Card>
    </>
  );
}

function LosingCard({ worker, game, shape }: { worker: WorkerHandle<LabJobs>; game: LabGame; shape: Shape }): VNode {
  const { result, failure } = useJob(worker, 'losing', game);
  return (
    <Card name="losing" title={t`Losing positions`}>
      {failure && <FailureNotice failure={failure} worker={worker} />}
      {!failure && !result && <p class="loading">{t`Working…`}</p>}
      {result?.map(list => (
        <LosingView key={list.choice} {...list} shape={shape} />
      ))}
    </Card>
  );
}

export function LabView({ store }: { store: Store }): VNode {
  const { state, replace } = store;
  const file = pageFile(store, LAB_FILE);
  const game = labGameOf(file, state, text => filesNamedIn(store, text));
  const isHeld = game.kind === 'rule' && !file.approved;

  const worker = useWorker(fullWorker, JSON.stringify(game.files));
  const settled = useSettled(isHeld ? undefined : game, TYPING_PAUSE_MS);
  const size = useSettled(state.to, TYPING_PAUSE_MS);
  const described = useJob(worker, 'overview', settled);
  const overview = described.result;
  const request = overview?.hasTable && size !== undefined ? { game, size } : undefined;
  const preview = useJob(worker, 'table', request && { ...request, preview: true });
  const rest = useJob(worker, 'table', request && preview.result?.short ? { ...request, preview: false } : undefined);
  const whole = preview.result?.short ? rest.result : preview.result;
  const table = whole ?? preview.result;

  const [proofs, setProofs] = useState(0);
  const question = overview && (whole || !overview.hasTable) ? { game, shown: whole?.to, proofs } : undefined;
  const search = useJob(worker, 'patterns', question);
  const period = search.result?.period;
  const failure = described.failure ?? preview.failure ?? rest.failure ?? search.failure;
  const start = overview?.start;
  const play = start !== undefined && (
    <Button
      icon="play"
      label={t`Solve and play`}
      onClick={() =>
        replace({ view: 'solve', position: start, moves: '', convention: game.misere ? 'misere' : 'normal' })
      }
    />
  );
  // A slow answer must not hold up the formula, and after Cancel nothing starts unasked.
  const mayAsk = search.result || (failure && failure.code !== 'aborted');
  const asking = overview && { store, worker, overview, question };
  return (
    <div class="lab columns">
      <div class="stack">
        <SourceCard
          store={store}
          worker={worker}
          kind={game.kind}
          isHeld={isHeld}
          failure={failure}
          to={table?.to}
          hasTable={overview?.hasTable}
        />
        {game.kind === 'named' && <FileBoxes store={store} files={game.files} failure={failure} />}
        <ReadingNotes notes={overview?.notes ?? []} />
        <LayoutChoice store={store} messages={failure ? [failure] : (overview?.notes ?? [])} />
        {asking && (
          <FarCard {...asking} question={mayAsk ? { game, shown: whole?.to, proofs } : undefined} isQueued={!failure} />
        )}
        {asking && game.kind === 'rule' && <ProofCard {...asking} onProved={() => setProofs(proofs + 1)} />}
      </div>
      <div class="stack">
        {overview && !failure && (
          <Card name="findings" title={t`Formula`} tools={play}>
            {game.kind === 'rule' && overview.shape.kind !== 'number' && (
              <p class="note">{t`The positions are ${shapePhrase(overview.shape)}.`}</p>
            )}
            <div class="stack" aria-live="polite">
              {search.result ? <PatternsView {...search.result} /> : <p class="loading">{t`Looking for a pattern…`}</p>}
            </div>
          </Card>
        )}
        {table && <ValueCards store={store} table={table} period={period} title={game.notation || t`Values`} />}
        {question && game.kind !== 'values' && overview && (
          <LosingCard worker={worker} game={game} shape={overview.shape} />
        )}
        {!table && (!overview || failure) && (
          <Pending>{t`The plot, the table and the formula will appear here.`}</Pending>
        )}
      </div>
      <ProgressBar queues={[worker.queue]} />
    </div>
  );
}
