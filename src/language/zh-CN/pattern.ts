import type { Dictionary } from '../translate.js';

export const PATTERN: Dictionary = {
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
  'mean value {0}': '平均 SG 值 {0}',
  'no position': '无此局面',
  'a tile is {0} × {1} cells': '每个色块为 {0} × {1} 格',
};
