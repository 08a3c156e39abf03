import type { VNode } from 'preact';
import { t } from '../language.js';
import { Icon } from './icon.js';
import { grouped } from './numbers.js';

/** `checkedTo` is set exactly for a conjecture. */
export function CertaintyBadge({ checkedTo }: { checkedTo: number | undefined }): VNode {
  const proved = checkedTo === undefined;
  return (
    <span class={proved ? 'badge proved' : 'badge conjectured'}>
      <Icon name={proved ? 'check' : 'alert'} />
      {proved ? t`Proved` : t`Conjectured, checked to ${grouped(checkedTo)}`}
    </span>
  );
}
