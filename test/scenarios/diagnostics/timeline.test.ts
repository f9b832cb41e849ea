import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { createSecrets } from '../../../src/masking/secrets.ts';
import { launchBrowser, openPage } from '../../support/browser.ts';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { untilKept } from '../../support/evidence.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { writeLargeTimeline } from '../../support/timelines.ts';
import { troubled, untilPodsSettle, warningOn } from '../../support/troubles.ts';
import { until } from '../../support/until.ts';

const MARKUP = '</script><!--<script><img src=x onerror="document.title=1"><b id="planted">{a|b}</b>';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

const detailsOf = (page) => page.locator('#details').innerText();
const lanesOf = (page) => page.locator('#labels div').allInnerTexts();
const chosenLane = (page) => page.locator('#labels [aria-selected=true]').getAttribute('title');
const pictureOf = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

test('the page opens on the cause, shows logs and objects as masked text, and has our steps', async ({
  stage,
  expect,
}) => {
  const [job, ns] = [newJob(cluster), await stage.namespace()];
  const env = [{ name: 'DB_PASSWORD', value: 'PLANTED-1' }];
  const log = `${MARKUP}\nlogging in with PLANTED-1\n`;
  const web = await stage.create(
    troubled(ns, 'calm', undefined, { log: 'all is well\n' }),
    troubled(ns, 'web', 'crash-loop', { env, args: [MARKUP], log, previous: log }),
  );
  await stage.create(warningOn(ns, web, 'BackOff', `said ${MARKUP}`));
  await stage.create(warningOn(ns, { kind: 'Thing', metadata: { name: MARKUP, uid: 'a' } }, 'Odd', 'It is odd.'));
  await untilPodsSettle(stage, ns, 2);
  await cli(job, ['delete', ns, '--diagnostics-dir', 'out', '-o', 'json']);
  const path = join(job.dir, 'out/timeline.html');

  const { page, faults } = await openPage(browser, path);

  expect(readFileSync(path, 'utf8')).not.toContain('PLANTED');
  expect(await chosenLane(page)).toBe(`pod/web in ${ns}`);
  const details = await detailsOf(page);
  expect(details).toMatch(/keeps crashing[\s\S]*logging in with \*\*\*[\s\S]*kind: Pod/);
  for (const text of [`${MARKUP}\nlogging`, `BackOff: said ${MARKUP}`]) expect(details).toContain(text);
  expect(await lanesOf(page)).toEqual([ns, 'pod/web', `thing/${MARKUP}`, 'pod/calm']);

  await page.getByRole('option', { name: 'pod/calm' }).click({ position: { x: 40, y: 10 } });
  expect(await detailsOf(page)).toMatch(/all is well[\s\S]*name: calm/);
  await page.keyboard.press('Home');
  expect(await detailsOf(page)).toContain(`namespaces/${ns}: Deleted the namespace.`);
  await page.getByRole('button', { name: 'It is odd.' }).click();
  await page.getByLabel('Show').selectOption('trouble');
  expect(await lanesOf(page)).toEqual([ns, 'pod/web', `thing/${MARKUP}`]);
  expect([await page.locator('img, #planted').count(), await page.title(), faults]).toEqual([
    0,
    'kube-teardown timeline',
    [],
  ]);

  // Should markup ever get in, the page's policy keeps it from running.
  await page.addScriptTag({ content: 'document.title = "ran"' }).catch(() => {});
  expect(await page.title()).toBe('kube-teardown timeline');
});

test('the page has a pod that the tests removed, and their delete', async ({ stage, expect }) => {
  const [job, ns] = [newJob(cluster), unique('test')];
  const script = `kubectl create ns ${ns}; until [ -f go ]; do sleep 0.1; done; kubectl delete ns ${ns}; exit 1`;
  const run = cli(job, [...'run --diagnostics-dir out -o json -- sh -c'.split(' '), script]);
  await until('the namespace', () => cluster.namespace(ns));
  await stage.create(troubled(ns, 'api', 'crash-loop', { log: 'panic: nil map\n' }));
  await untilKept(job, 'panic: nil map');
  await job.run('touch', ['go']);
  await run;

  const { page, faults } = await openPage(browser, join(job.dir, 'out/timeline.html'));

  expect(await detailsOf(page)).toMatch(/panic: nil map[\s\S]*CrashLoopBackOff[\s\S]*kind: Pod/);
  await page.keyboard.press('ArrowUp');
  expect(await detailsOf(page)).toContain('The tests deleted the namespace.');
  expect(faults).toEqual([]);
});

test('among 5,000 pods only the lanes in view are drawn, and the keyboard reaches the rest', async ({ expect }) => {
  const secrets = createSecrets();
  secrets.hold('learned-later');
  const path = await writeLargeTimeline(cluster.dir, 500, ['out of cheese with learned-later'], secrets);

  const { page, faults } = await openPage(browser, path);

  expect(readFileSync(path, 'utf8')).not.toContain('learned-later');
  expect(await chosenLane(page)).toBe('Deployment/app4 in test-499');
  expect((await lanesOf(page)).length).toBeLessThan(25);
  await page.keyboard.press('ArrowRight');
  expect(await detailsOf(page)).toMatch(/2 of 2[\s\S]*Ready/);
  await page.keyboard.press('End');
  expect(await chosenLane(page)).not.toContain('test-499');

  await page.keyboard.type('/test-123 cheese\n');
  expect(await lanesOf(page)).toEqual(['test-123', 'Deployment/app4']);
  expect(await detailsOf(page)).toContain('out of cheese with ***');
  const whole = await pictureOf(page);
  await page.keyboard.press('+');
  await expect.poll(async () => (await pictureOf(page)) === whole).toBe(false);
  expect(faults).toEqual([]);
});

test('a click on a bar chooses its pod, and the chart follows the colour scheme', async ({ expect }) => {
  const { page, faults } = await openPage(browser, await writeLargeTimeline(cluster.dir, 1, ['boom']));
  const lane = await page.getByRole('option', { name: 'Deployment/app1' }).boundingBox();

  // The lower of the lane's two tracks.
  await page.mouse.click(lane.x + lane.width * 0.66, lane.y + lane.height * 0.7);

  expect(await page.locator('#subjects option:checked').innerText()).toBe('pod/app1-6');
  await page.mouse.click(lane.x + lane.width - 5, lane.y + lane.height * 1.5);
  expect(await chosenLane(page)).toBe('Deployment/app2 in test-0');
  const light = await pictureOf(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(async () => (await pictureOf(page)) === light).toBe(false);
  expect(faults).toEqual([]);
});

test('a page that would be too large keeps the cause, and says what it lacks', async ({ expect }) => {
  const path = await writeLargeTimeline(cluster.dir, 2000, Array(200).fill('<'.repeat(300)));

  const { page } = await openPage(browser, path);

  expect(statSync(path).size).toBeLessThan(13 * 2 ** 20);
  expect(await detailsOf(page)).toMatch(/It crashed\.[\s\S]*<<</);
  expect(await page.locator('#cut').innerText()).toMatch(/leaves out [\d,]+ objects.*in the bundle's files/);
});
