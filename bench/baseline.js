// With NIMBER_BENCH_BASELINE set to another built checkout, every run of nimber is paired with one of that build.
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const OURS = fileURLToPath(new URL('../dist/', import.meta.url));
const THEIRS = process.env.NIMBER_BENCH_BASELINE && join(resolve(process.env.NIMBER_BENCH_BASELINE), 'dist', sep);
/** Short runs are noisy, so each command is repeated until it has had this many pairs, or this long. */
const [MOST_PAIRS, LEAST_SECONDS] = [15, 10];

const sum = numbers => numbers.reduce((total, number) => total + number, 0);

/** `measure(command, options)` runs a process once, and gives its `seconds`. */
export function pairedWithBaseline(measure) {
  const commands = new Map();

  /** The builds take turns to go first. */
  function runPair({ command, options, ours, theirs }) {
    const runTheirs = () =>
      theirs.push(
        measure(
          command.map(word => word.replace(OURS, THEIRS)),
          options,
        ).seconds,
      );
    const theyStart = ours.length % 2 === 1;
    if (theyStart) runTheirs();
    const result = measure(command, options);
    ours.push(result.seconds);
    if (!theyStart) runTheirs();
    return result;
  }

  return {
    /** A command that is `alone` may be too new for the baseline. */
    time(command, options) {
      if (!THEIRS || options?.alone || !command.some(word => word.startsWith(OURS))) return measure(command, options);
      const title = command.filter(word => word !== process.execPath && !word.startsWith(OURS)).join(' ');
      if (!commands.has(title)) commands.set(title, { command, options, ours: [], theirs: [] });
      return runPair(commands.get(title));
    },

    /** Prints our time over the baseline's, by the quickest run of each, for the commands since the last call. */
    reportBaseline() {
      for (const [title, runs] of commands) {
        while (runs.ours.length < MOST_PAIRS && sum([...runs.ours, ...runs.theirs]) < LEAST_SECONDS) runPair(runs);
        const [ours, theirs] = [Math.min(...runs.ours), Math.min(...runs.theirs)];
        const figures = `${ours.toFixed(3)} s against ${theirs.toFixed(3)} s in ${runs.ours.length} pairs`;
        console.log(`${(ours / theirs).toFixed(3)}× the baseline's time, ${figures}: ${title}`);
      }
      commands.clear();
    },
  };
}
