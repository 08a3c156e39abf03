import type { ComponentChildren, VNode } from 'preact';
import { sayMessage, t } from '../language.js';
import type { Engine } from '../sandbox/hooks.js';
import type { Failure } from '../sandbox/protocol.js';
import { Button } from './controls.js';
import { Icon } from './icon.js';

interface NoticeProps {
  readonly tone: 'error' | 'warning' | 'info';
  readonly title: string;
  readonly detail?: string;
  readonly children?: ComponentChildren;
}

export function Notice({ tone, title, detail, children }: NoticeProps): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon name={tone === 'info' ? 'info' : 'alert'} />
      <div>
        <strong>{title}</strong>
        {detail && <p>{detail}</p>}
      </div>
      {children}
    </div>
  );
}

/** Why a job gave no answer. */
export function FailureNotice({ failure, engine }: { failure: Failure; engine: Pick<Engine, 'restart'> }): VNode {
  const detail = sayMessage(String(failure.message));
  const again = <Button icon="restart" label={t`Run again`} onClick={engine.restart} />;
  switch (failure.code) {
    case 'bad-input':
      return <Notice tone="error" title={t`Check the input.`} detail={detail} />;
    case 'missing':
      return <Notice tone="info" title={t`Type or paste the text of ${String(failure.file)} in its box.`} />;
    case 'held':
      return <Notice tone="info" title={t`The rule has not been run.`} />;
    case 'aborted':
      return <Notice tone="info" title={t`Cancelled.`} children={again} />;
    case 'fault':
      return <Notice tone="error" title={t`Something went wrong.`} detail={detail} children={again} />;
    default:
      return <Notice tone="warning" title={t`No answer within the limits.`} detail={detail} />;
  }
}

/** Stands beside code that came in a link. */
export function Consent({ onRun }: { onRun(): void }): VNode {
  return (
    <Notice
      tone="warning"
      title={t`This code came with the link.`}
      detail={t`Read it before you run it. It runs in a sandbox that cannot reach the network.`}
    >
      <Button primary icon="play" label={t`Run this code`} onClick={onRun} />
    </Notice>
  );
}
