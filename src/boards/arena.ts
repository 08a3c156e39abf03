export type { Removal, RemovalGraph as Arena } from './graph.js'; // SHIM
