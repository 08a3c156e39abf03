import type { ProgressReport } from '../core/budget.js';
import type { Say } from '../core/phrase.js';
import { joined, type Phrase, type PhraseValue, phrase, render } from '../core/phrase.js';
import { printable } from '../core/printable.js';
import { clipped } from '../core/width.js';
import { isTerminal, print } from '../node/terminal.js';

const PREFIX = 'nimber: ';
const QUIET_MS = 500;
export const ERASE_LINE = '\r\x1b[K';
// The line is erased by one carriage return, so it must not wrap on a narrow terminal.
const WIDTH = 79;

function compact(count: number): string {
  const scale = Math.min(Math.floor(Math.log10(Math.max(count, 1)) / 3), 4);
  return scale === 0 ? String(Math.round(count)) : `${(count / 1000 ** scale).toFixed(1)}${' kMGT'[scale]}`;
}

function duration(seconds: number): Phrase {
  if (seconds < 120) return phrase`${Math.ceil(seconds)} s`;
  return seconds < 7200 ? phrase`${Math.round(seconds / 60)} min` : phrase`${Math.round(seconds / 3600)} h`;
}

/** Standard error: notes, and on a terminal one line of progress that rewrites itself. */
export class Status {
  quiet = false;
  private terminal: boolean | undefined;
  private shown = false;
  private first: { at: number; progress: ProgressReport } | undefined;

  constructor(
    private readonly words: Say,
    private readonly descriptor: number = 2,
  ) {}

  note(text: PhraseValue): void {
    if (!this.quiet) this.say(text);
  }

  noWorker(address: string): void {
    this.note(phrase`waiting for a worker: run \`nimber worker --queue ${address}\` on each machine`);
  }

  /** A message that `--quiet` does not hide. */
  say(text: PhraseValue): void {
    this.clear();
    this.send(`${PREFIX}${printable(this.words(text))}\n`);
  }

  progress(progress: ProgressReport): void {
    const now = performance.now();
    const { done, total, unit, known } = progress;
    if (!this.first || render(this.first.progress.unit) !== render(unit) || done < this.first.progress.done)
      this.first = { at: now, progress };
    if (this.quiet || now - this.first.at < QUIET_MS) return;
    this.terminal ??= isTerminal(this.descriptor);
    if (!this.terminal) return;
    const rate = ((done - this.first.progress.done) / (now - this.first.at)) * 1000;
    const parts: PhraseValue[] = [
      total === undefined ? phrase`${compact(done)} ${unit}` : phrase`${compact(done)} of ${compact(total)} ${unit}`,
      phrase`${rate < 10 ? rate.toFixed(1) : compact(rate)} a second`,
    ];
    if (total !== undefined && rate > 0) parts.push(phrase`${duration((total - done) / rate)} left`);
    if (known) parts.push(known);
    this.send(ERASE_LINE + clipped(printable(this.words(joined(parts, ', '))), WIDTH));
    this.shown = true;
  }

  clear(): void {
    if (this.shown) this.send(ERASE_LINE);
    this.shown = false;
  }

  private send(text: string): void {
    try {
      print(this.descriptor, text);
    } catch {
      // Nobody is listening to the notes; the result may still be wanted.
    }
  }
}
