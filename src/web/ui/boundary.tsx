import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { t } from '../language.js';
import { Button } from './controls.js';
import { Notice } from './notice.js';

/** Keeps a fault in one view from taking the page down. */
export function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  if (!error) return children;
  return (
    <Notice tone="error" title={t`Something went wrong.`} detail={String(error)}>
      <Button icon="restart" label={t`Reload`} onClick={() => location.reload()} />
    </Notice>
  );
}

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>): (props: Props) => VNode {
  let Loaded: FunctionComponent<Props> | undefined;
  return function OnDemand(props) {
    const [outcome, setOutcome] = useState<{ error?: unknown }>();
    useEffect(() => {
      const show = (component: FunctionComponent<Props>): void => {
        Loaded = component;
        setOutcome({});
      };
      load().then(show, error => setOutcome({ error }));
    }, []);
    if (outcome?.error) throw outcome.error;
    return Loaded ? <Loaded {...props} /> : <p class="loading" role="status">{t`Loading…`}</p>;
  };
}
