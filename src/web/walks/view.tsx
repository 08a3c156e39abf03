// The XORs of the walks between two vertices: a path, the cycles, and the best walk that they make.
import type { VNode } from 'preact';
import { withoutFile } from '../advice.js';
import { t } from '../language.js';
import { abridged, grouped } from '../numbers.js';
import { useJob, useWorker } from '../sandbox/client.js';
import type { Store } from '../state/store.js';
import { bitColumns } from '../ui/binary-table.js';
import { Button, Card, Facts, Select, TextArea, TextField } from '../ui/controls.js';
import { FileOpener } from '../ui/file-opener.js';
import { LayoutChoice } from '../ui/files.js';
import { useSettled, useStateFor } from '../ui/hooks.js';
import { FailureNotice, Notice, Pending, ProgressBar, ReadingNotes } from '../ui/notices.js';
import { walksWorker } from '../workers/sources.js';
import { BitTable, Line } from '../xor/stepper.js';
import type { Route, WalkAnswer, WalkResult } from './jobs.js';
import { WalkPicture } from './picture.js';

function Makeup({ path, cycles, best }: WalkAnswer): VNode {
  const columns = bitColumns([path.xor, ...cycles.map(({ xor }) => xor)]);
  return (
    <>
      <Facts
        facts={[
          [
            t`Best XOR`,
            <span key="best" class="large">
              {String(best.xor)}
            </span>,
          ],
          [t`Independent cycles`, cycles.length],
          [t`Different XORs`, abridged(1n << BigInt(cycles.length))],
        ]}
      />
      <p>{t`The XOR of every walk is that of the path, with those of some of the cycles.`}</p>
      <BitTable caption={t`What the best walk is made of`} columns={columns}>
        <Line label={t`The path`} value={path.xor} columns={columns} plain />
        {cycles.map(({ xor, isUsed }, i) => (
          <Line
            key={i}
            label={t`Cycle ${i + 1}`}
            value={xor}
            columns={columns}
            look={isUsed ? undefined : 'unused'}
            remark={isUsed ? undefined : t`not used`}
            plain
          />
        ))}
        <Line label={t`The best walk`} value={best.xor} columns={columns} look="result" plain />
      </BitTable>
    </>
  );
}

function Steps({ steps, length, xor }: Route): VNode {
  if (length === 0) return <p>{t`It crosses no edge, so its XOR is 0.`}</p>;
  const rest = length > steps.length ? ['…'] : [];
  return (
    <div class="formula">
      <p>{[steps[0].from, ...steps.map(({ to }) => to), ...rest].join(' → ')}</p>
      <p>{`${[...steps.map(({ weight }) => abridged(weight)), ...rest].join(' ⊕ ')} = ${abridged(xor)}`}</p>
      {rest.length > 0 && <p class="note">{t`The first ${grouped(steps.length)} of ${grouped(length)} steps`}</p>}
    </div>
  );
}

function RoutesCard({ result }: { result: WalkResult }): VNode {
  const { graph, ends, answer } = result;
  const routes: (readonly [string, Route])[] = answer
    ? [
        [t`The path`, answer.path],
        ...answer.cycles.map((cycle, i) => [t`Cycle ${i + 1}`, cycle] as const),
        [t`The best walk`, answer.best],
      ]
    : [];
  const [chosen, setChosen] = useStateFor(result, routes.length - 1);
  const [label, route] = routes[chosen] ?? [t`The graph`, undefined];
  return (
    <Card name="routes" title={t`The graph`}>
      <fieldset class="toolbar" aria-label={t`Show`}>
        {routes.map(([name], i) => (
          <Button key={i} label={name} pressed={i === chosen} onClick={() => setChosen(i)} />
        ))}
      </fieldset>
      {graph ? (
        <WalkPicture graph={graph} ends={ends} route={route} label={label} />
      ) : (
        <p class="note">{t`The graph is too large to draw.`}</p>
      )}
      {route && <Steps {...route} />}
    </Card>
  );
}

export function WalksView({ store }: { store: Store }): VNode {
  const { state, update, replace } = store;
  const { edges, layout, start, end, goal } = state;
  const worker = useWorker(walksWorker);
  const isEmpty = edges.trim() === '';
  const question = useSettled(isEmpty ? undefined : { edges, layout, start, end, goal });
  const { result, failure } = useJob(worker, 'walks', question);
  return (
    <div class="walks columns">
      <div class="stack">
        <section class="card" aria-label={t`Edges`}>
          <TextArea
            label={t`Edges, one a line: two vertices and a weight`}
            rows={9}
            value={edges}
            onChange={edges => update({ edges })}
          />
          <div class="row">
            <TextField
              label={t`From`}
              value={start}
              placeholder={result?.ends[0]}
              onChange={start => update({ start })}
            />
            <TextField label={t`To`} value={end} placeholder={result?.ends[1]} onChange={end => update({ end })} />
            <Select
              label={t`Seek the XOR that is`}
              value={goal}
              options={{ max: t`Largest`, min: t`Smallest` }}
              onChange={goal => update({ goal })}
            />
            <FileOpener onText={(_, edges) => replace({ edges, start: '', end: '' })} />
          </div>
          {failure && <FailureNotice failure={withoutFile(failure)} worker={worker} />}
          <ReadingNotes notes={result?.notes.map(withoutFile) ?? []} />
          <LayoutChoice store={store} messages={failure ? [failure] : (result?.notes ?? [])} />
        </section>
        {result && (
          <Card name="makeup" title={t`Answer`}>
            {result.answer ? (
              <Makeup {...result.answer} />
            ) : (
              <Notice tone="info" title={t`No walk joins ${result.ends[0]} and ${result.ends[1]}.`} />
            )}
          </Card>
        )}
      </div>
      {result && <RoutesCard result={result} />}
      {!result && <Pending>{failure || isEmpty ? t`The graph will appear here.` : t`Working…`}</Pending>}
      <ProgressBar queues={[worker.queue]} />
    </div>
  );
}
