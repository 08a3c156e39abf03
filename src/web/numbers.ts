const LONGEST_NUMBER = 40;

/** 1,000,000. */
export function grouped(count: number): string {
  return Number(count).toLocaleString('en');
}

/** A number too long to read has its middle left out. */
export function abridged(value: bigint | string, longest: number = LONGEST_NUMBER): string {
  const [digits, kept] = [String(value), Math.floor(0.4 * longest)];
  return digits.length > longest ? `${digits.slice(0, kept)}…${digits.slice(-kept)}` : digits;
}

/** `count` whole numbers from `first` on. */
export function sequence(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
