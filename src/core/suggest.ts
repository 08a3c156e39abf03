import { type Phrase, phrase } from './phrase.js';

/** Edits between two words, where swapping neighbours counts as one. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(row[j - 1] + 1, rows[i - 1][j] + 1, rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** `; did you mean "kayles"?` for the nearest of the names, or nothing if none is near. */
export function didYouMean(word: string, names: Iterable<string>): Phrase | '' {
  const typed = word.toLowerCase().slice(0, 60);
  let best = '';
  let least = Math.ceil(typed.length / 3) + 1;
  for (const name of names) {
    const lower = name.toLowerCase();
    const edits = typed.length >= 3 && lower.startsWith(typed) ? 1 : distance(typed, lower.slice(0, 60));
    if (edits < least && edits < typed.length) [best, least] = [name, edits];
  }
  return best ? phrase`; did you mean ${JSON.stringify(best)}?` : '';
}
