// The large numbers that a rule is made with. A rule that changes its ways beyond the table most often does so at one.
import { ascending } from '../../pattern/numbers.js';

const NUMBER = String.raw`(?<![\w$.])(?:0[xob][\da-f_]+|\d[\d_]*(?:\.\d+)?(?:e\+?\d+)?)n?(?![\w$.])`;
const POWER = String.raw`${NUMBER}(?:\s*(?:\*\*|<<)\s*${NUMBER})?|Math\.pow\(\s*${NUMBER}\s*,\s*${NUMBER}\s*\)`;
const PRODUCT = String.raw`(?:${POWER})(?:\s*\*\s*(?:${POWER}))*`;
const SUM = String.raw`${PRODUCT}(?:\s*[+-]\s*${PRODUCT})*`;
const LARGEST_EXPONENT = 4096n;

const matches = (text: string, pattern: string): string[] => text.match(new RegExp(pattern, 'gi')) ?? [];

/** Rounded down. */
function numberOf(written: string): bigint {
  const text = written.replace(/_|n$/g, '');
  const [, whole, fraction = '', exponent = '0'] = /^(\d+)(?:\.(\d+))?(?:e\+?(\d{1,3}))?$/i.exec(text) ?? [];
  if (whole === undefined) return /^0(x|o[0-7]+$|b[01]+$)/i.test(text) ? BigInt(text) : 0n;
  return (BigInt(whole + fraction) * 10n ** BigInt(exponent)) / 10n ** BigInt(fraction.length);
}

function powerOf(text: string): bigint {
  const [base, exponent = 1n] = matches(text, NUMBER).map(numberOf);
  if (exponent > LARGEST_EXPONENT) return base;
  return text.includes('<<') ? base << exponent : base ** exponent;
}

const productOf = (text: string): bigint => matches(text, POWER).reduce((all, power) => all * powerOf(power), 1n);

function sumOf(text: string): bigint {
  const signs = text.match(/(?<![\de]e)[+-]/gi) ?? [];
  return matches(text, PRODUCT).reduce((sum, part, i) => sum + (signs[i - 1] === '-' ? -1n : 1n) * productOf(part), 0n);
}

function* numbersIn(parameters: object): Generator<bigint> {
  const values = new Set<unknown>([parameters]);
  for (const value of values) {
    if (typeof value === 'bigint') yield value;
    else if (typeof value === 'number' && Number.isFinite(value)) yield BigInt(Math.floor(value));
    else if (typeof value === 'object' && value !== null) {
      for (const item of value instanceof Set ? value : Object.values(value)) values.add(item);
    }
  }
}

/** Those above 1 in the code and among the parameters, ascending. Arithmetic on them, such as `10 ** 9 + 7`, is done. */
export function constantsOf({ code, parameters }: { code: string; parameters: object }): bigint[] {
  const written = [...matches(code, PRODUCT).map(productOf), ...matches(code, SUM).map(sumOf)];
  return ascending([...written, ...numbersIn(parameters)]).filter(value => value > 1n);
}
