// What JavaScript's parsers and engines say of the everyday slips in a rule. They give only English text, so it is
// recognised here, in the wordings of V8, Firefox and Safari, and can then be said in any language.
import { type Phrase, type PhraseValue, phrase } from '../core/phrase.js';

type Complaint = readonly [wording: RegExp, say: (...names: string[]) => Phrase];

const complaints = (): Complaint[] => [
  [/^Unexpected token, expected (.+)$/, token => phrase`Unexpected token, expected ${token}`],
  [/^Unexpected token$/, () => phrase`Unexpected token`],
  [/^Unexpected (?:character|keyword) (.+)$/, token => phrase`Unexpected ${token}`],
  [/^Unterminated string constant$/, () => phrase`Unterminated string constant`],
  [/^Unterminated template$/, () => phrase`Unterminated template`],
  [/^Unterminated comment$/, () => phrase`Unterminated comment`],
  [/^Unterminated regular expression$/, () => phrase`Unterminated regular expression`],
  [/^Assigning to rvalue$/, () => phrase`Assigning to rvalue`],
  [/^Identifier directly after number$/, () => phrase`Identifier directly after number`],
  [/^Identifier (.+) has already been declared$/, name => phrase`Identifier ${name} has already been declared`],
  [/^The keyword (.+) is reserved$/, word => phrase`The keyword ${word} is reserved`],
  [/^('return') outside of function$/, word => phrase`${word} outside of function`],
  [/^Unsyntactic (\w+)$/, word => phrase`${word} outside of a loop`],

  [/^(?:Can't find variable: (.+)|(.+) is not defined)$/, name => phrase`${name} is not defined`],
  [/ or its return value is not iterable$/, () => phrase`a value is not iterable`],
  [/^(.+) is not a function(?:\. \(In .*)?$/, name => phrase`${name} is not a function`],
  [/^(.+?) is not iterable(?: \(.*\))?$/, name => phrase`${name} is not iterable`],
  [
    /^(?:Cannot read properties of \w+ \(reading '(.*)'\)|can't access property "?(.*?)"?, .+ is (?:undefined|null))$/,
    name => phrase`${name} is read from something that has no value`,
  ],
  [
    /^(?:Cannot access|can't access lexical declaration) (.+) before initialization$/,
    name => phrase`Cannot access ${name} before initialization`,
  ],
  [/^(?:Assignment to constant variable\.|invalid assignment to const .+)$/, () => phrase`a constant is assigned to`],
  [
    /^(?:Cannot mix BigInt and other types|(?:Cannot|can't) convert (?:a )?BigInt (?:value )?to (?:a )?number|Invalid mix of BigInt).*$/,
    () => phrase`Cannot mix BigInt and other types`,
  ],
  [/^(?:Maximum call stack size exceeded\.?|too much recursion)$/, () => phrase`Maximum call stack size exceeded`],
  [/^invalid array length$/i, () => phrase`Invalid array length`],
  [/^(?:BigInt )?division by zero$/i, () => phrase`Division by zero`],
];

const LONGEST_COMPLAINT = 300;

/** A complaint that is not known here stays as it is. */
export function complaintPhrase(message: string): PhraseValue {
  // A copy of the rule that counts its steps has calls in it that the user did not write.
  const complaint = message.replace(/nimber\$meter\.\w+/g, '');
  for (const [wording, say] of complaint.length > LONGEST_COMPLAINT ? [] : complaints()) {
    const names = wording.exec(complaint)?.slice(1);
    if (names) return say(...names.filter(name => name !== undefined));
  }
  return complaint;
}
