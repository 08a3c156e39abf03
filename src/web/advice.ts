// The page's half of a message: which of its controls would help.
import { type Message, placed, type Remedy } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';
import type { Layout } from '../input/reading.js';
import { LAB_FILE } from './lab/text.js';

/** The label of the button that chooses a layout. */
export function layoutLabel(layout: Layout): Phrase {
  return {
    plain: phrase`Everything is data`,
    counted: phrase`The count comes first`,
    groups: phrase`Groups, each with its count`,
    adjacency: phrase`Each vertex's degree, then its neighbours`,
    header: phrase`The first line is a header`,
    neighbours: phrase`Lists of neighbours`,
    matrix: phrase`A matrix`,
    dimacs: phrase`${'DIMACS'}`,
    'matrix-market': phrase`${'Matrix Market'}`,
    graph6: phrase`${'graph6'}`,
    graphml: phrase`${'GraphML'}`,
    dot: phrase`${'DOT'}`,
    json: phrase`${'JSON'}`,
  }[layout];
}

/** The layouts among which a message asks the user to choose. */
export function layoutsFor({ remedy }: Message): readonly Layout[] {
  return remedy?.kind === 'layout' ? (remedy.layouts as readonly Layout[]) : [];
}

function adviceFor(remedy: Remedy | undefined): Phrase | undefined {
  switch (remedy?.kind) {
    case 'layout': {
      const buttons = remedy.layouts.map(layout => phrase`“${layoutLabel(layout as Layout)}”`);
      const choice = buttons.reduce((all, button) => phrase`${all} or ${button}`);
      return remedy.purpose ? phrase`choose ${choice} below ${remedy.purpose}` : phrase`choose ${choice} below`;
    }
    case 'search-further':
      return phrase`look further with a larger “Table up to” in the rule lab`;
    case 'list-games':
      return phrase`the “Examples” menu beside the position lists them`;
    case 'give-parameter':
      return phrase`write it in the square brackets of a position, or under “Parameters” in the lab`;
    case 'give-rule':
      return phrase`write rule[${LAB_FILE}] for the rule in the lab`;
    default:
      // The page counts no positions, has no templates, and asks for an encoding as it opens a file.
      return undefined;
  }
}

/** For a text that stands in a box with no name, where a line is place enough. */
export function withoutFile<Kind extends Message>(message: Kind): Kind {
  return { ...message, place: { ...message.place, file: undefined } };
}

/** For a message that stands beside its field or its line. */
export const unplaced = (message: Message): Phrase => advised({ ...message, place: {} });

/** The whole of an error or a note: its place, its text and the advice. */
export function advised(message: Message): Phrase {
  const advice = adviceFor(message.remedy);
  return advice ? phrase`${placed(message)}; ${advice}` : placed(message);
}
