import { CLI } from './cli.js';
import { CLI_XOR } from './cli-xor.js';
import { LIBRARY } from './index.js';
import { NODE } from './node.js';

export const TERMINAL = [...LIBRARY, NODE, CLI, CLI_XOR];
