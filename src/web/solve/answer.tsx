// The answer to a position, and the explanation of it.

import type { VNode } from 'preact';
import { bitLength } from '../../core/integers.js';
import type { Phrase } from '../../core/phrase.js';
import type { Step } from '../../core/steps.js';
import { advised } from '../advice.js';
import { say, t } from '../language.js';
import { abridged, grouped } from '../numbers.js';
import type { JobState } from '../sandbox/client.js';
import { BitCells, BitHeadings, binaryTableClass } from '../ui/binary-table.js';
import { classes } from '../ui/controls.js';
import { CertaintyBadge, ReadingNotes } from '../ui/notices.js';
import type { Answer } from './jobs.js';

function moveText({ result, failure }: JobState<{ text?: Phrase }>): string {
  if (failure) return say(advised(failure));
  if (!result) return '…';
  return result.text ? say(result.text) : t`None: the game is over, or no move could be shown to be legal.`;
}

interface Props {
  readonly answer: Answer;
  readonly move: JobState<{ text?: Phrase }>;
  readonly stale: boolean;
  /** Whether a move has been played since this position. */
  readonly begun: boolean;
}

export function AnswerCard({ answer, move, stale, begun }: Props): VNode {
  const { outcome, value, plies, checkedTo, notes } = answer;
  const headlines = { N: t`The player to move wins`, P: t`The player to move loses`, D: t`The game is a draw` };
  return (
    <section
      class={classes(`card answer outcome-${outcome}`, { stale })}
      aria-label={t`Answer`}
      aria-live="polite"
      aria-busy={stale}
    >
      <div class="verdict">
        <span class="seal" title={t`${outcome} position`}>
          {outcome}
        </span>
        <h2>{headlines[outcome]}</h2>
        <CertaintyBadge checkedTo={checkedTo} />
      </div>
      <dl class="facts">
        {outcome === 'N' && (
          <div class="wide">
            <dt>{t`Winning move`}</dt>
            <dd>{moveText(move)}</dd>
          </div>
        )}
        {value !== null && (
          <div>
            <dt>{t`Grundy value`}</dt>
            <dd>{abridged(value)}</dd>
          </div>
        )}
        {plies !== undefined && (
          <div>
            <dt>{t`Moves left under best play`}</dt>
            <dd>{grouped(plies)}</dd>
          </div>
        )}
      </dl>
      {begun && <p class="note">{t`This is the answer for the position before the first move.`}</p>}
      <ReadingNotes notes={notes} />
    </section>
  );
}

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
      <table class={binaryTableClass(width)} aria-label={t`The values in binary, and their XOR`}>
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

/** Details are folded if they are many, or if they stand before a table of several components, to keep that in view. */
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
