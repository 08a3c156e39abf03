// The lab's text as a list of values, in any form that the command line reads.
import type { Limits } from '../../core/budget.js';
import { LimitError, type Message } from '../../core/errors.js';
import { bounded } from '../../core/integers.js';
import { phrase } from '../../core/phrase.js';
import { readSequence } from '../../input/sequence-file.js';
import { readPoint } from '../../notation/point.js';
import { LAST_START, type PatternSearch, searchPatterns } from '../../questions/patterns.js';
import { pageReading } from '../sandbox/worker.js';
import { answerByPattern, type LabSubject, labPatternsOf } from './subject.js';
import { LAB_FILE, type LabGame } from './text.js';
import { tableOfValues } from './value-table.js';

export function pastedValues(game: LabGame, limits: Limits): LabSubject {
  const notes: Message[] = [];
  const { values, first = 0n } = readSequence(LAB_FILE, pageReading(game, limits, notes));
  const from = bounded(first, phrase`the first heap`, 0, LAST_START);
  let found: PatternSearch | undefined;
  const search = (): PatternSearch => {
    found ??= searchPatterns(values, { ...limits, from });
    return found;
  };
  return {
    overview: { shape: { kind: 'number' }, hasTable: true, ranged: [], notes },
    table: () => tableOfValues(values, from),
    patterns: () => labPatternsOf(search()),
    answerAt(text) {
      const [point, [pattern]] = [readPoint(text, {}), search().patterns];
      if (!pattern) throw new LimitError('out-of-reach', phrase`no formula was found for these values`);
      return answerByPattern(pattern, point, limits);
    },
  };
}
