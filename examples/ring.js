// A token on a ring of cells jumps 2 or k cells ahead. From cell 0 there is no move.
// nimber solve 'rule[examples/ring.js,cells=9,k=3](5)'
export const cycles = true;
export const moves = (cell, { cells, k }) => (cell === 0 ? [] : [(cell + 2) % cells, (cell + k) % cells]);
