export { groupedNim } from '../nim.js'; // SHIM
