// What the plots share. Users' text goes into a drawing only through these functions, which escape it.

export const INK = '#222';

export function escaped(text: string): string {
  // XML has no way to write a control character or half of a surrogate pair.
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd').replace(/[&<>"]/g, mark => `&#${mark.charCodeAt(0)};`);
}

/** A coordinate, with no more digits than a screen can show. */
export const coordinate = (value: number): number => Math.round(value * 100) / 100;

/** `attributes` must not hold a user's text. */
export function svgText(x: number, y: number, text: string, attributes = ''): string {
  return `<text x="${coordinate(x)}" y="${coordinate(y)}"${attributes && ` ${attributes}`}>${escaped(text)}</text>`;
}

/** A whole drawing on white, with its title at the top. */
export function svgDocument(width: number, height: number, title: string, elements: readonly string[]): string {
  const size = `width="${width}" height="${height}"`;
  const style = `font-family="sans-serif" font-size="12" fill="${INK}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" role="img" ${style}>`,
    `<title>${escaped(title)}</title>`,
    `<rect ${size} fill="#fff"/>`,
    svgText(width / 2, 22, title, 'text-anchor="middle" font-size="15"'),
    ...elements,
    '</svg>\n',
  ].join('\n');
}

/** At most `most` round whole numbers in `first..last`, to label an axis. */
export function ticks(first: number, last: number, most: number): number[] {
  const least = (last - first + 1) / most;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const step = ([1, 2, 5].find(factor => factor * power >= least) ?? 10) * power;
  const start = first + ((step - (first % step)) % step);
  return Array.from({ length: Math.floor((last - start) / step) + 1 }, (_, i) => start + i * step);
}
