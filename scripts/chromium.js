import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { run, tool } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
];

const onPath = (names) =>
  process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
const findChromium = () =>
  process.env.CHROME_PATH ?? [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);

export function ensureChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.error("No Chrome or Chromium was found, so Debian's chromium package is being installed.");
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'chromium'], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    if (findChromium()) return;
  }
  console.error("No Chrome or Chromium was found, so Playwright's build is being downloaded.");
  run(process.execPath, [tool('playwright-core', 'playwright-core'), 'install', 'chromium']);
}

export const launchChromium = (args = []) =>
  chromium.launch({ executablePath: findChromium(), args: ['--disable-quic', ...args] });
