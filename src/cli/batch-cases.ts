// The positions of a batch: by a template, by a fixed layout, or one for each graph of a file. All are checked before any
// is solved, so the file is read twice.
import { InputError, usageError } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { Position } from '../core/position.js';
import type { Family } from '../games/entry.js';
import { readCases } from '../input/cases.js';
import { graphsIn } from '../input/graph/graph6.js';
import { type Reading, readingFor, withText } from '../input/reading.js';
import { signatureOf } from '../input/recognise/signature.js';
import { positionSyntax } from '../notation/syntax.js';
import { parseTemplate } from '../notation/template.js';
import { templateCases } from '../notation/template-cases.js';
import { fittingTemplate, sharesFirstLine } from '../notation/template-guess.js';
import { TemplatePosition } from '../notation/template-position.js';
import type { Siblings } from '../rules/far/siblings.js';
import type { TemplateFlags } from './flags.js';
import { positionsOnGraphs } from './many-graphs.js';
import type { Session } from './session.js';
import { checkNoLayout, hasTemplate, LIST_TEMPLATE } from './template-flags.js';

/** Takes a position, with the numbers of its case and of its query in that case, both from 1. */
type Visit = (position: Position, number: number, query: number) => void;

interface Source {
  /** The game, if all the positions are of one. */
  readonly family?: Family;
  readonly siblings?: Siblings;
  read(visit: Visit): void;
  /** Called between the two readings. */
  onChecked?(): void;
}

export interface BatchCases extends Pick<Source, 'family' | 'siblings'> {
  readonly count: number;
  visitAll(visit: Visit): void;
}

/** The file does not fit its template or layout, whatever the game. */
class Misfit {
  constructor(readonly error: InputError) {}
}

/** Tells a fault in finding the cases from a fault in the position of one. */
function forEachCase<Case>(cases: Iterator<Case>, visit: (found: Case) => void): void {
  for (;;) {
    let next: IteratorResult<Case>;
    try {
      next = cases.next();
    } catch (error) {
      throw error instanceof InputError && error.reason !== 'no-access' ? new Misfit(error) : error;
    }
    if (next.done) return;
    visit(next.value);
  }
}

function byTemplate(game: string, file: string, flags: TemplateFlags, reading: Reading, session: Session): Source {
  checkNoLayout(file, session);
  const template = parseTemplate(flags.input ?? LIST_TEMPLATE, '--input');
  const position = new TemplatePosition(game, template, reading, session.catalogue());
  return {
    family: position.family,
    siblings: position.family ? undefined : position.siblings,
    onChecked: () => position.startSolving(),
    read: visit =>
      withText(file, reading, source =>
        forEachCase(templateCases(source, template, flags.cases ?? 'counted', reading), current => {
          let query = 0;
          current.walk(position.asked, () => visit(position.positionIn(current), current.number, ++query));
        }),
      ),
  };
}

function byLayout(game: string, file: string, reading: Reading, session: Session): Source {
  // A layout that is given for every file is that of the cases, not of a file that the game names.
  const { all } = session.flags.layout ?? {};
  const isOfCases = all === 'plain' || all === 'counted' || all === 'groups';
  const family = session.game(game, { layout: isOfCases ? undefined : all });
  return {
    family,
    read(visit) {
      let number = 0;
      const own = readingFor(file, { ...reading, layout: isOfCases || all === 'adjacency' ? all : undefined });
      withText(file, own, source =>
        forEachCase(readCases(source, own), state => visit(family.position(state), ++number, 1)),
      );
    },
  };
}

/** The file is the game's first parameter: `node-kayles` or `hackenbush(0)` on each of its graphs. */
function byGraph(game: string, file: string, reading: Reading, session: Session): Source | undefined {
  const graphs = withText(file, reading, source => {
    const { format, preamble } = signatureOf(source) ?? {};
    return format === 'graph6' && preamble ? graphsIn(source, preamble.lines, reading) : undefined;
  });
  if (!graphs) return undefined;
  const [term] = positionSyntax(game);
  if (term.kind === 'star') return undefined;
  const parameters = [JSON.stringify(file), ...term.game.parameters.items.map(({ raw }) => raw)];
  const text = `${term.game.name}[${parameters.join()}](${term.kind === 'game' ? term.state.raw : ''})`;
  return {
    read(visit) {
      let number = 0;
      for (const position of positionsOnGraphs(text, { file, graphs }, session)) visit(position, ++number, 1);
    },
  };
}

/** The number of cases has a line to itself in nearly every judge's file, so a file where it has not may fit by chance. */
function noteOtherTemplate(file: string, reading: Reading): void {
  const remedy = withText(file, reading, sharesFirstLine) ? fittingTemplate(file, undefined, reading) : undefined;
  const text = phrase`the first number was read as the number of cases, though others share its line`;
  if (remedy) reading.note({ place: { file, line: 1 }, phrase: text, remedy });
}

export function casesOf(given: string | undefined, file: string, flags: TemplateFlags, session: Session): BatchCases {
  const game = given ?? 'rule';
  const reading = session.reading(true);
  let isChecked = false;
  const once: Reading = { ...reading, note: message => isChecked || reading.note(message) };
  const source = hasTemplate(flags)
    ? byTemplate(game, file, flags, once, session)
    : (byGraph(game, file, once, session) ?? byLayout(checkedGame(game), file, once, session));
  const { family, siblings } = source;
  let count = 0;
  try {
    source.read(({ terms }) => {
      count++;
      if (siblings && (terms.length > 1 || terms[0]?.states.length > 1)) siblings.needsValues = true;
    });
  } catch (misfit) {
    if (!(misfit instanceof Misfit)) throw misfit;
    const { reason, place, phrase: text, remedy } = misfit.error;
    const fitting = remedy ?? fittingTemplate(file, flags.input, reading);
    throw new InputError({ reason, place, phrase: text, remedy: fitting });
  }
  if (!hasTemplate(flags) && session.flags.layout === undefined) noteOtherTemplate(file, reading);
  isChecked = true;
  source.onChecked?.();
  const visitAll = (visit: Visit): void => {
    try {
      source.read(visit);
    } catch (error) {
      throw error instanceof Misfit ? error.error : error;
    }
  };
  return { family, siblings, count, visitAll };
}

function checkedGame(game: string): string {
  const [term] = positionSyntax(game);
  if (term.kind === 'game' && /\p{L}/u.test(term.state.text))
    throw usageError(phrase`a position with names needs their template, as in --input 'n a[n]'`);
  return game;
}
