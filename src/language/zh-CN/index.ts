import type { Dictionary } from '../translate.js';
import { CERTIFICATE } from './certificate.js';
import { CORE } from './core.js';
import { DISCOVERY } from './discovery.js';
import { FILES } from './files.js';
import { GAMES } from './games.js';
import { HEAP } from './heap.js';
import { INPUT } from './input.js';
import { MISERE } from './misere.js';
import { PATTERN } from './pattern.js';
import { PROOF } from './proof.js';
import { RULES } from './rules.js';

/** What both fronts need. test/language/ lists any phrase that lacks a translation. */
export const LIBRARY: readonly Dictionary[] = [
  CORE,
  HEAP,
  CERTIFICATE,
  MISERE,
  GAMES,
  RULES,
  PATTERN,
  DISCOVERY,
  PROOF,
  INPUT,
  FILES,
];
