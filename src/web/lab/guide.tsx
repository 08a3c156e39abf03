// How to write a rule, in brief.
import type { VNode } from 'preact';
import { t } from '../language.js';
import { GUIDE_EXAMPLE } from './text.js';

export function Guide(): VNode {
  const lines = [
    ['heap(n, { k })', t`Lists the options of a heap of n. The second argument holds the parameters.`],
    ['n - 1', t`An option that leaves one heap.`],
    ['[a, b]', t`An option that leaves several heaps.`],
    ['{ from, to }', t`Every heap in an interval.`],
    ['moves(position)', t`In place of that: lists the next positions of a tuple, a list or a string.`],
    ['domain(position)', t`If given, says which positions the problem asks about.`],
    ['k=3, m=1..30', t`Parameters. With a range, the formula is sought for all its values at once.`],
    ['0.137', t`A heap code, or a game such as subtract[2,5,7], in place of a rule.`],
    ['0 1 2 0 1 2 …', t`Or at least 16 values, for which a formula is sought.`],
  ];
  return (
    <details>
      <summary>{t`How to write a rule`}</summary>
      <p class="guide-text">{t`A rule lists what one move can leave. In this whole rule, a move takes 1, 3 or 4 counters:`}</p>
      <pre class="sample">{GUIDE_EXAMPLE}</pre>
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
