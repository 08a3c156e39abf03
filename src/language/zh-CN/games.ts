import type { Dictionary } from '../translate.js';

export const GAMES: Dictionary = {
  'In Twins a head on coin n is a Nim heap of n − 1.': '在 Twins 中，第 n 枚为正面相当于大小为 n − 1 的 Nim 堆。',
  'In Turning Turtles a head on coin n is a Nim heap of n.':
    '在 Turning Turtles 中，第 n 枚为正面相当于大小为 n 的 Nim 堆。',
  'In Mock Turtles coin n is worth the n-th odious number, one with an odd count of ones in binary: 1, 2, 4, 7, 8, ….':
    '在 Mock Turtles 中，第 n 枚的 SG 值是第 n 个二进制含奇数个 1 的数：1, 2, 4, 7, 8, …。',
  'In Ruler coin n is worth the largest power of 2 that divides n.':
    '在 Ruler 中，第 n 枚的 SG 值是能整除 n 的最大的 2 的幂。',
  'In Motley coin n is worth 2^(n − 1).': '在 Motley 中，第 n 枚的 SG 值是 2^(n − 1)。',
  'Where any {0} or more coins may be turned, coin n is worth 2^(n − {1}), and 0 before coin {2}.':
    '可以翻任意不少于 {0} 枚硬币时，第 n 枚的 SG 值是 2^(n − {1})，第 {2} 枚之前则为 0。',
  'The value of a head is the mex, over the moves that end there, of the XOR of the other coins turned.':
    '对以这枚硬币为最右端的每种走法，求其余被翻硬币的异或和；这些和的 mex 就是它的 SG 值。',
  'In Turnips, write n − 1 in base 3. If its last digit 2 is the k-th from the right, coin n is worth the k-th odious number (1, 2, 4, 7, 8, …); with no 2 it is worth 0.':
    '在 Turnips 中，把 n − 1 写成三进制。若最低的数字 2 在右起第 k 位，第 n 枚的 SG 值就是第 k 个二进制含奇数个 1 的数（1, 2, 4, 7, 8, …）；没有 2 则为 0。',
  'Take any number of counters from one heap.': '从一堆中取走任意多个石子。',
  'Move any number of counters one step down; from step 1 they leave the game, unless it is the floor.':
    '把任意多个石子移到下一级台阶；从第 1 级移下的石子离开游戏，除非第 1 级就是地面。',
  'Coins lie on squares 1, 2, …; slide one to the left, passing no other.':
    '硬币放在第 1、2、… 格上；把一枚向左滑动，不能越过其他硬币。',
  'A token steps one cell down or right, avoiding obstacles; with slide it goes any distance.':
    '棋子避开障碍，向下或向右走一格；加上 slide 则可以走任意远。',
  'move token {0} down from {1} to {2}': '把棋子 {0} 从 {1} 向下移到 {2}',
  'move token {0} right from {1} to {2}': '把棋子 {0} 从 {1} 向右移到 {2}',
  'Cells are valued from the bottom right corner: each gets the mex of the cells that a token on it can reach.':
    '从右下角起递推：每一格的 SG 值是棋子从它能走到的各格的 mex。',
  'take {0} from heap {1} ({2} → {3})': '从第 {1} 堆取 {0} 个（{2} → {3}）',
  'take {0} from heap {1} of group {2} ({3} → {4})': '从第 {2} 组第 {1} 堆取 {0} 个（{3} → {4}）',
  'The value of these {0} Nim heaps is the XOR of their sizes (Bouton).':
    '这 {0} 个 Nim 堆的 SG 值是各堆大小的异或和（Bouton）。',
  'A Nim heap can move to every smaller heap, so its value is its size (Bouton).':
    'Nim 堆可以变成任何更小的堆，所以它的 SG 值就是它的大小（Bouton）。',
  'slide coin {0} from square {1} to square {2}': '把硬币 {0} 从第 {1} 格滑到第 {2} 格',
  'Pair the coins from the right; one left over pairs with the end of the strip. The gaps inside the pairs count as Nim heaps, as in Staircase Nim: {0}.':
    '从右往左把硬币两两配对，多出的一枚与左端配对。与阶梯博弈一样，每对之间的空格数相当于一个 Nim 堆：{0}。',
  'If the left coin of a pair slides, the right one can follow it by the same distance.':
    '若一对中左边的硬币滑动，右边的可以跟着滑动同样的距离。',
  'move {0} from step 1 off the stairs': '从第 1 级移走 {0} 个',
  'move {0} from step {1} to step {2}': '从第 {1} 级移 {0} 个到第 {2} 级',
  'Staircase Nim: step 1 is the floor, so only steps 2, 4, 6… count, as Nim heaps: {0}.':
    '阶梯博弈：第 1 级是地面，所以只需把第 2、4、6… 级看作 Nim 堆：{0}。',
  'Staircase Nim: only steps 1, 3, 5… count, as Nim heaps: {0}.': '阶梯博弈：只需把第 1、3、5… 级看作 Nim 堆：{0}。',
  'Counters moved onto one of those steps can be moved straight off it again, so the others change nothing.':
    '移到这些台阶上的石子可以立刻再被移走，所以其余台阶不影响胜负。',
  'eat ({0},{1}) and all below it and to its right': '吃掉 ({0},{1}) 及其右下方的所有格子',
  'The first row and the first column are Nim heaps of {0} and {1}.':
    '第一行和第一列相当于大小为 {0} 和 {1} 的两个 Nim 堆。',
  'Two rows, or two columns, have a formula for their value. It is 0 exactly when the first is one square longer.':
    '只有两行或两列时，SG 值有公式；它为 0 当且仅当第一行（列）恰好多一格。',
  "The first player wins any rectangle, by Gale's strategy stealing: a winning answer to eating the far corner could have been played at once.":
    '由 Gale 的策略窃取论证，任何矩形都是先手必胜：如果吃掉右下角之后对手有必胜的应法，先手一开始就可以那样走。',
  'Eating (2,2) leaves two equal arms, and every move in one can then be copied in the other.':
    '吃掉 (2,2) 后剩下等长的两臂，此后对手在一臂上怎么走，就在另一臂上照着走。',
  'Every shape that play can reach is valued by the mex rule, the smaller ones first.':
    '从小到大，用 mex 求出每个可达形状的 SG 值。',
  'cover {0} and {1}': '盖住 {0} 和 {1}',
  'Cover two free neighbouring cells with a domino, across or down.': '用一张骨牌横着或竖着盖住两个相邻的空格。',
  'Eat a square with all below it and to its right; the poisoned top left square cannot be taken.':
    '吃掉一格及其右下方的所有格子；左上角的一格有毒，不能吃。',
  'Choose a vertex of a graph, and remove it with its neighbours.': '选择图的一个顶点，把它连同相邻的顶点一起删去。',
  'Place a queen on a square of an n × n board that no queen attacks.':
    '在 n × n 棋盘上不受任何皇后攻击的格子里放一个皇后。',
  'take vertex {0} and its neighbours': '删去顶点 {0} 及其相邻顶点',
  'place a queen on {0}': '在 {0} 放一个皇后',
  'A half turn maps the board to itself, and no move spoils its own image. The second player answers every move with its image, and so moves last.':
    '棋盘中心对称，而且任何一步都不妨碍与它对称的那一步。后手每次都走对称的一步，因此走最后一步的是后手。',
  'One move makes the board symmetric under a half turn: {0}. From then on, answer every move with its image.':
    '有一步能使棋盘中心对称：{0}。此后每次都走与对手对称的一步。',
  'What is free falls into {0} separate parts, and its value is the XOR of theirs.':
    '剩余部分分成互不相干的 {0} 块，SG 值是各块的异或和。',
  'The value is found by search: each smaller number is the value of some move, and no move has this one.':
    'SG 值由搜索得到：每个更小的数都是某个后继的 SG 值，而这个数不是。',
  'Take from one of two heaps, or equally from both; with r, from both in amounts that differ by less than r.':
    '从两堆中的一堆取石子，或从两堆取同样多；给定 r 时，两堆所取数目之差须小于 r。',
  'Take at most twice what the last move took; the first move may take all but one counter, or up to the cap.':
    '每次至多取上一步的两倍；第一步不能取完，若给定上限则以上限为准。',
  'Take any counters from at least one heap and at most k.': '从至少一堆、至多 k 堆中各取任意多个石子。',
  'Turn a set of coins that the code allows; the rightmost of them must go from heads to tails.':
    '翻转编码所允许的一组硬币；最右边的一枚必须由正面翻成反面。',
  'Turn a head to tails, and perhaps turn one coin to its left.': '把一枚正面的硬币翻成反面，还可以再翻它左边的一枚。',
  'Turn a head to tails, and up to two coins to its left.': '把一枚正面的硬币翻成反面，还可以再翻它左边的至多两枚。',
  'Turn any number of neighbouring coins; the rightmost must go from heads to tails.':
    '翻转任意多枚连续的硬币；最右边的一枚必须由正面翻成反面。',
  'Turn three equally spaced coins; the rightmost must go from heads to tails.':
    '翻转三枚等距的硬币；最右边的一枚必须由正面翻成反面。',
  'Pick rows by the coin-turning code A and columns by B, and turn the coins where they cross; the bottom right one must go from heads to tails.':
    '按翻硬币编码 A 选行、按 B 选列，翻转交叉处的硬币；右下角的一枚必须由正面翻成反面。',
  'Turn the four corners of a rectangle; the bottom right one must go from heads to tails.':
    '翻转一个矩形四角的硬币；右下角的一枚必须由正面翻成反面。',
  "By Whinihan's theorem the player to move wins just when they may take the smallest term of the heap's Zeckendorf sum, which is made of Fibonacci numbers that are not neighbours.":
    '把石子数写成互不相邻的斐波那契数之和（齐肯多夫表示）。由 Whinihan 定理，先手必胜当且仅当他能取走其中最小的一项。',
  'The heap is empty.': '这一堆是空的。',
  '{0} = {1}. The smallest term is {2}, and at most {3} may be taken.':
    '{0} = {1}。最小的一项是 {2}，而这一步至多能取 {3} 个。',
  'Cut one edge of a graph; whatever is no longer joined to a root, on the ground, falls.':
    '删去图的一条边；不再与地面上的根相连的部分随之掉落。',
  'Move any number of counters from a vertex of a tree to its parent; those on the root stay there.':
    '把树上一个结点的任意多个石子移到它的父结点；根上的石子不能再动。',
  'Move a token along an edge of an undirected graph, to a vertex where it has not yet been.':
    '沿无向图的一条边移动棋子，走到它没有到过的顶点。',
  "By the matching theorem of Fraenkel, Scheinerman and Ullman the player to move wins just when every maximum matching covers the token's vertex.":
    '由 Fraenkel、Scheinerman 和 Ullman 的匹配定理，先手必胜当且仅当每个最大匹配都覆盖棋子所在的顶点。',
  'Without {0}, the vertices in reach have a maximum matching of size {1}: {2}.':
    '去掉 {0} 后，可达顶点的最大匹配有 {1} 条边：{2}。',
  'With {0} there is no larger one. So this one misses the token, and the opponent can answer every move along it.':
    '加上 {0} 也没有更大的匹配。这个匹配不覆盖棋子，对手总能沿匹配边应对。',
  'Some matching of that size misses {0}, so the edge {1}–{2} makes a larger one. Moving along its edges wins.':
    '存在同样大小而不覆盖 {0} 的匹配，加上边 {1}–{2} 就得到更大的匹配。沿它的匹配边走即可获胜。',
  'move token {0} from {1} to {2}': '把棋子 {0} 从 {1} 移到 {2}',
  'By the colon principle an edge that carries branches of value g is a Nim heap of g + 1, and branches that meet at a vertex add by XOR.':
    '由克朗原理（Colon Principle），一条边连同它上方 SG 值为 g 的分支相当于大小为 g + 1 的 Nim 堆，交于同一顶点的分支取异或和。',
  'The branches on the ground give {0} = {1}.': '地面上的分支给出 {0} = {1}。',
  'By the fusion principle the vertices of a cycle may be merged. Each of its edges becomes a loop, worth 1, and a tree is left. Edges on cycles here: {0}.':
    '由融合原理（Fusion Principle），环上的顶点可以缩成一个，环上每条边变成 SG 值为 1 的自环，剩下一棵树。这里有 {0} 条边在环上。',
  'The loops on the ground add to {0}. With the branches there, they give {1} = {2}.':
    '地面上的自环合计为 {0}，连同地面上的分支得到 {1} = {2}。',
  'cut a loop at {0}': '删去 {0} 上的一个自环',
  'cut the edge between {0} and {1}': '删去 {0} 与 {1} 之间的边',
  'move {0} from {1} to {2}': '从 {1} 移 {0} 个到 {2}',
  'Staircase Nim on a tree: only the vertices at an odd distance from the root count, as Nim heaps: {0} = {1}.':
    '树上阶梯博弈：只需把到根的距离为奇数的结点看作 Nim 堆：{0} = {1}。',
  'Counters moved onto one of those vertices can be moved straight off it again, so the others change nothing.':
    '移到这些结点上的石子可以立刻再被移走，所以其余结点不影响胜负。',
  '{0} from heap {1} ({2} → {3})': '第 {1} 堆取 {0} 个（{2} → {3}）',
  'from heaps {0}': '以及这些堆：{0}',
  '{0} and {1}': '{0}，{1}',
  'take {0}': '取石子：{0}',
  "By Moore's theorem the player to move loses just when, with the heaps in binary, the number of ones in every column is a multiple of {0}.":
    '由 Moore 定理，先手必败当且仅当把各堆写成二进制后，每一列中 1 的个数都是 {0} 的倍数。',
  'From the top column down, those numbers are: {0}{1}.': '从最高位起，各列中 1 的个数是：{0}{1}。',
  'Each is a multiple of {0}.': '每一个都是 {0} 的倍数。',
  'The column worth 2^{0} is the first that is not such a multiple.': '权为 2^{0} 的一列是第一个不满足条件的。',
  'turn the coins where rows {{0}} cross columns {{1}}': '翻转第 {{0}} 行与第 {{1}} 列交叉处的硬币',
  'By the Tartan theorem a lone head is worth the nim product of the values of its row and its column, each in its own game. The value of the board is the XOR over its heads.':
    '由 Tartan 定理，单独一枚正面硬币的 SG 值，是它的行与列在各自游戏中 SG 值的 Nim 积。整个棋盘的 SG 值是所有正面硬币的异或和。',
  'A head on ({0}, {1}) is worth {2} ⊗ {3} = {4}.': '({0}, {1}) 处的正面硬币 SG 值为 {2} ⊗ {3} = {4}。',
  'There are {0} more heads.': '另有 {0} 枚正面硬币。',
  'turn coin {0}': '翻转硬币 {0}',
  'turn coins {0}': '翻转硬币 {0}',
  'By the coin-turning theorem the value of a row is the XOR of the values that its heads have alone.':
    '由翻硬币定理，一排硬币的 SG 值是每枚正面硬币单独存在时 SG 值的异或和。',
  'A head on coin {0} is worth {1}.': '第 {0} 枚为正面时 SG 值为 {1}。',
  "By Wythoff's theorem the losing pairs are (⌊nφ⌋, ⌊nφ⌋ + n) for n = 0, 1, 2, …, where φ is the golden ratio.":
    '由威佐夫定理，必败态（奇异局势）是 (⌊nφ⌋, ⌊nφ⌋ + n)，n = 0, 1, 2, …，其中 φ 是黄金比。',
  "By Fraenkel's theorem for r-Wythoff the losing pairs are (⌊nα⌋, ⌊nα⌋ + {0}n) for n = 0, 1, 2, …, where α = (√{1} − {2}) / 2 + 1.":
    '由 Fraenkel 关于扩展威佐夫博弈的定理，必败态是 (⌊nα⌋, ⌊nα⌋ + {0}n)，n = 0, 1, 2, …，其中 α = (√{1} − {2}) / 2 + 1。',
  '{0} and {1} are such a pair.': '{0} 与 {1} 正是这样的一对。',
  'The only heap that pairs with {0} is {1}, not {2}, so some move reaches a losing pair.':
    '能与 {0} 配对的只有 {1}，而不是 {2}，所以有一步能走到必败态。',
  'Move one token along an edge of a directed graph; tokens may share a vertex, and endless play is a draw.':
    '沿有向图的一条边移动一枚棋子；棋子可以在同一顶点，永不结束算平局。',
  "No cycle can be reached from this vertex, so each vertex's value is the mex of its successors' values, found from the dead ends backwards (Sprague–Grundy).":
    '从这个顶点走不到环，所以每个顶点的 SG 函数值是其后继的 mex，从没有出边的顶点逆推即得。',
  'Alone, this token wins for the player to move. Moves left under best play: {0}.':
    '只有这枚棋子时先手必胜，双方都走最优时还剩 {0} 步。',
  'Alone, this token loses for the player to move. Moves left under best play: {0}.':
    '只有这枚棋子时先手必败，双方都走最优时还剩 {0} 步。',
  "This token's vertex is never marked, so alone it is a draw.":
    '逆推始终不能确定这枚棋子所在顶点的胜负，所以只有它时是平局。',
  'A cycle can be reached from this vertex. Backward analysis marks a vertex lost if all its edges lead to won ones, and won if an edge leads to a lost one.':
    '从这个顶点能走到环。逆推时，所有出边都指向必胜态的顶点是必败态，有一条出边指向必败态的顶点是必胜态。',
  "By Smith's rule the mex is a vertex's value only if every move to an infinite value can be answered by a move back to it. Otherwise the value is ∞(K), where K lists the finite values one move away.":
    '由 Smith 规则，只有当每一步走向无穷值之后都能再一步回到 mex 时，mex 才是顶点的 SG 值；否则其值为 ∞(K)，K 是一步可达的有限值。',
  "Take j counters from a heap and leave i heaps, where bit i of the code's digit j is set.":
    '从一堆中取走 j 个石子并留下 i 堆，条件是编码第 j 位数字的二进制第 i 位为 1。',
  'Knock down one pin, or two neighbouring pins, of a row.': '击倒一排中的一个木瓶，或相邻的两个。',
  'Take one counter of a row together with its neighbours.': '取走一排中的一个石子，连同与它相邻的石子。',
  'Knock down two neighbouring pins of a row.': '击倒一排中相邻的两个木瓶。',
  'Take one counter from a heap, and leave the rest as one heap or two.':
    '从一堆中取走一个石子，剩下的留作一堆或分成两堆。',
  'Split a heap into two heaps of different sizes.': '把一堆分成大小不同的两堆。',
  'Take any number of counters from a heap, or split it in two.': '从一堆中取走任意多个石子，或把它分成两堆。',
  'Take one of the listed amounts from a heap.': '从一堆中取石子，数目须是列出的某一个。',
  'Take any amount from a heap, but none of those listed.': '从一堆中取任意多个石子，但不能是列出的数目。',
  "In Lasker's Nim a heap has its size as its value, except that heaps 4k+3 and 4k+4 swap theirs (Sprague).":
    '在 Lasker Nim 中，一堆的 SG 值就是它的大小，只是 4k+3 与 4k+4 的值互换（Sprague）。',
  '{0} leaves {1} on division by 4.': '{0} 除以 4 余 {1}。',
  'Where a move takes {0} to {1} counters, heap n has the value ⌊(n mod {2}) / {3}⌋.':
    '每次取 {0} 到 {1} 个时，大小为 n 的堆 SG 值为 ⌊(n mod {2}) / {3}⌋。',
  '{0} mod {1} = {2}.': '{0} mod {1} = {2}。',
  'a row and a column for each token': '每枚棋子的行与列',
  'the token at ({0},{1}) is on an obstacle': '({0},{1}) 处的棋子在障碍上',
  'a file in square brackets, as in grid[maze.txt]': '写在方括号里的文件，例如 grid[maze.txt]',
  'a coin is on square 0, but squares count from 1': '有一枚硬币在第 0 格，但格子从 1 开始编号',
  'two coins are on square {0}': '第 {0} 格上有两枚硬币',
  'floor=1, or no parameter': 'floor=1，或者不带参数',
  'rows and columns, the lengths of the rows as in 5/3/2, or @FILE': '行数和列数、形如 5/3/2 的各行长度，或 @FILE',
  'rows and columns, a drawing such as ..#/..., or @FILE': '行数和列数、形如 ..#/... 的图，或 @FILE',
  'the file of a graph': '图的文件',
  'the side of the board, then row:column for each queen': '棋盘的边长，以及每个皇后的“行:列”',
  'the queen on {0} is attacked by an earlier one': '{0} 处的皇后受到先前皇后的攻击',
  'a coin from 1, which is the leftmost': '从 1（最左边）起的硬币编号',
  'each head once': '不重复的正面硬币',
  'a heap, and perhaps the most that the next move may take': '堆的大小，以及可选的下一步取数上限',
  'the file of a tree, and its root': '树的文件和它的根',
  'the vertex of the token': '棋子所在的顶点',
  'the root: a vertex on the ground': '根，即地面上的顶点',
  'a row and a column for each head': '每枚正面硬币的行与列',
  'the table of Grundy values of {0}': '{0} 的 SG 值表',
  'at this size only the winner of a position played alone can be found': '这么大的局面只能在单独进行时求出胜负',
  '{0} takes about {1} steps, so it was not begun': '{0}约需 {1} 步，所以没有开始',
  'two heaps': '两堆',
  'an amount of 1 or more': '不小于 1 的数目',
  'a range that rises': '递增的区间',
  'at least one amount': '至少一个数目',
  'not a tree: the edge {0} {1} closes a cycle': '不是树：边 {0} {1} 构成了环',
  'not a tree: no path leads from {0} to the root': '不是树：从 {0} 走不到根',
};
