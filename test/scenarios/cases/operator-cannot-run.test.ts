import { plain } from '../../support/objects.ts';
import { installOperator } from '../../support/operator.ts';
import { test } from '../../support/scenario.ts';

test.for([
  ['crash-loop', /CrashLoopBackOff \(7 restarts/],
  ['image-pull', /ImagePullBackOff \(0 restarts/],
  ['unschedulable', /Insufficient cpu/],
])('the finalizer of an operator in %s goes after grace', async ([behaviour, reason], { stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track()]);
  await installOperator(stage, { namespace: ns, kind, behaviour, log: 'panic: nil map\n' });
  const involvedObject = { kind: 'Pod', name: 'op', namespace: ns };
  await stage.create(
    kind.object(ns),
    plain('Event', ns, 'e', {}, { involvedObject, type: 'Warning', reason: 'BackOff', message: 'it fell over' }),
  );

  const { outcome, blockers, summary } = await end();

  expect(outcome).toBe('repaired');
  expect(blockers).toMatchObject([{ verdict: 'silent', evidence: expect.stringMatching(reason) }]);
  expect(summary).toContain('it fell over');
  if (behaviour === 'crash-loop') expect(summary).toContain('panic: nil map');
  expect(await stage.isGone(ns)).toBe(true);
});
