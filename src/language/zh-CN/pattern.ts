import type { Dictionary } from '../translate.js';

export const PATTERN: Dictionary = {};
