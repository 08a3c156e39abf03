import type { Dictionary } from '../translate.js';
import { CLI } from './cli.js';
import { LIBRARY } from './index.js';
import { NODE } from './node.js';

export const TERMINAL: readonly Dictionary[] = [...LIBRARY, NODE, CLI];
