// The screen tells the truth.
import { expect, test } from 'vitest';
import { box, button, poll, textOf, workbench, writeRule } from './workbench.js';

const bench = workbench();

/** Types in the box, and counts what the selector finds before any timer or worker can have run. */
const countAfterTyping = (input, text, selector) =>
  input.evaluate(
    async (element, [text, selector]) => {
      element.value = text;
      element.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise(requestAnimationFrame);
      return document.querySelectorAll(selector).length;
    },
    [text, selector],
  );

test.each([
  [{ position: 'nim(1,2,3)' }, 'Position', 'cram(7,7)', '.answer, .why, .counter'],
  [{ view: 'lab', 'file:lab.ts': '0.77', to: '200' }, 'Table up to', '300', '.values, .formula li'],
  [{ view: 'lab', 'file:lab.ts': '0.77', to: '200', at: '5' }, 'A position of any size', '6', '.verdict'],
  [{ view: 'xor' }, 'Numbers', '1 2', '.facts, .bits'],
  [{ view: 'walks' }, 'Edges', '1 2 3', '.facts, .weight'],
])('in %j nothing of the last answer stays once %s changes', async (link, name, text, answer) => {
  const page = await bench.open(link);
  for (const part of answer.split(', ')) await page.locator(part).first().waitFor();
  expect(await countAfterTyping(page.getByRole('textbox', { name }), text, answer)).toBe(0);
});

test('play goes on during a slow search, and after Cancel the board stays and nobody is thinking', async () => {
  const page = await bench.open({ position: 'cram(7,9) + *1' });
  await button(page, 'Cancel').waitFor();
  for (const column of [1, 2]) await button(page, `Row 1, column ${column}: free`).click();
  await textOf(page, '.status').toMatch(/The computer is thinking…\s+You played: .*cover/);
  await poll(async () => {
    if (await button(page, 'Cancel').count()) await button(page, 'Cancel').click();
    return page.locator('.status').innerText();
  }).toContain('The computer has not moved.');
  expect([await page.locator('.board .cell').count(), await page.locator('.answer').count()]).toEqual([63, 0]);
  await button(page, 'Undo').click();
  await textOf(page, '.status').toBe('Your move.');
});

test('every quick click on an obstacle counts, the board outlasts a blocked start, and editing ends with the game', async () => {
  const page = await bench.open({
    position: 'grid[g](1,1)',
    'file:g': '....\n....\n',
    'file:h': '..\n',
    moves: '1:1.2,1:1.3',
  });
  const cells = page.locator('.board .cell');
  const text = () => page.locator('.file textarea').inputValue();
  await button(page, 'Edit obstacles').click();
  await cells.evaluateAll(async all => {
    for (const i of [4, 5, 7, 0]) {
      all[i].click();
      await new Promise(requestAnimationFrame);
    }
  });
  await poll(text).toBe('#...\n##.#\n');
  await page.getByRole('alert').waitFor();
  await cells.first().click();
  await textOf(page, '.answer').toContain('The player to move');
  expect(await text()).toBe('....\n##.#\n');
  await box(page, 'Position').fill('grid[examples/maze.txt](1,1)');
  await page
    .getByRole('button', { name: 'Row 2, column 1' })
    .and(page.locator('.stack:not(.stale) > .table .playable'))
    .click();
  await poll(() => page.url()).toMatch(/maze.*moves=/);
  expect(page.url()).not.toContain('file:');
});

test('the page says when play circles, and when a click is no move; the focus outlasts a button', async () => {
  const page = await bench.open({ position: 'graph[g](Home)', 'file:g': 'Home Room1\nRoom1 Home\nRoom2 Home' });
  await page.getByRole('button', { name: 'Vertex Room2' }).click({ force: true });
  await textOf(page, '.play').toContain('No legal move is made there.');
  const cut = await page
    .locator('.vertex bdi')
    .evaluateAll(names => names.map(name => name.scrollWidth > name.clientWidth));
  expect(cut).toEqual([false, false, false]);
  await button(page, 'Hint').click();
  await button(page, 'Make the move').press('Enter');
  await textOf(page, '.status').toMatch(/Your move.*circles for ever is a draw/s);
  expect(await page.locator('.spot:focus').count()).toBe(1);
});

test('rows stay where their pins were', async () => {
  const page = await bench.open({ position: 'kayles(7)' });
  await button(page, 'Heap 1, pin 6').dblclick();
  await poll(() => page.locator('.history li').first().textContent()).toContain('7 → 5 + 1');
});

test('a rule on numbers goes from the lab to play as a sum, under the convention of the lab', async () => {
  const page = await bench.open({ convention: 'misere' });
  await button(page, 'Rule lab').click();
  await writeRule(page, 'export const moves = n => (n > 0 ? [n - 1] : []);');
  await textOf(page, '.formula').toContain('n mod 2');
  await button(page.locator('.findings'), 'Solve and play').click();
  await textOf(page, '.answer').toMatch(/wins.*Grundy value\s+1/s);
  expect(await box(page, 'Position').inputValue()).toBe('rule[lab.ts](12) + rule[lab.ts](7)');
});

test('a wide number does not hide the bits of narrow ones', async () => {
  const page = await bench.open({ view: 'xor', numbers: '2^100 9 8 5' });
  await textOf(page, '.query tbody .result').toMatch(/\s1\s[0\s]+⋯[0\s]+1\s1\s0\s1\s*$/);
});
