export { silverDollar } from '../silver-dollar.js'; // SHIM
