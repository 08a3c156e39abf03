// Canonical forms, genera and quotients.
import type { Dictionary } from '../translate.js';

export const MISERE: Dictionary = {
  'In every sum, a heap of a subtraction game acts as the Nim heap of its Grundy value (Ferguson).':
    '在任何和中，减法游戏的一堆都等价于大小为其 SG 值的 Nim 堆（Ferguson）。',
  'Every component is tame, so its genus decides. One is firm, so as in normal play the player to move loses exactly when the Grundy values XOR to 0. They XOR to {0}.':
    '每个分量都是驯服的，所以由属即可判定。其中有稳定（firm）的分量，所以与正常规则一样，先手必败当且仅当 SG 值的异或和为 0。这里异或和为 {0}。',
  'Every component is tame, so its genus decides. All are fickle, so the player to move loses exactly when the Grundy values XOR to 1. They XOR to {0}.':
    '每个分量都是驯服的，所以由属即可判定。它们都是易变（fickle）的，所以先手必败当且仅当 SG 值的异或和为 1。这里异或和为 {0}。',
  'The misère quotient of {0} gives each heap one of {1} elements. The player to move loses exactly when their product is one of {2}.':
    '{0} 的反常商把每一堆对应到 {1} 个元素之一。先手必败当且仅当这些元素的积属于 {2}。',
  'From heap {0} on, the elements repeat with period {1}, which is proved.':
    '从大小为 {0} 的堆开始，元素以 {1} 为周期重复，这已得到证明。',
  'It has been verified for all sums of heaps up to {0}.': '它已对不超过 {0} 的堆的所有和通过验证。',
  '{0} has the element {1}.': '{0} 对应的元素是 {1}。',
  'There are {0} more components.': '另外还有 {0} 个分量。',
  'The product is {0}, which loses.': '积为 {0}，是必败元素。',
  'The product is {0}, which does not lose.': '积为 {0}，不是必败元素。',
  'the list of canonical forms': '标准形的列表',
  'its quotient is not a true one in format {0}; it was left untouched':
    '其中的商不是格式 {0} 的正确的商；文件未被改动',
  'a candidate for the quotient, of order {0},': '一个 {0} 阶的候选商',
  'a quotient needs moves that leave smaller heaps, and heap {0} can leave {1}':
    '求商要求每步留下更小的堆，而大小为 {0} 的堆可以留下 {1}',
  'a quotient may have at most {0} elements': '商最多只能有 {0} 个元素',
  'a quotient of order {0}': '一个 {0} 阶的商',
  'the quotient so far has order {0}': '目前的商的阶为 {0}',
  'the proof of the quotient': '商的证明',
  'an unordered count under misère play takes at most {0} heaps': '反常规则下的无序计数最多支持 {0} 堆',
  'under misère play the heaps of {0} do not add, so they cannot be counted':
    '在反常规则下 {0} 的各堆不能相加，所以无法计数',
  '{0} has an `ending`, so it has no canonical form': '{0} 带有 `ending`，所以没有标准形',
  'play can circle in {0}, and only a game that always ends has a canonical form':
    '{0} 的对局可能循环，而只有必然结束的游戏才有标准形',
  'a canonical form holds Nim heaps of at most {0}': '标准形中的 Nim 堆最大为 {0}',
  'under misère play a row of coins is no sum of its heads; give the row as a position':
    '在反常规则下，一行硬币不是各枚正面硬币的和；请把这一行作为局面给出',
  'no period of the quotient is proved by heap {0}': '算到大小为 {0} 的堆仍未证明商的周期',
  'a position has no last heap to give; its quotient is whole': '局面没有“最后一堆”可以指定；它的商是完整的',
  tame: '驯服',
  'wild, and restive': '非驯服，属于躁动型（restive）',
  'wild, and restless': '非驯服，属于不安型（restless）',
  wild: '非驯服',
};
