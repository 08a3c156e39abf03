import { closeSync, fstatSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { badInput, type Message } from '../core/errors.js';
import { phrase } from '../core/phrase.js';
import type { Position } from '../core/position.js';
import type { NamedFamily } from '../games/entry.js';
import { type Host, memoryHost, type Reading, readingOf, withText } from '../input/reading.js';
import type { ByteSource } from '../input/text-source.js';
import { catalogueWith, checkText, type ParseOptions } from '../notation/parse.js';
import { readPosition } from '../notation/position.js';
import { loadRuleModule, loadRuleText } from './rule-loader.js';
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

/** @internal Files from the disk, relative to the working folder, and standard input as `-`. */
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
      if (pipes.has(name))
        throw badInput('no-access', { file: name }, phrase`a pipe can be read only once; save it to a file`);
      try {
        return openFirst(name);
      } catch (error) {
        throw fileError(name, 'read', error);
      }
    },
  };
}

/** @internal What the notation needs in Node. A file is taken from `options.files` if it is there, else from the disk. */
export function readersOf(
  options: ParseOptions,
  note?: (message: Message) => void,
): { reading: Reading; catalogue: NamedFamily[] } {
  const files = options.files ?? {};
  const [given, disk] = [memoryHost(files), diskHost()];
  const host: Host = { open: name => (Object.hasOwn(files, name) ? given : disk).open(name) };
  const reading = { ...readingOf(host, options), ...(note && { note }) };
  const catalogue = catalogueWith(options.games, name => {
    if (name === undefined || !Object.hasOwn(files, name)) return loadRuleModule(name, undefined);
    return loadRuleText(
      name,
      withText(name, reading, source => [...source.pieces()].join('')),
    );
  });
  return { reading, catalogue };
}

/**
 * Like `parse`, but a file that is not in `files` is read from the disk, and `rule[FILE]` runs that file, with the rights
 * of this process. For a rule that may not return, see `solveAsync`.
 * @example solve(load('graph[examples/dag.txt](a)')).outcome
 */
export function load(text: string, options: ParseOptions = {}): Position {
  const { reading, catalogue } = readersOf(options);
  return readPosition(checkText(text, 'load'), reading, catalogue);
}
