import { expect, test } from 'vitest';
import { box, button, plainHost, textOf, workbench } from './workbench.js';

const bench = workbench();

const start = async (page, kind) => {
  const label = await page.getByRole('option', { name: kind }).textContent();
  await page.getByLabel('Start from').selectOption({ label });
};
const claimBox = page => page.getByRole('textbox', { name: 'Your own claim' });
const solverFiles = page => page.requested.filter(url => url.includes('z3-built'));

test('a range gets a formula, which Prove makes a theorem; the solver is fetched only then', async () => {
  const page = await bench.open({ view: 'lab' });
  await start(page, 'A range');
  await textOf(page, '.findings').toMatch(/Conjectured.*g\(n\) = n mod \(k\+1\)/s);
  await textOf(page, '.losing').toMatch(/k=2\s+0\s+3\s+6\s/);
  await textOf(page, '.far').toMatch(/wins\s+Conjectured.*Grundy value\s+1$/s);
  expect(solverFiles(page)).toEqual([]);
  await button(page, 'Prove').click();
  await textOf(page, '.proof-text').toMatch(/^Proved for n ≥ 0: for k ≥ 1: g\(n\) = n mod \(k\+1\).*Z3 has checked/s);
  expect(solverFiles(page)).not.toEqual([]);
  await textOf(page, '.findings').toMatch(/Grundy values\s+Proved.*Who wins\s+Proved/s);
  await textOf(page, '.far').toMatch(/wins\s+Proved/);

  // The proof goes as soon as the claim is another, and only the solver can refute this one.
  await page.getByLabel('Parameters').fill('k=6');
  await claimBox(page).fill('n => n % 7 === 0 && n !== 7e11');
  expect(await page.locator('.proof-text').count()).toBe(0);
  await button(page, 'Prove').click();
  await textOf(page, '.proof').toMatch(/The claim is false.\s+Refuted at 700000000000/);
});

test('a host without the headers still tests a claim, and says why it cannot prove it', async () => {
  const { base } = await plainHost(bench.folder);
  const link = {
    view: 'lab',
    'file:lab.ts': 'n => [1, 2].filter(k => k <= n).map(k => n - k)',
    'file:claim.ts': 'n => n % 4 === 0',
  };
  const page = await bench.open(`${base}index.html#${new URLSearchParams(link)}`);
  await button(page, 'Run this code').click();
  // A claim from a link is code too.
  await button(page.locator('.proof'), 'Run this code').click();
  await button(page, 'Prove').click();
  await textOf(page, '.proof-text').toMatch(/^Refuted at 3:/);
  await claimBox(page).fill('n => n % 3 === 0');
  await button(page, 'Prove').click();
  await textOf(page, '.proof-text').toMatch(/Cross-Origin-Embedder-Policy.*agrees with a search of \d+ small/s);
  expect(solverFiles(page)).toEqual([]);
});

test.each([
  ['A tuple', /\(a, b, c\) loses iff a = c/, /^\[0,0,0\]\n\[0,1,0\]/, '10^9 7 10^9'],
  ['A list', /bit_length/, /^\[0\]\n/, '10^15, 10^15'],
  ['A string', /min\(count/, /^""\n"0"/, '0011'],
])('the starter "%s" has a formula, its losing positions, and answers', async (kind, formula, losing, lost) => {
  const page = await bench.open({ view: 'lab' });
  await start(page, kind);
  await textOf(page, '.findings .formula').toMatch(formula);
  await textOf(page, '.losing .chip').toMatch(losing);
  await textOf(page, '.far').toContain('The player to move');
  await box(page, 'A position of any size').fill(lost);
  await textOf(page, '.far').toContain('The player to move loses');
});

test('a misère answer shows its genus and its quotient', async () => {
  const page = await bench.open({ position: 'kayles(5)', convention: 'misere' });
  await textOf(page, '.misere').toMatch(/Genus\s+4146.*quotient of kayles\s+Elements\s+12/s);
  expect(await page.locator('.misere .facts sup').textContent()).toBe('146');
  await box(page, 'Position').fill('kayles(10^18)');
  await textOf(page, '.misere').toMatch(/Elements\s+40\s+Period\s+12/);
});
