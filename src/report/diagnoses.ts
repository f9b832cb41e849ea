import type { Failure } from '../cluster/client/api.ts';
import type { Bundle, Loss } from '../diagnostics/bundle/bundle.ts';
import type { Description } from '../diagnostics/describe.ts';
import { type Crash, type Diagnosis, type ProbeFailure, runOf } from '../diagnostics/diagnosis.ts';
import type { JobHistory } from '../diagnostics/history.ts';
import { MOST_ERRORS_SHOWN } from '../diagnostics/log-errors.ts';
import type { RestartedWorkload } from '../diagnostics/restarts.ts';
import type { Exit } from '../diagnostics/snapshot.ts';
import { mergeBundles } from './merge.ts';
import type { BundleReport, DiagnosisReport, NamespaceReport, Note, Report } from './model.ts';
import { warning } from './model.ts';
import { count, namesText } from './render/document.ts';

const MOST_OBJECTS = 20;

const saying = (message: string | undefined): string => (message ? `: ${message}` : '.');

const containerOf = ({ pod, container }: Pick<Crash, 'pod' | 'container'>): string =>
  `${container.isSidecar ? 'Sidecar' : container.isInit ? 'Init container' : 'Container'} ${container.name}${pod.workload ? ` of ${pod.workload}` : ''}`;

const withCode = (exit: Exit | undefined): string =>
  exit ? ` with exit code ${exit.code}${exit.reason && exit.reason !== 'Error' ? ` (${exit.reason})` : ''}` : '';

const failing = ({ type }: ProbeFailure): string => `its ${type} ${type === 'postStart' ? 'hook' : 'probe'} failed`;

function jobSummary({ job, crash, warning, hasPods }: Diagnosis<'job-failed'>): string {
  const failed = `The Job failed (${job.failure?.reason ?? 'no reason given'})`;
  if (crash?.probe)
    return `${failed}, as container ${crash.container.name} was stopped when ${failing(crash.probe)}${saying(crash.probe.message)}`;
  if (crash)
    return `${failed}, as container ${crash.container.name} ended${withCode(crash.exit)}${saying(job.failure?.message)}`;
  const lost = hasPods ? '' : ', and has no pod left whose log could be read';
  return warning
    ? `${failed}${lost}. Before that (${warning.reason})${saying(warning.message)}`
    : `${failed}${lost}${saying(job.failure?.message)}`;
}

/** Only the most frequent errors are kept, so there may have been more. */
function errorsSummary(diagnosis: Diagnosis<'logged-errors'>): string {
  const { errors } = diagnosis;
  const total = errors.reduce((sum, error) => sum + error.count, 0);
  const logged = `${containerOf(diagnosis)} logged ${errors.length < MOST_ERRORS_SHOWN ? '' : 'at least '}${count(total, 'error')}`;
  const most = errors[0]?.count ?? 0;
  const ofSeveral = most > 1 ? `. The most frequent (${most} times)` : '. One of them';
  const which = errors.length > 1 ? ofSeveral : total > 1 ? ', all alike' : '';
  return `${logged}${which}${saying(errors[0]?.line)}`;
}

function summaryOf(diagnosis: Diagnosis): string {
  switch (diagnosis.kind) {
    case 'out-of-memory':
      return `${containerOf(diagnosis)} ran out of memory, and was killed (OOMKilled).`;
    case 'crashed': {
      const { container, exit } = diagnosis;
      const verb = container.waiting?.reason === 'CrashLoopBackOff' ? 'keeps crashing (CrashLoopBackOff)' : 'crashed';
      return `${containerOf(diagnosis)} ${verb}${withCode(exit)}${saying(exit?.message)}`;
    }
    case 'probe-failed':
    case 'restarted': {
      const { kind, probe, exit } = diagnosis;
      const again = kind === 'restarted' ? ', and is ready again' : '';
      return probe
        ? `${containerOf(diagnosis)} was stopped because ${failing(probe)}${again}${saying(probe.message)}`
        : `${containerOf(diagnosis)} crashed${withCode(exit)}${again}.`;
    }
    case 'init-unfinished':
      return `${containerOf(diagnosis)} has not finished, so the pod cannot start.`;
    case 'not-ready': {
      const { probe } = diagnosis;
      return `${containerOf(diagnosis)} runs, and is not ready${probe ? `, as ${failing(probe)}` : ''}${saying(probe?.message)}`;
    }
    case 'pod-refused':
      return `${diagnosis.workload} cannot create its pods${saying(diagnosis.event.message.replace(/^(\(combined from similar events\): )?Error creating: /, ''))}`;
    case 'cannot-set-up': {
      const { pod, event } = diagnosis;
      return `The pod${pod.workload ? ` of ${pod.workload}` : ''} cannot be set up (${event.reason})${saying(event.message)}`;
    }
    case 'cannot-start': {
      const { container, reason, message } = diagnosis;
      const image = /Image/.test(reason) && !message?.includes(container.image) ? `, image ${container.image}` : '';
      return `${containerOf(diagnosis)} cannot start (${reason}${image})${saying(message)}`;
    }
    case 'pod-failed':
      return `The pod failed (${diagnosis.pod.failure?.reason})${saying(diagnosis.pod.failure?.message)}`;
    case 'unschedulable':
      return `The pod cannot be scheduled${saying(diagnosis.pod.unschedulable)}`;
    case 'job-failed':
      return jobSummary(diagnosis);
    case 'claim-pending': {
      const { claim, message } = diagnosis;
      return `The volume claim is ${claim.phase}${claim.storageClass ? ` (class ${claim.storageClass})` : ''}${saying(message)}`;
    }
    case 'resource-failed':
      return `It reports ${diagnosis.object.failures.map(({ label, text }) => `${label}${text && ` (${text})`}`).join('; ')}.`;
    case 'logged-errors':
      return errorsSummary(diagnosis);
    case 'log':
      return `${containerOf(diagnosis)} is named in the setting logs.`;
    case 'warning-event':
      return `A Warning event (${diagnosis.event.reason})${saying(diagnosis.event.message)}`;
  }
}

export function diagnosisReport(diagnosis: Diagnosis): DiagnosisReport {
  const { kind, objects, lines, isHealed, deletedAt } = diagnosis;
  const run = runOf(diagnosis);
  return {
    kind,
    summary: summaryOf(diagnosis),
    objects: objects.slice(0, MOST_OBJECTS),
    count: objects.length,
    ...(run && { pod: run.pod.name, container: run.container.name, restarts: run.container.restarts }),
    ...(lines?.length && { lines }),
    ...(isHealed && { isHealed }),
    ...(deletedAt && { at: new Date(deletedAt).toISOString() }),
  };
}

/** Adds each diagnosis to the entry of its namespace. One that the tests have deleted may have none yet. */
export function withDescription(report: Report, { diagnoses, bundle }: Description): Report {
  const byNamespace = Map.groupBy(diagnoses, ({ namespace }) => namespace);
  const listed = new Set(report.namespaces.map(({ name }) => name));
  const unlisted = [...byNamespace].filter(([name]) => !listed.has(name));
  const { gone = [], others = [] } = Object.groupBy(unlisted, ([, all]) =>
    all.every(({ deletedAt }) => deletedAt) ? 'gone' : 'others',
  );
  const namespaces = [
    ...report.namespaces,
    ...gone.map(([name]): NamespaceReport => ({ name, outcome: 'deleted', seconds: 0, blockers: [], actions: [] })),
  ];
  return {
    ...report,
    namespaces: namespaces.map((namespace) => {
      const own = byNamespace.get(namespace.name);
      return own ? { ...namespace, diagnostics: own.map(diagnosisReport) } : namespace;
    }),
    ...(others.length > 0 && {
      elsewhere: others.map(([name, own]) => ({ name, diagnostics: own.map(diagnosisReport) })),
    }),
    bundle: mergeBundles([report, { bundle: bundle && bundleReport(bundle) }]),
  };
}

export function restartNotes(restarts: RestartedWorkload[]): Note[] {
  const told = restarts.map(
    ({ namespace, workload, container, times, exitCode }) =>
      `container ${container} of ${workload} in ${namespace} (${count(times, 'time')}${exitCode === undefined ? '' : `, exit code ${exitCode}`})`,
  );
  const message = `The setting fail-on has restarted, and these crashed or were killed: ${namesText(told, 5)}. If a test does that on purpose, add namespace/name to expect-restarts.`;
  return told.length > 0 ? [{ level: 'error', message }] : [];
}

/** A mistyped name would otherwise pass for a workload with nothing to say. */
export function missingLogNotes({ missingLogs }: Description): Note[] {
  const message = `The setting logs names ${namesText(missingLogs, 5)}, and no such log was found on this cluster. Check the namespace and the workload's name. An empty log is not shown.`;
  return missingLogs.length > 0 ? [{ level: 'notice', message }] : [];
}

export function droppedNotes({ dropped: { routine, trouble } }: JobHistory): Note[] {
  const before = (at: number): string => `before ${new Date(at).toISOString().slice(11, 19)} UTC`;
  const lost = [
    routine && `healthy pods and normal events from ${before(routine)}`,
    trouble && `troubled pods and warnings from ${before(trouble)}`,
  ].filter(Boolean);
  return lost.length > 0
    ? [
        {
          level: 'notice',
          message: `The evidence reached its limit of 64 MiB, so ${lost.join(', and ')} were dropped.`,
        },
      ]
    : [];
}

const causeOf = ({ code, message }: Failure): string => (code === 'ABORT_ERR' ? 'no answer came in time' : message);

/** An account that is limited to some custom kinds is usual, and no fault. */
export function gapNotes({ gaps }: Description): Note[] {
  const told = gaps.filter(({ isCustom, failure }) => !isCustom || failure.status !== 403);
  if (!told[0]) return [];
  const resources = namesText([...new Set(told.map(({ resource }) => resource))], 4);
  return [
    warning(`The diagnostics may miss the cause, as ${resources} could not be read: ${causeOf(told[0].failure)}`),
  ];
}

const LOSSES: Record<Loss, [noun: string, fate: string]> = {
  'log-too-long': ['log', 'cut to the last 5,000 lines or 1 MiB'],
  'object-too-large': ['object', 'over 256 KiB, saved as metadata alone'],
  'no-room': ['item', 'left out, as the bundle reached its size limit'],
  'no-time': ['item', 'left out, as time ran out'],
  unread: ['item', 'that could not be read'],
  unwritten: ['file', 'that could not be written'],
};

const bundleReport = ({ directory, files, losses }: Bundle): BundleReport => ({
  directory,
  files: files.toSorted(),
  cut: [...losses].map(
    ([loss, { count: number, example }]) => `${count(number, LOSSES[loss][0])} ${LOSSES[loss][1]}, such as ${example}`,
  ),
});
