// The games that can be played on a file which the user has just opened.
import type { Limits } from '../../core/budget.js';
import { failureOf } from '../../core/errors.js';
import { formatName } from '../../core/position.js';
import { catalogue } from '../../games/catalogue.js';
import { filesOf } from '../../input/input-file.js';
import { readPosition } from '../../notation/position.js';
import { type PageFile, pageReading } from '../sandbox/worker.js';

/** A position for each game that can read the file, if need be after a choice of layout. If none can, one for each kind of file, to show why. */
export function fileUses(file: PageFile, limits: Limits): string[] {
  const files = filesOf(pageReading({ files: [file] }, limits));
  const [name, games] = [formatName(file.name), catalogue()];
  /** `ambiguous` if the text has two readings, and undefined if it has none. */
  function tried<Result>(read: () => Result): Result | 'ambiguous' | undefined {
    try {
      return read();
    } catch (error) {
      const failure = failureOf(error);
      if (!failure) throw error;
      return failure.remedy?.kind === 'layout' ? 'ambiguous' : undefined;
    }
  }
  const graph = tried(() => files(file.name).graph({ undirected: true })) ?? tried(() => files(file.name).graph());
  const hasEdges = graph === 'ambiguous' || (graph?.from.length ?? 0) > 0;
  const first = typeof graph === 'object' && hasEdges ? formatName(graph.vertices.nameOf(0)) : '1';
  const [heaps, token, grid] = [`nim(@${name})`, `graph[${name}](${first})`, `grid[${name}](1,1)`];
  const onGraphs = [
    token,
    `geography[${name}](${first})`,
    `node-kayles[${name}]()`,
    `arc-kayles[${name}]()`,
    `hackenbush[${name}](${first})`,
  ];
  const uses = [heaps, ...(hasEdges ? onGraphs : []), grid, `cram(@${name})`].filter(position =>
    tried(() => readPosition(position, files, games)),
  );
  return uses.length > 0 ? uses : [heaps, token, grid];
}
