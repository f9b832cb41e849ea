import { unique } from '../../support/cluster.ts';
import { plain } from '../../support/objects.ts';
import { cluster, stripped, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test.for(['metadata', 'spec'])(
  "an orphan in the namespace's %s goes, and kubernetes is left to the controller",
  async (place, { stage, expect }) => {
    const { ns, end } = await stage.track({ grace: '1s' });
    const finalizer = `${unique('foo')}.bar.com/foo`;
    const path = `/api/v1/namespaces/${ns}`;
    if (place === 'metadata') await stage.api.patch(path, { metadata: { finalizers: [finalizer] } });
    else
      await stage.api.send('PUT', `${path}/finalize`, {
        ...(await stage.api.get(path)),
        spec: { finalizers: ['kubernetes', finalizer] },
      });
    const content = await stage.create(plain('ConfigMap', ns, 'c'));
    const seen = [];
    stage.onClear(
      stage.api.watch(`/api/v1/namespaces?fieldSelector=metadata.name%3D${ns}`, (_, { metadata, spec }) =>
        seen.push([...(metadata.finalizers ?? []), ...(spec.finalizers ?? [])].sort().join()),
      ),
    );

    const { outcome, actions } = await end();

    expect(outcome).toBe('repaired');
    expect(stripped(actions)).toEqual([`namespaces/${ns} ${finalizer}`]);
    expect(seen).toContain('kubernetes');
    expect([await stage.isGone(ns), await stage.exists(content)]).toEqual([true, false]);
  },
);

test.for(['metadata', 'spec'])(
  'an orphan in %s also goes when it is the last thing left',
  async (place, { stage, expect }) => {
    const { job, end } = await stage.track({ create: '', record: 'false', grace: '1s' });
    const name = `n-${job.env.KUBE_TEARDOWN_ID}`;
    const finalizers = [`${unique('foo')}.bar.com/foo`];
    await stage.create({
      apiVersion: 'v1',
      kind: 'Namespace',
      ...(place === 'spec' ? { metadata: { name }, spec: { finalizers } } : { metadata: { name, finalizers } }),
    });
    await stage.api.delete(`/api/v1/namespaces/${name}`);
    await until('the controller', async () => !(await cluster.namespace(name)).spec.finalizers?.includes('kubernetes'));

    expect((await end()).of(name).outcome).toBe('repaired');
    expect(await stage.isGone(name)).toBe(true);
  },
);
