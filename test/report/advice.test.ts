import { expect, test } from 'vitest';
import { builtIn, clusterRef } from '../../src/cluster/resources/reference.ts';
import { blockerOf } from '../../src/report/blockers.ts';
import { fixText } from '../../src/report/fixes/fix-text.ts';

test.for([false, true])('with force: %s, a dead API is answered with force only if that is off', (force) => {
  const subject = clusterRef(builtIn('apiservices', 'apiregistration.k8s.io'), { name: 'v1.acme.io' });
  const service = { spec: { service: { namespace: 'theirs', name: 'api' } } };
  const finding = { cause: 'api-service', subject, groupVersion: 'acme.io/v1', service };

  const { advice, fix } = blockerOf(finding, { policy: { force }, ours: new Set(), stoppedByUs: new Set() });

  expect([advice.includes('With force'), fixText(fix).includes('force: true')]).toEqual([!force, !force]);
});

test.for([
  ['refuses, and so is running', false, [], false],
  ['was stopped by the teardown', true, ['e2e'], false],
  ['was dead before', true, [], true],
])(
  'for a webhook of the job’s that %s, the tests are told to delete it first: %s',
  ([, isUnreachable, stopped, expected]) => {
    const found = {
      configuration: { resource: builtIn('x'), name: 'hooks' },
      entry: { clientConfig: { service: { namespace: 'e2e' } } },
    };
    const finding = { cause: 'webhook', subject: found.configuration, refusal: { name: 'a', isUnreachable }, found };

    const { advice } = blockerOf(finding, { ours: new Set(['e2e']), stoppedByUs: new Set(stopped) });

    expect(advice.includes('Have the tests delete')).toBe(expected);
  },
);
