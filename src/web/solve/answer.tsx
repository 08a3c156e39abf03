import type { VNode } from 'preact';
import type { Phrase } from '../../core/phrase.js';
import { say, sayMessage, t } from '../language.js';
import type { Job } from '../sandbox/hooks.js';
import { CertaintyBadge } from '../ui/certainty.js';
import { classes } from '../ui/controls.js';
import { abridged, grouped } from '../ui/numbers.js';
import type { Answer } from './jobs.js';

function moveText({ result, failure }: Job<Phrase[]>): string {
  if (failure) return sayMessage(String(failure.message));
  if (!result) return '…';
  return result.length > 0 ? say(result[0]) : t`None: the game is over, or no move could be shown to be legal.`;
}

interface Props {
  readonly answer: Answer;
  readonly move: Job<Phrase[]>;
  readonly stale: boolean;
  /** Whether the game on the page has moved on. */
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
      {notes.map(note => (
        <p key={note} class="note">
          {sayMessage(note)}
        </p>
      ))}
    </section>
  );
}
