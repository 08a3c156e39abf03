import { render, type Say } from '../core/phrase.js';
import { translator } from '../language/translate.js';

/** The help and the errors in flags need the language before the flags are parsed. */
function languageIn(argv: readonly string[]): string | undefined {
  const flags = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
  const at = flags.findLastIndex(word => word === '--lang' || word.startsWith('--lang='));
  // A variable is often copied from LANG, as in zh_CN.UTF-8.
  if (at < 0) return /^zh/i.test(process.env.NIMBER_LANG ?? '') ? 'zh-CN' : 'en';
  return flags[at] === '--lang' ? flags[at + 1] : flags[at].slice('--lang='.length);
}

/** Speaks the language that `--lang` or NIMBER_LANG asks for. */
export async function sayingFor(argv: readonly string[]): Promise<Say> {
  if (languageIn(argv) !== 'zh-CN') return render;
  const { TERMINAL } = await import('../language/zh-CN/terminal.js');
  return translator(TERMINAL);
}
