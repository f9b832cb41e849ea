import { resourceFor } from './kinds.ts';
import { whatMustGo, whatMustStay } from './oracle.ts';

// Each takes the end of one job, and returns what went wrong in words. `tally` counts what put it to the test.

const isCalm = ({ hasFaults, isKilled }) => !hasFaults && !isKilled;
const titleOf = ({ job, steps }) =>
  `${job.name} (${job.scope}, ${job.records ? 'recorded' : 'unrecorded'}, ${steps.map(({ name }) => name).join(' + ')})`;

export function wrongDeletes(ending, earlier, tally) {
  const { job, things, stayed } = ending;
  // A sweep, or the last job to use a thing, also takes what a job that ended earlier had to leave.
  const jobs = [job, ...earlier.map((one) => one.job)];
  // Where a list failed, an owner may go and orphan what it owns, which still has to stay.
  const isNamespace = (uid) => things.some((one) => one.uid === uid && one.sort === 'namespace');
  const mayOrphan = ending.steps.some(({ hasFaults }) => hasFaults);
  const reasons = whatMustStay(
    things.map((one) => (mayOrphan && !isNamespace(one.owner) ? { ...one, owner: undefined } : one)),
    jobs,
    stayed,
  );
  for (const reason of new Set(reasons.values())) tally(reason);
  return [
    ...things
      .filter(({ uid }) => reasons.has(uid) && !stayed.has(uid))
      .map(({ key, uid }) => `${titleOf(ending)} took ${key}: ${reasons.get(uid)}`),
    ...ending.takenEarly.map((path) => `a sweep beside the running jobs changed ${path}`),
  ];
}

export function leftovers(ending, _, tally) {
  const { job, steps, things, stayed } = ending;
  if (steps.some(({ hasFaults }) => hasFaults)) return [];
  const { name } = steps.at(-1);
  // The name of a namespace that has gone leads only to what depended on it.
  // And marks do not say which namespace an object is for, so it stays while one of its job does.
  const isWaiting = name === 'sweep' && things.some((one) => job.namespaces.includes(one.name) && stayed.has(one.uid));
  const due = whatMustGo(things, job, name === 'delete' || isWaiting ? 'dependents' : job.scope);
  for (const sort of new Set(due.map((one) => one.sort))) tally(`${sort} goes`);
  if (due.some((one) => !one.namespace && one.sort !== 'namespace')) {
    tally(`goes under ${job.scope}, ${job.records ? 'recorded' : 'unrecorded'}`);
    if (steps[0].isKilled) tally(`goes by ${name} after a kill`);
  }
  const { namespaces = [], objects = [] } = steps.at(-1).report ?? {};
  const why = ({ name }) =>
    [...namespaces, ...objects].find((one) => one.name === name || one.object?.endsWith(`/${name}`))?.reason;
  return due.filter(({ uid }) => stayed.has(uid)).map((one) => `${titleOf(ending)} left ${one.key}: ${why(one)}`);
}

export function lateEnds(ending) {
  return ending.steps.flatMap((step) => {
    const isFault = ({ level, message }) => level === 'error' && (isCalm(step) || message.includes('error of its own'));
    const errors = step.report?.notes.filter(isFault) ?? [];
    const isBlocked = [...(step.report?.namespaces ?? []), ...(step.report?.objects ?? [])].some(
      ({ outcome }) => outcome === 'blocked',
    );
    return [
      ...errors.map(({ message }) => message),
      // A cluster that cannot be listed is a refusal, and no crash.
      ...(step.error && (isCalm(step) || step.error.constructor.name !== 'UsageError')
        ? [`threw ${step.error.stack}`]
        : []),
      ...(isCalm(step) && (isBlocked || step.endedAt > step.deadline - 30_000) ? ['waited for its deadline'] : []),
    ].map((fault) => `${titleOf(ending)} ${fault}`);
  });
}

const labelOf = ({ kind, namespace, name }) => `${resourceFor(kind).name}/${name} ${namespace ?? ''}`;

function liesOf(step, stayed, isLast, tally) {
  const { report, present, calls } = step;
  const lines = [
    ...report.namespaces.map(({ name, outcome }) => [labelOf({ kind: 'Namespace', name }), outcome]),
    ...(report.objects ?? []).map(({ object, namespace = '', outcome }) => [`${object} ${namespace}`, outcome]),
  ];
  const there = new Map(present.map((one) => [labelOf(one), one]));
  const untrue = lines.filter(([label, outcome]) => {
    tally(`reported as ${outcome}`);
    if (['deleted', 'repaired'].includes(outcome)) return there.has(label);
    // A step that was cut short cannot look again.
    if (!isCalm(step) || !['kept', 'left', 'blocked'].includes(outcome)) return false;
    return !there.has(label) || (isLast && !stayed.has(there.get(label).uid));
  });
  const removed = calls
    .flatMap(({ method, changes }) => (method === 'DELETE' ? changes : []))
    .map(({ after }) => after)
    .filter(
      ({ metadata }) =>
        metadata.deletionTimestamp && !report.namespaces.some(({ name }) => name === metadata.namespace),
    )
    .map(({ kind, metadata }) => labelOf({ kind, ...metadata }));
  const untold = removed.filter((label) => isCalm(step) && !lines.some(([one]) => one === label));
  return [
    ...untrue.map(([label, outcome]) => `calls ${label} ${outcome}`),
    ...untold.map((label) => `does not name ${label}, which it deleted`),
  ];
}

export const lies = (ending, _, tally) =>
  ending.steps
    .flatMap((step) => (step.report ? liesOf(step, ending.stayed, step === ending.steps.at(-1), tally) : []))
    .map((lie) => `${titleOf(ending)} ${lie}`);

/** A kill, a fault or a race falls on another request when the reads are in another order. */
export const isRepeatable = ({ endings }) =>
  endings.every(({ job, steps }) => job.meanwhile !== 'race' && !job.afterKill && steps.every(isCalm));

export function differences(one, other) {
  const keysOf = ({ things, stayed }) => new Set(things.filter(({ uid }) => stayed.has(uid)).map(({ key }) => key));
  return one.endings.flatMap((ending, index) =>
    [...keysOf(ending).symmetricDifference(keysOf(other.endings[index]))].map(
      (key) => `${titleOf(ending)} takes ${key} in one order of reads only`,
    ),
  );
}
