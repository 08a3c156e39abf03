export { heapValues } from './table-growth.js'; // SHIM
