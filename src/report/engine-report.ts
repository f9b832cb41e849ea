import { conclude, stepsToTell } from '../engine/conclude.ts';
import type { EngineRun } from '../engine/loop.ts';
import { concludeOutside, unreadEntries } from '../engine/outside/conclude.ts';
import { madeByOperators } from '../engine/outside/made-by-operators.ts';
import { staleDefinitions } from '../engine/outside/stale-definitions.ts';
import { strandedVolumes } from '../engine/outside/volumes.ts';
import type { TeardownResult } from '../engine/result.ts';
import { resultsOf } from '../engine/result.ts';
import { describeFault } from '../settings/usage-error.ts';
import { audienceOf } from './audience.ts';
import { stuckIn, wayOutOfVolume } from './fixes/way-out.ts';
import type { Report } from './model.ts';
import { emptyReport, type Note } from './model.ts';
import { namespaceReport } from './namespace-report.ts';
import { withKept } from './outside/kept.ts';
import { operatorsObjectReport } from './outside/leftovers.ts';
import { withHazards } from './outside/next-run.ts';
import { objectReport, outsideNotes, volumeReport } from './outside/object-report.ts';
import { secondsOf } from './render/document.ts';

/** Puts what the engine found into words. */
export function reportOfRun({ state, plan, fault }: EngineRun): { report: Report; results: TeardownResult[] } {
  const now = Date.now();
  const audience = audienceOf(state);
  const steps = stepsToTell(state, plan);
  const [inside, outside] = [conclude(state, plan, steps, now), concludeOutside(state, plan, steps, now)];
  const stuck = stuckIn(inside, outside);
  const concluded = outside.map((conclusion) => objectReport(conclusion, audience, stuck));
  const told = new Set(concluded.map(({ object }) => object));
  const volumes = strandedVolumes(state);
  const ofVolumes = volumes.map((volume) => {
    const report = volumeReport(volume, state.policy.wait !== false);
    return report.outcome === 'blocked' ? { ...report, ...wayOutOfVolume(volume) } : report;
  });
  const ofOperators = madeByOperators(state).map(operatorsObjectReport);
  const all = [...concluded, ...[...ofVolumes, ...ofOperators].filter(({ object }) => !told.has(object))];
  const { objects, notes: hazards } = audience.isOwnCluster
    ? { objects: all, notes: [] }
    : withHazards(all, volumes, staleDefinitions(state, plan.selection));
  const namespaces = inside.map((conclusion) => namespaceReport(conclusion, state, audience, stuck, now));

  const notes: Note[] = fault
    ? [{ level: 'error', message: `The teardown stopped on an error of its own: ${describeFault(fault)}` }]
    : [];
  const report = {
    ...emptyReport([...notes, ...outsideNotes(state, objects), ...hazards]),
    dryRun: state.policy.dryRun,
    seconds: secondsOf(now - state.startedAt),
    namespaces,
    objects,
  };
  const unread = new Set(unreadEntries(state, plan.selection).map(({ entry }) => entry.uid));
  const results = resultsOf(plan.selection, [...inside, ...outside], unread);
  const held = plan.selection.held.filter(({ entry }) => !state.removed.has(entry.uid));
  return { results, report: withKept(report, { ...plan.selection, held }) };
}
