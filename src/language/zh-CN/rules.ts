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
  'Your own rule': '自定义规则',
  'A table or a memo of the positions that play can reach; for a heap beyond those, a pattern.':
    '对可达的局面打表或记忆化搜索；更大的堆则找规律。',
  'About 10^8 options visited. Any heap where a pattern is found, as a conjecture.':
    '约可访问 10^8 个后继。找到规律时堆的大小不限，但结果是猜想。',

  positions: '个局面',
  'values ruled out: {0}': '已排除的值：{0}',
  'the search': '搜索',
  'the memo of positions': '局面的记忆化表',
  '{0} needs a table of over {1} items': '{0}需要的表超过了 {1} 项',
  'the search stopped at {0} positions, the most that it can hold': '搜索在 {0} 个局面处停止，这已是它能保存的上限',
  'no rule decides this position, and a search of it would pass {0}': '没有结论能判定这个局面，而搜索会超过{0}',
  '{0} components': '{0} 个子游戏',
  '{0} different components': '{0} 个不同的子游戏',
  '{0} moves in one component': '单个子游戏 {0} 种走法的上限',
  'a move from heap {0} leaves over {1} heaps': '大小为 {0} 的堆有一步留下了超过 {1} 个堆',
  '{0} is out of reach: {1}': '{0}超出了可计算的范围：{1}',
  "bit operators cut a number to 32 bits; write the rule for bigints, with integers = 'bigint'":
    "位运算会把 number 截成 32 位；请设置 integers = 'bigint'，改用 bigint 编写规则",
  "a number is not exact past 2^53; write the rule for bigints, with integers = 'bigint'":
    "number 超过 2^53 就不再精确；请设置 integers = 'bigint'，改用 bigint 编写规则",

  'expected a rule': '缺少规则',
  'rule files cannot be loaded here': '这里不能加载规则文件',
  'a rule cannot import {0} here': '规则在这里不能导入 {0}',
  'syntax error: {0}': '语法错误：{0}',
  'the rule threw {0}': '规则抛出了{0}',
  'no export': '没有任何导出的模块',
  'a rule such as `export const heap = n => …` or `moves`': '形如 `export const heap = n => …` 或 `moves` 的规则',
  'expected an export `heap` or an export `moves`, found both': '`heap` 和 `moves` 只能导出其中一个，这里两个都导出了',
  'expected `{0}` to be a function, found {1}': '`{0}` 应为函数，实际是{1}',
  "expected `integers` to be 'bigint' or 'number', found {0}": "`integers` 应为 'bigint' 或 'number'，实际是{0}",
  'a parameter such as k=3': '形如 k=3 的参数',
  'a value for {0}': '{0} 的值',
  '{0} only once': '只出现一次的 {0}',
  'the rule has no parameter {0}{1}': '规则没有参数 {0}{1}',
  'expected the parameter {0} in the square brackets, such as {1}=3, found no value for it':
    '方括号中缺少参数 {0}，可写成 {1}=3',

  '"," or "{0}"': '“,”或“{0}”',
  'at most {0} levels of brackets': '至多 {0} 层括号',
  'a number, a string, an array or an object': '数、字符串、数组或对象',
  'a string in quotes, an array or an object, as the rule takes': '规则所接受的带引号的字符串、数组或对象',
  'a string with the escapes of JSON': '按 JSON 方式转义的字符串',
  'a string with spaces in quotes': '加了引号的含空格字符串',
  'a number with no leading zero, or a string in quotes': '没有前导零的数，或带引号的字符串',
  'a negative number with no sum in it': '不含加减运算的负数',
  "a number below 2^53, or a rule with integers = 'bigint'":
    "小于 2^53 的数（更大的数需要规则设置 integers = 'bigint'）",
  '{0} in place of {1}': '{0}（而不是 {1}）',
  'a rule on one number or two': '关于一个数或两个数的规则',
  'one on strings or objects': '关于字符串或对象的规则',
  'one position of this game, and no sum': '这个游戏的单个局面，而不是游戏的和',

  'position {0}': '局面 {0}',
  'at {0}': '对于{0}',
  "{0}. With integers = 'bigint' every whole number is a bigint, as 2n is; without it, none is":
    "{0}。设置 integers = 'bigint' 后，所有整数都是 bigint，如 2n；不设置则都不是",
  'an array or a generator of options (an empty one where there is none)': '由后继组成的数组或生成器（没有后继则为空）',
  'an array or a generator of positions (an empty one where there is none)':
    '由局面组成的数组或生成器（没有局面则为空）',
  'expected a heap to be {0}, found {1}': '堆的大小应为{0}，实际是{1}',
  'expected `{0}` to be {1}, found {2}': '`{0}` 应为{1}，实际是{2}',
  'expected `times` to be 0 or more, found {0}': '`times` 应不小于 0，实际是{0}',
  "a number below 2^53; for more, export integers = 'bigint'": "小于 2^53 的数（更大的数需要导出 integers = 'bigint'）",
  'a heap of 0 or more': '不小于 0 的堆',
  'a heap smaller than {0}': '小于 {0} 的堆',
  'a heap or { heap, times }': '一个堆或 { heap, times }',
  'an interval with `from` and `to` alone': '只含 `from` 和 `to` 的区间',
  'a move from {0} to a number': '从 {0} 走到一个数的走法',
  'a position made of numbers, strings, booleans, null, arrays and plain objects':
    '由数、字符串、布尔值、null、数组和普通对象组成的局面',
  'a position of fewer than {0} items': '少于 {0} 项的局面',
  'a position of at most {0} levels': '至多嵌套 {0} 层的局面',
  'a function': '函数',
  'an instance of {0}': '{0} 的实例',
  'expected `{0}` to agree with `moves`, found no move to the value {1}, as it implies':
    '`{0}` 与 `moves` 不一致：按前者应有一步走到 SG 值 {1}，却没有这样的走法',
  'expected play to end, found a cycle: {0}': '游戏应当能结束，却发现了循环：{0}',
  '({0} more)': '（另有 {0} 个）',
  'expected rules under which play always ends, found a cycle of moves': '规则应当保证游戏结束，却发现了循环',
};
