// A user's rules: the phrases of rules/, search/.
import type { Dictionary } from '../translate.js';

export const RULES: Dictionary = {
  'one of {0}': '{0} 之一',
  "The value comes from the formula in the game's definition.": '这个 SG 值来自游戏定义中的公式。',
  'a Grundy value, which is a whole number, 0 or more': 'SG 值（非负整数）',
  '`value` gives {0}, but by `moves` the value is {1}': '`value` 给出 {0}，但按 `moves` 算得的 SG 值是 {1}',
  'position {0}': '局面 {0}',
  'expected `{0}` to be a function, found {1}': '`{0}` 应为函数，实际是{1}',
  "expected `integers` to be 'bigint' or 'number', found {0}": "`integers` 应为 'bigint' 或 'number'，实际是{0}",
  'one position of this game, and no sum': '这个游戏的单个局面，而不是游戏的和',
  "a name such as 'take-half'": "形如 'take-half' 的名称",
  'their formula was being sought': '当时正在找它们的公式',
  rows: '行',
  'the sequence': '数列',
  'at least {0} values': '至少 {0} 个值',
  'patterns are sought among values below 2^53, and the table holds {0}': '只能在小于 2^53 的值中找规律，而表中有 {0}',
  'values past heap {0} are conjectured': '大于 {0} 的堆的 SG 值只是猜想',
  'expected an export `heap` or an export `moves`, found both': '`heap` 和 `moves` 只能导出其中一个，这里两个都导出了',
  'a rule such as `export const heap = n => …` or `moves`': '形如 `export const heap = n => …` 或 `moves` 的规则',
  'no export': '没有任何导出的模块',
  'a parameter such as k=3': '形如 k=3 的参数',
  'a value for {0}': '{0} 的值',
  '{0} only once': '只出现一次的 {0}',
  'the rule has no parameter {0}{1}': '规则没有参数 {0}{1}',
  'expected the parameter {0}, such as {1}=3, found no value for it': '缺少参数 {0}，可写成 {1}=3',
  'rule files cannot be loaded here': '这里不能加载规则文件',
  'Your own rule': '自定义规则',
  'Play by your own rule, written in JavaScript or TypeScript.': '按你用 JavaScript 或 TypeScript 写的规则进行。',
  'A table or a memo of the positions that play can reach; for a position beyond those, a pattern.':
    '对可达的局面打表或记忆化搜索；更大的局面则找规律。',
  'About 10^8 options visited. Any position where a pattern is found, as a conjecture.':
    '约可访问 10^8 个后继。找到规律时局面的大小不限，但结果是猜想。',
  'The table follows this pattern: {0}.': '打表得到的规律是：{0}。',
  'The rule cannot be called this far out, so no move can be shown to be legal. A rule on bigints that gives its moves as intervals, or one at a time, can be.':
    '规则无法对这么大的堆调用，所以不能确认任何一步是合法的。若规则使用 bigint，并以区间或逐个产生的方式给出走法，就可以调用。',
  'The table is a few long runs of equal values. The ends of later runs were found by bisection.':
    '表由少数几长段相同的值组成，后面各段的端点用二分法求得。',
  'the rule is too slow to be called at {0}': '规则太慢，无法对 {0} 调用',
  'the pattern of the table up to {0} fails at {1}': '打表到 {0} 得到的规律在 {1} 处不成立',
  'the values up to {0} show no pattern, and a pattern in outcomes decides no sum':
    '到 {0} 为止的 SG 值没有显示出规律，而胜负的规律不能判定游戏的和',
  'the values up to {0} show no pattern': '到 {0} 为止的 SG 值没有显示出规律',
  'one call of the rule at {0} takes over {1} s, in work that cannot be counted, so it cannot be tested further out':
    '对 {0} 调用一次规则就超过 {1} 秒，而这些计算无法计数，所以不能在更远处检验',
  'runs of equal value': '段相同的值',
  'the runs of equal value grow too many or too short near heap {0}': '在大小为 {0} 的堆附近，值相同的段变得太多或太短',
  'remove heap {0} ({1})': '取走第 {0} 堆（{1}）',
  'replace heap {0} ({1} → {2}; pairs of equal heaps cancel and are left out)':
    '替换第 {0} 堆（{1} → {2}；相同的堆两两抵消，已略去）',
  'a move from heap {0} leaves over {1} heaps': '大小为 {0} 的堆有一步留下了超过 {1} 个堆',
  'Each heap that play can reach was given the least value that none of its options has, from the smallest heap up.':
    '从最小的堆起，每个可达的堆的 SG 值都取其后继中没有出现的最小值。',
  'a number, a string, an array or an object': '数、字符串、数组或对象',
  'a string in quotes, an array or an object, as the rule takes': '规则所接受的带引号的字符串、数组或对象',
  'a rule on one number or two': '关于一个数或两个数的规则',
  'one on strings or objects': '关于字符串或对象的规则',
  'a move from {0} to a number': '从 {0} 走到一个数的走法',
  'The rule was searched: a position loses when no move leads to one that loses, and its value is the least that none of its options has.':
    '按规则作了搜索：走不到必败态的局面是必败态，局面的 SG 值是其后继中没有出现的最小值。',
  'A position that falls into parts has the XOR of their values.': '能分成独立部分的局面，其 SG 值是各部分的异或和。',
  'expected `{0}` to agree with `moves`, found no move to the value {1}, as it implies':
    '`{0}` 与 `moves` 不一致：按前者应有一步走到 SG 值 {1}，却没有这样的走法',
  'move from {0} to {1}': '从 {0} 走到 {1}',
  "bit operators cut a number to 32 bits; write the rule for bigints, with integers = 'bigint'":
    "位运算会把 number 截成 32 位；请设置 integers = 'bigint'，改用 bigint 编写规则",
  "a number is not exact past 2^53; write the rule for bigints, with integers = 'bigint'":
    "number 超过 2^53 就不再精确；请设置 integers = 'bigint'，改用 bigint 编写规则",
  'a rule cannot import {0} here': '规则在这里不能导入 {0}',
  'the rule threw {0}': '规则抛出了{0}',
  'Unexpected token': '这里出现了多余或错误的符号',
  'Unterminated string constant': '字符串没有结束',
  'Unterminated template': '模板字符串没有结束',
  'Unterminated comment': '注释没有结束',
  'Unterminated regular expression': '正则表达式没有结束',
  'Assigning to rvalue': '赋值号左边不是变量',
  'Identifier directly after number': '数字后面紧跟着名字（乘法要写 *）',
  'syntax error: {0}': '语法错误：{0}',
  '"," or "{0}"': '“,”或“{0}”',
  'at most {0} levels of brackets': '至多 {0} 层括号',
  'a string with the escapes of JSON': '按 JSON 方式转义的字符串',
  'a string with spaces in quotes': '加了引号的含空格字符串',
  'a number with no leading zero, or a string in quotes': '没有前导零的数，或带引号的字符串',
  'a negative number with no sum in it': '不含加减运算的负数',
  "a number below 2^53, or a rule with integers = 'bigint'":
    "小于 2^53 的数（更大的数需要规则设置 integers = 'bigint'）",
  '{0} in place of {1}': '{0}（而不是 {1}）',
  'the same moves at every call': '每次调用都相同的走法',
  'a new one, to heap {0}': '一个新的走法，走到大小为 {0} 的堆',
  'heaps found': '个已找到的堆',
  'the memo of heaps': '堆的记忆化表',
  'the rule reaches over {0} scattered heaps': '规则能到达的分散的堆超过 {0} 个',
  'expected `{0}` to be {1}, found {2}': '`{0}` 应为{1}，实际是{2}',
  'expected a heap to be {0}, found {1}': '堆的大小应为{0}，实际是{1}',
  'a heap of 0 or more': '不小于 0 的堆',
  'a heap smaller than {0}': '小于 {0} 的堆',
  'a heap or { heap, times }': '一个堆或 { heap, times }',
  'expected `times` to be 0 or more, found {0}': '`times` 应不小于 0，实际是{0}',
  'an interval with `from` and `to` alone': '只含 `from` 和 `to` 的区间',
  'heap {0}': '大小为 {0} 的堆',
  'the rule needs a table past {0} heaps': '规则需要超过 {0} 个堆的表',
  'a table of {0} heaps': '含 {0} 个堆的表',
  'a position made of numbers, strings, booleans, null, arrays and plain objects':
    '由数、字符串、布尔值、null、数组和普通对象组成的局面',
  'a position of fewer than {0} items': '少于 {0} 项的局面',
  'a position of at most {0} levels': '至多嵌套 {0} 层的局面',
  'the memo of positions': '局面的记忆化表',
  '({0} more)': '（另有 {0} 个）',
  'expected play to end, found a cycle: {0}; if positions may repeat, export cycles = true':
    '游戏应当能结束，却发现了循环：{0}；如果局面可以重复，请导出 cycles = true',
  'the search stopped at {0} positions, the most that it can hold': '搜索在 {0} 个局面处停止，这已是它能保存的上限',
  'values ruled out: {0}': '已排除的值：{0}',
  "a number below 2^53; for more, export integers = 'bigint'": "小于 2^53 的数（更大的数需要导出 integers = 'bigint'）",
  'an instance of {0}': '{0} 的实例',
  'a function': '函数',
  'at {0}': '对于{0}',
  "{0}. With integers = 'bigint' every whole number is a bigint, as 2n is; without it, none is":
    "{0}。设置 integers = 'bigint' 后，所有整数都是 bigint，如 2n；不设置则都不是",
  '{0} is out of reach: {1}': '{0}超出了可计算的范围：{1}',
  'an array or a generator of options (an empty one where there is none)': '由后继组成的数组或生成器（没有后继则为空）',
  'an array or a generator of positions (an empty one where there is none)':
    '由局面组成的数组或生成器（没有局面则为空）',
  'expected `cycles` to be true or false, found {0}': '`cycles` 应为 true 或 false，实际是{0}',
  "'win' or 'loss' for the player to move, or nothing while play goes on":
    "'win' 或 'loss'（对轮到走的一方而言），游戏未结束时则不返回值",
  '{0} has an `ending`, so it has no value and cannot stand in a sum':
    '{0} 带有 `ending`，因此没有 SG 值，不能与其他游戏相加',
  'Under misère play the player who moves last loses, unless a goal has ended the game.':
    '在反常规则下，走最后一步的一方输，除非游戏因达成目标而结束。',
  "Play has ended: by the rule's `ending`, the player to move has won.":
    '游戏已结束：按规则的 `ending`，轮到走的一方获胜。',
  "Play has ended: by the rule's `ending`, the player to move has lost.":
    '游戏已结束：按规则的 `ending`，轮到走的一方落败。',
  'a `function*` returned its list, which is then lost; write `yield*` for `return`, or leave out the star':
    '`function*` 用 return 返回的列表会丢失；请把 `return` 改为 `yield*`，或去掉星号',
  'the second argument of `{0}` is the object of parameters, but {1} is used as a value; write ([a, {2}]) for a position of two parts, or (n, { {3} }) for a parameter':
    '`{0}` 的第二个实参是参数对象，但 {1} 被当作一个值来用；由两部分组成的局面请写成 ([a, {2}])，参数请写成 (n, { {3} })',
  '`domain` computes with a number that is out of reach: {0}': '`domain` 要计算的数超出了可计算的范围：{0}',
  '`cycles` goes with a rule called `moves`, since a heap only shrinks':
    '`cycles` 只能用于名为 `moves` 的规则，因为堆只会变小',
  '`parts` cannot go with `{0}`, since the values of the parts do not decide such a game':
    '`parts` 不能与 `{0}` 同用，因为各部分的 SG 值不能决定这类游戏的胜负',
  'Positions may repeat, so all that play can reach were settled backwards from those where it ends: one is won if a move leads to a lost one, lost if every move leads to a won one, and otherwise a draw.':
    '局面可以重复，因此从终局出发倒推了所有可达的局面：能走到必败局面的是必胜局面，只能走到必胜局面的是必败局面，其余是和局。',
  "By Smith's rule the mex is a position's value only if every move to an infinite value can be answered by a move back to it. Otherwise the value is ∞(K), where K lists the finite values one move away.":
    '按 Smith 规则，只有当每一步走到无穷值的着法都能被走回 mex 的着法回应时，mex 才是局面的 SG 值。否则 SG 值是 ∞(K)，其中 K 列出一步可达的有限值。',
  'a move that leaves one heap, since a game with `ending` has no sums':
    '只留下一堆的着法（带有 `ending` 的游戏不能相加）',
  'expected the argument of `{0}` to be {1}, found {2}': '`{0}` 的实参应为{1}，实际是{2}',
  'a rule on pairs for a table on two coordinates': '关于数对的规则（二维表需要它）',
  'one on a number': '关于一个数的规则',
  'a rule with `cycles` has no table and no pattern; solve its positions one by one':
    '带有 `cycles` 的规则不能打表，也不能找规律；请逐个求解它的局面',
  'expected {0}, as the rule takes, found {1}': '这条规则接受的是{0}，实际是{1}',
  '{0}; write a sum as {1}, or make it a `heap` rule': '{0}；游戏的和请写成 {1}，或改用 `heap` 规则',
  'an object': '对象',
  'a list or a string': '列表或字符串',
  'a list of length {0}': '长度为 {0} 的列表',
  'a list of numbers': '数的列表',
  'The rule was searched as far as the positions where play ends: any other loses when no move leads to one that loses.':
    '按规则一直搜索到了终局：其余局面若不能走到必败局面，就是必败局面。',
  '{0} has an `ending`, so it has no Grundy values, only a winner for each position':
    '{0} 带有 `ending`，因此没有 SG 值，每个局面只有胜负',
  "{0} is outside the rule's `domain`": '{0} 不在规则的 `domain` 之内',
  'a string as the name of a move': '作为着法名称的字符串',
  'a namespace may hold only types; move its code out, or into an object':
    'namespace 中只能有类型；请把其中的代码移出来，或者放进一个对象',
  'Unexpected token, expected {0}': '出现了意外的符号，应为 {0}',
  'Unexpected {0}': '不应出现 {0}',
  'Identifier {0} has already been declared': '{0} 已经声明过了',
  'The keyword {0} is reserved': '{0} 是保留字，不能用在这里',
  '{0} outside of function': '{0} 不在函数之内',
  '{0} outside of a loop': '{0} 不在循环之内',
  '{0} is not defined': '{0} 没有定义',
  '{0} is not a function': '{0} 不是函数',
  'a value is not iterable': '有一个值不是数组，也不能遍历',
  '{0} is not iterable': '{0} 不是数组，也不能遍历',
  '{0} is read from something that has no value': '试图从空值中读取 {0}',
  'Cannot access {0} before initialization': '{0} 在初始化之前就被使用了',
  'a constant is assigned to': '不能给常量赋值',
  'Cannot mix BigInt and other types': 'BigInt 不能与其他类型混用',
  'Maximum call stack size exceeded': '递归层数过深',
  'Invalid array length': '数组长度不合法',
  'Division by zero': '除数为零',
};
