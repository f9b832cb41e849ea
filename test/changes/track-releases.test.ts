import { expect, test } from 'vitest';
import { trackReleases } from '../../src/changes/track-releases.ts';
import { fixText } from '../../src/report/fixes/fix-text.ts';
import { changeReport } from '../../src/report/outside/change-report.ts';

/** What is told of a release after Helm has made these writes to the records of its revisions. */
function toldAfter(writes, resource = 'secrets') {
  const saved = [];
  const tracker = trackReleases({ save: (one) => saved.push(one) });
  for (const [verb, revision] of writes.split(', ').map((one) => one.split(' ')))
    tracker[verb]({
      resource,
      version: 'v1',
      namespace: 'a',
      name: `sh.helm.release.v1.app.v${revision}`,
      uid: revision,
    });
  const [{ fix, reason }] = changeReport(saved.at(-1), { is: 'release' });
  return { fix: fixText(fix), reason };
}

test.for([
  ['an upgrade', 'created 2, changing 1, changing 2', 'rollback app 1'],
  ['an upgrade after a failed revision', 'created 3, changing 1, changing 3', 'rollback app 1'],
  ['two upgrades', 'created 3, changing 2, changing 3, created 4, changing 3, deleting 1', 'rollback app 2'],
  ['upgrades that outgrow the history', 'created 3, changing 2, deleting 2, created 4', 'history app'],
])('after %s, the command is one that Helm can carry out', ([, writes, command]) => {
  expect(toldAfter(writes).fix).toBe(`helm ${command} --namespace a`);
});

test('a history in ConfigMaps names the driver', () => {
  expect(toldAfter('created 2', 'configmaps').reason).toContain('HELM_DRIVER=configmap');
  expect(toldAfter('created 2').reason).not.toContain('HELM_DRIVER');
});
