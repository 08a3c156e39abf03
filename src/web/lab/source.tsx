// The rule's text, its settings, and what is wrong with it.

import type { VNode } from 'preact';
import { unplaced } from '../advice.js';
import { say, t } from '../language.js';
import type { WorkerHandle } from '../sandbox/client.js';
import type { JobFailure } from '../sandbox/protocol.js';
import { pageFile, type Store, withFiles } from '../state/store.js';
import { Card, Select, TextField } from '../ui/controls.js';
import { FileOpener } from '../ui/file-opener.js';
import { Consent, FailureNotice, Notice } from '../ui/notices.js';
import { SIZE_BOX } from './count.js';
import { Editor } from './editor.js';
import { Guide } from './guide.js';
import { labWith } from './opening.js';
import { LAB_FILE, type LabGame, STARTERS } from './text.js';

interface Props {
  readonly store: Store;
  readonly worker: Pick<WorkerHandle, 'restart'>;
  readonly kind: LabGame['kind'];
  /** Whether the text waits for consent. */
  readonly isHeld: boolean;
  readonly failure: JobFailure | undefined;
  /** Undefined until the game has been read. */
  readonly hasTable: boolean | undefined;
  /** The size that the table has. */
  readonly to: number | undefined;
}

/** The box in which the fault stands. A column with no file is one of `rule[lab.ts,…]`, of which the user wrote only the parameters. */
function boxOf(failure: JobFailure | undefined, kind: Props['kind']): 'editor' | 'parameters' | 'size' | undefined {
  const { file, line, column } = failure?.place ?? {};
  if (file === SIZE_BOX) return 'size';
  if (file === LAB_FILE && line !== undefined) return 'editor';
  return kind === 'rule' && file === undefined && column !== undefined ? 'parameters' : undefined;
}

function RuleSettings({ state, update }: Store): VNode {
  const shapes = {
    '': t`As the rule shows`,
    number: t`One number`,
    pair: t`Pairs`,
    triple: t`Triples`,
    quadruple: t`Tuples of four`,
    quintuple: t`Tuples of five`,
    list: t`Lists`,
    string: t`Strings`,
  };
  return (
    <div class="row">
      <Select label={t`Positions`} value={state.shape} options={shapes} onChange={shape => update({ shape })} />
      {state.shape === 'string' && (
        <TextField
          label={t`Letters`}
          value={state.alphabet}
          placeholder="01"
          onChange={alphabet => update({ alphabet })}
        />
      )}
      <Select
        label={t`Convention`}
        value={state.play}
        options={{ normal: t`Normal (last wins)`, misere: t`Misère (last loses)` }}
        onChange={play => update({ play })}
      />
    </div>
  );
}

export function SourceCard({ store, worker, kind, isHeld, failure, hasTable, to }: Props): VNode {
  const { state, update, replace } = store;
  const { text } = pageFile(store, LAB_FILE);
  const box = boxOf(failure, kind);
  const message = failure && say(unplaced(failure));
  const fault = box === 'editor' ? { line: failure?.place?.line as number, message: message as string } : undefined;
  const starter = STARTERS.findIndex(({ code, parameters = '' }) => code === text && parameters === state.parameters);
  return (
    <Card name="source" title={t`Rule`}>
      <div class="row">
        <Select
          label={t`Start from`}
          value={starter < 0 ? '' : `+${starter}`}
          options={{ '': t`Choose…`, ...Object.fromEntries(STARTERS.map(({ title }, i) => [`+${i}`, say(title)])) }}
          onChange={index => index && replace(labWith(state, STARTERS[Number(index)]))}
        />
        <FileOpener onText={(_, code) => replace(labWith(state, { code }))} />
      </div>
      <Editor
        text={text}
        label={t`The rule in JavaScript or TypeScript, or a heap code`}
        fault={fault}
        isHeld={store.held.includes(LAB_FILE)}
        onChange={code => update({ files: withFiles(state, { [LAB_FILE]: code }) })}
      />
      {isHeld && <Consent onRun={() => store.approve(LAB_FILE)} />}
      {fault && <Notice tone="error" title={t`Line ${fault.line}`} detail={fault.message} />}
      {failure && !box && <FailureNotice failure={failure} worker={worker} />}
      <div class="row">
        {kind === 'rule' && (
          <TextField
            label={t`Parameters`}
            value={state.parameters}
            placeholder={t`such as ${'k=3, m=1..30'}`}
            fault={box === 'parameters' ? message : undefined}
            onChange={parameters => update({ parameters })}
          />
        )}
        {kind !== 'values' && hasTable !== false && (
          <TextField
            label={t`Table up to`}
            value={state.to}
            placeholder={String(to ?? '')}
            fault={box === 'size' ? message : undefined}
            onChange={to => update({ to })}
          />
        )}
      </div>
      {kind === 'rule' && <RuleSettings {...store} />}
      <Guide />
    </Card>
  );
}
