// The answer to a position, and the explanation of it.

import type { VNode } from 'preact';
import { bitLength } from '../../core/integers.js';
import type { Phrase } from '../../core/phrase.js';
import type { Step } from '../../core/steps.js';
import { advised } from '../advice.js';
import { say, t } from '../language.js';
import { abridged, grouped } from '../numbers.js';
import type { JobState } from '../sandbox/client.js';
import { BitCells, BitHeadings, binaryTableClass, bitColumns } from '../ui/binary-table.js';
import { classes, Facts } from '../ui/controls.js';
import { CertaintyBadge, ReadingNotes } from '../ui/notices.js';
import type { Answer, WinningMove } from './jobs.js';

function moveText({ result, failure }: JobState<WinningMove>): string {
  if (failure) return say(advised(failure));
  if (!result) return '…';
  if ('text' in result) return say(result.text);
  return result.isOver
    ? t`None is needed: the game is over, and won.`
    : t`None could be shown to be legal: the rule has too many moves here to list. Try a smaller position, or let a heap rule give its moves as an interval.`;
}

interface Props {
  readonly answer: Answer;
  /** Left out where no move was sought. */
  readonly move?: JobState<WinningMove>;
}

/** Who wins, how sure that is, the move and the value. */
export function Verdict({ answer: { outcome, value, plies, checkedTo }, move }: Props): VNode {
  const headlines = { N: t`The player to move wins`, P: t`The player to move loses`, D: t`The game is a draw` };
  return (
    <>
      <div class={`verdict outcome-${outcome}`}>
        <span class="seal" title={t`${outcome} position`}>
          {outcome}
        </span>
        <h2>{headlines[outcome]}</h2>
        <CertaintyBadge checkedTo={checkedTo} />
      </div>
      <Facts
        facts={[
          outcome === 'N' && move && [t`Winning move`, moveText(move)],
          value !== null && [t`Grundy value`, abridged(value)],
          plies !== undefined && [t`Moves left under best play`, grouped(plies)],
        ]}
      />
    </>
  );
}

/** `begun`: a move has been played since this position. */
export function AnswerCard({ begun, ...verdict }: Props & { begun: boolean }): VNode {
  return (
    <section class="card answer" aria-label={t`Answer`} role="status">
      <Verdict {...verdict} />
      {begun && <p class="note">{t`This is the answer for the position before the first move.`}</p>}
      <ReadingNotes notes={verdict.answer.notes} />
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
  const columns = bitColumns([total, ...rows.map(({ value }) => value)]);
  const marked = pick === undefined ? undefined : bitLength(total) - 1;
  return (
    <div class="scroll">
      <table class={binaryTableClass(columns)} aria-label={t`The values in binary, and their XOR`}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t`Value`}</th>
            <BitHeadings columns={columns} />
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, value }, i) => (
            <tr key={i} class={classes('', { chosen: i === pick })}>
              <th scope="row">{say(label)}</th>
              <BitCells value={value} columns={columns} marked={i === pick ? marked : undefined} />
              <td class="remark">{i === pick && t`← move here`}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t`XOR`}</th>
            <BitCells value={total} columns={columns} marked={marked} />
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
