import type { Dictionary } from '../translate.js';

export const NOTATION: Dictionary = {
  '"+" or the end of the position': '“+”或局面的结尾',
  'the end of the game: leave out its state': '游戏的结尾（不要写状态）',
  '{0}; a Nim heap is *{1}': '{0}；Nim 堆写作 *{1}',
  'the state of {0} in round brackets': '写在圆括号里的 {0} 的状态',
  'a game, such as nim(3,4,5)': '一个游戏，例如 nim(3,4,5)',
  'an array of games': '由游戏组成的数组',
  'a text, such as "nim(3,4,5)"': '一段文本，例如 "nim(3,4,5)"',
  'the name of a game': '游戏的名称',
  '{0}; write a sum of heaps as *2 + *3, and arithmetic as nim(2+3)':
    '{0}；多堆之和请写作 *2 + *3，算式请写作 nim(2+3)',
  'one number': '一个数',
};
