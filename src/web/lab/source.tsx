// The rule's text, its settings, and what is wrong with it.

import type { VNode } from 'preact';
import { advised } from '../advice.js';
import { say, t } from '../language.js';
import type { WorkerHandle } from '../sandbox/client.js';
import type { JobFailure } from '../sandbox/protocol.js';
import { approveFile, pageFile, type Store, withFile } from '../state/store.js';
import { Card, Select, TextField } from '../ui/controls.js';
import { Consent, FailureNotice, Notice } from '../ui/notices.js';
import { Editor, type LineFault } from './editor.js';
import { LAB_FILE, STARTERS } from './text.js';

interface Props {
  readonly store: Store;
  readonly worker: Pick<WorkerHandle, 'restart'>;
  readonly isRule: boolean;
  /** Whether the text waits for consent. */
  readonly held: boolean;
  readonly failure: JobFailure | undefined;
  /** The size that the table has. */
  readonly to: number | undefined;
}

/** The failure, if it stands at a line of the editor. The marker shows the place, so the message leaves that out. */
function faultOf(failure: JobFailure | undefined): LineFault | undefined {
  const { file, line } = failure?.place ?? {};
  if (!failure || file !== LAB_FILE || line === undefined) return undefined;
  return { line, message: say(advised({ ...failure, place: {} })) };
}

function Guide(): VNode {
  const lines = [
    ['heap(n, { k })', t`Lists the options of a heap of n. The second argument holds the parameters.`],
    ['n - 1', t`An option that leaves one heap.`],
    ['[a, b]', t`An option that leaves several heaps.`],
    ['{ from, to }', t`Every heap in an interval.`],
    ['moves([a, b])', t`Lists the next positions of a game on two numbers.`],
    ['0.137', t`A heap code, or a game such as subtract[2,5,7], in place of a rule.`],
  ];
  return (
    <details>
      <summary>{t`How to write a rule`}</summary>
      <dl class="guide">
        {lines.map(([code, meaning]) => (
          <div key={code}>
            <dt>
              <code>{code}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function SourceCard({ store, worker, isRule, held, failure, to }: Props): VNode {
  const { state, update } = store;
  const { text } = pageFile(store, LAB_FILE);
  const fault = faultOf(failure);
  // A game in progress on the old text may have moves that the new one forbids.
  const written = (code: string) => ({
    files: withFile(store, LAB_FILE, code),
    moves: state.position.includes(LAB_FILE) ? '' : state.moves,
  });
  const start = (index: string): void => {
    if (index === '') return;
    const { code, parameters = '' } = STARTERS[Number(index)];
    update({ ...written(code), parameters, to: '', from: '', width: '' });
  };
  const starter = STARTERS.findIndex(({ code }) => code === text);
  return (
    <Card name="source" title={t`Rule`}>
      <Select
        label={t`Start from`}
        value={starter < 0 ? '' : `+${starter}`}
        options={{ '': t`Choose…`, ...Object.fromEntries(STARTERS.map(({ title }, i) => [`+${i}`, say(title)])) }}
        onChange={start}
      />
      <Editor
        text={text}
        label={t`The rule in JavaScript or TypeScript, or a heap code`}
        fault={fault}
        onChange={code => update(written(code))}
      />
      {held && <Consent onRun={() => approveFile(store, LAB_FILE)} />}
      {fault && <Notice tone="error" title={t`Line ${fault.line}`} detail={fault.message} />}
      {failure && !fault && <FailureNotice failure={failure} worker={worker} />}
      <div class="row">
        {isRule && (
          <TextField
            label={t`Parameters`}
            value={state.parameters}
            placeholder={t`such as k=3`}
            onChange={parameters => update({ parameters })}
          />
        )}
        <TextField
          label={t`Table up to`}
          value={state.to}
          placeholder={String(to ?? '')}
          onChange={to => update({ to })}
        />
      </div>
      <Guide />
    </Card>
  );
}
