import type { Cluster } from '../cluster/connection.ts';
import type { NamespaceReport, Report } from '../report/model.ts';
import type { Settings } from '../settings/settings.ts';
import { type Found, findNamed, listOrThrow } from './find-namespaces.ts';
import { type RunContext, signalUntil } from './run-context.ts';
import { asTarget, tearDown } from './tear-down.ts';

export async function deleteFound(
  cluster: Cluster,
  { namespaces, skipped }: Found,
  settings: Settings,
  context: RunContext,
): Promise<Report> {
  const report = await tearDown(cluster, namespaces.map(asTarget), settings, context);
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
