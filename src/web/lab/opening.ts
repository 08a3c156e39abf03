// A new text for the lab, from a starter or a file.
import { INITIAL, type State } from '../state/link.js';
import { withFiles } from '../state/store.js';
import { fieldsOf } from '../state/work.js';
import { CLAIM_FILE, LAB_FILE, type Starter } from './text.js';

/** The change that shows this text in the lab, with none of the last rule's settings. */
export function labWith(state: State, { code, parameters = '', at = '' }: Omit<Starter, 'title'>): Partial<State> {
  const files = withFiles(state, { [LAB_FILE]: code, [CLAIM_FILE]: '' });
  return { ...fieldsOf(INITIAL, 'lab'), view: 'lab', files, parameters, at };
}
