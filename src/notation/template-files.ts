// The graphs and files that a position makes of the items of a case, where a game would take the name of a file.
import type { EdgeList } from '../core/edge-list.js';
import { badInput, InputError, quote } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { InputFile } from '../games/entry.js';
import { textOf } from '../input/arguments.js';
import { GraphBuilder, type GraphOptions, withoutMirrors } from '../input/graph/builder.js';
import { sizeText } from '../input/graph/index.js';
import { inputFile } from '../input/input-file.js';
import { parseInteger } from '../input/integer.js';
import { memoryHost, type Reading } from '../input/reading.js';
import { placeOf, type Span } from './syntax.js';
import { type Group, type Levels, levelsOf, lineageOf, type Name, type Template, WORD } from './template.js';
import type { TemplateCase } from './template-cases.js';

export interface FileTemplate {
  readonly names: readonly Name[];
  /** Each repeat of this group has a file of its own. */
  readonly owner: Group;
  /** The groups whose repeats all go into one file. */
  readonly walked: readonly Group[];
  open(current: TemplateCase): InputFile;
}

const GRAPH = /^(?:(.+)\.\.(.+):)?\s*([\p{L}\d_]+)\s*(?:->|--|→)\s*([\p{L}\d_]+)$/u;
const UNNAMED = '…';

const depthOf = ({ group }: Name): number => lineageOf(group).length;
const outermost = (names: readonly Name[]): Name => names.reduce((a, b) => (depthOf(b) < depthOf(a) ? b : a));
/** The group that holds this one and is no list; for the case, the case itself. */
const around = (group: Group): Group => (group.parent?.isList ? around(group.parent) : (group.parent ?? group));
const levelsIn = (owner: Group, names: readonly Name[]): Levels =>
  levelsOf(names, group => !lineageOf(owner).includes(group));

/** A file whose every reader is `read`, given the name of that reader. */
function fileBy(
  read: (reader: 'integers' | 'words' | 'heaps' | 'graph' | 'board', options?: GraphOptions) => unknown,
): InputFile {
  return {
    name: UNNAMED,
    rereadable: false,
    integers: () => read('integers'),
    words: () => read('words'),
    heaps: () => read('heaps'),
    graph: options => read('graph', options),
    board: () => read('board'),
  } as InputFile;
}

/** `1..n: u->v`, a graph with an edge for each value of its two names. Vertices that are words need no range. */
function graphTemplate(span: Span, { names, root }: Template, reading: Reading): FileTemplate | undefined {
  const [, first, last, ...ends] = GRAPH.exec(span.text) ?? [];
  const [from, to] = ends.map(end => names.get(end));
  if (!from || !to) return undefined;
  const owner = around(outermost([from, to]).group);
  const levels = levelsIn(owner, [from, to]);
  const isAtHand = ({ group }: Name): boolean => group === root || lineageOf(owner).includes(group);
  const counts =
    `${first} ${last}`
      .match(WORD)
      ?.flatMap(word => names.get(word) ?? [])
      .filter(isAtHand) ?? [];
  const boundIn = (text: string, current: TemplateCase): number => {
    const filled = (word: string): string =>
      counts.filter(name => name.text === word).map(name => textOf(current.valueOf(name)))[0] ?? word;
    return Number(parseInteger(text.replace(WORD, filled), current.placeOf(counts[0])));
  };
  const read = (current: TemplateCase, options: GraphOptions): EdgeList => {
    const graph = new GraphBuilder(current.placeOf().file as string, false, reading.budget);
    const least = first === undefined ? undefined : boundIn(first, current);
    const count = least === undefined ? 0 : Math.max(boundIn(last, current) - least + 1, 0);
    graph.announce(count);
    const idOf = (name: Name): number => {
      graph.line = current.placeOf(name).line;
      const text = textOf(current.valueOf(name));
      return least === undefined ? graph.idOf(text) : graph.numbered(text, least, count);
    };
    current.walk(levels, () => graph.addEdge(idOf(from), idOf(to)));
    if (least === undefined && graph.names.count === 0)
      throw badInput(
        'usage',
        placeOf(span),
        phrase`say which numbers are vertices, as in ${quote(`1..n: ${span.text}`)}`,
      );
    const listed = least === undefined ? graph.finish() : graph.finishRange(least, count);
    // Lists of neighbours name an undirected edge from both of its ends.
    const edges = depthOf(to) > depthOf(from) ? withoutMirrors(listed, options) : listed;
    if (current.number === 1 && lineageOf(owner).every(group => current.ordinalOf(group) === 0))
      reading.note({
        place: current.placeOf(),
        phrase: phrase`read as ${phrase`a graph by the template`}: ${sizeText(edges)}`,
      });
    return edges;
  };
  const open = (current: TemplateCase): InputFile =>
    fileBy((reader, options = {}) => {
      if (reader === 'graph') return read(current, options);
      throw badInput('usage', placeOf(span), phrase`this game takes no graph here`);
    });
  return { names: [from, to, ...counts], owner, walked: levels.flat(), open };
}

/** `@n m k r c`, a file that holds the items of these names in the order of the case: one a line, or a row of `c[n][m]`. */
function itemsTemplate({ text }: Span, template: Template, { budget }: Reading): FileTemplate | undefined {
  const names = text
    .slice(1)
    .trim()
    .split(/\s+/)
    .map(word => template.names.get(word));
  if (!text.startsWith('@') || !names.every((name): name is Name => name?.kind === 'item')) return undefined;
  // Items that stand before a list or a group, as n m k do, are the head of the file.
  const top = outermost(names);
  const isHead = !top.group.isList && names.some(name => depthOf(name) > depthOf(top));
  const owner = isHead ? top.group : around(top.group);
  const open = (current: TemplateCase): InputFile => {
    const items: { readonly index: number; readonly startsLine: boolean }[] = [];
    for (const name of names) {
      current.walk(levelsIn(owner, [name]), () => {
        const startsLine = !name.group.parent?.isList || current.ordinalOf(name.group) === 0;
        items.push({ index: current.indexOf(name), startsLine });
      });
    }
    items.sort((a, b) => a.index - b.index);
    const indices = items.filter(({ startsLine }) => startsLine).map(({ index }) => index);
    const contents = items.map(({ index, startsLine }) => (startsLine ? '\n' : ' ') + current.items.textAt(index));
    const file = inputFile(UNNAMED, {
      host: memoryHost({ [UNNAMED]: contents.join('').slice(1) }),
      layout: 'plain',
      budget,
      note() {},
    });
    return fileBy((reader, options) => {
      try {
        return file[reader](options);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw badInput(error.reason, current.items.placeOf(indices[(error.place.line ?? 1) - 1]), error.phrase);
      }
    });
  };
  return { names, owner, walked: levelsIn(owner, names).flat(), open };
}

/** Undefined for an item of a position that is neither. */
export function fileTemplate(span: Span, template: Template, reading: Reading): FileTemplate | undefined {
  return graphTemplate(span, template, reading) ?? itemsTemplate(span, template, reading);
}
