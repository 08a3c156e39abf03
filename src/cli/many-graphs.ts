// One position on each graph of a file that has a graph a line, as nauty writes them.
import { badInput, InputError, placed } from '../core/errors.js';
import type { Position } from '../core/position.js';
import type { Files } from '../games/entry.js';
import { decodeGraph6, type ManyGraphs } from '../input/graph/graph6.js';
import { filesOf } from '../input/input-file.js';
import { readPosition } from '../notation/position.js';
import type { Session } from './session.js';

export function* positionsOnGraphs(
  text: string,
  { file, graphs }: Pick<ManyGraphs, 'file' | 'graphs'>,
  session: Session,
): Generator<Position> {
  const reading = { ...session.reading(), note() {} };
  const [others, catalogue] = [filesOf(reading), session.catalogue()];
  for (const { text: graph6, line } of graphs) {
    const place = { file, line };
    const files: Files = name =>
      name === file
        ? { ...others(name), rereadable: false, graph: (options = {}) => decodeGraph6(graph6, place, reading, options) }
        : others(name);
    reading.budget.tick();
    let position: Position;
    try {
      position = readPosition(text, files, catalogue);
    } catch (error) {
      if (!(error instanceof InputError) || error.place.file !== undefined) throw error;
      throw badInput(
        error.reason,
        place,
        error.place.column === undefined ? placed(error) : error.phrase,
        error.remedy,
      );
    }
    yield position;
  }
}
