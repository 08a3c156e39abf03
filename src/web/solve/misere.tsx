// The genus and the quotients behind an answer under misère play.
import type { VNode } from 'preact';
import { say, t } from '../language.js';
import { abridged, grouped } from '../numbers.js';
import type { JobState, WorkerHandle } from '../sandbox/client.js';
import { Card, Facts } from '../ui/controls.js';
import { FailureNotice } from '../ui/notices.js';
import type { MisereFacts, QuotientFacts } from './misere-facts.js';

const LONGEST_FORM = 120;

/** `ab2` as a·b², and `4^146` with its exponent raised. */
function Raised({ text, exponent }: { text: string; exponent: RegExp }): VNode {
  return <span>{text.split(exponent).map((piece, i) => (i % 2 === 0 ? piece : <sup key={i}>{piece}</sup>))}</span>;
}

const words = (text: string): VNode => <Raised text={text} exponent={/(?<=[a-z])(\d+)/} />;

function GenusView({ symbol, form, label }: NonNullable<MisereFacts['genus']>): VNode {
  return (
    <div class="finding">
      <Facts
        facts={[
          [t`Genus`, <Raised key="genus" text={symbol} exponent={/\^(.*)/} />],
          [t`Kind`, say(label)],
          form.length <= LONGEST_FORM && [t`Canonical form`, <code key="form">{form}</code>],
        ]}
      />
      <p class="note">
        {t`The genus is the Grundy value, and above it the misère values beside no, one, two… Nim heaps of 2. A misère value of 0 loses. A Nim heap is written as its size.`}
      </p>
    </div>
  );
}

function QuotientView({ game, order, losing, presentation, heaps, period, preperiod, to }: QuotientFacts): VNode {
  return (
    <div class="finding">
      <h3>{t`The misère quotient of ${game}`}</h3>
      <Facts
        facts={[
          [t`Elements`, grouped(order)],
          to !== null && [t`For heaps up to`, grouped(to)],
          period !== null && [t`Period`, grouped(period)],
          preperiod !== null && [t`Preperiod`, grouped(preperiod)],
        ]}
      />
      <p>{t`A sum of its heaps is lost exactly when the product of their elements is one of these:`}</p>
      <p class="formula">{words(losing.join(', '))}</p>
      <ul class="chips" aria-label={t`The element of each heap`}>
        {heaps.map(([size, element], i) => (
          <li key={i} class="chip">
            {abridged(size)} → {words(element)}
          </li>
        ))}
      </ul>
      <details>
        <summary>{t`Generators and relations`}</summary>
        <p class="formula">{words(presentation)}</p>
      </details>
    </div>
  );
}

export function MisereCard({
  job,
  worker,
}: {
  job: JobState<MisereFacts>;
  worker: Pick<WorkerHandle, 'restart'>;
}): VNode {
  const { result, failure } = job;
  return (
    <Card name="misere" title={t`Misère theory`}>
      {failure && <FailureNotice failure={failure} worker={worker} />}
      {!failure && !result && <p class="loading">{t`Working…`}</p>}
      {result?.genus && <GenusView {...result.genus} />}
      {result?.quotients.map(quotient => (
        <QuotientView key={quotient.game} {...quotient} />
      ))}
      {result && !result.genus && result.quotients.length === 0 && (
        <p class="note">{t`No genus and no quotient is within reach for this position.`}</p>
      )}
    </Card>
  );
}
