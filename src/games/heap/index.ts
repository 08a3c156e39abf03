export { dawson, dawsonKayles, grundy, heapGame, kayles, officers } from './codes.js';
export { lasker } from './lasker.js';
export { type Amount, allbut, subtract } from './subtraction.js';
