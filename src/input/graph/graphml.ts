// A graph in GraphML. An edge's weight is its data under the key whose name is `weight`.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { EdgeList } from '../../core/edge-list.js';
import { badInput, quote, unexpected } from '../../core/errors.js';
import { phrase } from '../../core/phrase.js';
import { type Reading, stoppedAtText } from '../reading.js';
import { lineFinder, plain } from '../text.js';
import type { TextSource } from '../text-source.js';
import { checkUndirected, GraphBuilder, type GraphOptions } from './builder.js';

const MOST_MEGABYTES = 100;
const BYTES_PER_CHARACTER = 15;

const localName = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);

function childrenOf({ children }: XmlElement, name: string): XmlElement[] {
  return children.filter((child): child is XmlElement => child instanceof XmlElement && localName(child) === name);
}

/** Of the XML that begins at `start`. No DTD is ever fetched. */
function rootOf(text: string, start: number, source: TextSource): XmlElement {
  try {
    return parseXml(text.slice(start), { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    if (error instanceof RangeError)
      throw badInput('out-of-range', { file: source.name }, phrase`it is nested too deeply`);
    if (!(error instanceof XmlError)) throw error;
    const place = { ...source.place(lineFinder(text)(start + error.pos)), column: error.column };
    const [, open] = /^Missing end tag for element (\S+)/.exec(error.message) ?? [];
    const fault = open ? phrase`${`<${open}>`} is not closed` : stoppedAtText(text, start + error.pos);
    throw badInput('malformed-file', place, phrase`this is not valid XML: ${fault}`);
  }
}

export function readGraphml(source: TextSource, skipped: number, reading: Reading, options: GraphOptions): EdgeList {
  const text = source.textAfter(skipped, MOST_MEGABYTES, phrase`a GraphML graph`, phrase`an edge list may be larger`);
  reading.budget.require(text.length * BYTES_PER_CHARACTER, phrase`a GraphML graph`);
  // Nothing may stand before the declaration of XML.
  const start = text.search(/\S|$/);
  const root = rootOf(text, start, source);
  const graph = new GraphBuilder(source.name, options.weighted === true, reading.budget);
  const lineAt = lineFinder(text);
  const visit = (element: XmlElement): XmlElement => {
    graph.line = lineAt(start + element.start);
    reading.budget.tick();
    return element;
  };
  const idIn = (element: XmlElement, attribute: string): number => {
    const name = visit(element).attributes[attribute];
    if (name !== undefined) return graph.idOf(plain(name));
    throw unexpected('malformed-file', graph.place, phrase`the attribute ${attribute}`, phrase`nothing`);
  };

  const graphs = childrenOf(visit(root), 'graph');
  if (localName(root) !== 'graphml')
    throw unexpected('malformed-file', graph.place, phrase`a GraphML graph`, quote(root.name));
  if (graphs.length !== 1) throw unexpected('malformed-file', graph.place, phrase`one graph`, graphs.length);
  const declared = new Set<number>();
  // A vertex may hold a graph, whose vertices and edges belong to the whole.
  for (const part of graphs) {
    const [hyperedge] = childrenOf(part, 'hyperedge');
    if (hyperedge) {
      visit(hyperedge);
      throw badInput('malformed-file', graph.place, phrase`${'hyperedge'} is not supported`);
    }
    for (const node of childrenOf(part, 'node')) {
      const id = idIn(node, 'id');
      declared.add(id);
      graph.addVertex(id);
      graphs.push(...childrenOf(node, 'graph'));
    }
  }

  const keys = childrenOf(root, 'key').filter(
    ({ attributes }) => /^weight$/i.test(attributes['attr.name'] ?? attributes.id) && attributes.for !== 'node',
  );
  const usual = keys.flatMap(key => childrenOf(key, 'default'))[0];
  for (const part of graphs) {
    for (const edge of childrenOf(part, 'edge')) {
      const [from, to] = ['source', 'target'].map(end => {
        const id = idIn(edge, end);
        if (declared.has(id)) return id;
        throw unexpected('unknown-name', graph.place, phrase`one of the listed vertices`, quote(edge.attributes[end]));
      });
      const { directed = String(part.attributes.edgedefault === 'directed') } = edge.attributes;
      if (directed !== 'true' && directed !== '1') checkUndirected(options, graph.place);
      const data = childrenOf(edge, 'data').find(({ attributes }) =>
        keys.some(key => key.attributes.id === attributes.key),
      );
      graph.addEdge(from, to, graph.weightOf((data ?? usual)?.text.trim()));
    }
  }
  return graph.finish();
}
