export type { YoungDiagram as Shape } from './chomp-table.js'; // SHIM
