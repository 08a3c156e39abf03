// `nimber xor walk`: the XORs of the walks between two vertices.

import { type Command, Option } from 'commander';
import type { Budget } from '../../core/budget.js';
import type { VertexNames } from '../../core/edge-list.js';
import { usageError } from '../../core/errors.js';
import { type Phrase, phrase } from '../../core/phrase.js';
import type { Argument } from '../../games/entry.js';
import { argumentOf, textOf } from '../../input/arguments.js';
import { GraphBuilder } from '../../input/graph/builder.js';
import { inputFile } from '../../input/input-file.js';
import { isCount } from '../../input/recognise/head.js';
import { plain } from '../../input/text.js';
import { readVertexPairs } from '../../input/xor/queries.js';
import type { Name } from '../../notation/template.js';
import { type Limits, type WalkStep, type Walks, type XorWalks, xorWalks } from '../../xor/index.js';
import { withExamples } from '../command.js';
import { integerFlag, type TemplateFlags } from '../flags.js';
import type { Session } from '../session.js';
import { addTemplateFlags, hasTemplate, noneOption, yesNoOption } from '../template-flags.js';
import { answerCases, partsOf, wrongParts } from './judge-file.js';
import { addQueryFlags, fileNamed, modOption, positiveFlag, type QueryFlags, readQueryFile } from './operands.js';
import { orderEndText, printCases, printReply, type Replies, type Result } from './replies.js';

interface Flags extends QueryFlags, TemplateFlags {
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

function stepLines(walk: readonly WalkStep[]): Phrase[] {
  let total = 0n;
  const lines = walk.map(({ edge, from, to, weight }) => {
    total ^= weight;
    return phrase`${from} → ${to} by edge ${edge}, weight ${weight}: XOR ${total}`;
  });
  return walk.length === 0 ? [phrase`the empty walk`] : lines;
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
  if (!walks) lines.push(phrase`no walk joins ${vertices.nameOf(from)} to ${vertices.nameOf(to)}`);
  else if (result === undefined) lines.push(orderEndText(walks.size()));
  else if (cycles?.length === 0) lines.push(phrase`${walks.min()} ⊕ any subset of the cycles' basis: it is empty`);
  else if (cycles) lines.push(phrase`${walks.min()} ⊕ any subset of the cycles' basis: ${cycles.join(' ')}`);
  else if (mask)
    lines.push(phrase`every walk's XOR differs from ${String(flags.has)} in an odd count of the bits of ${mask}`);
  printReply(session, result, { reachable: walks !== undefined, walk: shown, cycles, mask }, lines);
}

function askEach(graph: XorWalks, pairs: readonly number[], flags: Flags, budget: Budget): Replies {
  const [unit, subject] = [phrase`pairs`, phrase`the list of walks`];
  let steps = 0;
  const replies = Array.from({ length: pairs.length / 2 }, (_, i) => {
    const reply = replyOf(graph.betweenIndices(pairs[2 * i], pairs[2 * i + 1], budget), flags, budget.limits);
    steps += reply.walk?.length ?? 0;
    budget.check({ unit, done: i, total: pairs.length / 2 });
    budget.require(steps * BYTES_PER_STEP, subject);
    return reply;
  });
  const text = (walk: readonly WalkStep[]): string => walk.map(({ edge }) => edge).join(' ');
  const witnesses = { name: 'walks', all: replies.map(({ walk }) => walk), text };
  return { results: replies.map(({ result }) => result), witnesses: flags.witness ? witnesses : undefined };
}

/** The ends are a group of pairs, or two single items, or else `--from` and `--to`, each a vertex or a name of the template. */
function askCases(file: string, flags: Flags, session: Session): void {
  const parts = partsOf(flags);
  const [{ template, singles }, [edges, pairs]] = [parts, parts.groups];
  const flagged = [flags.from, flags.to].flatMap(end =>
    end === undefined ? [] : (template.names.get(end) ?? plain(end).trim()),
  );
  // A case begins with its number of vertices, which is not needed.
  const others = singles.filter(name => !flagged.includes(name) && name !== template.root.fields[0]);
  const ends = [...flagged, ...others, ...(pairs?.names ?? [])];
  if (
    edges?.names.length !== 3 ||
    parts.groups.length > 2 ||
    ends.length !== 2 ||
    flagged.some(end => typeof end !== 'string' && end.group.parent)
  )
    throw wrongParts(['n m (u v w)[m] q (s t)[q]', 'n m s t (u v w)[m]'], flags);
  const [[u, v, w], budget] = [edges.names, session.budget()];
  answerCases([file], parts, flags, session, current => {
    const graph = new GraphBuilder(fileNamed(file), true, budget);
    const textAt = (end: Name | string): string => (typeof end === 'string' ? end : textOf(current.valueOf(end)));
    current.walk([[edges.group]], () => {
      graph.line = current.placeOf(u).line;
      graph.addEdge(graph.idOf(textAt(u)), graph.idOf(textAt(v)), current.integerOf(w));
    });
    const asked: Argument[] = [];
    current.walk(pairs ? [[pairs.group]] : [], () => {
      for (const end of ends)
        asked.push(argumentOf(textAt(end), current.placeOf(typeof end === 'string' ? undefined : end)));
    });
    // A numbered vertex may have no edge.
    for (const { text } of asked) if (isCount(text)) graph.addVertex(graph.idOf(text));
    const list = graph.finish();
    return askEach(
      xorWalks(list, budget.limits),
      asked.map(end => end.vertex(list.vertices)),
      flags,
      budget,
    );
  });
}

async function run(file: string, flags: Flags, session: Session): Promise<void> {
  if (!hasTemplate(flags) && flags.queries === undefined && (flags.from === undefined || flags.to === undefined)) {
    throw usageError(phrase`expected --from S and --to T, or --queries FILE`);
  }
  if (flags.mod !== undefined && !flags.count) throw usageError(phrase`--mod applies only to --count`);
  if (flags.count && flags.witness && (flags.queries !== undefined || hasTemplate(flags))) {
    throw usageError(phrase`with --queries, --witness lists walks, so it does not apply to --count`);
  }
  if (hasTemplate(flags)) return askCases(file, flags, session);
  const reading = session.reading();
  const edges = inputFile(fileNamed(file), reading).graph({ undirected: true, weighted: true });
  const graph = xorWalks(edges, reading.budget.limits);
  const pairs = readQueryFile(flags, reading, (...queries) => readVertexPairs(...queries, edges.vertices));
  if (pairs) printCases(session, [askEach(graph, pairs, flags, session.budget())]);
  else askOnce(graph, edges.vertices, flags, session);
}

export function registerWalk(xor: Command, session: Session): void {
  const { t } = session;
  const question = (flag: string, description: string): Option => {
    const option = new Option(flag, description);
    return option.conflicts(QUESTIONS.filter(name => name !== option.name()));
  };
  const command = xor
    .command('walk')
    .description(t`the XORs of the walks between two vertices of a weighted undirected graph`)
    .argument('<file>', t`one edge a line: u v weight`)
    .option('--from <s>', t`where the walks start`)
    .option('--to <t>', t`where they end`)
    .addOption(question('--max', t`give the largest XOR (the default)`))
    .addOption(question('--min', t`give the smallest`))
    .addOption(question('--kth <k>', t`give the K-th smallest, from 1`).argParser(positiveFlag('--kth')))
    .addOption(question('--count', t`say how many different XORs there are`))
    .addOption(question('--has <x>', t`say whether X is one of them`).argParser(integerFlag('--has')))
    .addOption(modOption(session))
    .option('--witness', t`print a walk with that XOR, edge by edge, or what else shows the answer`)
    .action((file: string, flags: Flags) => run(file, flags, session));
  addQueryFlags(command, session, ['S T'], ['from', 'to']);
  addTemplateFlags(command, session, ['queries']).addOption(noneOption(session)).addOption(yesNoOption(session));
  withExamples(
    command,
    'nimber xor walk examples/xor-graph.txt --from 1 --to 5 --witness',
    'nimber xor walk graph.txt --queries pairs.txt --min',
    "nimber xor walk in.txt --input 'n m (u v w)[m]' --cases one --from 1 --to n",
  );
}
