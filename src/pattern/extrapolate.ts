export { areSame, extrapolate } from './rewrite.js'; // SHIM
