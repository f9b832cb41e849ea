import type { Holder } from '../../cluster/resources/metadata.ts';
import type { ObjectName } from '../../cluster/resources/reference.ts';
import { referenceTo } from '../../cluster/resources/reference.ts';
import type { KeepReason } from '../../inventory/decision.ts';
import type { Selection } from '../../inventory/select.ts';
import { readHold } from '../../marks/holders.ts';
import type { Fix } from '../fixes/fix.ts';
import { kubectlBy } from '../fixes/fix.ts';
import { kept, type NamespaceReport, type Report, untouched, untouchedObject, warning } from '../model.ts';
import { count, namesText } from '../render/document.ts';
import { titleOfName } from '../sections/subjects.ts';

const [MOST_HOLDERS, MOST_SLIPS] = [5, 5];

function titleOfHolder(holder: Holder): string {
  const { job, repository, run, attempt = '1' } = readHold(holder)?.origin ?? {};
  const facts = [job, repository, run && `run ${run}`, attempt !== '1' && `attempt ${attempt}`].filter(Boolean);
  return `${holder.id}${facts.length > 0 ? ` (${facts.join(', ')})` : ''}`;
}

/** Why something stays, in one or two sentences. */
export function reasonText(reason: KeepReason): string {
  switch (reason.is) {
    case 'protected':
      return 'It is protected.';
    case 'protected-by-marks':
      return 'Its own marks protect it.';
    case 'protect-label': {
      const label = `${reason.on ? `Deleting it would also delete ${titleOfName(reason.on)}, which` : 'It'} has ${reason.spelling ? `${reason.spelling}, which is taken for ` : ''}the label kube-teardown/protect.`;
      return reason.isDeleting ? `${label} Its deletion had begun, and Kubernetes may still complete that.` : label;
    }
    case 'nearly-protected':
      return `It stays, as ${reason.setting} has ${reason.glob}, which nearly fits it. Mend that spelling.`;
    case 'cluster-policy':
      return "The cluster's policy names it in keep-objects.";
    case 'unreadable-policy':
      return "It is unknown whether the cluster's policy protects it.";
    case 'keep-objects':
      return 'keep-objects names it.';
    case 'helm-keep':
      return 'Its chart marks it helm.sh/resource-policy: keep.';
    case 'relied-on':
      return "This account's own rights rest on it.";
    case 'out-of-scope':
      return 'The job created it, and it does not depend on a namespace.';
    case 'was-there':
      return 'It took the place of one that was there before.';
    case 'other-job':
      return 'It carries the owner label of another job.';
    case 'taken-over':
      return 'A pod of the job held it, and somebody else has taken it over since.';
    case 'namespace-stays':
      return 'A namespace of its job stays.';
    case 'in-protected-namespace':
      return `It is in the namespace ${reason.namespace}, which is protected.`;
    case 'other-release':
      return `It belongs to the Helm release ${reason.release.name} in ${reason.release.namespace}, which is not the job's own.`;
    case 'repointed':
      return `It now serves ${reason.at.includes(':') ? reason.at : `the namespace ${reason.at}`}, which is not the job's.`;
    case 'other-owner':
      return `It is owned by the ${reason.owner.kind} ${reason.owner.name}, which is not the job's.`;
    case 'held':
      return `It is held by the job${reason.by.length > 1 ? 's' : ''} ${namesText(reason.by.map(titleOfHolder), MOST_HOLDERS)}.`;
    case 'needed': {
      const who = `${titleOfName(reason.by)}${reason.count > 1 ? `, and ${count(reason.count - 1, 'more object')}` : ''}`;
      return reason.isTakenAlong
        ? `Deleting it would also delete ${who}, which is protected, in use, or not proven to be the job's.`
        : `It is still used by ${who}.`;
    }
    case 'use-unknown':
      return `Whether someone else uses it could not be checked: ${reason.failure.message}`;
    default:
      return reason.note;
  }
}

/** It is the job's own, and nobody is known to need it. Only then is a delete offered. */
export const isUnwanted = ({ is }: KeepReason): boolean =>
  ['keep-objects', 'helm-keep', 'relied-on', 'out-of-scope'].includes(is);

export function keptFix(object: ObjectName, reason: KeepReason): Fix {
  if (reason.is === 'needed') return kubectlBy('get', reason.by);
  return isUnwanted(reason) ? kubectlBy('delete', object, '--ignore-not-found') : kubectlBy('get', object);
}

/** Adds what stays by a decision, and that the engine therefore has nothing to say of. */
export function withKept(report: Report, { namespaces, held, objects }: Selection): Report {
  // A namespace that several jobs share has a decision for each.
  const once = new Map(
    namespaces.flatMap((decision) => (decision.is === 'keep' ? [[decision.entry.uid, decision] as const] : [])),
  );
  const staying = [...once.values()].flatMap(({ entry, reason }): NamespaceReport[] => {
    if (reason.is === 'cleanup') return entry.seen ? [kept(entry.name, reason.note)] : [];
    return [untouched(entry.name, 'skipped', reasonText(reason))];
  });
  const told = new Set(objects.map(({ object }) => object.uid));
  const unread = held
    .filter(({ entry }) => !told.has(entry.uid))
    .map(({ entry, reason }) => {
      // A job that may still be running, or a policy, may want it. One push knows only a part of its preview.
      const isWanted =
        reason.is === 'cleanup' ? reason.isPreview : ['not-due', 'unreadable-policy'].includes(reason.is);
      const verb = isWanted ? 'get' : 'delete';
      return untouchedObject(entry, 'kept', reasonText(reason), kubectlBy(verb, entry));
    });
  const slips = [...namespaces, ...objects].flatMap((decision) =>
    decision.is === 'keep' && decision.reason.is === 'nearly-protected'
      ? [
          warning(
            `${'entry' in decision ? decision.entry.name : referenceTo(decision.object)} was not deleted. ${reasonText(decision.reason)}`,
          ),
        ]
      : [],
  );
  return {
    ...report,
    notes: [...report.notes, ...slips.slice(0, MOST_SLIPS)],
    namespaces: [...report.namespaces, ...staying],
    ...(unread.length > 0 && { objects: [...(report.objects ?? []), ...unread] }),
  };
}
