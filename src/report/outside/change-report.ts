import type { Failure } from '../../cluster/client/api.ts';
import { LAST_APPLIED } from '../../cluster/resources/metadata.ts';
import type { ChangeConclusion, ChangeKeepReason } from '../../inventory/changes/decide-change.ts';
import type { ChangeEntry } from '../../inventory/changes/entry.ts';
import { type PathPart, revert } from '../../inventory/changes/revert.ts';
import type { DecidedField } from '../../inventory/changes/undo.ts';
import { isCredentialKey, MASK, maskByKey } from '../../masking/by-key.ts';
import type { ChangeReport, FieldReport } from '../model.ts';
import { titleOfName } from '../sections/subjects.ts';
import { reasonText } from './kept.ts';

function textOf(part: PathPart): string {
  if (typeof part === 'string') return /^[\w-]+$/.test(part) ? `.${part}` : `[${JSON.stringify(part)}]`;
  return typeof part === 'number' ? `[${part}]` : `[name=${part.name}]`;
}

/** The object is somebody else's, and any other text in it may be their credential. */
function shown(value: unknown, path: PathPart[]): unknown {
  const keys = path.flatMap((part) => (typeof part === 'object' ? part.name : typeof part === 'string' ? part : []));
  const isNumberOrSwitch = typeof value === 'boolean' || (typeof value === 'number' && !keys.some(isCredentialKey));
  const isPublic = /(^|\n)metadata\nlabels(\n|$)|^spec\ntaints(\n|$)|ontainers\n[^\n]+\nimage$/.test(keys.join('\n'));
  if (value === undefined || isNumberOrSwitch) return value;
  return isPublic ? maskByKey(value, keys.some(isCredentialKey)) : MASK;
}

const causeOf = ({ code, message }: Failure): string => (code === 'ABORT_ERR' ? 'time ran out.' : message);

/** A reworded CRD differs in thousands. */
const MOST_FIELDS = 20;

const pathText = (path: PathPart[]): string => path.map(textOf).join('').replace(/^\./, '');

/** kubectl's copy of the manifest is put back with the rest, and is no change by itself. */
function fieldReports(all: DecidedField[], done: FieldReport['outcome']): FieldReport[] {
  const outcomeOf = ({ stays }: DecidedField): FieldReport['outcome'] =>
    stays === 'unsafe' ? 'left' : (stays ?? done);
  const fields = all.filter(({ path }) => path.at(-1) !== LAST_APPLIED);
  const depth = fields.length > MOST_FIELDS ? (fields.every(({ path }) => path[0] === 'spec') ? 2 : 1) : Infinity;
  const groups = Map.groupBy(fields, (field) => `${outcomeOf(field)} ${pathText(field.path.slice(0, depth))}`);
  return [...groups.values()].map((alike) => {
    // Where several jobs wrote one field, it goes from the last one's value to that before the first.
    // An entry of a list that took another's place is two fields, in the opposite order.
    const [first, last] = [alike[0], alike.at(-1)] as [DecidedField, DecidedField];
    const isSwap = first.after === undefined && last.before === undefined;
    const [latest, earliest] = isSwap ? [last, first] : [first, last];
    const { path } = latest;
    const outcome = outcomeOf(latest);
    if (depth < Infinity && alike.length > 1)
      return { path: pathText(path.slice(0, depth)), count: alike.length, outcome };
    return { path: pathText(path), before: shown(earliest.before, path), after: shown(latest.after, path), outcome };
  });
}

function whyChangeStays(reason: ChangeKeepReason): string {
  switch (reason.is) {
    case 'report':
      return 'This job changed it.';
    case 'cleanup':
      return 'This job changed it. The change is kept along with its namespaces.';
    case 'helm':
      return 'This job changed it, and upgraded its Helm release. It is left for Helm to roll back.';
    case 'nothing-to-restore':
      return 'This job changed it, and that cannot be put back.';
    case 'points-at-gone':
      return `This job changed it. Putting that back would point it at ${titleOfName(reason.at)}, which is gone.`;
    case 'held':
      return `This job changed it. ${reasonText(reason)} The last job that uses it puts it back.`;
    default:
      return `This job changed it. ${reasonText(reason)}`;
  }
}

function releaseReport(
  entry: Extract<ChangeEntry, { is: 'release' }>,
  pending: string | undefined,
): Omit<ChangeReport, 'fields'> {
  const { release, firstRevision, namespace, resource, isPruned, deployedRevision = firstRevision - 1 } = entry;
  const args = firstRevision > 1 ? ['rollback', release, String(deployedRevision)] : ['uninstall', release];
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
    fix: { program: 'helm', args: [...(isPruned ? ['history', release] : args), '--namespace', namespace] },
  };
}

type ChangeStory = Omit<ChangeReport, 'object'>;

const UNRESTORED = 'This job changed it, and that could not be put back';
const RELAPSED = "This job changed it. That was undone, but the server or a controller wrote the job's values again.";

const changed = (reason: string, fields: DecidedField[], done: FieldReport['outcome'] = 'left'): ChangeStory => ({
  outcome: 'changed',
  reason,
  fields: fieldReports(fields, done),
});

function describe(entry: ChangeEntry, conclusion: Exclude<ChangeConclusion, { is: 'moot' }>): ChangeStory {
  switch (conclusion.is) {
    case 'release':
      return { ...releaseReport(entry as Parameters<typeof releaseReport>[0], conclusion.pending), fields: [] };
    case 'deleted': {
      const again = conclusion.isReplaced ? 'Another of that name has taken its place.' : 'It is not created again.';
      return { outcome: 'deleted', reason: `It was there before, and this job deleted it. ${again}`, fields: [] };
    }
    case 'unread': {
      const isShown = entry.is === 'written' && entry.resource !== 'secrets';
      const fields = isShown ? revert({ before: entry.before, after: entry.after, now: entry.after }).fields : [];
      const reason = `This job changed it, and it could not be read again: ${causeOf(conclusion.failure)}`;
      const left = fields.map((field) => ({ ...field, stays: undefined }));
      return { outcome: 'unread', reason, fields: fieldReports(left, 'left') };
    }
    case 'keep':
      return {
        outcome: 'changed',
        reason: whyChangeStays(conclusion.reason),
        ...(conclusion.reason.is === 'report' && conclusion.fields.some(({ stays }) => !stays) && { restorable: true }),
        fields: fieldReports(conclusion.fields, 'left'),
      };
    case 'unrestored':
      return changed(`${UNRESTORED}: ${causeOf(conclusion.failure)}`, conclusion.fields);
    case 'foreseen':
      return changed("This job's changes to it would be undone.", conclusion.fields, 'would-be-restored');
    case 'relapsed':
      return changed(RELAPSED, conclusion.fields);
    case 'restored': {
      const fields = fieldReports(conclusion.fields, 'restored');
      return fields.every(({ outcome }) => outcome === 'restored')
        ? { outcome: 'restored', reason: "This job's changes to it were undone.", fields }
        : { outcome: 'changed', reason: "Only some of this job's changes to it were undone.", fields };
    }
  }
}

/** Nothing, if all that differs is kubectl's own bookkeeping. */
export function changeReport(entry: ChangeEntry, conclusion: ChangeConclusion): ChangeReport[] {
  if (conclusion.is === 'moot') return [];
  const { resource, namespace, name, is } = entry;
  const report = { object: `${resource}/${name}`, ...(namespace && { namespace }), ...describe(entry, conclusion) };
  return is === 'written' && conclusion.is !== 'unread' && report.fields.length === 0 ? [] : [report];
}
