export { nim } from '../nim.js'; // SHIM
