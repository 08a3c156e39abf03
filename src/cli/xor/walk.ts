import { type Command, Option } from 'commander';
import type { Limits } from '../../core/budget.js';
import type { VertexNames } from '../../core/edge-list.js';
import { InputError } from '../../core/errors.js';
import { argumentOf } from '../../input/arguments.js';
import { inputFile } from '../../input/input-file.js';
import { plain } from '../../input/text.js';
import { readVertexPairs } from '../../input/xor/pairs.js';
import type { WeightedGraph } from '../../xor/potentials.js';
import { type WalkStep, type Walks, XorWalks } from '../../xor/walks.js';
import { integerFlag, withExamples } from '../flags.js';
import type { Session } from '../session.js';
import { modOption, positiveFlag } from './operands.js';
import { addQueryFlags, type QueryFlags, readQueryFile } from './query-file.js';
import { counted, printReplies, printReply, type Result } from './replies.js';

interface Flags extends QueryFlags {
  readonly from?: string;
  readonly to?: string;
  readonly min?: boolean;
  readonly kth?: bigint;
  readonly count?: boolean;
  readonly has?: bigint;
  readonly mod?: bigint;
  readonly witness?: boolean;
}

/** With `--witness`, it has one of the other fields, unless there is no result. */
interface Reply {
  readonly result: Result;
  readonly walk?: WalkStep[];
  readonly cycles?: bigint[];
  readonly mask?: bigint;
}

const QUESTIONS = ['max', 'min', 'kth', 'count', 'has'];
const BYTES_PER_STEP = 150;

function replyOf(walks: Walks | undefined, { min, kth, count, has, mod, witness }: Flags, limits: Limits): Reply {
  if (!walks) return { result: undefined };
  if (count) return { result: walks.size({ mod }), cycles: witness ? walks.cycles() : undefined };
  if (has !== undefined && !walks.has(has))
    return { result: false, mask: witness ? walks.separatingMask(has) : undefined };
  const value = has ?? (kth === undefined ? walks[min ? 'min' : 'max']() : walks.kth(kth));
  const walk = witness && value !== undefined ? walks.find(value, limits) : undefined;
  return { result: has === undefined ? value : true, walk };
}

function stepLines(walk: readonly WalkStep[]): string[] {
  let total = 0n;
  const lines = walk.map(({ edge, from, to, weight }) => {
    total ^= weight;
    return `${from} → ${to} by edge ${edge}, weight ${weight}: XOR ${total}`;
  });
  return walk.length === 0 ? ['the empty walk'] : lines;
}

function askOnce(graph: XorWalks, vertices: VertexNames, flags: Flags, session: Session): void {
  const [from, to] = (['from', 'to'] as const).map(end =>
    argumentOf(plain(flags[end] ?? '').trim(), `--${end}`).vertex(vertices),
  );
  const budget = session.budget();
  const walks = graph.betweenIndices(from, to, budget);
  const { result, walk, cycles, mask } = replyOf(walks, flags, budget.limits);
  const shown = flags.witness && !flags.count ? (walk ?? null) : undefined;
  const lines = walk ? stepLines(walk) : [];
  if (!walks) lines.push(`no walk joins ${vertices.nameOf(from)} to ${vertices.nameOf(to)}`);
  else if (result === undefined) lines.push(`the order ends after ${counted(walks.size(), 'value')}`);
  else if (cycles) lines.push(`${walks.min()} ⊕ any subset of the cycles' basis: ${cycles.join(' ') || 'it is empty'}`);
  else if (mask) lines.push(`every walk's XOR differs from ${flags.has} in an odd count of the bits of ${mask}`);
  printReply(session, result, { reachable: walks !== undefined, walk: shown, cycles, mask }, lines);
}

function askEach(graph: XorWalks, pairs: readonly number[], flags: Flags, session: Session): void {
  const budget = session.budget();
  let steps = 0;
  const replies = Array.from({ length: pairs.length / 2 }, (_, i) => {
    const reply = replyOf(graph.betweenIndices(pairs[2 * i], pairs[2 * i + 1], budget), flags, budget.limits);
    steps += reply.walk?.length ?? 0;
    budget.check({ unit: 'pairs', done: i, total: pairs.length / 2 });
    budget.require(steps * BYTES_PER_STEP, 'the list of walks');
    return reply;
  });
  const text = (walk: WalkStep[]): string => walk.map(({ edge }) => edge).join(' ');
  const witnesses = { name: 'walks', all: replies.map(({ walk }) => walk), text };
  printReplies(
    session,
    replies.map(({ result }) => result),
    flags.witness ? witnesses : undefined,
  );
}

function run(file: string, flags: Flags, session: Session): void {
  if (flags.queries === undefined && (flags.from === undefined || flags.to === undefined)) {
    throw new InputError('expected --from S and --to T, or --queries FILE');
  }
  if (flags.mod !== undefined && !flags.count) throw new InputError('--mod applies only to --count');
  if (flags.count && flags.witness && flags.queries !== undefined) {
    throw new InputError('with --queries, --witness lists walks, so it does not apply to --count');
  }
  const reading = session.reading();
  const edges = inputFile(file.replace(/^@/, ''), reading).graph({ undirected: true, weighted: true });
  const graph = new XorWalks(edges as WeightedGraph, reading.budget);
  const pairs = readQueryFile(flags, reading, (...queries) => readVertexPairs(...queries, edges.vertices));
  if (pairs) askEach(graph, pairs, flags, session);
  else askOnce(graph, edges.vertices, flags, session);
}

export function registerWalk(xor: Command, session: Session): void {
  const question = (flag: string, description: string): Option => {
    const option = new Option(flag, description);
    return option.conflicts(QUESTIONS.filter(name => name !== option.name()));
  };
  const command = xor
    .command('walk')
    .description('the XORs of the walks between two vertices of a weighted undirected graph')
    .argument('<file>', 'one edge a line: u v weight')
    .option('--from <s>', 'where the walks start')
    .option('--to <t>', 'where they end')
    .addOption(question('--max', 'give the largest XOR (the default)'))
    .addOption(question('--min', 'give the smallest'))
    .addOption(question('--kth <k>', 'give the K-th smallest, from 1').argParser(positiveFlag('--kth')))
    .addOption(question('--count', 'say how many different XORs there are'))
    .addOption(question('--has <x>', 'say whether X is one of them').argParser(integerFlag('--has')))
    .addOption(modOption())
    .option('--witness', 'print a walk with that XOR, edge by edge, or what else shows the answer')
    .action((file: string, flags: Flags) => run(file, flags, session));
  addQueryFlags(command, ['S T'], ['from', 'to']);
  withExamples(
    command,
    'nimber xor walk examples/xor-graph.txt --from 1 --to 5 --witness',
    'nimber xor walk graph.txt --queries pairs.txt --min',
  );
}
