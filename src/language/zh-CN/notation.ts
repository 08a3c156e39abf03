import type { Dictionary } from '../translate.js';

export const NOTATION: Dictionary = {
  '"+" or the end of the position': '“+”或局面的结尾',
  'the end of the game: leave out its state': '游戏的结尾（不要写状态）',
  '; a Nim heap is *{0}': '；Nim 堆写作 *{0}',
  'the state of {0} in round brackets': '写在圆括号里的 {0} 的状态',
  'a game, such as nim(3,4,5)': '一个游戏，例如 nim(3,4,5)',
};
