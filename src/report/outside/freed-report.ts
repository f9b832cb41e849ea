import type { ClusterState } from '../../engine/state.ts';
import type { Step } from '../../engine/step.ts';
import { audienceOf } from '../audience.ts';
import type { ObjectReport } from '../model.ts';
import { objectReport } from './object-report.ts';

const REASON = 'It held up a CRD that the tests had deleted, and was repaired while the job ran.';

/** One entry for each object that these repairs were made on. */
export function freedReports(repairs: Step[], state: ClusterState): ObjectReport[] {
  const audience = audienceOf(state);
  return [...Map.groupBy(repairs, ({ subject }) => subject.uid).values()].map((steps) => {
    const [{ subject }, cleared] = [steps[0] as Step, steps.flatMap(({ clears = [] }) => clears)];
    const report = objectReport(
      { subject, steps, holding: [], cleared, outcome: 'repaired', removal: 'definition' },
      audience,
      new Map(),
    );
    return { ...report, reason: REASON, wasRepaired: true };
  });
}
