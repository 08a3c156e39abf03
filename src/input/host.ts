import { InputError } from '../core/errors.js';

/** How to read a file whose layout could be mistaken. See docs/input-files.md. */
export const LAYOUTS = ['plain', 'counted', 'groups', 'adjacency'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Bytes, read in order. */
export interface ByteSource {
  /** The length in bytes, if it is known. */
  readonly size?: number;
  /** False for a pipe: its name does not lead to the same bytes later. */
  readonly rereadable: boolean;
  /** Fills the start of `into` and returns how much; 0 at the end. */
  read(into: Uint8Array): number;
  close(): void;
}

/** Where the files named in a position come from: the disk under Node, text boxes in the page. */
export interface Host {
  /** Throws an `InputError` if there is no such file. `-` is standard input. */
  open(name: string): ByteSource;
}

export function bytesSource(bytes: Uint8Array): ByteSource {
  let at = 0;
  return {
    size: bytes.length,
    rereadable: true,
    read(into) {
      const piece = bytes.subarray(at, at + into.length);
      into.set(piece);
      at += piece.length;
      return piece.length;
    },
    close() {},
  };
}

export function memoryHost(files: Readonly<Record<string, string | Uint8Array>>): Host {
  return {
    open(name) {
      if (!Object.hasOwn(files, name)) throw new InputError(`${name}: no such file was given`);
      const contents = files[name];
      return bytesSource(typeof contents === 'string' ? new TextEncoder().encode(contents) : contents);
    },
  };
}
