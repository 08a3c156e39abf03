import { placed } from '../../src/core/errors.js';
import { render } from '../../src/core/phrase.js';

/** The notes that reading a file made, in English, one a line. */
export const notesOf = file => file.notes.map(note => render(placed(note))).join('\n');
