import type { Dictionary } from '../translate.js';

export const DISCOVERY: Dictionary = {
  'The table follows this pattern: {0}.': '打表得到的规律是：{0}。',
  'The rule cannot be called this far out, so no move can be shown to be legal. A rule on bigints that gives its moves as intervals, or one at a time, can be.':
    '规则无法对这么大的堆调用，所以不能确认任何一步是合法的。若规则使用 bigint，并以区间或逐个产生的方式给出走法，就可以调用。',
  'The table is a few long runs of equal values. The ends of later runs were found by bisection.':
    '表由少数几长段相同的值组成，后面各段的端点用二分法求得。',
  'the pattern is known only up to {0}': '规律只在 {0} 以内成立',
  'the rule is too slow to be called at {0}': '规则太慢，无法对 {0} 调用',
  'the values up to {0} show no pattern': '到 {0} 为止的 SG 值没有显示出规律',
  'heaps found': '个已找到的堆',
};
