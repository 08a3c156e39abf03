import type { VNode } from 'preact';
import { bitLength } from '../../core/integers.js';
import type { Phrase } from '../../core/phrase.js';
import type { Step } from '../../core/steps.js';
import { say, t } from '../language.js';
import { BitCells, BitHeadings, bitsClass } from '../ui/bits.js';
import { classes } from '../ui/controls.js';
import { abridged } from '../ui/numbers.js';

const MOST_UNFOLDED = 8;

type Columns = Extract<Step, { kind: 'columns' }>;

/** A paragraph with the details that follow it. */
interface Passage {
  readonly kind: 'passage';
  readonly text: Phrase;
  readonly details: Phrase[];
}

function passagesOf(steps: readonly Step[]): (Passage | Columns)[] {
  const passages: (Passage | Columns)[] = [];
  for (const step of steps) {
    const last = passages.at(-1);
    if (step.kind === 'columns') passages.push(step);
    else if (step.kind === 'detail' && last?.kind === 'passage') last.details.push(step.text);
    else passages.push({ kind: 'passage', text: step.text, details: [] });
  }
  return passages;
}

function XorTable({ rows, total, pick }: Columns): VNode {
  const width = Math.max(1, bitLength(total), ...rows.map(({ value }) => bitLength(value)));
  const marked = pick === undefined ? undefined : bitLength(total) - 1;
  return (
    <div class="scroll">
      <table class={bitsClass(width)} aria-label={t`The values in binary, and their XOR`}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t`Value`}</th>
            <BitHeadings width={width} />
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, value }, i) => (
            <tr key={i} class={classes('', { chosen: i === pick })}>
              <th scope="row">{say(label)}</th>
              <td>{abridged(value)}</td>
              <BitCells value={value} width={width} marked={i === pick ? marked : undefined} />
              <td class="remark">{i === pick && t`← move here`}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t`XOR`}</th>
            <td>{abridged(total)}</td>
            <BitCells value={total} width={width} marked={marked} />
            <td class="remark">{pick !== undefined && t`top bit`}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

function PassageView({ text, details, folded }: Passage & { folded: boolean }): VNode {
  if (details.length === 0) return <p>{say(text)}</p>;
  return (
    <details open={!folded}>
      <summary>{say(text)}</summary>
      <ul>
        {details.map((line, i) => (
          <li key={i}>{say(line)}</li>
        ))}
      </ul>
    </details>
  );
}

/** Where there is a table of several components, the details of each are folded, so that the table is in view.
 * So is a long list. */
export function Explanation({ steps }: { steps: readonly Step[] }): VNode {
  const passages = passagesOf(steps);
  const table = passages.findIndex(passage => passage.kind === 'columns' && passage.rows.length > 1);
  return (
    <div class="steps">
      {passages.map((passage, i) =>
        passage.kind === 'columns' ? (
          <XorTable key={i} {...passage} />
        ) : (
          <PassageView key={i} {...passage} folded={i < table || passage.details.length > MOST_UNFOLDED} />
        ),
      )}
    </div>
  );
}
