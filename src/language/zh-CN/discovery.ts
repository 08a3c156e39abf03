// Formulas on tuples, lists, strings and parameters.
import type { Dictionary } from '../translate.js';

export const DISCOVERY: Dictionary = {
  'tuples of {0} numbers': '{0} 元组',
  'lists of numbers': '数列',
  'strings of the letters {0}': '由字母 {0} 组成的字符串',
  'an alphabet is one letter or more, and goes with strings': '字母表至少要有一个字母，且只用于字符串',
  'expected a rule on a number, a tuple, a list or a string, found one on objects':
    '应为关于一个数、元组、数列或字符串的规则，实际是关于对象的规则',
  'the kind of position that the rule takes (default: read from the rule)': '规则接受的局面类型（默认：从规则中读出）',
  'the letters of its strings (default: those in the rule, or 01)': '字符串所用的字母（默认：规则中出现的字母，或 01）',
  'numbers between commas, or a string in quotes': '用逗号分隔的数，或加引号的字符串',
  'misère play, shapes and ranges of parameters are for the patterns of your own rule':
    '反常规则、局面类型和参数范围只用于寻找自定义规则的规律',
  'The smallest losing positions:': '最小的必败局面：',
  'No small position loses.': '较小的局面中没有必败的。',
  'Positions: {0}': '局面：{0}',
  'Positions: {0}, as read from the rule (--shape chooses others)': '局面：{0}（从规则中读出；可用 --shape 另选）',
  'your own rule, or a game on one heap or two coordinates; without its state':
    '自定义规则，或单堆、两个坐标的游戏；不带状态',
  'evaluate the patterns at N, A,B,… or "TEXT"; add k=K for each range':
    '求规律在 N、A,B,… 或 "TEXT" 处的值；每个有范围的参数再加上 k=K',
  'count(s, x) is how often the letter x occurs': 'count(s, x) 是字母 x 出现的次数',
  'with {0}': '设 {0}',
  'its rotations': '它的各个旋转',
  'its rotations and reflections': '它的各个旋转和翻转',
  'with {0} the lexicographically least of {1}': '设 {0} 是{1}中字典序最小的',
  'with {0} the lexicographically greatest of {1}': '设 {0} 是{1}中字典序最大的',
  '{0} is even': '{0} 是偶数',
  '{0} is odd': '{0} 是奇数',
  '{0} and {1} are both even': '{0} 和 {1} 都是偶数',
  '{0} and {1} are both odd': '{0} 和 {1} 都是奇数',
  '{0} and {1} are all even': '{0} 和 {1} 全是偶数',
  '{0} and {1} are all odd': '{0} 和 {1} 全是奇数',
  'n is the length': 'n 是长度',
  'leading(a, x) is the length of the run of x with which a begins': 'leading(a, x) 是 a 开头连续的 x 的个数',
  'trailing(a, x) is the length of the run of x with which a ends': 'trailing(a, x) 是 a 末尾连续的 x 的个数',
  '{0}(a) is how many entries equal {1}(a)': '{0}(a) 是等于 {1}(a) 的元素个数',
  '{0}(a) counts places from 1': '{0}(a) 中的位置从 1 数起',
  'positive_mex(a) is the least number above 0 that is not in a': 'positive_mex(a) 是不在 a 中且大于 0 的最小整数',
  'durfee(a) is the greatest h such that h entries are at least h': 'durfee(a) 是使得有 h 个元素不小于 h 的最大的 h',
  'moore_sum(a, m) adds the entries in binary, each digit modulo m and without carries':
    'moore_sum(a, m) 把各元素按二进制相加，每一位对 m 取模且不进位',
  '{0} for x in {1}': '{0}，x 取遍 {1}',
  'places(…) are counted from 1': 'places(…) 是从 1 数起的位置',
  'gaps(a) is the first entry, and then the differences between neighbours': 'gaps(a) 是首个元素及其后相邻元素之差',
  'spaces(a) is the first entry, and then the differences between neighbours less 1':
    'spaces(a) 是首个元素及其后相邻元素之差减 1',
  'runs(…) are the lengths of the runs of equal entries': 'runs(…) 是各段连续相同元素的长度',
  'multiplicities(a) says how often each different entry occurs': 'multiplicities(a) 是每种元素出现的次数',
  'distinct(a) is the different entries, in rising order': 'distinct(a) 是去重后从小到大排列的元素',
  'inversions(a, x) is the number of pairs in which x comes before another entry':
    'inversions(a, x) 是 x 排在其他元素之前的对数',
  'f(n, k) = n/k if k divides n, else f(n - ⌊n/k⌋ - 1, k)': 'k 整除 n 时 f(n, k) = n/k，否则为 f(n - ⌊n/k⌋ - 1, k)',
  'if {0}, {1}; otherwise {2}': '若 {0}，则 {1}；否则 {2}',
  'cancelled(…) is what is left when equal neighbours are removed in pairs':
    'cancelled(…) 是反复删去相邻且相同的两个元素后剩下的部分',
  'the list {0}': '数列 {0}',
  'the string {0}': '字符串 {0}',
  'for {0}: {1}': '当 {0} 时：{1}',
  'a parameter that has a range': '有范围的参数',
  'the sum and the length': '总和与长度',
  'the length': '长度',
  'in the domain: {0}': '在定义域内：{0}',
  'a position with {0}': '满足 {0} 的局面',
  'a heap rule takes one number; for other shapes, name the function `moves`':
    '单堆规则只接受一个数；其他类型的局面请把函数命名为 `moves`',
  'This is proved by induction: {0}.': '这已由归纳法证明：{0}。',
  'no pattern could be proved': '没有能够证明的规律',
  'a range such as {0}': '形如 {0} 的范围',
  'at most {0} parameters may have a range': '最多只能有 {0} 个参数带范围',
  'a range of a parameter is for patterns; here, give it one value': '参数范围只用于寻找规律；这里请给它一个值',
  'under misère play a pattern needs moves that leave one heap, and heap {0} splits':
    '反常规则下寻找规律时，每步必须只留下一堆，而大小为 {0} 的堆会分裂',
  'A heap with no move wins, and any other loses when no move leads to one that loses. The heaps were settled from the smallest up.':
    '无步可走的堆必胜；其余的堆，若没有一步能走到必败的堆，则必败。各堆从小到大依次判定。',
  'the formula was fitted with small values of {0}, and then tested against the rule as given':
    '公式是用较小的 {0} 拟合的，然后按给定的规则做了检验',
};
