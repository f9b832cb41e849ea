import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** script/chromium sets CHROMIUM. The browser can resolve no name, so it reaches nothing. */
export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync) ?? 'chromium';
  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND'];
  return chromium.launch({ executablePath, args, timeout: 120_000 });
}

/** `faults` collects errors, breaches of the page's policy, and requests for anything else. */
export async function openPage(browser, path, options = {}) {
  const page = await browser.newPage({ offline: true, viewport: { width: 1360, height: 760 }, ...options });
  const [url, faults] = [pathToFileURL(path).href, []];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  await page.goto(url);
  return { page, faults };
}
