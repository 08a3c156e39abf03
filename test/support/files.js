import { Budget } from '../../src/core/budget.js';
import { inputFile } from '../../src/input/input-file.js';
import { bytesSource } from '../../src/input/text-source.js';

/** A file called f with these contents, and the notes that reading it makes. `piece` caps the bytes in one read. */
export function fileWith(contents, { layout, encoding, memory, piece = Infinity } = {}) {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  const open = () => {
    const source = bytesSource(bytes, encoding);
    return { ...source, read: into => source.read(into.subarray(0, piece)) };
  };
  const notes = [];
  const file = inputFile('f', {
    host: { open },
    layout,
    budget: new Budget({ memory }),
    note: text => notes.push(text),
  });
  return Object.assign(file, { notes });
}

const fullWidth = text => text.replace(/[!-~]/g, mark => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

/** The ways in which any file may have been saved or typed. */
export const DISGUISES = {
  'as it is': text => text,
  'with a byte-order mark': text => `\ufeff${text}`,
  'in UTF-16': text => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'in UTF-16 without a mark': text => Buffer.from(text, 'utf16le'),
  'in big-endian UTF-16': text => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'with CRLF': text => text.replaceAll('\n', '\r\n'),
  'with CR': text => text.replaceAll('\n', '\r'),
  'with blank lines': text => `\n \n${text.replaceAll('\n', '\n\n')}`,
  'without a last line feed': text => text.trimEnd(),
  'under a title': text => `My own input file\n${text}`,
  'in full-width characters': text => fullWidth(text).replaceAll(' ', '\u3000'),
};
