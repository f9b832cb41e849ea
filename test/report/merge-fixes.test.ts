import { expect, test } from 'vitest';
import { inputLine, kubectl, kubeTeardown } from '../../src/report/fixes/fix.ts';
import { fixText } from '../../src/report/fixes/fix-text.ts';
import { mergeFixes } from '../../src/report/fixes/merge-fixes.ts';
import { objectNames } from '../../src/report/outside/object-names.ts';
import { flatten } from '../../src/report/render/document.ts';

test('a fix for a group mends all of it, and looks at the first', () => {
  const fixFor = (ns) => [
    kubectl('-n', ns, 'describe', 'widgets/a'),
    kubectl('annotate', `namespaces/${ns}`, 'keep-'),
    kubeTeardown('delete', ns),
    kubectl('delete', `roles/${ns}`, '--ignore-not-found'),
    inputLine('strip-finalizers', `${ns}.io/x`),
  ];

  expect(fixText(mergeFixes(['a', 'b', 'a'].map(fixFor))).split('\n')).toEqual([
    'kubectl -n a describe widgets/a',
    'kubectl annotate namespaces/a keep-',
    'kubectl delete roles/a roles/b --ignore-not-found',
    'strip-finalizers: "a.io/x,b.io/x"',
    'kubectl annotate namespaces/b keep-',
    'kube-teardown delete a b',
  ]);
});

test('deletes in different clusters or namespaces stay apart', () => {
  const inCluster = (context) => ({ ...kubeTeardown('delete', 'e2e'), cluster: { context } });
  const inNamespace = (ns) => kubectl('-n', ns, 'delete', 'secrets/a');

  expect(mergeFixes([inCluster('x'), inCluster('y'), inNamespace('x'), inNamespace('y')])).toHaveLength(4);
});

test('a kind is said once, with a count', () => {
  const crds = [...'abcde'].map((name) => ({ object: `customresourcedefinitions.apiextensions.k8s.io/${name}` }));

  expect(flatten(objectNames([...crds, { object: 'secrets/s', namespace: 'n' }], 3))).toBe(
    '5 CRDs (a, b, c and 2 more) and secrets/s in n',
  );
});
