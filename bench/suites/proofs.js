// `prove` from the rule alone, with default flags.
import { rangesText } from '../../test/grammar/judge.js';
import { TUPLE_GAMES } from '../../test/grammar/tuple-games.js';
import { BINARY_GAMES, HARDER_GAMES, PARAMETER_GAMES } from '../../test/proof/games.js';
import { cost, nimber, report, ruleIn, time } from '../harness.js';

const SECONDS = 20;
const UNKNOWN = 3;
/** Their formulas need the digits in base 2, or in Fibonacci numbers. */
const NOT_LINEAR = ['nim-3', 'empty-and-transfer-3', 'sharing-nim-3', 'wythoff'];
const isLinear = ({ id }) => !NOT_LINEAR.includes(id);

/** A proof counts if it goes as far as `reach`. */
const SETS = {
  linear: { games: TUPLE_GAMES.filter(isLinear), reach: Infinity, target: 25 },
  parameters: { games: PARAMETER_GAMES, reach: Infinity, target: 3 },
  binary: { games: BINARY_GAMES, reach: 2 ** 62, target: 3 },
  harder: { games: [...HARDER_GAMES, ...TUPLE_GAMES.filter(game => !isLinear(game))], reach: 2 ** 62 },
};

function prove(name, game, reach) {
  const flags = [...(game.misere ? ['--misere'] : []), ...(game.of ? ['--of', game.of] : [])];
  const words = ['prove', ruleIn(game.id, game.source, rangesText(game)), ...flags, '--json'];
  const run = time(nimber(...words), { timeout: SECONDS, statuses: [UNKNOWN] });
  const { result = 'no answer', of, validTo = Infinity, text = '' } = run.timedOut ? {} : JSON.parse(run.stdout);
  report(`${name}/${game.id}`, [result, ...(of ? [of] : []), cost(run), text.split('\n')[0]].join('; '));
  return result === 'proved' && Number(validTo) >= reach;
}

export function run(wanted) {
  for (const [name, { games, reach, target }] of Object.entries(SETS)) {
    const chosen = games.filter(({ id }) => wanted(`${name}/${id}`));
    const proved = chosen.filter(game => prove(name, game, reach)).length;
    if (chosen.length === games.length) report(name, `${proved} of ${games.length} proved`, target && proved >= target);
  }
}
