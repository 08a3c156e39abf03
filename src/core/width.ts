// Text in a terminal's columns, of which a Chinese character takes two.
import { eastAsianWidth } from 'get-east-asian-width';

const columnsOf = (character: string): number => eastAsianWidth(character.codePointAt(0) as number);

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += columnsOf(character);
  return width;
}

/** Like `padEnd`. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(width - widthOf(text), 0));
}

/** As much of the text as fits. */
export function clipped(text: string, width: number): string {
  let kept = '';
  for (const character of text) {
    if (widthOf(kept + character) > width) break;
    kept += character;
  }
  return kept;
}

/** Rows of a label and a text, with the texts in one column. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const width = Math.max(0, ...rows.map(([label]) => widthOf(label)));
  return rows.map(([label, text]) => `${padded(label, width)}  ${text}`);
}
