export { type Host, LAYOUTS, type Layout, memoryHost } from './reading.js'; // SHIM
export { type ByteSource, bytesSource } from './text-source.js'; // SHIM
