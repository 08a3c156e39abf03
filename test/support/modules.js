import { transform } from 'sucrase';

/** The exports of a module in TypeScript or JavaScript. */
export function exportsOf(code) {
  const exports = {};
  new Function('exports', transform(code, { transforms: ['typescript', 'imports'] }).code)(exports);
  return exports;
}
