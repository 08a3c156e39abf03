import type { Dictionary } from '../translate.js';

export const CLI_XOR: Dictionary = {};
