// The page's guided path.
import type { Dictionary } from '../translate.js';

export const LESSONS: Dictionary = {
  'Write some numbers in binary, one above the other. Their XOR, written ⊕, has a 1 in each column that holds an odd number of 1s. It is addition with no carries: 5 ⊕ 3 = 6.':
    '把几个数写成二进制，上下对齐。某一列有奇数个 1，它们的异或和（记作 ⊕）在这一列就是 1。异或就是不进位的加法：5 ⊕ 3 = 6。',
  'The order does not matter, and a ⊕ a = 0. So XORing a number in a second time takes it out again.':
    '异或与顺序无关，而且 a ⊕ a = 0。所以把同一个数再异或一次，就等于把它去掉。',
  'Add one more number that makes the XOR 0. How many such numbers are there?':
    '再添一个数，使异或和变成 0。这样的数有几个？',
  'P and N positions': 'P 态与 N 态',
  'Two players take turns, both have the same moves, and whoever cannot move loses. A position is N if the next player can force a win, and P if the previous player can.':
    '两人轮流走，双方可走的步完全相同，无步可走的人输。轮到走的人能够必胜的局面叫 N 态（必胜态），否则叫 P 态（必败态）。',
  'Work back from the end. A position with a move to a P position is N. One with no such move is P, and that includes a position with no move at all.':
    '从终局倒推：能走到某个 P 态的局面是 N 态；走不到任何 P 态的局面是 P 态，无步可走的局面也在其中。',
  'Here a move takes 1, 2 or 3 counters. Find the P positions below 10, and beat the computer by always moving to one.':
    '这里每步取 1、2 或 3 个石子。找出 10 以内的 P 态，然后每一步都走到 P 态，战胜电脑。',
  'Nim and the top bit': 'Nim 与最高位',
  'In Nim a move takes any number of counters from one heap. A position is P exactly when its heaps XOR to 0.':
    '在 Nim 中，每步从一堆里取走任意多个石子。局面是 P 态，当且仅当各堆的异或和为 0。',
  'A move changes one heap, so from a XOR of 0 it cannot keep 0. If the XOR s is not 0, some heap a has the top bit of s. Then a ⊕ s is less than a, and leaving that many makes the XOR 0.':
    '一步只改变一堆，所以异或和为 0 时，走完就不再是 0。若异或和 s 不为 0，必有一堆 a 在 s 的最高位上是 1。这时 a ⊕ s 小于 a，把这一堆取到只剩 a ⊕ s 个，异或和就成了 0。',
  'Find the marked bit in the table, and make the move that it points to. Then change the heaps, and work out the move before you look.':
    '在表中找到标出的那一位，走出它所指的那一步。再改一改各堆的大小，先自己算，再看答案。',
  'The mex and the SG function': 'mex 与 SG 函数',
  'Any such game is a token on a graph: the vertices are its positions, and the arrows are its moves. The mex of a set is the least whole number that it lacks, so the mex of 0, 1 and 3 is 2.':
    '这类游戏都可以看成图上的一枚棋子：顶点是局面，箭头是走法。一个集合的 mex 是不在其中的最小非负整数，例如 0、1、3 的 mex 是 2。',
  'The Sprague–Grundy (SG) function gives each vertex its Grundy value: the mex of the values that its arrows lead to. The P positions are those of value 0. From any vertex every smaller value is one move away, and its own value is not.':
    'SG 函数给每个顶点一个值：它的箭头所指各顶点的值的 mex。值为 0 的顶点就是 P 态。从任何顶点出发，一步可以走到每一个更小的值，却走不到相同的值。',
  "Check each vertex's value, starting where no arrow leaves. Then add an arrow under “Edit the file”, and see which values change.":
    '从没有出边的顶点开始，逐个核对各顶点的值。再在“编辑文件”里加一条边，看看哪些值变了。',
  'Sums of games': '游戏的和',
  'In a sum, several games lie side by side, and a move is made in one of them. A game of value v can move to every smaller value, just as a Nim heap of v can. If it moves to a larger one, the other player moves it back to v.':
    '几个游戏并排放着，每步任选其中一个来走，这就是游戏的和。值为 v 的游戏能走到每一个更小的值，正如一堆 v 个石子；若有人把它走到更大的值，对手可以再走回 v。',
  'So a sum plays as Nim on its values, and its own value is their XOR. This is the Sprague–Grundy theorem.':
    '所以游戏的和就相当于以各个值为堆的 Nim，它的值是各个值的异或和。这就是 SG 定理。',
  'Make the XOR of the three values 0, and keep it so until you win.': '把三个值的异或和变成 0，并一直保持到获胜。',
  'The staircase': '阶梯博弈',
  'A move brings any number of counters one step down, and from step 1 they leave the game. Only the odd steps count: they play as Nim heaps.':
    '每步把任意多个石子下移一级，从第 1 级下移的石子离开游戏。只有奇数级起作用：它们相当于 Nim 的各堆。',
  'If your opponent brings counters from an even step to an odd one, move the same counters on at once. The odd steps are then as they were.':
    '如果对手把石子从偶数级移到奇数级，你就立刻把同样多的石子再下移一级，奇数级便恢复原状。',
  'Win by keeping the XOR of steps 1 and 3 at 0. Change an even step in the position, and see that the answer stays.':
    '让第 1 级和第 3 级的异或和保持为 0，赢下这一局。再改动局面中的某个偶数级，看看答案是否不变。',
  Pairing: '配对',
  'Here coins slide to the left, and never pass each other. Pair them from the right, and count the free squares inside each pair. Those gaps are Nim heaps.':
    '硬币只能向左滑，而且不能越过别的硬币。从右往左两两配对，数一数每对之间的空格：这些间隔就是 Nim 的各堆。',
  'Sliding the right coin of a pair shrinks its gap. If the left coin slides, slide its partner just as far, and the gap is back. This is the staircase again, with the gaps as its steps.':
    '滑动一对中右边的硬币，间隔就变小。若对手滑动左边的那枚，你就把右边的滑动同样远，间隔便复原。这其实还是阶梯博弈，各个间隔就是台阶。',
  "Make the two pairs' gaps equal, and answer every move so that they stay equal.":
    '让两对硬币的间隔相等，之后每一步都让它们保持相等。',
  'The linear basis': '线性基',
  'Which XORs can the subsets of a list make? Keep at most one row for each leading bit. To insert a number, XOR it with the row that has its leading bit, again and again. If it reaches 0, the rows make it already. Otherwise what is left is a new row.':
    '一组数的子集能异或出哪些值？对每个最高位至多保留一个基向量。插入一个数时，反复把它与最高位相同的基向量异或：若变成 0，说明它已经能被表示；否则剩下的数成为新的基向量。',
  'With r rows there are exactly 2^r different XORs. For the largest, go through the rows from the top, and take each one that makes the result larger.':
    '有 r 个基向量时，恰有 2^r 个不同的异或和。要求最大值，就从高位到低位依次考虑各基向量，能让结果变大的就取。',
  'Go through the steps from the start, and say before each whether the number will join the basis.':
    '从头一步一步看，每一步之前先猜一猜这个数会不会加入线性基。',
  "Each edge has a weight, and a walk may repeat edges. An edge that is crossed twice cancels. So a walk can go to any cycle, once round it, and back the same way, and only the cycle's XOR is added.":
    '每条边有一个权值，行走时可以重复经过同一条边，而经过两次的边会相互抵消。所以可以走到任意一个环，绕它一圈，再原路返回，结果只多异或了这个环。',
  'The XOR of every walk is therefore that of one path, with those of some cycles. Put the cycles in a linear basis, and it gives the best choice.':
    '因此，任何走法的异或和都等于某一条路径的异或和，再异或上若干个环。把各个环放进线性基，就能得到最优的选择。',
  'Look at the path, at each cycle, and at the best walk. Then change a weight so that the best walk needs no cycle.':
    '依次看看路径、每个环和最优走法。再改动一个权值，使最优走法不需要任何环。',
  'Exercise: grouped Nim': '练习：分组 Nim',
  'Heaps stand in several groups. A move chooses a group, then one of its heaps, and takes any number of counters from it. Whoever cannot move loses.':
    '若干堆石子分成几组。每步先选一组，再选其中一堆，从中取走任意多个。无步可走的人输。',
  'Work out who wins, and with which move. Then change the heaps, and try again.':
    '算一算谁赢、该怎么走。再改一改各堆的大小，重新试一次。',
  'Each group is a game of Nim, whose value is the XOR of its heaps. The whole is the sum of the groups, so its value is the XOR of all the heaps: the grouping changes nothing.':
    '每一组都是一局 Nim，其值是组内各堆的异或和。整个局面是各组之和，所以它的值就是所有堆的异或和：分组不改变任何结论。',
  'Exercise: the obstacle grid': '练习：有障碍的棋盘',
  'A token stands on a grid. A move takes it one cell down or one cell to the right, and never onto an obstacle. Whoever cannot move loses.':
    '棋盘上有一枚棋子。每步把它向下或向右移动一格，不能走到障碍上。无步可走的人输。',
  'Work out who wins. Then use “Edit obstacles” to change the winner with one click.':
    '算一算谁赢。再用“编辑障碍”，只点一下就改变胜负。',
  'Go through the cells backwards from the bottom right. A cell is P if neither the cell below it nor the one to its right is a free P cell. The board now marks those cells with 0.':
    '从右下角开始倒推。如果一格的下方和右方都不是空着的 P 态格，它就是 P 态。现在棋盘上用 0 标出了这些格子。',
};
