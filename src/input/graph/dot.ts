// A graph in Graphviz's DOT language.
import { type ASTNode, type EdgeASTNode, parse } from '@ts-graphviz/ast';
import type { EdgeList } from '../../core/edge-list.js';
import { InputError, quote, unexpected } from '../../core/errors.js';
import { wordAsInteger } from '../number-stream.js';
import type { Reading } from '../reading.js';
import { plain } from '../text.js';
import type { TextSource } from '../text-source.js';
import { GraphBuilder, type GraphOptions } from './builder.js';

const MOST_MEGABYTES = 10;

function parseDot(text: string, source: TextSource): ASTNode {
  try {
    return parse(text, { maxASTNodes: 0, maxInputSize: 0, maxEdgeChainDepth: Infinity });
  } catch (error) {
    const { message, cause } = error as Error & { cause?: { location?: { start: { line: number } } } };
    const line = cause?.location?.start.line;
    throw new InputError(`${line ? source.placeText(line) : source.name}: this cannot be read as DOT: ${message}`);
  }
}

function weightOf(edge: EdgeASTNode, place: string): bigint {
  const attributes = edge.children.filter(child => child.type === 'Attribute');
  const [weight] = ['weight', 'label'].flatMap(key => attributes.filter(attribute => attribute.key.value === key));
  if (!weight) throw unexpected('todo', place, 'an edge with [weight=…]', 'one without');
  return wordAsInteger(weight.value.value, place);
}

export function readDot(source: TextSource, skipped: number, reading: Reading, options: GraphOptions): EdgeList {
  const lines = source.text(MOST_MEGABYTES, 'a DOT graph').split(/\r?\n/);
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
    const place = source.placeText(node.location?.start.line ?? 1);
    const idOf = (name: string): number => {
      if (name.includes('\ufffd')) throw unexpected('todo', place, 'text in UTF-8 or UTF-16', quote(name));
      return graph.idOf(plain(name));
    };
    if (node.type === 'Graph') {
      if (!node.directed && !options.undirected) throw unexpected('todo', place, 'a digraph', 'an undirected graph');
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
