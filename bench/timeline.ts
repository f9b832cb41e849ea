import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchBrowser, openPage } from '../test/support/browser.ts';
import { writeLargeTimeline } from '../test/support/timelines.ts';
import { against, inSeconds, median, printHead, printRow } from './measure.ts';

const LOG = Array.from({ length: 200 }, (_, index) => `level=info msg="reconciling an object" attempt=${index}`);

/** From the start of loading until the frame after the chart was drawn. */
async function secondsToOpen(browser, path) {
  const { page } = await openPage(browser, path);
  const ms = await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
  );
  await page.close();
  return ms / 1000;
}

export async function benchTimeline() {
  printHead('The timeline', 'Work', 'Written in', 'Size', 'Opens in', 'Target');
  const [directory, browser] = [mkdtempSync(join(tmpdir(), 'bench-')), await launchBrowser()];
  try {
    const began = performance.now();
    const path = await writeLargeTimeline(directory, 500, LOG);
    const written = (performance.now() - began) / 1000;
    const runs = [];
    while (runs.length < 5) runs.push(await secondsToOpen(browser, path));
    const size = `${(statSync(path).size / 2 ** 20).toFixed(1)} MiB`;
    const opens = median(runs);
    printRow('5,000 pods, 500 with a log (median of 5)', inSeconds(written), size, inSeconds(opens), against(opens, 2));
  } finally {
    await browser.close();
    rmSync(directory, { recursive: true });
  }
}
