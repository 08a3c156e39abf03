const FULL_WIDTH_OFFSET = 0xfee0;
const LOOKALIKES: Readonly<Record<string, string>> = {
  '、': ',',
  '【': '[',
  '】': ']',
  '−': '-',
  '“': '"',
  '”': '"',
};

/** Full-width characters and unusual spaces as ASCII. Each character keeps its index. */
export function plain(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, wide => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u00a0\u2000-\u200b\u202f\u205f\u3000\ufeff]/g, ' ')
    .replace(/[、【】−“”]/g, mark => LOOKALIKES[mark]);
}

const isDigit = (byte: number | undefined): boolean => byte !== undefined && byte >= 0x30 && byte <= 0x39;
const IDEOGRAPHIC_SPACE = 0x3000;

/** `plain` for UTF-8, in place; gives the new length. A character cut off by the end stays as it is. */
export function narrowBytes(bytes: Uint8Array): number {
  let length = 0;
  for (let i = 0; i < bytes.length; ) {
    const lead = bytes[i];
    const width = lead === 0xc2 ? 2 : lead === 0xe2 || lead === 0xe3 || lead === 0xef ? 3 : 0;
    const next = i + width;
    if (width > 0 && next <= bytes.length && bytes[i + 1] >> 6 === 2 && bytes[next - 1] >> 6 === 2) {
      const point = width === 2 ? bytes[i + 1] : ((lead & 15) << 12) | ((bytes[i + 1] & 63) << 6) | (bytes[i + 2] & 63);
      const narrow = plain(String.fromCharCode(point)).charCodeAt(0);
      // A no-break or thin space before three digits may separate thousands. It stays, and the number is refused.
      const beforeThree = [0, 1, 2, 3].every(k => isDigit(bytes[next + k]) === k < 3);
      const grouping = narrow === 0x20 && point !== IDEOGRAPHIC_SPACE && isDigit(bytes[length - 1]) && beforeThree;
      if (narrow < 0x80 && !grouping) {
        bytes[length++] = narrow;
        i = next;
        continue;
      }
    }
    bytes[length++] = bytes[i++];
  }
  return length;
}

/** A function from an index of the text to its line, from 1. It is quick when each index is near the one before. */
export function lineFinder(text: string): (index: number) => number {
  let [at, line] = [0, 1];
  return index => {
    for (; at < index; at++) if (text[at] === '\n') line++;
    for (; at > index; at--) if (text[at - 1] === '\n') line--;
    return line;
  };
}
