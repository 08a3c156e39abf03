import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';

// The browser must not call home while a test watches what the page requests.
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function find(variable, names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found =
    process.env[variable] ?? names.flatMap(name => folders.map(folder => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`none of ${names.join(', ')} is on PATH; install one, or set ${variable} to its path`);
  return found;
}

export function launchChromium() {
  const executablePath = find('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Playwright needs a Firefox of its own, so Puppeteer drives the one that people have. It saves files in `downloads`. */
export function launchFirefox(downloads) {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: find('FIREFOX', ['firefox-esr', 'firefox']),
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'intl.accept_languages': 'en',
    },
  });
}
