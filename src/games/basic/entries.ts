import type { Entry } from '../entry.js';
import { gridEntry } from '../grid/game.js';
import { nimEntry } from '../nim.js';
import { silverDollarEntry } from '../silver-dollar.js';
import { staircaseEntry } from '../staircase.js';

// OBSOLETE: use the four entries themselves
export const basicEntries: readonly Entry[] = [nimEntry(), staircaseEntry(), silverDollarEntry(), gridEntry()];
