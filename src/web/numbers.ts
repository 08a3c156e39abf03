const LONGEST_NUMBER = 40;
const KEPT_DIGITS = 16;

/** 1,000,000. */
export function grouped(count: number): string {
  return Number(count).toLocaleString('en');
}

/** A number too long to read has its middle left out. */
export function abridged(value: bigint | string): string {
  const digits = String(value);
  return digits.length > LONGEST_NUMBER ? `${digits.slice(0, KEPT_DIGITS)}…${digits.slice(-KEPT_DIGITS)}` : digits;
}

/** `count` whole numbers from `first` on. */
export function sequence(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
