import type { ClusterChoice } from '../cluster/connection.ts';
import type { Blocker, Report } from './model.ts';
import { shellCommand } from './shell.ts';

/** Puts the user's choice of cluster into every command to paste, which could otherwise hit a namesake elsewhere. */
export function aimCommands(report: Report, { kubeconfig, context, inCluster }: ClusterChoice = {}): Report {
  const flags = [...(kubeconfig ? [`--kubeconfig=${kubeconfig}`] : []), ...(context ? [`--context=${context}`] : [])];
  const own = inCluster ? ['--in-cluster'] : flags;
  if (own.length === 0) return report;
  const aim = <T extends { fix?: string }>(one: T): T => ({
    ...one,
    ...(one.fix && {
      fix: one.fix
        .replace(/^kubectl(?= )/gm, () => shellCommand(['kubectl', ...flags]))
        .replace(/^kube-teardown .*/gm, (line) => `${line} ${shellCommand(own)}`),
    }),
  });
  const aimAll = <T extends { fix?: string; blockers: Blocker[] }>(one: T): T => ({
    ...aim(one),
    blockers: one.blockers.map(aim),
  });
  return { ...report, namespaces: report.namespaces.map(aimAll), objects: report.objects?.map(aimAll) };
}
