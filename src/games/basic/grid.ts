export { type GridBoard, grid } from '../grid/game.js'; // SHIM
