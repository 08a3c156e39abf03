export { chomp } from '../chomp.js'; // SHIM
export { cram } from '../cram.js'; // SHIM
export { nodeKayles } from '../node-kayles.js'; // SHIM
export { queens } from '../queens.js'; // SHIM
