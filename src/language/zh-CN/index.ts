import { CORE } from './core.js';
import { DISCOVERY } from './discovery.js';
import { GAMES } from './games.js';
import { HEAP } from './heap.js';
import { INPUT } from './input.js';
import { NOTATION } from './notation.js';
import { PATTERN } from './pattern.js';
import { RULES } from './rules.js';

export const LIBRARY = [CORE, DISCOVERY, RULES, HEAP, GAMES, INPUT, NOTATION, PATTERN];
