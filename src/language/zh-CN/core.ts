import type { Dictionary } from '../translate.js';

export const CORE: Dictionary = {
  'no answer within {0} s: {1}': '{0} 秒内没有得到答案：{1}',
  '{0} needs {1} MiB, over the limit of {2} MiB': '{0}需要 {1} MiB，超过了 {2} MiB 的上限',
  'column {0}': '第 {0} 列',
  'expected {0}, found {1}': '应为{0}，实际是{1}',
  'a whole number, 0 or more': '非负整数',
  'a number from {0} to {1}': '{0} 到 {1} 之间的数',
  'in term {0}, {1}: {2}': '第 {0} 项 {1}：{2}',
  '{0} more': '其余 {0} 个',
  '; did you mean {0}?': '；是不是想写 {0}？',
  'It has no move, and the mex of no values is 0.': '它无路可走，而空集的 mex 是 0。',
  'The least value that no move reaches is mex {{0}} = {1}.': '所有后继都取不到的最小值是 mex {{0}} = {1}。',
  'The finite values are {{0}}, and some move to an infinite value cannot be answered by a move to their mex.':
    '后继中的有限值为 {{0}}，而且存在一步走向无穷值，之后无法再一步回到它们的 mex。',
  'move to {0}: value {1}': '走到 {0}：SG 值为 {1}',
  "The total is 0. Any move changes one component's value, and so makes the total non-zero; the opponent can then bring it back to 0. The player to move loses.":
    '异或和为 0。任何一步都会改变某个子游戏的 SG 值，使异或和不为 0，对手随即又能把它变回 0。先手必败。',
  'The total is {0}, not 0, so the player to move wins.': '异或和是 {0}，不为 0，所以先手必胜。',
  'Its top bit is worth {0}, and {1} has that bit in its value {2}.':
    '它的最高位是 {0}，而 {1} 的 SG 值 {2} 在这一位上为 1。',
  '{0} XOR {1} = {2} is less than {3}, so by the mex rule some move there reaches the value {4}.':
    '{0} ⊕ {1} = {2} 小于 {3}，由 mex 的定义，这个子游戏中有一步能把 SG 值变为 {4}。',
  'That move makes the total 0, and the opponent loses.': '这一步使异或和变为 0，对手必败。',
  "By the Sprague–Grundy theorem the value of a sum is the XOR of its components' values. In binary, a column gives 1 where it has an odd number of 1s:":
    '由 SG 定理，游戏之和的 SG 值等于各子游戏 SG 值的异或和。写成二进制，某一列有奇数个 1 时，结果的这一位就是 1：',
  "By Smith's rule ∞(K) + a = ∞(K XOR a), and two infinite values add to ∞(). The total is {0}.":
    '由 Smith 规则，∞(K) + a = ∞(K ⊕ a)，两个无穷值之和为 ∞()。总和是 {0}。',
  'It lists 0, so some move reaches the value 0: the player to move wins.':
    '其中含有 0，所以有一步能走到 SG 值为 0 的局面：先手必胜。',
  'It does not list 0, so no move reaches the value 0, and one keeps it infinite: the game is a draw.':
    '其中不含 0，所以没有一步能走到 SG 值为 0 的局面，但有一步能保持无穷值：平局。',
  '{0} is a win for the player to move.': '{0} 先手必胜。',
  '{0} is a loss for the player to move.': '{0} 先手必败。',
  '{0} is a draw.': '{0} 是平局。',
  '{0} has value {1}.': '{0} 的 SG 值为 {1}。',
  'This is a conjecture: it rests on a pattern checked up to heap {0}.':
    '这只是猜想：它依据的规律只验证到大小为 {0} 的堆。',
  'There is nothing to move in, so the player to move loses.': '没有任何可走的子游戏，所以先手必败。',
  'a value of type {0}': '{0} 类型的值',
  'the table': '表',
  '{0}: {1}': '{0}：{1}',
  '{0}; {1}': '{0}；{1}',
  nothing: '空',
  'line {0}': '第 {0} 行',
  '{0} or {1}': '{0}或{1}',
  '{0} and {1}': '{0}和{1}',
};
