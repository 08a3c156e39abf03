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
};
