export { isPrime } from './numbers.js'; // SHIM
