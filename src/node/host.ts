import { closeSync, fstatSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../core/errors.js';
import type { Position } from '../core/position.js';
import type { ByteSource, Host } from '../input/host.js';
import { type ReadOptions, readingOf } from '../input/reading.js';
import { readPosition } from '../notation/position.js';
import { fullCatalogue } from '../rules/entries.js';
import { loadRuleModule } from './rule-loader.js';
import { fileError, readSome, writeAll } from './system.js';

export interface HostOptions {
  /** Keep what a pipe gave in a temporary file, so that it can be opened again. */
  readonly keepPipes?: boolean;
}

const STANDARD_INPUT = 0;

/** A file that has no name, and so goes when the process ends, however it ends. */
function scratchFile(): number {
  const folder = mkdtempSync(join(tmpdir(), 'nimber-'));
  const descriptor = openSync(join(folder, 'input'), 'w+');
  rmSync(folder, { recursive: true, force: true });
  return descriptor;
}

function replay(descriptor: number): ByteSource {
  let position = 0;
  const read = (into: Uint8Array): number => {
    const length = readSome(descriptor, into, position);
    position += length;
    return length;
  };
  return { rereadable: false, read, close() {} };
}

/** Files from the disk, relative to the working folder, and standard input as `-`. */
export function diskHost({ keepPipes }: HostOptions = {}): Host {
  const pipes = new Map<string, number | undefined>();

  function openFirst(name: string): ByteSource {
    const descriptor = name === '-' ? STANDARD_INPUT : openSync(name, 'r');
    const status = fstatSync(descriptor);
    const rereadable = status.isFile() && name !== '-';
    const copy = keepPipes && !rereadable ? scratchFile() : undefined;
    if (!rereadable) pipes.set(name, copy);
    return {
      rereadable,
      size: status.isFile() ? status.size : undefined,
      read(into) {
        try {
          const length = readSome(descriptor, into);
          if (copy !== undefined) writeAll(copy, into.subarray(0, length));
          return length;
        } catch (error) {
          throw fileError(name, 'read', error);
        }
      },
      close() {
        if (name !== '-') closeSync(descriptor);
      },
    };
  }

  return {
    open(name) {
      const copy = pipes.get(name);
      if (copy !== undefined) return replay(copy);
      if (pipes.has(name)) throw new InputError(`${name}: a pipe can be read only once; save it to a file`);
      try {
        return openFirst(name);
      } catch (error) {
        throw fileError(name, 'read', error);
      }
    },
  };
}

/** The position that a text in the notation stands for, with its files read from the disk. Rule files are run. */
export function load(text: string, options: ReadOptions = {}): Position {
  return readPosition(
    text,
    readingOf(diskHost(), options),
    fullCatalogue(name => loadRuleModule(name, undefined)),
  );
}
