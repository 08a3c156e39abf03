import type { Dictionary } from '../translate.js';

export const RULES: Dictionary = {
  'No value is above 1, and an odd number are 1: the player to move must take the last of them, and loses.':
    '没有大于 1 的值，且 1 有奇数个：先手不得不取走最后一个，必败。',
  'No value is above 1, and an even number are 1: the player to move does not take the last of them, and wins.':
    '没有大于 1 的值，且 1 有偶数个：最后一个不会由先手取走，先手必胜。',
  'Just one value is above 1. The player to move lowers it to 0 or 1 so as to leave an odd number of 1s, and wins.':
    '恰有一个值大于 1。先手把它降为 0 或 1，使剩下奇数个 1，即可获胜。',
  '{0} values are above 1 and the XOR is 0: as in normal play, the player to move loses.':
    '有 {0} 个值大于 1，且异或和为 0：与常规规则一样，先手必败。',
  '{0} values are above 1 and the XOR is {1}: as in normal play, the player to move makes it 0, and wins.':
    '有 {0} 个值大于 1，且异或和为 {1}：与常规规则一样，先手把它变为 0 即可获胜。',
  'By the anti-SG theorem the player to move loses exactly when the Grundy values XOR to 0 and one is above 1, or XOR to 1 and none is.':
    '由 SJ 定理，先手必败当且仅当：SG 值的异或和为 0 且有一个大于 1，或者异或和为 1 且都不大于 1。',
  "By Bouton's rule for misère Nim the player to move loses exactly when the heaps XOR to 0 and one is above 1, or XOR to 1 and none is.":
    '由 Bouton 关于反 Nim 游戏的结论，先手必败当且仅当：各堆的异或和为 0 且有一堆大于 1，或者异或和为 1 且各堆都不大于 1。',
  'One move leaves the opponent a lost position, so the player to move wins: {0}.':
    '有一步能把必败态留给对手，所以先手必胜：{0}。',
  'Every move leads to a position that the opponent wins: the player to move loses.':
    '每一步都把必胜态留给对手：先手必败。',
  'No move leads to a lost position, and some move avoids the won ones: the game is a draw.':
    '没有一步能走到必败态，但有一步能避开必胜态：平局。',
  'Grundy values do not decide this position, so its moves were searched: {0} positions, counting equal sums once.':
    'SG 值不能判定这个局面，所以对走法作了搜索：共 {0} 个局面，相同的和只计一次。',
  'Grundy values do not decide this position, so it was settled by backward analysis from the positions where play ends.':
    'SG 值不能判定这个局面，所以从终止局面逆推得出了结果。',
  'Moves left under best play: {0}.': '双方都走最优时还剩 {0} 步。',
  'Under the anti-SG convention play ends once every component has Grundy value 0, and the player who moved last loses.':
    '在 Anti-SG 规则下，所有子游戏的 SG 值都为 0 时游戏结束，走最后一步的人输。',
  'Under misère play the player who moves last loses.': '在反常规则下，走最后一步的人输。',
  'Play has ended, so the player to move wins.': '游戏已经结束，所以先手获胜。',
  'Play by your own rule, written in JavaScript or TypeScript.': '按你用 JavaScript 或 TypeScript 写的规则进行。',
  'remove heap {0} ({1})': '取走第 {0} 堆（{1}）',
  'replace heap {0} ({1} → {2}; pairs of equal heaps cancel and are left out)':
    '替换第 {0} 堆（{1} → {2}；相同的堆两两抵消，已略去）',
  'Each heap that play can reach was given the least value that none of its options has, from the smallest heap up.':
    '从最小的堆起，每个可达的堆的 SG 值都取其后继中没有出现的最小值。',
  'The rule was searched: a position loses when no move leads to one that loses, and its value is the least that none of its options has.':
    '按规则作了搜索：走不到必败态的局面是必败态，局面的 SG 值是其后继中没有出现的最小值。',
  'A position that falls into parts has the XOR of their values.': '能分成独立部分的局面，其 SG 值是各部分的异或和。',
  'move from {0} to {1}': '从 {0} 走到 {1}',
  'the search': '搜索',
  'no rule decides this position, and a search of it would pass {0}': '没有结论能判定这个局面，而搜索会超过 {0}',
  'expected rules under which play always ends, found a cycle of moves': '规则应当保证游戏结束，却发现了循环',
  'no export': '没有导出任何内容',
  'a rule such as `export const heap = n => …` or `moves`': '形如 `export const heap = n => …` 或 `moves` 的规则',
  'a parameter such as k=3': '形如 k=3 的参数',
  '{0}: the rule has no parameter {1}{2}': '{0}: 规则没有参数 {1}{2}',
  'the parameter {0} in the square brackets, such as {1}=3': '参数 {0}，例如 {1}=3',
  'no value for it': '没有给出它的值',
  '{0}:{1}: syntax error: {2}': '{0}:{1}: 语法错误：{2}',
  '{0}: the rule threw {1}': '{0}: 规则抛出了 {1}',
  'a heap of 0 or more': '不小于 0 的堆',
  'a heap smaller than {0}': '小于 {0} 的堆',
  'position {0}': '局面 {0}',
  '{0}: expected play to end, found a cycle: {1}': '{0}: 游戏应当能结束，却发现了循环：{1}',
  'values ruled out: {0}': '已排除的值：{0}',
  '{0}: at {1}: {2}': '{0}: 对于{1}：{2}',
  '{0}: at {1}: the rule threw {2}{3}': '{0}: 对于{1}，规则抛出了 {2}{3}',
  'an array or a generator of {0} (an empty one where there is none)': '由{0}组成的数组或生成器（没有则为空）',
};
