// The words of drawings and plots, in English and in Chinese.
import { expect, test } from 'vitest';
import { phrase, render } from '../../src/core/phrase.js';
import { widthOf } from '../../src/core/width.js';
import { translator } from '../../src/language/translate.js';
import { LIBRARY } from '../../src/language/zh-CN/index.js';
import { pictureLines } from '../../src/render/draw.js';
import { heatMap } from '../../src/render/heat-map.js';
import { SequencePlot } from '../../src/render/sequence-plot.js';
import { upTo } from '../pattern/support.js';

const chinese = translator(LIBRARY);
const sizes = count => upTo(1, count).map(BigInt);

test.each([
  [{ kind: 'heaps', sizes: sizes(12) }, 'heap 1   o (1)', '第 1 堆   o (1)'],
  [{ kind: 'stairs', steps: sizes(3), floor: true }, 'floor   o (1)', '地面     o (1)'],
  [{ kind: 'stairs', steps: sizes(12), floor: true }, 'floor    o (1)', '地面      o (1)'],
])('counters line up in both languages, case %#', (picture, ...firstLines) => {
  for (const [i, say] of [render, chinese].entries()) {
    const lines = pictureLines(picture).map(say);
    expect(lines[0]).toBe(firstLines[i]);
    expect(new Set(lines.map(line => widthOf(line.replace(/o+ \(\d+\)$/, '')))).size).toBe(1);
  }
});

test.each([
  { kind: 'heaps', sizes: sizes(30) },
  { kind: 'coins', squares: [] },
  { kind: 'heads', squares: sizes(30) },
  { kind: 'board', rows: 0, columns: 3 },
  { kind: 'board', rows: 99, columns: 99, cell: () => 'free' },
])('a picture of $kind has no English left, case %#', picture => {
  const words = say => pictureLines(picture).map(say).join('\n').replace(/o+/g, '');
  expect(words(render)).toMatch(/[a-z]/);
  expect(words(chinese)).not.toMatch(/[a-z]/);
});

test("plots are put into the reader's language, and a user's text stays text", () => {
  const title = phrase`${'<b>&'}: ${phrase`an empty board`}`;
  const table = { title, rows: [0, 300], columns: [0, 300], value: (a, b) => (a < 2 ? null : a ^ b) };
  const plot = new SequencePlot(0n, 3n);
  plot.add([0, 1, 2, 0]);
  for (const svg of [say => heatMap(table, say), say => plot.svg(title, say)]) {
    expect(svg()).toContain('<title>&#60;b&#62;&#38;: an empty board</title>');
    expect(svg(chinese)).toContain('<title>&#60;b&#62;&#38;：空棋盘</title>');
    expect(svg(chinese).replace(/<[^>]*>/g, '')).not.toMatch(/[a-z]{2}/);
  }
});
