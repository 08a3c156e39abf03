import type { Dictionary } from '../translate.js';

export const INPUT: Dictionary = {
  'a vertex of the graph': '图中的顶点',
  'a file name': '文件名',
  '{0} looks like the thousands of the number before it; write 1000 or 1_000':
    '{0} 像是前一个数的千位分组；请写成 1000 或 1_000',
  '{0}: cell {1}': '{0}：第 {1} 格',
  'a drawing of "." and "#"': '由“.”和“#”画成的图',
  'a row of {0} cells': '有 {0} 格的一行',
  '{0}: this cannot be read as DOT: {1}': '{0}：不是合法的 DOT：{1}',
  'the counts of vertices and edges': '顶点数和边数',
  '{0}: the third column is weights, which this game ignores': '{0}：第三列是权值，这个游戏不使用它',
  'the count of vertices': '顶点数',
  '{0}: read {1} as {2}': '{0}：已把 {1} 当作{2}',
  '{0}: this is not valid JSON: {1}': '{0}：不是合法的 JSON：{1}',
  'an edge: two vertices, and perhaps a weight': '一条边，即两个顶点和可选的权值',
  'a weight or the end of the line': '权值或行尾',
  'a whole number': '整数',
  'a number of at most {0} bits': '不超过 {0} 个二进制位的数',
  '{0} with no decimal point or thousands separator': '不带小数点和千位分隔符的{0}',
  '{0}, 0 or more': '不小于 0 的{0}',
  '{0}: read {1} as the count of the numbers after it': '{0}：已把 {1} 当作其后数字的个数',
  '{0}: read as groups: their number, then a count before each': '{0}：已按分组读取：先是组数，每组之前是个数',
  '{0}: read {1} as a title, not as data': '{0}：已把 {1} 当作标题，而不是数据',
  'value {0}': 'SG 值 {0}',
};
