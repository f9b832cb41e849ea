import { pathOf } from '../../support/api-client.ts';
import { unique } from '../../support/cluster.ts';
import { plain } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';
import { expectWayOut } from '../../support/way-out.ts';

test('what the drain cleared is gone, and for the rest policy and binding are named', async ({
  // Once a policy with parameters has been deleted, an API server may never again find those of another.
  ownStage: stage,
  expect,
  skip,
}) => {
  const apiVersion = 'admissionregistration.k8s.io/v1';
  const { resources } = await stage.api.get(`/apis/${apiVersion}`);
  skip(
    !resources.some(({ name }) => name === 'validatingadmissionpolicies'),
    'admission policies came with Kubernetes 1.30',
  );
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ timeout: '45s', grace: '1s' })]);
  const [policy, binding] = [unique('policy'), unique('binding')];
  const drained = await stage.create(kind.object(ns));
  // Its finalizer keeps it until after the controller has deleted the parameter.
  const late = await stage.create(plain('Secret', ns, 'late', { finalizers: ['kubernetes.io/pvc-protection'] }));
  await stage.create(
    plain('ConfigMap', ns, 'limits'),
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicy',
      metadata: { name: policy },
      spec: {
        paramKind: { apiVersion: 'v1', kind: 'ConfigMap' },
        matchConstraints: {
          resourceRules: [
            {
              apiGroups: ['', kind.group],
              apiVersions: ['*'],
              operations: ['UPDATE', 'DELETE'],
              resources: ['secrets', kind.plural],
            },
          ],
        },
        validations: [{ expression: 'object == null || !has(object.metadata.labels)', message: 'in force' }],
      },
    },
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicyBinding',
      metadata: { name: binding },
      spec: {
        policyName: policy,
        validationActions: ['Deny'],
        paramRef: { name: 'limits', namespace: ns, parameterNotFoundAction: 'Deny' },
        matchResources: { namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': ns } } },
      },
    },
  );

  // A new policy refuses everything until the server has read its parameters.
  const probe = { metadata: { labels: { probe: 'yes' } } };
  const answer = () => stage.api.send('PATCH', `${pathOf(late)}?dryRun=All`, probe, 'application/merge-patch+json');
  await expect.poll(async () => (await answer()).body.message).toContain('in force');

  const { outcome, blockers, of } = await end();

  expect(outcome).toBe('blocked');
  expect(blockers).toContainEqual(
    expect.objectContaining({ cause: 'admission-policy', summary: expect.stringMatching(`${policy}.*${binding}`) }),
  );
  expect([await stage.exists(drained), await stage.exists(late)]).toEqual([false, true]);
  expect(await stage.exists(`/apis/${apiVersion}/validatingadmissionpolicybindings/${binding}`)).toBe(true);
  // No controller takes that finalizer off a Secret, so the test does, once the policy lets it.
  const release = async () => !(await stage.exists(late)) || stage.api.patch(late, { metadata: { finalizers: null } });
  await Promise.all([expectWayOut(stage, of(ns), /no longer applies/), until('the policy to go', release)]);
});
