import { expect, test } from 'vitest';
import { box, button, poll, textOf, workbench } from './workbench.js';

const bench = workbench();

test("every lesson has a live position, and none touches the user's own work", async () => {
  const page = await bench.open({ position: 'nim(8,9)' });
  await button(page, 'Learn').click();
  await page.getByRole('textbox', { name: 'Numbers' }).fill('5 3 12 10');
  await textOf(page, '.bits .result').toMatch(/^XOR\s+0\s/);
  const signs = ['.counter', '.marked', '.worth', '.panel h3', '.stair', '.coin', '.building', '.weight'];
  for (const [i, sign] of signs.entries()) {
    await button(page, 'Next').click();
    await textOf(page, '.lesson h2').toMatch(new RegExp(`^${i + 2}\\. `));
    await page.locator(sign).first().waitFor();
    // The learner moves first, and must be able to win.
    if (i < 6) await textOf(page, '.answer').toContain('wins');
  }
  await button(page, 'Solve and play').click();
  await poll(() => box(page, 'Position').inputValue()).toBe('nim(8,9)');
});

test('an exercise gives nothing away before the guess, and asks again for a new position', async () => {
  const page = await bench.open({ view: 'learn', lesson: 'grid' });
  await page.locator('.board').waitFor();
  await page.locator('.guess').waitFor();
  expect(await page.locator('.answer, .why, .is-losing').count()).toBe(0);
  await button(page, 'The player to move').click();
  await page.locator('.board .is-losing').first().waitFor();
  await page.goto(`${bench.url}#view=learn&lesson=groups`);
  await button(page, 'The other player').click();
  await textOf(page, '.guess').toContain('Not this time.');
  await box(page, 'Position').fill('nim(1,2) + nim(3)');
  await button(page, 'The other player').click();
  await textOf(page, '.guess').toContain('That is right.');
  await page.reload();
  await poll(() => box(page, 'Position').inputValue()).toBe('nim(1,2) + nim(3)');
});

test('the picture of XOR walks marks the path, a cycle and the best walk', async () => {
  const page = await bench.open({ view: 'walks', edges: 's t 1\nt a 32\na b 2\nb c 4\nc a 8', end: 't' });
  const marked = look => poll(async () => (await page.locator(`.weight.${look}`).allInnerTexts()).join());
  await textOf(page, '.facts .large').toBe('15');
  await marked('winning').toBe('1,2,4,8');
  await marked('doubled').toBe('32');
  await button(page, 'The path').click();
  await marked('winning').toBe('1');
  await button(page, 'Cycle 1').click();
  await marked('winning').toBe('2,4,8');
});
