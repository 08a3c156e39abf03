import type { Dictionary } from '../translate.js';

export const PATTERN: Dictionary = {
  'the pattern is not defined at this position': '规律在这个局面上没有定义',
  'the pattern counts the primes up to {0}, and 10^13 is the most in reach':
    '这个规律需要统计不超过 {0} 的质数，而最多只能算到 10^13',
  'counting primes': '统计质数',

  // The clauses of a formula.
  '{0} = {1} if {2}': '若 {2}，则 {0} = {1}',
  '{0}, else {1} if {2}': '{0}；否则，若 {2}，则为 {1}',
  '{0}, else {1}': '{0}；否则为 {1}',
  '{0} loses iff {1}': '{0} 必败，当且仅当 {1}',
  '{0} loses': '{0} 必败',
  '{0} lose': '{0} 必败',
  '{0} wins': '{0} 必胜',
  '{0} win': '{0} 必胜',
  'every n loses': '所有 n 都必败',
  'every n wins': '所有 n 都必胜',
  'for a, b ≥ {0}: {1}': '当 a, b ≥ {0} 时：{1}',
  'period {0}': '周期 {0}',
  'period {0}, saltus {1}': '周期 {0}，每周期增加 {1}',
  '{0}, from n = {1}': '{0}，从 n = {1} 起',
  'except {0}': '例外：{0}',
  'except that {0}': '例外：{0}',
  'except that {0} and {1}': '例外：{0}，而 {1}',
  'where {0}': '其中 {0}',
  ' and {0}': '；{0}',

  // Words within a term.
  ' and ': ' 且 ',
  ' or ': ' 或 ',
  'not ({0})': '非 ({0})',
  true: '真',
  false: '假',
  '{0} if {1}, else {2}': '若 {1} 则 {0} 否则 {2}',
  '{0} from {1}': '{0}（从 {1} 起）',
  '{0}, … {1} more': '{0}, … 另有 {1} 项',
  '{0} is prime': '{0} 是质数',
  '{0} is not prime': '{0} 不是质数',
  '{0} is a power of 2': '{0} 是 2 的幂',
  '{0} is not a power of 2': '{0} 不是 2 的幂',
  '{0} is a square': '{0} 是完全平方数',
  '{0} is not a square': '{0} 不是完全平方数',
  '{0} is one of {1}, … ({2})': '{0} 在数列 {1}, … 中（{2}）',
  '{0} is not one of {1}, … ({2})': '{0} 不在数列 {1}, … 中（{2}）',
  '({0}, {1}) is one of {2}': '({0}, {1}) 是 {2} 之一',
  '({0}, {1}) is not one of {2}': '({0}, {1}) 不是 {2} 之一',
  'each gap is {0} more than the last': '相邻两项之差每次增加 {0}',
  digit: '数字',
  place: '位置',
  exponent: '指数',

  // The legends of functions.
  '{0}(n) is the number of times that {1} divides n': '{0}(n) 是 n 能被 {1} 整除的次数',
  '{0}(n) is the number of 1 bits in n': '{0}(n) 是 n 的二进制中 1 的个数',
  "{0}(n) is the sum of n's digits in base {1}": '{0}(n) 是 n 的 {1} 进制各位数字之和',
  "{0}(n) is the number of n's digits in base {1}, with none for 0": '{0}(n) 是 n 的 {1} 进制位数（0 没有数位）',
  "{0}(n) is the number of n's digits in base {1} that are not 0": '{0}(n) 是 n 的 {1} 进制中不为 0 的数字的个数',
  "{0}(n) is the place of n's lowest digit {1} in base {2}, from 1, or 0 if there is none":
    '{0}(n) 是 n 的 {2} 进制中最低的数字 {1} 的位置（从 1 起，没有则为 0）',
  'lowbit(n) is the greatest power of 2 that divides n': 'lowbit(n) 是能整除 n 的最大的 2 的幂',
  'odious(0), odious(1), … = 1, 2, 4, 7, 8, 11, … are the numbers with an odd count of 1 bits':
    'odious(0), odious(1), … = 1, 2, 4, 7, 8, 11, … 是二进制中含奇数个 1 的数',
  '{0}(n) is the least term of n as a sum of non-consecutive Fibonacci numbers':
    '{0}(n) 是把 n 写成不相邻的斐波那契数之和时最小的一项',
  '{0}(n) is the number of terms of n as a sum of non-consecutive Fibonacci numbers':
    '{0}(n) 是把 n 写成不相邻的斐波那契数之和时的项数',
  'least_factor(n) is the least prime that divides n, or n itself below 2':
    'least_factor(n) 是 n 的最小质因数（n < 2 时为 n）',
  'π(x) is the number of primes up to x': 'π(x) 是不超过 x 的质数的个数',
  'Ω(n) is the number of prime factors of n, counted with repeats': 'Ω(n) 是 n 的质因数个数（计重数）',
  '{0}(n) is the greatest prime that divides n': '{0}(n) 是 n 的最大质因数',
  '{0}(n) is the number of different primes that divide n': '{0}(n) 是 n 的不同质因数的个数',
  '{0}(n) is the number of odd prime factors of n, counted with repeats': '{0}(n) 是 n 的奇质因数个数（计重数）',
  "{0}(n) is the greatest exponent in n's factorisation": '{0}(n) 是 n 的质因数分解中最大的指数',
  '{0}(n) is the number of divisors of n': '{0}(n) 是 n 的因数个数',
  'digit_xor(n) is the xor of {0} over each digit of n in base {1}':
    'digit_xor(n) 是 n 的 {1} 进制每一位的“{0}”的异或和',
  'bit_xor(n) is the xor of {0} over the place of each 1 bit in n, from 0':
    'bit_xor(n) 是 n 的二进制中每个 1 的“{0}”的异或和（位置从 0 起）',
  'prime_xor(n) is the xor of {0} over the exponent of each prime that divides n':
    'prime_xor(n) 是 n 的每个质因数的“{0}”的异或和',
  'rank(n) is how many of {0}, … ({1}) are at most n': 'rank(n) 是数列 {0}, …（{1}）中不超过 n 的项数',
  "final_state(n) is reached from state 0 by reading n's digits in base {0} from the lowest, and the digits from 0 up lead {1}":
    'final_state(n) 是从状态 0 起由低到高读完 n 的 {0} 进制各位后的状态，各状态读入从 0 起的各数字后依次转移为 {1}',
  "final_state(n) is reached from state 0 by reading n's digits in base {0} from the highest, and the digits from 0 up lead {1}":
    'final_state(n) 是从状态 0 起由高到低读完 n 的 {0} 进制各位后的状态，各状态读入从 0 起的各数字后依次转移为 {1}',

  // Drawings and plots. The floor is padded to the width of a numbered step.
  'heap {0}  {1}': '第 {0} 堆  {1}',
  'step {0}  {1}': '第 {0} 级  {1}',
  'floor  {0}': '地面    {0}',
  '… and {0} more': '… 另有 {0} 个',
  '{0} and {1} more': '{0}，另有 {1} 个',
  '… and {0} more vertices': '… 另有 {0} 个顶点',
  '… part of a board of {0} × {1}': '… 这是 {0} × {1} 棋盘的一部分',
  'heads on squares: {0}': '正面朝上的格子：{0}',
  'heads on squares: none': '没有正面朝上的硬币',
  'coins on squares: {0}': '有硬币的格子：{0}',
  'coins on squares: none': '没有硬币',
  'an empty board': '空棋盘',
  'an empty graph': '空图',
  'losing (value 0)': '必败（SG 值 0）',
  'value {0}': 'SG 值 {0}',
  'mean value {0}': '平均 SG 值 {0}',
  'no position': '无此局面',
  'a tile is {0} × {1} cells': '每个色块为 {0} × {1} 格',
};
