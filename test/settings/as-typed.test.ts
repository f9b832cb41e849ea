import { expect, test } from 'vitest';
import { protectionOf } from '../../src/cluster/resources/metadata.ts';
import { parseClusterPolicy } from '../../src/session/cluster-policy.ts';
import { keptBy } from '../../src/settings/near-miss.ts';
import { parseSettings } from '../../src/settings/settings.ts';

const parse = (name, text) => parseSettings((key) => (key === name ? text : undefined), String);
const [HOUR, DAY] = [3_600_000, 86_400_000];

test.for([
  '- staging\n- prod-[0-9]*\n',
  '  - "staging"  # ours\r\n  - \'prod-[0-9]*\'\r\n',
  '[staging, prod-[0-9]*]',
  "['staging', 'prod-[0-9]*']",
  '\uFEFF“staging”,\u00a0“prod-[0-9]*”',
  '"staging, prod-[0-9]*"',
])('the policy %j reads as a clean one', (protect) => {
  expect(parseClusterPolicy({ data: { protect } })).toEqual(
    parseClusterPolicy({ data: { protect: 'staging prod-[0-9]*' } }),
  );
  expect(parse('protect', protect).protect).toEqual(['staging', 'prod-[0-9]*']);
});

test("a policy's key may be in any case, and its list empty", () => {
  const data = { Protect: '[]', keepFinalizers: 'a.io/b', keep_objects: '' };
  expect(parseClusterPolicy({ data })).toEqual({ protect: [], keepFinalizers: ['a.io/b'], keepObjects: [] });
});

test.for([
  ['acme.io', 'acme.io/cleanup', false],
  ['acme.io', 'widgets.acme.io/cleanup', false],
  ['acme.io', 'finalizer.acme.io', false],
  ['Acme.io/Cleanup', 'acme.io/cleanup', true],
  ['acme.io/claenup', 'acme.io/cleanup', true],
  ['acme.io.cleanup', 'acme.io/cleanup', true],
  ['acme.io/finalizers', 'acme.io/finalizer', true],
  ['acme.io', 'notacme.io/cleanup', undefined],
  ['acme.io/hold-a', 'acme.io/hold-b', undefined],
  ['acme.io/backup', 'acme.io/cleanup', undefined],
])('keep-finalizers: %s, for %s, is a near miss: %s', ([glob, finalizer, isNear]) => {
  expect(keptBy(finalizer, [glob])?.isNear).toBe(isNear);
});

test.for([
  [{ labels: { 'kube-teardown/protected': 'true' } }, 'the label kube-teardown/protected'],
  [{ labels: { 'kube-teardown.io/protect': '' } }, 'the label kube-teardown.io/protect'],
  [{ labels: { 'kube-teardown/Protcet': 'yes' } }, 'the label kube-teardown/Protcet'],
  [{ annotations: { 'kube-teardown/protect': 'true' } }, 'the annotation kube-teardown/protect'],
  [{ labels: { 'kube-teardown/protected': 'false' } }, undefined],
  [{ labels: { 'kube-teardown/owner': 'a' }, annotations: { 'kube-teardown/protect': 'staging' } }, undefined],
])('%j protects as %s', ([metadata, protectSpelling]) => {
  expect(protectionOf(metadata)).toEqual(protectSpelling ? { hasProtectLabel: true, protectSpelling } : {});
});

test.for([
  ['0', 0],
  ['300', 300_000],
  ['3m', 180_000],
  ['1H30M', 1.5 * HOUR],
  ['4mo', (365.25 / 3) * DAY],
  ['1 year', 365.25 * DAY],
])('the age %s is read', ([text, ms]) => {
  expect(parse('ttl', text).ttlMs).toBe(ms);
});

test.for(['3M', '1y 6M', '24', '299'])('the age %s is refused as ambiguous', (text) => {
  for (const name of ['ttl', 'idle']) expect(() => parse(name, text)).toThrow(/could mean either|with its unit/);
});
