import { type Result, STANDINGS, type Standing, standingOf } from '../../survey/result.js';
import { surveyTable, type TableFormat } from '../../survey/table.js';
import type { Session } from '../session.js';

const WORDS: Readonly<Record<Standing, string>> = {
  proved: 'proved',
  conjectured: 'conjectured',
  unsolved: 'unsolved',
  limited: 'stopped by a limit',
  failed: 'failed',
};
const MOST_ERRORS_SHOWN = 5;

export type Tally = Record<Standing, number>;

export function tallyOf(results: readonly Result[]): Tally {
  const tally = Object.fromEntries(STANDINGS.map(standing => [standing, 0])) as Tally;
  for (const result of results) tally[standingOf(result)]++;
  return tally;
}

/** `57 proved, 7 unsolved` */
export function tallyText(tally: Tally): string {
  return STANDINGS.filter(standing => tally[standing] > 0)
    .map(standing => `${tally[standing]} ${WORDS[standing]}`)
    .join(', ');
}

function summaryLines(results: readonly Result[], computed: number): string[] {
  const kept = results.length - computed;
  const games = `${results.length} ${results.length === 1 ? 'game' : 'games'}`;
  const lines = [
    `${games}: ${tallyText(tallyOf(results))}${kept > 0 ? ` (${computed} computed now, ${kept} kept)` : ''}`,
  ];
  const proved = results.filter(({ certainty }) => certainty === 'proved');
  for (const figure of proved.length > 1 ? (['period', 'preperiod'] as const) : []) {
    const record = proved.reduce((best, next) => (Number(next[figure]) > Number(best[figure]) ? next : best));
    lines.push(`longest ${figure}: ${record[figure]}, of ${record.game}`);
  }
  return lines;
}

/** Prints the table if there is a format, and the summary. Beside a table, the summary is a note. */
export function report(
  results: readonly Result[],
  computed: number,
  format: TableFormat | undefined,
  session: Session,
): void {
  const { out, status, flags } = session;
  if (flags.json) {
    out.write(`${JSON.stringify({ games: results.length, computed, ...tallyOf(results) }).slice(0, -1)},"results":[`);
    for (const [i, result] of results.entries()) out.write(`${i > 0 ? ',' : ''}${JSON.stringify(result)}`);
    out.write(']}\n');
  } else if (format) {
    for (const line of surveyTable(results, format)) out.line(line);
    out.flush();
    for (const line of summaryLines(results, computed)) status.note(line);
  } else {
    const stopped = results.filter(({ error }) => error).slice(0, MOST_ERRORS_SHOWN);
    for (const { game, error } of stopped) status.note(`${game}: ${error?.message}`);
    for (const line of summaryLines(results, computed)) out.line(line);
  }
}
