import type { Dictionary } from '../translate.js';

export const NODE: Dictionary = {};
