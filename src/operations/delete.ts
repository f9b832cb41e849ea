import type { Cluster } from '../cluster/connection.ts';
import type { NamespaceReport, Report } from '../report/model.ts';
import type { Settings } from '../settings/settings.ts';
import { currentJob } from '../tracking/job-file.ts';
import { claimsFromMarks } from '../tracking/marked-claims.ts';
import { witnessOf } from '../tracking/recorder/ask.ts';
import { type Found, findNamed, listOrThrow } from './find-namespaces.ts';
import { type RunContext, signalUntil } from './run-context.ts';
import { asTargets } from './targets.ts';
import { tearDown } from './tear-down.ts';

export async function deleteFound(
  cluster: Cluster,
  { namespaces, skipped }: Found,
  settings: Settings,
  context: RunContext,
): Promise<Report> {
  // The list of siblings must leave time for deleting.
  const targets = await asTargets(
    cluster.api,
    namespaces,
    signalUntil(context.startedAt + settings.timeoutMs / 2, context),
  );
  // A step of a recorded job may delete a namespace while the job's operator runs.
  const job = currentJob(context.env);
  const witness = job?.pin.server === cluster.server ? witnessOf(job) : undefined;
  const report = await tearDown(
    cluster,
    { targets, claims: claimsFromMarks(namespaces, settings) },
    settings,
    context,
    witness,
  );
  return { ...report, namespaces: [...report.namespaces, ...skipped] };
}

/** A dry run, in which a namespace that is Terminating and held counts as blocked already. */
export async function explain(
  cluster: Cluster,
  names: string[],
  settings: Settings,
  context: RunContext,
): Promise<Report> {
  const signal = signalUntil(context.startedAt + settings.timeoutMs, context);
  const found =
    names.length > 0
      ? await findNamed(cluster.api, names, signal)
      : {
          namespaces: (await listOrThrow(cluster.api, undefined, signal)).filter(
            ({ deletedAt }) => deletedAt !== undefined,
          ),
          skipped: [],
        };
  const report = await deleteFound(cluster, found, { ...settings, dryRun: true }, context);
  const isStuck = ({ phase, prediction }: NamespaceReport): boolean =>
    phase === 'Terminating' && prediction !== 'deleted';
  if (report.namespaces.length === 0) report.notes.push({ level: 'notice', message: 'No namespace is Terminating.' });
  return {
    ...report,
    namespaces: report.namespaces.map((one) => (isStuck(one) ? { ...one, outcome: 'blocked' } : one)),
  };
}
