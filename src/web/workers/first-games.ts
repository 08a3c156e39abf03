import type { Entry } from '../../games/entry.js';
import { gridEntry } from '../../games/grid/game.js';
import { nimEntry } from '../../games/nim.js';
import { silverDollarEntry } from '../../games/silver-dollar.js';
import { staircaseEntry } from '../../games/staircase.js';

/** The games of the first view's worker. None of them needs a kernel, a search or a pattern, so it stays small. */
export const firstGames = (): Entry[] => [nimEntry(), staircaseEntry(), silverDollarEntry(), gridEntry()];
