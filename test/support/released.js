// Describes the command line as a program that calls it sees it. test/released.test.js compares this with each release.
import { nimber } from './cli.js';

/** Fields that hold sentences for people, which may be reworded. */
const PROSE = ['text', 'message', 'explanation', 'rule', 'method', 'limit'];

/** The aliases, flags and choices in a command's help, each with its argument: `--to <>`, `--format=csv`. */
export function flagsOf(command) {
  const help = nimber([...command.split(' ').filter(Boolean), '--help']).stdout;
  const aliases = /^Usage: .*?\|(\S+)/.exec(help)?.[1].split('|') ?? [];
  const flags = help.split(/\n(?= {2}-)/).flatMap(lines => {
    const [, short, flag, argument] = /^ {2}(?:(-\w), )?(--[\w-]+)( <)?/.exec(lines) ?? [];
    const choices = /\(choices:([^)]*)\)/.exec(lines)?.[1].match(/(?<=")[\w-]+(?=")/g) ?? [];
    return flag ? [short ?? [], argument ? `${flag} <>` : flag, choices.map(choice => `${flag}=${choice}`)].flat() : [];
  });
  return [...new Set([...aliases, ...flags])];
}

/** The exit code and JSON of a command. Prose, emitted code and the length of a search stand only as their types. */
export function answerOf(words, input = '') {
  const { status, stdout } = nimber([...words, '--json'], { input });
  const json = JSON.parse(stdout, (key, value) => {
    const varies = PROSE.includes(key) || key === 'checkedTo' || (key === 'code' && value.includes('\n'));
    return varies ? `<${Array.isArray(value) ? 'array' : typeof value}>` : value;
  });
  return { status, json };
}
