import { writeFileSync } from 'node:fs';
import { phrase } from '../../core/phrase.js';
import { fileError } from '../../node/system.js';
import type { Session } from '../session.js';

export interface TableFlags {
  /** One number for a heap game, two for a game on two coordinates. */
  readonly from?: readonly bigint[];
  readonly to?: readonly bigint[];
  readonly format: 'text' | 'csv' | 'bfile';
  readonly summary?: boolean;
  readonly plot?: string;
  readonly roots?: boolean;
}

function write(path: string, text: string, flag: 'a' | 'w'): void {
  try {
    writeFileSync(path, text, { flag });
  } catch (error) {
    throw fileError(path, 'write', error);
  }
}

/** Finds a path that cannot be written before the work is done. A picture that is there stays as it is. */
export function checkPlotPath(path: string): void {
  write(path, '', 'a');
}

export function savePlot(path: string, svg: string, { status }: Session): void {
  write(path, svg, 'w');
  status.note(phrase`the plot is in ${path}`);
}
