import { LAST_APPLIED } from '../cluster/resources/metadata.ts';
import type { ChangeConclusion } from '../engine/outside/conclude-changes.ts';
import { type PathPart, revert } from '../inventory/changes/revert.ts';
import type { ChangeKeepReason, DecidedField } from '../inventory/changes/select-changes.ts';
import { isCredentialKey, MASK, maskByKey } from '../masking/by-key.ts';
import type { ShellCommand } from './fix.ts';
import type { ChangeReport, FieldReport } from './model.ts';

function textOf(part: PathPart): string {
  if (typeof part === 'string') return /^[\w-]+$/.test(part) ? `.${part}` : `[${JSON.stringify(part)}]`;
  return typeof part === 'number' ? `[${part}]` : `[name=${part.name}]`;
}

/** The object is somebody else's, and any other text in it may be their credential. */
function shown(value: unknown, path: PathPart[]): unknown {
  const keys = path.flatMap((part) => (typeof part === 'object' ? part.name : typeof part === 'string' ? part : []));
  const isNumberOrSwitch = typeof value === 'boolean' || (typeof value === 'number' && !keys.some(isCredentialKey));
  const isPublic = /(^|\n)metadata\nlabels(\n|$)|^spec\ntaints(\n|$)|ontainers\n[^\n]+\nimage$/.test(keys.join('\n'));
  return value === undefined || isNumberOrSwitch
    ? value
    : isPublic
      ? maskByKey(value, keys.some(isCredentialKey))
      : MASK;
}

/** kubectl's copy of the manifest is put back with the rest, and is no change by itself. */
function fieldReports(fields: DecidedField[], outcome: FieldReport['outcome']): FieldReport[] {
  return fields
    .filter(({ path }) => path.at(-1) !== LAST_APPLIED)
    .map(({ path, before, after, stays }) => ({
      path: path.map(textOf).join('').replace(/^\./, ''),
      before: shown(before, path),
      after: shown(after, path),
      outcome: stays === 'overwritten' || stays === 'secret' ? stays : stays ? 'left' : outcome,
    }));
}

const STAYS: Record<ChangeKeepReason, string> = {
  report: 'This job changed it.',
  cleanup: 'This job changed it. The change is kept along with its namespaces.',
  'keep-objects': 'This job changed it, and keep-objects names it.',
  helm: 'This job changed it, and upgraded its Helm release. It is left for Helm to roll back.',
  'unreadable-policy': "This job changed it. It is unknown whether the cluster's policy keeps that change.",
  'nothing-to-restore': 'This job changed it, and that cannot be put back.',
};

function releaseReport({ entry, pending }: Extract<ChangeConclusion, { is: 'release' }>): Omit<ChangeReport, 'fields'> {
  const { release, firstRevision, namespace, resource, isPruned, deployedRevision = firstRevision - 1 } = entry;
  const args = firstRevision > 1 ? ['rollback', release, String(deployedRevision)] : ['uninstall', release];
  const fix: ShellCommand = { program: 'helm', args: [...args, '--namespace', namespace] };
  const reason = [
    pending
      ? `This job left the Helm release ${pending}. Helm will refuse to install or upgrade it until that is mended.`
      : `This job upgraded the Helm release from revision ${deployedRevision}.`,
    isPruned && `Helm has dropped revision ${deployedRevision} from its history, so it cannot be rolled back to that.`,
    !isPruned && resource === 'configmaps' && 'Its history is in ConfigMaps, so set HELM_DRIVER=configmap first.',
  ];
  return {
    object: `helm-release/${release}`,
    namespace,
    outcome: pending ? 'pending' : 'upgraded',
    reason: reason.filter(Boolean).join(' '),
    fix: isPruned ? { ...fix, args: ['history', release, '--namespace', namespace] } : fix,
  };
}

function describe(conclusion: ChangeConclusion): Omit<ChangeReport, 'object'> {
  const { entry } = conclusion;
  switch (conclusion.is) {
    case 'release':
      return { ...releaseReport(conclusion), fields: [] };
    case 'deleted': {
      const again = conclusion.isReplaced ? 'Another of that name has taken its place.' : 'It is not created again.';
      return { outcome: 'deleted', reason: `It was there before, and this job deleted it. ${again}`, fields: [] };
    }
    case 'unread': {
      const isShown = entry.is === 'written' && entry.resource !== 'secrets';
      const fields = isShown ? revert({ before: entry.before, after: entry.after, now: entry.after }).fields : [];
      const reason = `This job changed it, and it could not be read again: ${conclusion.failure?.message ?? 'time ran out.'}`;
      return {
        outcome: 'unread',
        reason,
        fields: fieldReports(
          fields.map((field) => ({ ...field, stays: undefined })),
          'left',
        ),
      };
    }
    case 'keep':
      return {
        outcome: 'changed',
        reason: STAYS[conclusion.reason],
        ...(conclusion.reason === 'report' && conclusion.fields.some(({ stays }) => !stays) && { restorable: true }),
        fields: fieldReports(conclusion.fields, 'left'),
      };
    case 'unrestored': {
      const reason = `This job changed it, and that could not be put back: ${conclusion.failure?.message ?? 'time ran out.'}`;
      return { outcome: 'changed', reason, fields: fieldReports(conclusion.fields, 'left') };
    }
    case 'foreseen':
      return {
        outcome: 'changed',
        reason: "This job's changes to it would be undone.",
        fields: fieldReports(conclusion.fields, 'would-be-restored'),
      };
    case 'relapsed':
      return {
        outcome: 'changed',
        reason: "This job changed it. That was undone, but the server or a controller wrote the job's values again.",
        fields: fieldReports(conclusion.fields, 'left'),
      };
    case 'restored': {
      const fields = fieldReports(conclusion.fields, 'restored');
      return fields.every(({ outcome }) => outcome === 'restored')
        ? { outcome: 'restored', reason: "This job's changes to it were undone.", fields }
        : { outcome: 'changed', reason: "Only some of this job's changes to it were undone.", fields };
    }
  }
}

/** Nothing, if all that differs is kubectl's own bookkeeping. */
export function changeReport(conclusion: ChangeConclusion): ChangeReport[] {
  const { resource, namespace, name, is } = conclusion.entry;
  const report = { object: `${resource}/${name}`, ...(namespace && { namespace }), ...describe(conclusion) };
  return is === 'written' && conclusion.is !== 'unread' && report.fields.length === 0 ? [] : [report];
}
