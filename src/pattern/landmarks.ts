export { breakpointsOf as edgesOf, logarithmBases as basesOf } from './preimages.js'; // SHIM
