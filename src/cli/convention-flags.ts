export * from './flags.js'; // SHIM
