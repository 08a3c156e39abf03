export { checkpointFile } from './node/checkpoint.js';
export { load } from './node/host.js';
export { threads } from './node/threads.js';
