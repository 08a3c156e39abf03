// Far answers to rules from real tasks: one `solve` each, from the table to the formula and its tests.
import { readFileSync } from 'node:fs';
import { cost, nimber, report, sameAnswer, time } from '../harness.js';

const fixture = name => JSON.parse(readFileSync(new URL(`../../test/fixtures/${name}.json`, import.meta.url)));

export function run(wanted) {
  const { answers } = fixture('pattern-answers');
  for (const { id, heap } of fixture('heap-rules').rules.filter(({ id }) => answers[id]?.n && wanted(id))) {
    const { of, n, value } = answers[id];
    const result = time(nimber('solve', '--rule', heap, n, '--json'));
    const answer = JSON.parse(result.stdout);
    sameAnswer(id, of === 'values' ? answer.value : answer.outcome, of === 'values' ? value : 'P');
    report(`${id} at ${n}`, `${cost(result)}; ${answer.certainty}`);
  }
}
