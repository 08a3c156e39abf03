export { dawson, dawsonKayles, grundy, heapGame, kayles, officers } from '../heap.js'; // SHIM
export { lasker } from '../lasker.js'; // SHIM
export { type Amount, allbut, subtract } from '../subtract.js'; // SHIM
