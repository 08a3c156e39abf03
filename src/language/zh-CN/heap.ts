import type { Dictionary } from '../translate.js';

export const HEAP: Dictionary = {
  'replace heap {0} ({1} → {2})': '替换第 {0} 堆（{1} → {2}）',
  'split heap {0} ({1} → {2})': '分开第 {0} 堆（{1} → {2}）',
  'take {0} from heap {1} and split the rest ({2} → {3})': '从第 {1} 堆取 {0} 个，并把剩下的分开（{2} → {3}）',
  'The Guy–Smith theorem proves this from the table.': '根据已算出的表，Guy–Smith 定理证明了这一点。',
  'This is proved: each value depends only on a window of earlier ones, and a whole window repeats.':
    '这已得到证明：每个值只取决于它前面固定长度的一段，而这样的一整段已经重复出现。',
  'The values of heaps 0 to {0} follow one by one from the mex rule.':
    '大小为 0 到 {0} 的堆，其 SG 值由 mex 逐个递推得到。',
  'From heap {0} on, the values rise by {1} every {2} heaps.': '从 {0} 起，堆每增大 {2}，SG 值增加 {1}。',
  'So heap {0} has the value of heap {1}, plus {2} × {3}.': '所以 {0} 的 SG 值等于 {1} 的 SG 值加上 {2} × {3}。',
  'From heap {0} on, the values repeat with period {1}.': '从 {0} 起，SG 值以 {1} 为周期循环。',
  'So heap {0} has the value of heap {1}.': '所以 {0} 与 {1} 的 SG 值相同。',
  'No theorem proves this pattern.': '没有定理能证明这个规律。',
  'no value is ruled out yet': '尚未排除任何值',
  'looking for moves from {0} to the value {1}': '正在寻找从 {0} 走到 SG 值 {1} 的走法',
  'a point, as in 0.4 or 4.0': '小数点，例如 0.4 或 4.0',
  'a digit before the point that only splits, such as 0 or 4': '小数点前只表示分堆的数字，例如 0 或 4',
  'a digit: 0 to 9, A to V, &n;, {a,b} or *': '一位数字：0 到 9、A 到 V、&n;、{a,b} 或 *',
  'code {0}, character {1}': '编码 {0} 的第 {1} 个字符',
  'the end': '结尾',
  'heap {0}': '大小为 {0} 的堆',
  'the table of values': 'SG 值表',
  'a table of such values holds at most {0} heaps': '这样的表至多容纳 {0} 个值',
};
