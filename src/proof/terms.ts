// Writes an expression of a proof as the term that a reader would write.
import { distance, larger, smaller } from '../pattern/routines.js';
import { binary, choice, not, type Term, term, truth } from '../pattern/term.js';
import {
  type Compound,
  not as denial,
  type Expression,
  isCompound,
  type Linear,
  linearOf,
  magnitude,
  minus,
  plus,
} from './trusted/logic.js';

/** A longer one is not printed. */
const MOST_NODES = 140;
const OPERATORS = { times: '*', div: '/', mod: '%', xor: '^', and: '&', or: '|' } as const;

class TooLong {}

class Writer {
  private readonly names: ReadonlyMap<Expression, string>;
  private nodes = 0;

  constructor(names: ReadonlyMap<Expression, string>) {
    this.names = names;
  }

  write(item: Expression): Term {
    if (!isCompound(item)) return typeof item === 'bigint' ? term(item) : truth(item);
    if (++this.nodes > MOST_NODES) throw new TooLong();
    const [name, [x, y]] = [this.names.get(item), item.operands];
    if (name !== undefined || item.operator === 'variable') return term(name ?? item.name);
    switch (item.operator) {
      case 'sum':
        return this.sum(linearOf(item));
      case 'if':
        return this.cases(item);
      case 'isZero':
      case 'isNatural':
        return this.comparison(item.operator, x);
      case 'all':
        return item.operands.map(own => this.write(own)).reduce((all, own) => binary(all, '&&', own));
      case 'not':
        return this.denial(x as Compound);
      default:
        return binary(this.write(x), OPERATORS[item.operator], this.write(y));
    }
  }

  private denial(test: Compound): Term {
    if (test.operator === 'all')
      return test.operands.map(own => this.write(denial(own))).reduce((any, own) => binary(any, '||', own));
    return test.operator === 'isNatural'
      ? this.comparison('isNatural', minus(-1n, test.operands[0]))
      : not(this.write(test));
  }

  private cases({ operands: [test, yes, no] }: Compound): Term {
    const margin = isCompound(test) && test.operator === 'isNatural' ? test.operands[0] : undefined;
    if (margin === yes && plus(yes, no) === 0n) return distance(...this.sides(linearOf(yes)));
    const pick = margin === minus(no, yes) ? smaller : margin === minus(yes, no) ? larger : undefined;
    return pick ? pick(this.write(yes), this.write(no)) : choice(this.write(test), this.write(yes), this.write(no));
  }

  /** What is added comes first, then what is taken away, and variables before all else. */
  private sum({ constant, terms }: Linear): Term {
    const rank = ([factor, own]: Linear['terms'][number]): string => `${Number(factor < 0n)}${own.name || '~'}`;
    const pieces = terms
      .toSorted((x, y) => (rank(x) < rank(y) ? -1 : 1))
      .map(([factor, own]): [bigint, Term] => [
        factor,
        magnitude(factor) === 1n ? this.write(own) : binary(magnitude(factor), '*', this.write(own)),
      ]);
    const last: [bigint, Term] = [constant, term(magnitude(constant))];
    const ordered =
      pieces[0]?.[0] > 0n
        ? [...pieces, ...(constant === 0n ? [] : [last])]
        : [[1n, term(constant)] as [bigint, Term], ...pieces];
    return ordered.slice(1).reduce((total, [sign, own]) => binary(total, sign > 0n ? '+' : '-', own), ordered[0][1]);
  }

  /** The two sides of a difference. The constant goes where it is added, unless a side would be empty. */
  private sides({ constant, terms }: Linear): [Term, Term] {
    const [added, taken] = [1n, -1n].map(sign =>
      terms.flatMap(([factor, own]) => (factor * sign > 0n ? [[factor * sign, own] as const] : [])),
    );
    const isAdded = taken.length > 0 && (constant > 0n || added.length === 0);
    return [
      this.sum({ constant: isAdded ? constant : 0n, terms: added }),
      this.sum({ constant: isAdded ? 0n : -constant, terms: taken }),
    ];
  }

  private comparison(operator: 'isZero' | 'isNatural', item: Expression): Term {
    const linear = linearOf(item);
    const isStrict = operator === 'isNatural' && linear.constant === -1n;
    const [high, low] = this.sides(isStrict ? { ...linear, constant: 0n } : linear);
    if (operator === 'isZero') return high.kind === 'number' ? binary(low, '==', high) : binary(high, '==', low);
    if (low.kind === 'number') return isStrict ? binary(high, '>', low) : not(binary(high, '<', low));
    return isStrict ? binary(low, '<', high) : not(binary(low, '>', high));
  }
}

/** `names` stand for variables, or for any other part. Undefined where it is too long to read. */
export function termOf(item: Expression, names: ReadonlyMap<Expression, string>): Term | undefined {
  try {
    return new Writer(names).write(item);
  } catch (error) {
    if (error instanceof TooLong) return undefined;
    throw error;
  }
}
