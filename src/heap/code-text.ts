export { formatCode } from './code.js'; // SHIM
