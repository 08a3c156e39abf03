// A rule may compute with bigints and not say so with `integers`. A large bigint in its position is then its own, and is
// handed to it. For any other rule it is a far number, which the rule must not be given.
import type { NumberReach, UserPositionRule } from '../search/user-rule.js';
import { probe, uncoercible } from './probe.js';
import { makesNoNumber } from './source/arguments.js';
import { hasBigintLiteral, mentions } from './source/inspect.js';
import { nodesOf } from './source/tree.js';

const SAMPLE_LISTS = [
  [5, 8],
  [13, 8],
  [12, 12],
  [2, 5, 8],
  [8, 6, 3],
  [2, 3, 6, 9],
  [1, 3, 4, 7, 9],
];
const SAMPLE_NUMBERS = [1, 5, 8, 12, 13, 100];

const isPlain = (value: unknown): value is object =>
  Array.isArray(value) || (typeof value === 'object' && value !== null && value.constructor === Object);

/** Whether the value, or an item or a field of it, has this type. */
function holds(value: unknown, type: 'number' | 'bigint'): boolean {
  return (isPlain(value) ? Object.values(value).flat() : [value]).some(item => typeof item === type);
}

/** Whether the rule may use code that its tree does not show: the closure of a function, or an import. */
function hasHiddenCode({ source, meteredCall }: UserPositionRule): boolean {
  const imports = nodesOf(source.tree).some(({ type }) => type === 'ImportDeclaration');
  return !meteredCall || imports || mentions(source, 'require');
}

/** Whether some small position of numbers has a move to one of numbers. */
function playsOnNumbers({ moves, parameters }: UserPositionRule): boolean {
  return [...SAMPLE_LISTS.map(uncoercible), ...SAMPLE_NUMBERS].some(sample => {
    const [next] = probe(() => moves(sample as never, parameters as never), 1);
    return holds(next, 'number') && !holds(next, 'bigint');
  });
}

function takesBigints(rule: UserPositionRule): boolean {
  const { source, parameters } = rule;
  if (hasBigintLiteral(source) || mentions(source, 'BigInt') || holds(parameters, 'bigint')) return true;
  return makesNoNumber(source) || (hasHiddenCode(rule) && !playsOnNumbers(rule));
}

/** The reach of a rule with `moves`. `takesBigints` may cost calls of the rule, so it is found when it is first read. */
export function positionReach(rule: UserPositionRule): NumberReach | undefined {
  let takes: boolean | undefined;
  return (
    rule.reach && {
      ...rule.reach,
      get takesBigints(): boolean {
        takes ??= takesBigints(rule);
        return takes;
      },
    }
  );
}
