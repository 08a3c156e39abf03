export * from '../core/width.js'; // SHIM
