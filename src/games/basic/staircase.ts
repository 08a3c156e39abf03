export { staircase } from '../staircase.js'; // SHIM
