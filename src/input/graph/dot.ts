// A graph in Graphviz's DOT language.
import { type ASTNode, type EdgeASTNode, parse } from '@ts-graphviz/ast';
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, type Place, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { wordAsInteger } from '../integer.js';
import type { Reading } from '../reading.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';
import { GraphBuilder, type GraphOptions } from './builder.js';

const MOST_MEGABYTES = 10;

/** A position as the parser gives it. */
interface Location {
  readonly start: { readonly line: number; readonly column: number };
}

function placeOf(location: Location | undefined, { name }: TextSource): Place {
  return location ? { file: name, line: location.start.line, column: location.start.column } : { file: name };
}

function parseDot(text: string, source: TextSource): ASTNode {
  try {
    return parse(text, { maxASTNodes: 0, maxInputSize: 0, maxEdgeChainDepth: Infinity });
  } catch (error) {
    const { message, cause } = error as Error & { cause?: { location?: Location } };
    throw badInput('malformed-file', placeOf(cause?.location, source), phrase`this cannot be read as DOT: ${message}`);
  }
}

function weightOf(edge: EdgeASTNode, place: Place): bigint {
  const attributes = edge.children.filter(child => child.type === 'Attribute');
  const [weight] = ['weight', 'label'].flatMap(key => attributes.filter(attribute => attribute.key.value === key));
  if (!weight)
    throw unexpected('malformed-file', place, phrase`an edge with [weight=…]`, phrase`an edge without a weight`);
  return wordAsInteger(weight.value.value, place);
}

export function readDot(source: TextSource, skipped: number, reading: Reading, options: GraphOptions): EdgeList {
  const lines = source.text(MOST_MEGABYTES, phrase`a DOT graph`, phrase`an edge list may be larger`).split(/\r?\n/);
  // Outside strings, full-width marks are made plain; inside, they could end the string.
  const text = lines
    .fill('', 0, skipped)
    .join('\n')
    .replace(/("(?:[^"\\]|\\.)*")|[^"]+/gs, (all, string) => string ?? plain(all));
  const graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  const pending = [parseDot(text, source)];
  // A strict graph has each edge once, however often it is written.
  let written: Set<string> | undefined;
  let directed = true;
  for (let node = pending.pop(); node; node = pending.pop()) {
    const place = placeOf(node.location, source);
    const idOf = (name: string): number => {
      if (name.includes('\ufffd'))
        throw unexpected('malformed-file', place, phrase`text in UTF-8 or UTF-16`, quote(name));
      return graph.idOf(plain(name));
    };
    if (node.type === 'Graph') {
      if (!node.directed && !options.undirected)
        throw unexpected('malformed-file', place, phrase`a digraph`, phrase`an undirected graph`);
      directed = node.directed;
      written = node.strict ? new Set() : undefined;
    }
    if (node.type === 'Node') graph.addVertex(idOf(node.id.value));
    else if (node.type === 'Edge') {
      const weight = options.weighted ? weightOf(node, place) : undefined;
      const groups = node.targets.map(target => (target.type === 'NodeRef' ? [target] : target.children));
      const ids = groups.map(group => group.map(({ id }) => idOf(id.value)));
      for (const [from, to] of ids.slice(1).flatMap((heads, i) => ids[i].flatMap(u => heads.map(v => [u, v])))) {
        const key = directed || from < to ? `${from} ${to}` : `${to} ${from}`;
        if (!written?.has(key)) graph.addEdge(from, to, weight);
        written?.add(key);
      }
    } else for (const child of [...node.children].reverse()) pending.push(child);
  }
  return graph.finish();
}
