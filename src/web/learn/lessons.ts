// The guided path: each step's words, and the live position that goes with them.
import { type Phrase, phrase } from '../../core/phrase.js';
import type { State } from '../state/link.js';

export interface Lesson {
  /** Its name in a link. */
  readonly name: string;
  readonly title: Phrase;
  readonly paragraphs: readonly Phrase[];
  /** What to do with the live position. */
  readonly task: Phrase;
  /** The view that shows the position, with its fields. */
  readonly start: Partial<State>;
  /** For the XOR view: it is to show the numbers' XOR and no basis. */
  readonly isSumOnly?: boolean;
  /** Set for an exercise, which asks who wins before it tells. */
  readonly solution?: Phrase;
}

export const LESSONS: readonly Lesson[] = [
  {
    name: 'xor',
    title: phrase`XOR`,
    paragraphs: [
      phrase`Write some numbers in binary, one above the other. Their XOR, written ⊕, has a 1 in each column that holds an odd number of 1s. It is addition with no carries: 5 ⊕ 3 = 6.`,
      phrase`The order does not matter, and a ⊕ a = 0. So XORing a number in a second time takes it out again.`,
    ],
    task: phrase`Add one more number that makes the XOR 0. How many such numbers are there?`,
    start: { view: 'xor', numbers: '5 3 12' },
    isSumOnly: true,
  },
  {
    name: 'outcomes',
    title: phrase`P and N positions`,
    paragraphs: [
      phrase`Two players take turns, both have the same moves, and whoever cannot move loses. A position is N if the next player can force a win, and P if the previous player can.`,
      phrase`Work back from the end. A position with a move to a P position is N. One with no such move is P, and that includes a position with no move at all.`,
    ],
    task: phrase`Here a move takes 1, 2 or 3 counters. Find the P positions below 10, and beat the computer by always moving to one.`,
    start: { position: 'subtract[1,2,3](10)' },
  },
  {
    name: 'nim',
    title: phrase`Nim and the top bit`,
    paragraphs: [
      phrase`In Nim a move takes any number of counters from one heap. A position is P exactly when its heaps XOR to 0.`,
      phrase`A move changes one heap, so from a XOR of 0 it cannot keep 0. If the XOR s is not 0, some heap a has the top bit of s. Then a ⊕ s is less than a, and leaving that many makes the XOR 0.`,
    ],
    task: phrase`Find the marked bit in the table, and make the move that it points to. Then change the heaps, and work out the move before you look.`,
    start: { position: 'nim(3,4,5)' },
  },
  {
    name: 'mex',
    title: phrase`The mex and the SG function`,
    paragraphs: [
      phrase`Any such game is a token on a graph: the vertices are its positions, and the arrows are its moves. The mex of a set is the least whole number that it lacks, so the mex of 0, 1 and 3 is 2.`,
      phrase`The Sprague–Grundy (SG) function gives each vertex its Grundy value: the mex of the values that its arrows lead to. The P positions are those of value 0. From any vertex every smaller value is one move away, and its own value is not.`,
    ],
    task: phrase`Check each vertex's value, starting where no arrow leaves. Then add an arrow under “Edit the file”, and see which values change.`,
    start: { position: 'graph[examples/dag.txt](a)' },
  },
  {
    name: 'sums',
    title: phrase`Sums of games`,
    paragraphs: [
      phrase`In a sum, several games lie side by side, and a move is made in one of them. A game of value v can move to every smaller value, just as a Nim heap of v can. If it moves to a larger one, the other player moves it back to v.`,
      phrase`So a sum plays as Nim on its values, and its own value is their XOR. This is the Sprague–Grundy theorem.`,
    ],
    task: phrase`Make the XOR of the three values 0, and keep it so until you win.`,
    start: { position: 'nim(5) + subtract[1,2,3](6) + graph[examples/dag.txt](c)' },
  },
  {
    name: 'staircase',
    title: phrase`The staircase`,
    paragraphs: [
      phrase`A move brings any number of counters one step down, and from step 1 they leave the game. Only the odd steps count: they play as Nim heaps.`,
      phrase`If your opponent brings counters from an even step to an odd one, move the same counters on at once. The odd steps are then as they were.`,
    ],
    task: phrase`Win by keeping the XOR of steps 1 and 3 at 0. Change an even step in the position, and see that the answer stays.`,
    start: { position: 'staircase(2,1,3,4)' },
  },
  {
    name: 'pairing',
    title: phrase`Pairing`,
    paragraphs: [
      phrase`Here coins slide to the left, and never pass each other. Pair them from the right, and count the free squares inside each pair. Those gaps are Nim heaps.`,
      phrase`Sliding the right coin of a pair shrinks its gap. If the left coin slides, slide its partner just as far, and the gap is back. This is the staircase again, with the gaps as its steps.`,
    ],
    task: phrase`Make the two pairs' gaps equal, and answer every move so that they stay equal.`,
    start: { position: 'silver-dollar(2,6,8,10)' },
  },
  {
    name: 'basis',
    title: phrase`The linear basis`,
    paragraphs: [
      phrase`Which XORs can the subsets of a list make? Keep at most one row for each leading bit. To insert a number, XOR it with the row that has its leading bit, again and again. If it reaches 0, the rows make it already. Otherwise what is left is a new row.`,
      phrase`With r rows there are exactly 2^r different XORs. For the largest, go through the rows from the top, and take each one that makes the result larger.`,
    ],
    task: phrase`Go through the steps from the start, and say before each whether the number will join the basis.`,
    start: { view: 'xor', numbers: '13 7 10 22 27 5', step: '0' },
  },
  {
    name: 'walks',
    title: phrase`XOR walks`,
    paragraphs: [
      phrase`Each edge has a weight, and a walk may repeat edges. An edge that is crossed twice cancels. So a walk can go to any cycle, once round it, and back the same way, and only the cycle's XOR is added.`,
      phrase`The XOR of every walk is therefore that of one path, with those of some cycles. Put the cycles in a linear basis, and it gives the best choice.`,
    ],
    task: phrase`Look at the path, at each cycle, and at the best walk. Then change a weight so that the best walk needs no cycle.`,
    start: { view: 'walks' },
  },
  {
    name: 'groups',
    title: phrase`Exercise: grouped Nim`,
    paragraphs: [
      phrase`Heaps stand in several groups. A move chooses a group, then one of its heaps, and takes any number of counters from it. Whoever cannot move loses.`,
    ],
    task: phrase`Work out who wins, and with which move. Then change the heaps, and try again.`,
    start: { position: 'nim(3,4,5) + nim(9,1) + nim(6,7)' },
    solution: phrase`Each group is a game of Nim, whose value is the XOR of its heaps. The whole is the sum of the groups, so its value is the XOR of all the heaps: the grouping changes nothing.`,
  },
  {
    name: 'grid',
    title: phrase`Exercise: the obstacle grid`,
    paragraphs: [
      phrase`A token stands on a grid. A move takes it one cell down or one cell to the right, and never onto an obstacle. Whoever cannot move loses.`,
    ],
    task: phrase`Work out who wins. Then use “Edit obstacles” to change the winner with one click.`,
    start: { position: 'grid[examples/maze.txt](1,1)' },
    solution: phrase`Go through the cells backwards from the bottom right. A cell is P if neither the cell below it nor the one to its right is a free P cell. The board now marks those cells with 0.`,
  },
];
