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
  'two coordinates': '两个坐标',
  '{0} or more': '不小于 {0} 的数',
  'for {0} ≤ {1}: {2}': '当 {0} ≤ {1} 时：{2}',
  "'cpp', 'python' or 'ts'": "'cpp'、'python' 或 'ts'",
  'Proved.': '已证明。',
  'Conjectured: checked from {0} to {1}.': '猜想：已从 {0} 验证到 {1}。',
  'a game on one heap or on two coordinates, such as kayles or wythoff':
    '单堆游戏或两个坐标的游戏，如 kayles 或 wythoff',
  'findPatterns, value {0}': 'findPatterns 的第 {0} 个值',
  'at most {0} values': '至多 {0} 个值',
  more: '更多',
  'a heap game or a list of values': '堆上的游戏或一列值',
  'their formula was being sought': '当时正在找它们的公式',
  rows: '行',
  'the sequence': '数列',
  'at least {0} values': '至少 {0} 个值',
  'patterns are sought among values below 2^53, and the table holds {0}': '只能在小于 2^53 的值中找规律，而表中有 {0}',
  'values past heap {0} are conjectured': '大于 {0} 的堆的 SG 值只是猜想',
  'the pattern of the table up to {0} fails at {1}': '打表到 {0} 得到的规律在 {1} 处不成立',
  'the values up to {0} show no pattern, and a pattern in outcomes decides no sum':
    '到 {0} 为止的 SG 值没有显示出规律，而胜负的规律不能判定游戏的和',
  'one call of the rule at {0} takes over {1} s, in work that cannot be counted, so it cannot be tested further out':
    '对 {0} 调用一次规则就超过 {1} 秒，而这些计算无法计数，所以不能在更远处检验',
  'runs of equal value': '段相同的值',
  'the runs of equal value grow too many or too short near heap {0}': '在大小为 {0} 的堆附近，值相同的段变得太多或太短',
  'the same moves at every call': '每次调用都相同的走法',
  'a new one, to heap {0}': '一个新的走法，走到大小为 {0} 的堆',
  'the memo of heaps': '堆的记忆化表',
  'the rule reaches over {0} scattered heaps': '规则能到达的分散的堆超过 {0} 个',
  'the rule needs a table past {0} heaps': '规则需要超过 {0} 个堆的表',
  'a table of {0} heaps': '含 {0} 个堆的表',
  'as for smaller {0}': '同 {0} 较小时',
};
