// The command line's half of a message: which flag would help.
import { type Failure, type Message, placed, type Remedy } from '../core/errors.js';
import { type Phrase, phrase } from '../core/phrase.js';

function adviceFor(remedy: Remedy): Phrase {
  switch (remedy.kind) {
    case 'layout': {
      const flags = remedy.layouts.map(layout => phrase`${`${remedy.option ?? '--layout'} ${layout}`}`);
      const choice = flags.reduce((all, flag) => phrase`${all} or ${flag}`);
      return remedy.purpose ? phrase`pass ${choice} ${remedy.purpose}` : phrase`pass ${choice}`;
    }
    case 'template':
      return phrase`the file fits ${`--input '${remedy.input}' --cases ${remedy.cases}`}`;
    case 'name-encoding':
      return phrase`name its encoding, as in --encoding gbk`;
    case 'allow-addresses':
      return phrase`lift \`ulimit -v\`, or set NODE_OPTIONS=--disable-wasm-trap-handler (Node 20.15 or later)`;
    case 'search-further':
      return phrase`look further with a larger --max`;
    case 'take-modulus':
      return phrase`ask for its remainder with --mod M`;
    case 'list-games':
      return phrase`\`nimber games\` lists them`;
    case 'give-parameter':
      return phrase`write it in the square brackets`;
    case 'give-rule':
      return phrase`write rule[FILE], or give one with --rule`;
  }
}

/** The whole of an error or a note: its place, its text and the advice. */
export function advised(message: Message | Failure): Phrase {
  const text = placed(message);
  if (message.remedy) return phrase`${text}; ${adviceFor(message.remedy)}`;
  const code = 'code' in message ? message.code : undefined;
  if (code === 'timeout') return phrase`${text}. Allow more time with --timeout SECONDS`;
  return code === 'memory' ? phrase`${text}. Allow more with --memory MIB` : text;
}
