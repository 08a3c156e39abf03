// Formula discovery with default flags. `wide` asks `solve` for far answers; the others ask `pattern` for a formula, whose
// emitted code is then compared with the known one.
import { readFileSync } from 'node:fs';
import { CONTEST_GAMES } from '../../test/grammar/contest-games.js';
import { mistakesOf, rangesText } from '../../test/grammar/judge.js';
import { TUPLE_GAMES } from '../../test/grammar/tuple-games.js';
import { UNSEEN_GAMES } from '../../test/grammar/unseen-games.js';
import { cost, nimber, report, ruleIn, time } from '../harness.js';

const { rules: WIDE_RULES } = JSON.parse(readFileSync(new URL('../../test/fixtures/wide-rules.json', import.meta.url)));
const SECONDS = 20;
/** The exit codes of a position that is refused, and of one that is out of reach. */
const UNANSWERED = [2, 3];

const ask = (...words) => time(nimber(...words, '--json'), { timeout: SECONDS, statuses: UNANSWERED });

function farAnswer({ id, source, domain, parameters = {}, far }) {
  const given = Object.entries(parameters).map(pair => `,${pair.join('=')}`);
  const file = domain ? `${source}export const domain = ${domain};\n` : source;
  const result = ask('solve', `${ruleIn(id, file, given.join(''))}(${far.state})`);
  if (result.status !== 0) return { result, verdict: 'none' };
  const { outcome, certainty } = JSON.parse(result.stdout);
  return { result, verdict: outcome === far.outcome ? 'right' : 'wrong', text: certainty };
}

/** A formula that errs only at positions which it does not claim is `partial`. The first and the last are asked about. */
function formula(game) {
  const flags = [...(game.misere ? ['--misere'] : []), ...(game.alphabet ? ['--alphabet', game.alphabet] : [])];
  const words = ['pattern', ruleIn(game.id, game.source, rangesText(game)), ...flags];
  const result = ask(...words, '--emit', 'ts');
  const patterns = result.status === 0 ? JSON.parse(result.stdout).patterns : [];
  const judged = patterns.map(({ of, text, code }) => {
    const mistakes = mistakesOf(game, code);
    const isClaimed = ({ position, parameters }) => {
      const at = [JSON.stringify(position), ...Object.entries(parameters).map(pair => pair.join('='))];
      return !UNANSWERED.includes(ask(...words, '--of', of, '--at', at.join()).status);
    };
    if (mistakes.length === 0) return { text, verdict: 'right' };
    return { text, verdict: [mistakes[0], mistakes.at(-1)].some(isClaimed) ? 'wrong' : 'partial' };
  });
  const [told] = ['wrong', 'right', 'partial'].flatMap(
    kind => judged.findLast(({ verdict }) => verdict === kind) ?? [],
  );
  return { result, verdict: 'none', ...told };
}

const SETS = {
  wide: { games: WIDE_RULES, judge: farAnswer, target: 11 },
  tuples: { games: TUPLE_GAMES, judge: formula, target: 28 },
  contest: { games: CONTEST_GAMES, judge: formula },
  unseen: { games: UNSEEN_GAMES, judge: formula },
};

export function run(wanted) {
  for (const [name, { games, judge, target }] of Object.entries(SETS)) {
    const chosen = games.filter(({ id }) => wanted(`${name}/${id}`));
    const verdicts = chosen.map(game => {
      const { result, verdict, text } = judge(game);
      report(`${name}/${game.id}`, [verdict, cost(result), ...(text ? [text] : [])].join('; '));
      return verdict;
    });
    const [right, wrong] = ['right', 'wrong'].map(kind => verdicts.filter(verdict => verdict === kind).length);
    if (chosen.length > 0 && chosen.length === games.length)
      report(name, `${right} of ${games.length} right, ${wrong} wrong`, target && right >= target && wrong === 0);
  }
}
