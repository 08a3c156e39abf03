// The players add 1 to 10 to a running total, and whoever reaches 100 wins.
// nimber solve 'rule[examples/reach-hundred.js](0)'
export const moves = total => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(step => total + step);
export const ending = total => total >= 100 && 'loss';
export const domain = total => total >= 0 && total < 100;
export const label = (from, to) => `add ${to - from}`;
