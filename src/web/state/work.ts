// The user's work in all the views, and the part of it that belongs to each.
import { plain } from '../../input/text.js';
import { CLAIM_FILE, LAB_FILE, namedGameIn } from '../lab/text.js';
import { INITIAL, type State, VIEWS, type View } from './link.js';

export interface Work {
  readonly state: State;
  /** The files whose text came in a link, or was edited from one that did. None of them may run as code. */
  readonly held: readonly string[];
}

export const NO_WORK: Work = { state: INITIAL, held: [] };

const FIELDS: Readonly<Record<View, readonly (keyof State)[]>> = {
  solve: ['position', 'convention', 'first', 'skill', 'moves'],
  lab: ['parameters', 'to', 'from', 'width', 'zoom', 'play', 'shape', 'alphabet', 'at', 'claim'],
  xor: ['numbers', 'step', 'query', 'target', 'subsets'],
  walks: ['edges', 'start', 'end', 'goal'],
  learn: ['lesson', 'practice'],
};

export const fieldsOf = (state: State, view: View): Partial<State> =>
  Object.fromEntries(FIELDS[view].map(field => [field, state[field]]));

/** Whether the text has the name where a file may stand: first in square brackets, or after `@`. */
export function namesFile(text: string, name: string): boolean {
  return [name, JSON.stringify(name).slice(1, -1)].some(spelling => {
    const pieces = plain(text).split(plain(spelling));
    return pieces.slice(1).some((after, i) => /[[@][\s"']*$/.test(pieces[i]) && /^["'\s]*(?:[\],)]|$)/.test(after));
  });
}

function usesFile({ position, files }: State, view: View, name: string): boolean {
  if (view === 'solve') return namesFile(position, name);
  if (view !== 'lab') return false;
  return name === LAB_FILE || name === CLAIM_FILE || namesFile(namedGameIn(files.get(LAB_FILE) ?? '') ?? '', name);
}

/** One view's work alone: what its link holds. */
export function partOf({ state, held }: Work, view: View = state.view): Work {
  const files = new Map([...state.files].filter(([name]) => usesFile(state, view, name)));
  const layout = view === state.view ? state.layout : undefined;
  return {
    state: { ...INITIAL, ...fieldsOf(state, view), view, files, layout },
    held: held.filter(name => files.has(name)),
  };
}

/** Whether the view's position or game reads the same texts in both states. */
function readsSame(before: State, after: State, view: View): boolean {
  const textOf = (state: State, name: string): string | undefined =>
    usesFile(state, view, name) ? state.files.get(name) : undefined;
  const names = [...before.files.keys(), ...after.files.keys()].filter(name => name !== CLAIM_FILE);
  return names.every(name => textOf(before, name) === textOf(after, name));
}

/** Moves that were made on another text of a file may be illegal on this one. */
function withLegalMoves(before: State, after: State): State {
  return after.moves === before.moves && !readsSame(before, after, 'solve') ? { ...after, moves: '' } : after;
}

/** The names that stand where a file may. */
const filesIn = ({ position }: State): string => String(plain(position).match(/[[@][^\],)]*/g));

/** A layout is dropped when other texts are to be read, since it could make nimber misread those without a word. */
export function changed(before: State, change: Partial<State>): State {
  const after = withLegalMoves(before, { ...before, ...change });
  const isSame =
    (['view', 'numbers', 'edges'] as const).every(field => after[field] === before[field]) &&
    readsSame(before, after, after.view) &&
    filesIn(after) === filesIn(before);
  return isSame ? after : { ...after, layout: change.layout };
}

/** The work once a link is opened over it. The link replaces its own view, and any other of which it has a field. */
export function opened(current: Work, link: Work): Work {
  const { state } = link;
  const views = VIEWS.filter(
    view => view === state.view || FIELDS[view].some(field => state[field] !== INITIAL[field]),
  );
  const isKept = (name: string): boolean => !state.files.has(name) && !views.some(view => usesFile(state, view, name));
  const files = new Map([...[...current.state.files].filter(([name]) => isKept(name)), ...state.files]);
  const fields = Object.assign({}, ...views.map(view => fieldsOf(state, view)));
  const whole = { ...current.state, ...fields, view: state.view, layout: state.layout, files };
  return {
    state: views.includes('solve') ? whole : withLegalMoves(current.state, whole),
    held: [...current.held.filter(isKept), ...link.held],
  };
}
