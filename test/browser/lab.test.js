import { expect, test } from 'vitest';
import { box, button, downloaded, poll, textOf, workbench, writeRule } from './workbench.js';

const bench = workbench();

test('a typed rule becomes a table, a formula, code and files', async () => {
  const page = await bench.open({ view: 'lab', to: '40' }, { permissions: ['clipboard-read', 'clipboard-write'] });
  await writeRule(page, 'export const heap = (n: number) => [1, 2, 3, 4].filter(t => t <= n).map(t => n - t);');
  await textOf(page, '.findings').toMatch(/Conjectured, checked to [\d,]+\s+.*g\(n\) = n mod 5/s);
  await page.getByLabel('Row width', { exact: true }).fill('5');
  await textOf(page, '.values tbody').toMatch(/^0\t0\t1\t2\t3\t4\n5\t0\t1\t2\t3\t4\n/);
  for (const [language, sign] of [
    ['C++', /#include|int64_t|long long/],
    ['Python', /\bdef /],
    ['TypeScript', /: bigint/],
  ]) {
    await button(page.locator('.finding', { hasText: 'Grundy values' }), language).click();
    await poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(sign);
  }
  expect(await downloaded(page, 'CSV')).toMatch(/^heap,value\n0,0\n1,1\n.*\n40,0\n$/s);
  expect(await downloaded(page, 'SVG')).toMatch(/<svg.*<\/svg>/s);
});

test('a fault shows at its line', async () => {
  const page = await bench.open({ view: 'lab' });
  for (const fault of ['  return [n -];', '  return [m];']) {
    await writeRule(page, `export function heap(n) {\n  if (n === 0) return [];\n${fault}\n}`);
    await textOf(page, '[role=alert]').toMatch(
      fault.includes('m') ? /Line 3\s.*m is not defined/s : /Line 3\s+syntax error/,
    );
    await poll(() => page.locator('.cm-line:has(.cm-lintRange-error)').allTextContents()).toEqual([fault]);
  }
});

test('a rule that is stuck is reported with its position, its worker ends, and the next rule runs', async () => {
  const page = await bench.open({ view: 'lab' });
  const session = await bench.browser.newBrowserCDPSession();
  const workers = async () =>
    (await session.send('Target.getTargets')).targetInfos.filter(({ type }) => type === 'worker').length;
  for (const [stuck, report] of [
    ['for (;;);', /Line 2\s.*stopped at position 5:/s],
    ['for (const all = []; ; ) all.push([n]);', /Line 2\s.*stopped at position 5:/s],
    ["/^(a+)+$/.test('a'.repeat(99) + '!');", /is stuck.*last seen at position 5/s],
  ]) {
    await writeRule(page, `export function heap(n) {\n  if (n === 5) ${stuck}\n  return [];\n}`);
    await textOf(page, '.source [role=alert]').toMatch(report);
    await poll(workers).toBe(0);
  }
  await writeRule(page, 'n => (n > 0 ? [n - 1] : [])');
  await textOf(page, '.formula').toContain('n mod 2');
});

test('a rule that was running when the page crashed is not run again unasked', async () => {
  const page = await bench.open({ view: 'lab' });
  await writeRule(page, "n => (n === 5 && /^(a+)+$/.test('a'.repeat(99) + '!') ? [] : [])");
  await poll(() => page.evaluate(() => sessionStorage.getItem('nimber.1.running'))).toBe('at position 5');
  // A page that crashes writes nothing more.
  await page.evaluate(() => Object.assign(Storage.prototype, { setItem() {} }) && undefined);
  await page.reload();
  await textOf(page, '.source [role=alert]').toMatch(/the page crashed.*at position 5/);
  await button(page, 'Run again').click();
  await button(page, 'Cancel').waitFor();
  await writeRule(page, 'n => (n > 0 ? [n - 1] : [])');
  await textOf(page, '.formula').toContain('n mod 2');
});

test('a heap code plots a million values, with its period, and zooms', async () => {
  const page = await bench.open({ view: 'lab', 'file:lab.ts': '0.77' });
  const plotOf = heaps =>
    page.getByRole('img', { name: `Plot of the values of heaps ${heaps}`, exact: true }).waitFor();
  await plotOf('0 to 1,000,000');
  await textOf(page, '.finding').toMatch(/Proved\s+Period\s+12\s+Preperiod\s+71/);
  await button(page, 'Zoom to the period').click();
  await plotOf('0 to 119');
  // Kayles has 14 exceptional values.
  expect(await page.locator('.exception').count()).toBe(14);
  // The zoom outlasts a reload, and the picture that is saved has it too.
  await poll(() => page.url()).toContain('zoom=0,119');
  await page.reload();
  await plotOf('0 to 119');
  const svg = await downloaded(page, 'SVG');
  expect([svg.includes('>100<'), svg.includes('>200000<')]).toEqual([true, false]);
  await box(page, 'From heap').fill('10^18');
  await textOf(page, '.sheet [role=alert]').toContain('between 0 and 1000000');
});

test('a rule on two heaps gets a heat map, and can be played', async () => {
  const page = await bench.open({ view: 'lab' });
  await page.getByLabel('Start from').selectOption({ label: "Two heaps: Wythoff's game" });
  await page.getByRole('img', { name: 'Heat map' }).waitFor();
  await textOf(page, '.losing .chip').toMatch(/^\[0,0\]\n\[1,2\]\n\[2,1\]\n\[3,5\]/);
  await button(page.locator('.findings'), 'Solve and play').click();
  await textOf(page, '.status').toBe('Your move.');
});

test('the basis is built step by step, and a query marks its witness', async () => {
  const page = await bench.open({ view: 'xor' });
  await page.getByRole('textbox', { name: 'Numbers' }).fill('9 8 1 5');
  await textOf(page, '.building .status').toContain('Step 4 of 4');
  await textOf(page, '.query .large').toBe('13');
  await button(page, 'Previous step').click();
  await textOf(page, '.building .status').toMatch(/Step 3 of 4.*already in the span/s);
  await button(page, 'Make x').click();
  await page.getByLabel('x', { exact: true }).fill('12');
  await textOf(page, '.chip.witness').toMatch(/^✓\s+9\n✓\s+5$/);
  await page.getByLabel('x', { exact: true }).fill('2');
  await textOf(page, '.query').toContain('No subset gives it.');
});
