// Writes src/generated/dot-grammar.ts: the parser of @viz-js/lang-dot. That package is a mode for an editor, and
// importing it would bring the whole editor into the command line and the library.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const EDITOR = /^@(?:codemirror\/language|lezer\/(?:common|highlight|xml))$/;
/** What the mode takes from those packages, for colours, indents and the markup inside labels. */
const WITHOUT_EDITOR = `
  const nothing = () => undefined, noProps = () => nothing;
  export const LRLanguage = { define: language => language };
  export class LanguageSupport { constructor(language) { this.language = language; } }
  export const styleTags = noProps, indentNodeProp = { add: noProps }, foldNodeProp = indentNodeProp;
  export const tags = { definition: nothing }, delimitedIndent = nothing, foldInside = nothing;
  export const parseMixed = nothing, parser = undefined;`;

/** The mode looks keywords up in a plain object, and so would take a vertex called "constructor" for one. */
const EXPORT = `const ownKeywords = name => (typeof keywords(name) === 'number' ? keywords(name) : -1);
export const dotParser: LRParser = dot().language.parser.configure({
  strict: true,
  specializers: [{ from: keywords, to: ownKeywords }],
});
`;

const withoutEditor = {
  name: 'without-editor',
  setup(hooks) {
    hooks.onResolve({ filter: EDITOR }, () => ({ path: 'editor', namespace: 'left-out' }));
    hooks.onLoad({ filter: /./, namespace: 'left-out' }, () => ({ contents: WITHOUT_EDITOR }));
  },
};

export async function buildDotGrammar() {
  const { outputFiles } = await build({
    stdin: { contents: "export { dot } from '@viz-js/lang-dot';", resolveDir: '.' },
    bundle: true,
    format: 'esm',
    external: ['@lezer/lr'],
    plugins: [withoutEditor],
    write: false,
  });
  const notice = readFileSync('scripts/notices/lang-dot.txt', 'utf8');
  const header = `// @ts-nocheck\n// Built from @viz-js/lang-dot. Do not edit.\n/*! ${notice}*/\n`;
  writeFileSync('src/generated/dot-grammar.ts', header + outputFiles[0].text + EXPORT);
}
