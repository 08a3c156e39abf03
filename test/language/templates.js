import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { transformSync } from 'esbuild';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));
const TAGS = ['phrase', 't'];
/** Two words in a row, or a word beside a value. */
const PROSE =
  /(?<![-\w])[a-z]{2,}[,:;]? [a-z]+\b(?![-=(])|\{\d+\}[,:;]? [a-z]{2,}\b(?![-=(])|(?<![-\w<])[a-z]{2,}:? \{\d/i;
/** Markup, and examples of commands. */
const CODE = /<[a-z/]|^nimber /;

/** `take ${n} from ${heap}` is known as "take {0} from {1}". */
const keyOf = ({ quasis }) => quasis.map(({ value }, i) => (i > 0 ? `{${i - 1}}` : '') + value.cooked).join('');

/** A plain `Error` is a fault in nimber itself, and a class list is for the style sheet. */
const isForDevelopers = node =>
  (node.type === 'NewExpression' && node.callee.name === 'Error') ||
  (node.type === 'Property' && node.key.name === 'class');

/** The templates of a module's phrases, and the strings outside any phrase that read like sentences. */
export function textsOf(source, loader = 'ts') {
  const [phrases, prose] = [[], []];
  const { code } = transformSync(source, { loader, charset: 'utf8' });
  fullAncestor(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), (node, _, ancestors) => {
    const text = node.type === 'TemplateLiteral' ? keyOf(node) : node.type === 'Literal' && node.value;
    const { tag } = ancestors.at(-2) ?? {};
    if (typeof text !== 'string' || ancestors.some(isForDevelopers)) return;
    if (TAGS.includes(tag?.name)) phrases.push(text);
    else if (!tag && PROSE.test(text) && !CODE.test(text)) prose.push(text);
  });
  return { phrases, prose };
}

/** Those of the whole source, each as `[file, text]`. */
export function textsOfSource() {
  const found = { phrases: [], prose: [] };
  for (const path of readdirSync(SOURCE, { recursive: true }).sort()) {
    const file = path.replaceAll('\\', '/');
    const loader = /\.(tsx?)$/.exec(file)?.[1];
    if (!loader || /^(?:generated|language\/zh-CN)\//.test(file)) continue;
    const texts = textsOf(readFileSync(join(SOURCE, file), 'utf8'), loader);
    for (const kind of ['phrases', 'prose']) found[kind].push(...texts[kind].map(text => [file, text]));
  }
  return found;
}
