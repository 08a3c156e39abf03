// What the drawings share.
export const MOST_LINES = 20;
export const MOST_NAMES = 12;
export const TOKEN = '@';

/** The first few of `count` items. */
export function listed(items: readonly (string | bigint)[], count: number | bigint = items.length): string {
  const shown = items.slice(0, MOST_NAMES).join(', ');
  return count > MOST_NAMES ? `${shown} and ${BigInt(count) - BigInt(MOST_NAMES)} more` : shown || 'none';
}
