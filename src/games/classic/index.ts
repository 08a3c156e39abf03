export { fibonacci } from '../fibonacci/game.js'; // SHIM
export { geography } from '../geography/game.js'; // SHIM
export { hackenbush } from '../hackenbush/game.js'; // SHIM
export { moore } from '../moore/game.js'; // SHIM
export { tartan } from '../tartan.js'; // SHIM
export { treeStaircase } from '../tree-staircase.js'; // SHIM
export { coinTurning } from '../turning.js'; // SHIM
export { wythoff } from '../wythoff/game.js'; // SHIM
