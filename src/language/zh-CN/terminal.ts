import type { Dictionary } from '../translate.js';
import { CLI } from './cli.js';
import { LIBRARY } from './index.js';
import { NODE } from './node.js';
import { PROOF } from './proof.js';

export const TERMINAL: readonly Dictionary[] = [...LIBRARY, NODE, CLI, PROOF];
