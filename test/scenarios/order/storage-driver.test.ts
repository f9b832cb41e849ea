import { deployment } from '../../support/objects.ts';
import { startProvisioner } from '../../support/provisioner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { expectWayOut } from '../../support/way-out.ts';

const mounting = (namespace, claimName) =>
  deployment(namespace, 'db', { spec: { volumes: [{ name: 'data', persistentVolumeClaim: { claimName } }] } });

test.for([
  ['another namespace', 1],
  ["the driver's own namespace", 0],
])('a storage driver outlasts a volume in %s', async ([, index], { stage, expect }) => {
  const { names, end } = await stage.track({ create: 'storage-*\napp-*' });
  const driver = await startProvisioner(stage, names[0], { takesMs: 3000 });
  const volume = await driver.provision(names[index], 'data');
  await stage.create(mounting(names[index], 'data'));

  const { exitCode, report, log } = await end();

  expect([exitCode, ...report.namespaces.map(({ outcome }) => outcome)], log).toEqual([0, 'deleted', 'deleted']);
  expect([...driver.disks]).toEqual([]);
  expect(await stage.exists(volume)).toBe(false);
  expect(log).not.toContain('::warning');
});

test('one that has not deleted the disk by the deadline keeps running, and the volume is named', async ({
  stage,
  expect,
}) => {
  const { names, end } = await stage.track({ create: 'storage-*\napp-*', timeout: '60s' });
  const driver = await startProvisioner(stage, names[0], { takesMs: 3_600_000 });
  const volume = await driver.provision(names[1], 'data');

  const { exitCode, of, summary } = await end();

  expect(exitCode).toBe(1);
  expect(of(names[1]).outcome).toBe('deleted');
  expect(of(names[0])).toMatchObject({ outcome: 'blocked', phase: 'Active', blockers: [{ cause: 'storage-driver' }] });
  expect(summary).toContain(volume.metadata.name);
  expect((await stage.api.list(driver.pods)).map(({ metadata }) => metadata.deletionTimestamp)).toEqual([undefined]);
  await expectWayOut(stage, of(names[0]), volume.metadata.name);
});

test('a retained volume that the job did not create holds nothing up, stays, and is named', async ({
  stage,
  expect,
}) => {
  const { names, end } = await stage.track({ create: 'storage-*\napp-*', scope: 'created', record: 'true' });
  const driver = await startProvisioner(stage, names[0]);
  const volume = await driver.provision(names[1], 'data', 'Retain');

  const { exitCode, summary, log } = await end();

  expect(exitCode, log).toBe(0);
  expect(await cluster.namespace(names[0])).toBeUndefined();
  expect((await stage.api.get(volume)).metadata.deletionTimestamp).toBeUndefined();
  expect(summary).toContain(volume.metadata.name);
});
