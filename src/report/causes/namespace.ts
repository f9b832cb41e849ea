import { referenceTo } from '../../cluster/resources/reference.ts';
import type { Finding, FindingFacts } from '../../engine/finding.ts';
import { namespaceOf } from '../../engine/lookup.ts';
import type { ShellCommand } from '../fixes/fix.ts';
import { kubectl, kubectlOn, kubeTeardown } from '../fixes/fix.ts';
import { count, duration } from '../render/document.ts';
import { unreachableBlocker } from '../unreachable.ts';
import type { Audience, Words } from './blocker.ts';
import { titleOf } from './operator.ts';

const bindRole = (namespace: string, team: string): ShellCommand =>
  kubectl(
    ...['-n', namespace, 'create', 'rolebinding', 'kube-teardown'],
    ...[`--clusterrole=${team}-inside`, `--serviceaccount=kube-teardown:${team}`],
  );

export function permissionWords(
  { namespace, verb, resources, message }: Finding<'permission'>,
  { asker, ours, policy, wereGoing }: Audience,
): Words {
  const { isJob, team } = asker ?? {};
  // The team's role gives no right on the namespace itself, and cannot be bound once that is Terminating.
  const isInside = ours.has(namespace) && !resources.includes('namespaces');
  const binding = team && isInside && policy.dryRun && !wereGoing.has(namespace) ? [bindRole(namespace, team)] : [];
  const ofTeam =
    binding.length > 0
      ? "Bind the team's role in the namespace. If the namespace is not the team's, ask an admin."
      : `Ask an admin to delete it.${isInside ? " Next time, bind the team's role in the namespace before it is deleted, as rbac/team.yaml shows." : ''}`;
  const ofOthers = isJob
    ? 'Grant that right; rbac/full.yaml has all that are needed. Or, if the login has expired, log in again and add a step with mode: finish.'
    : 'Use an account that has that right, or ask an admin for it; rbac/full.yaml has all that are needed. If the login has expired, log in again.';
  const what =
    resources.length > 3
      ? `${resources.slice(0, 3).join(', ')} and ${resources.length - 3} more kinds`
      : resources.join(', ');
  return {
    summary: `This ${isJob ? 'job' : 'account'} may not ${verb} ${what}.`,
    evidence: [message],
    advice: team ? ofTeam : ofOthers,
    fix: [kubectl(...(namespace ? ['-n', namespace] : []), 'auth', 'can-i', '--list'), ...binding],
  };
}

export function unreachableWords({ namespace, failure, silentMs }: Finding<'cluster-unreachable'>): Words {
  const message = failure?.message ?? `No answer came for ${duration(silentMs / 1000)}.`;
  return { ...unreachableBlocker(namespace, message), evidence: [message] };
}

export const servesWords = (
  { namespace, operator, finalizer, on }: Finding<'serves-others'>,
  { ours }: Audience,
): Words => ({
  summary: operator
    ? `The namespace hosts ${titleOf(operator)}, which has not finished its work outside it.`
    : 'The namespace has pods, and any of them may be the operator of an object that is not finished.',
  evidence: [`${referenceTo(on)}${on.namespace && ` in ${on.namespace}`} still has the finalizer ${finalizer}.`],
  advice: 'Clear what holds that object, and then delete this namespace.',
  fix: [kubeTeardown('delete', ...(ours.has(namespaceOf(on)) ? [namespaceOf(on)] : []), namespace)],
  blame: 'job',
});

const iso = (time: number): string => new Date(time).toISOString();

export const strandedWords = ({ namespace, createdAt, namespaceCreatedAt }: Finding<'stranded'>): Words => ({
  summary:
    'Some objects are older than the namespace: an earlier one of this name was finalized by force, and left them behind.',
  evidence: [`The object was created at ${iso(createdAt)}, the namespace at ${iso(namespaceCreatedAt)}.`],
  advice:
    'They go with the namespace. Find the script that empties spec.finalizers through /finalize, and use this in its place.',
  fix: [kubeTeardown('delete', namespace)],
});

const whatWasSeen = ({ objects, conditions, isAllListed }: FindingFacts['controller']): string[] => [
  `${count(objects, 'object')} ${objects === 1 ? 'was' : 'were'} seen in it.`,
  ...(isAllListed ? [] : ['Not every kind in it could be listed with this account.']),
  ...conditions.filter(({ status }) => status === 'True').map(({ type, message }) => `${type}: ${message}`),
];

export const controllerWords = (found: Finding<'controller'>): Words => ({
  summary: 'Time ran out while Kubernetes was still deleting the namespace. Nothing was seen to hold it.',
  evidence: [
    ...whatWasSeen(found),
    found.conditions.length === 0 && "Kubernetes' namespace controller has not been through it yet.",
  ],
  advice:
    'It will probably go by itself. Kubernetes starts 5 s after the delete, and later when it is busy. If this happens often, raise timeout or check on kube-controller-manager.',
  fix: [kubectlOn('describe', found.subject)],
});

export const unexplainedWords = (found: Finding<'unexplained'>): Words => ({
  summary: found.isTerminating
    ? 'The namespace still has objects in it, for no reason that could be found.'
    : 'The teardown was stopped, or ran out of time, before the namespace could be deleted.',
  evidence: whatWasSeen(found),
  advice: 'See what remains in it, and its conditions, below.',
  fix: [kubectlOn('describe', found.subject)],
});
