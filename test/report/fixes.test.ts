import { expect, test } from 'vitest';
import { annotationsFor } from '../../src/github/annotations.ts';
import { createSecrets } from '../../src/masking/secrets.ts';
import { aimCommands } from '../../src/report/fixes/aim-commands.ts';
import { inputLine, kubectl, kubeTeardown } from '../../src/report/fixes/fix.ts';
import { masked } from '../../src/report/mask.ts';
import { kept } from '../../src/report/model.ts';
import { ROOMY } from '../../src/report/render/document.ts';
import { renderJson } from '../../src/report/render/json.ts';
import { renderText } from '../../src/report/render/text.ts';
import { fixBlocks } from '../../src/report/sections/fix-blocks.ts';
import { blockerOf, namespaceOf, objectOf, reportOf } from '../support/reports.ts';

const FIX = [kubectl('get', '--', 'a b'), kubeTeardown('delete', 'e2e'), inputLine('strip-finalizers', '*.io/x')];
const blockedBy = (fix) => reportOf(namespaceOf('e2e', 'blocked', { blockers: [blockerOf({ fix })] }));
const stored = (report) => JSON.parse(renderJson(report));

test.for([
  [{}, "kubectl get -- 'a b'\nkube-teardown delete e2e"],
  [{ inCluster: true }, "kubectl get -- 'a b'\nkube-teardown delete e2e --in-cluster"],
  [
    { kubeconfig: '/k', context: 'c d' },
    "kubectl --kubeconfig=/k '--context=c d' get -- 'a b'\nkube-teardown delete e2e --kubeconfig=/k '--context=c d'",
  ],
])('aimed at %j, a fix is one string in the JSON report', ([choice, commands]) => {
  const { fix } = stored(aimCommands(blockedBy(FIX), choice)).namespaces[0].blockers[0];

  expect(fix).toBe(`${commands}\nstrip-finalizers: "*.io/x"`);
});

test("an object's fix is aimed too, no fix is an empty string, and a receipt's own fields are left alone", () => {
  const actions = [{ receipt: { spec: { fix: ['a'] } } }];
  const object = objectOf('roles/a', 'kept', { fix: kubectl('delete', 'roles/a'), actions });

  const { namespaces, objects } = stored(aimCommands({ ...blockedBy([]), objects: [object] }, { context: 'c' }));

  expect(namespaces[0].blockers[0].fix).toBe('');
  expect(objects[0]).toMatchObject({ fix: 'kubectl --context=c delete roles/a', actions });
});

test('a stored report renders as the one that it was written from', () => {
  const report = aimCommands(blockedBy(FIX), { context: 'c' });

  expect(renderText(stored(report))).toBe(renderText(report));
});

test('kept namespaces get one command for each cluster', () => {
  const on = (context, ...names) =>
    aimCommands(reportOf(...names.map((name) => kept(name, 'It is kept.'))), { context }).namespaces;

  const text = renderText(reportOf(...on('one', 'a', 'b'), ...on('two', 'c')));

  expect(text.match(/kube-teardown delete .*/g)).toEqual([
    'kube-teardown delete a b --context=one',
    'kube-teardown delete c --context=two',
  ]);
});

test('in a terminal an input is a flag', () => {
  const [, flags] = fixBlocks([...FIX, inputLine('force', 'true')], undefined, { ...ROOMY, forTerminal: true });

  expect(flags.lines).toEqual(["--strip-finalizers '*.io/x'", '--force']);
});

test('a credential in a fix is masked in every format', () => {
  const [secret, quoted] = ['correct-horse-battery', "staple's-of-the-horse"];
  const secrets = createSecrets();
  [secret, quoted].forEach(secrets.hold);
  const report = masked(secrets, blockedBy([kubectl('get', `pods/${secret}`), inputLine('strip-finalizers', quoted)]));
  const flags = renderText(report, { forTerminal: true });

  for (const text of [renderText(report), renderJson(report), JSON.stringify([annotationsFor(report), flags])])
    expect(text).not.toContain('horse');
});
