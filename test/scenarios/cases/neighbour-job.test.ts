import { unique } from '../../support/cluster.ts';
import { cluster, test } from '../../support/scenario.ts';

test("by create and match, each job deletes its own and nothing of its neighbour's", async ({ stage, expect }) => {
  const prefix = unique('shared');
  const first = await stage.track({ match: `${prefix}-*` });
  const second = await stage.track({ create: `${prefix}-*`, match: `${prefix}x-*` });
  const [ours, theirs, nobodys] = [
    await stage.namespace(prefix),
    await stage.namespace(`${prefix}x`),
    await stage.namespace(),
  ];

  const { report } = await first.end();

  expect(report.namespaces.map(({ name, outcome }) => [name, outcome]).sort()).toEqual([
    [first.ns, 'deleted'],
    [ours, 'deleted'],
  ]);
  expect(report.unclaimed).toEqual(expect.arrayContaining([theirs, nobodys]));
  for (const name of [second.ns, theirs, nobodys]) expect((await cluster.namespace(name)).status.phase).toBe('Active');
  expect((await second.end()).report.namespaces.map(({ name }) => name).sort()).toEqual([second.ns, theirs].sort());
  expect(cluster.writes(nobodys)).toEqual([]);
});
