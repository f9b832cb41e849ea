import { groupOf } from '../../cluster/resources/groups.ts';
import type { Volume } from '../../cluster/resources/kinds/volumes.ts';
import type { ObjectRef } from '../../cluster/resources/reference.ts';
import { isNamespace } from '../../cluster/resources/reference.ts';
import type { Conclusion } from '../../engine/conclude.ts';
import type { Cause, Finding } from '../../engine/finding.ts';
import { findingKey } from '../../engine/finding.ts';
import { namespaceOf } from '../../engine/lookup.ts';
import type { ObjectConclusion } from '../../engine/outside/conclude.ts';
import type { Audience } from '../causes/blocker.ts';
import { describeLeak } from '../causes/operator.ts';
import { namesText } from '../render/document.ts';
import type { FixLine, ShellCommand } from './fix.ts';
import { kubectl, kubectlOn, kubeTeardown, removeFinalizer, removeWebhooks } from './fix.ts';
import { mergeFixes } from './merge-fixes.ts';

/** What ends one finding: commands to run before our `delete`, flags for it, and what that costs. */
interface Remedy {
  first?: ShellCommand[];
  strip?: string;
  force?: boolean;
  cost?: string;
}

export interface WayOut {
  fix: FixLine[];
  costs?: string[];
}

/** What stays, by the UID of a namespace or of an object outside: what holds it, and what it waits for. */
export type Stuck = ReadonlyMap<string, { subject: ObjectRef; holding: Finding[]; on: ObjectRef | undefined }>;

const onceMended = (what: string): Remedy => ({ cost: `No command ends this by itself. It works once ${what}.` });

function whose(service: { namespace?: string; name?: string } | null | undefined, { ours }: Audience): string {
  if (service && ours.has(service.namespace)) return '';
  return ` It is served from outside these namespaces, so ask ${service ? `whoever runs the Service ${service.namespace}/${service.name}` : "the cluster's owner"} first.`;
}

/** These come off once other objects have gone, which have findings of their own. */
const AWAITS_OTHERS = ['kubernetes', 'foregroundDeletion', 'orphan'];

function forFinalizer({ judgement }: Finding<'finalizer'>, { ours }: Audience): Remedy {
  const { object, finalizer, wish, guard, heldBy, stripAt, question } = judgement;
  if (AWAITS_OTHERS.includes(finalizer)) return {};
  const leak = guard
    ? `leaks ${describeLeak(judgement)}`
    : `may leave behind ${question.entry?.leaves ?? 'whatever its operator would have cleaned up'}`;
  const cost = `Removing the finalizer ${finalizer} ${leak}.`;
  const byHand = object.deletedAt === undefined ? [] : [removeFinalizer(object, finalizer)];
  if (wish === 'keep')
    return { first: byHand, cost: `${cost} keep-finalizers protects it, so ask whoever set that first.` };
  if (!ours.has(namespaceOf(object))) return { first: byHand, cost };
  const goesUnasked = wish !== 'strip' && (stripAt !== undefined || heldBy !== undefined);
  return goesUnasked ? { cost } : { strip: finalizer, cost };
}

const forPod = ({ pod }: Finding<'lost-node' | 'pod-grace'>): Remedy => ({
  first: [kubectlOn('delete', pod, '--force', '--grace-period=0', '--ignore-not-found', '--wait=false')],
  cost: 'A pod that is deleted by force may run on, and keep its volumes, until its node stops it.',
});

/** A driver that runs deletes a volume once its claim has gone, which has a way out of its own. */
function forDriver({ namespace, pod, volumes, holder }: Finding<'storage-driver'>): Remedy {
  const names = volumes.map(({ name }) => name);
  const paths = names.map((name) => `persistentvolumes/${name}`);
  // Our delete waits only for the volumes of the namespaces that it is given.
  if (pod && volumes.every(({ phase }) => phase === 'Bound'))
    return holder ? { first: [kubectl('wait', '--for=delete', '--timeout=5m', ...paths)] } : {};
  return {
    first: [kubectl('delete', `namespaces/${namespace}`, '--ignore-not-found', '--wait=false')],
    cost: `Without their driver, these volumes and their disks are left: ${namesText(names, 5)}.`,
  };
}

function withoutApi(resource: string, audience: Audience): Remedy {
  const services = audience.apiServices.filter(({ spec }) => spec.service && spec.group === groupOf(resource));
  if (!services[0]) return onceMended('the cluster no longer answers with that error');
  return {
    first: services.map((service) => kubectlOn('delete', service, '--ignore-not-found')),
    cost: `The whole cluster loses the API ${groupOf(resource)}, and what that stores is left.${whose(services[0].spec.service, audience)}`,
  };
}

const NO_CONVERSION = JSON.stringify({ spec: { conversion: { strategy: 'None', webhook: null } } });

/** A cause with an empty remedy passes by itself, or with another finding. */
const REMEDIES: { [C in Cause]: (finding: Finding<C>, audience: Audience) => Remedy } = {
  finalizer: forFinalizer,
  webhook: ({ refusal: { name }, found }, audience) =>
    found
      ? {
          first: [removeWebhooks(found.configuration, [name])],
          cost: `Without the webhook ${name}, what it checks goes unchecked in the whole cluster.${whose(found.entry.clientConfig?.service, audience)}`,
        }
      : onceMended(`whoever runs the webhook ${name} lets the deletion through`),
  'admission-policy': ({ refusal: { name, binding, isMutating } }) => {
    const policy = `${isMutating ? 'mutating' : 'validating'}admissionpolic`;
    return {
      first: [
        kubectl('delete', binding ? `${policy}ybindings/${binding}` : `${policy}ies/${name}`, '--ignore-not-found'),
      ],
      cost: `The admission policy ${name} then no longer applies, in other namespaces too. If it is not yours, ask the cluster's owner first.`,
    };
  },
  'conversion-webhook': ({ resource }) =>
    resource
      ? {
          first: [kubectl('patch', `customresourcedefinitions/${resource}`, '--type=merge', '-p', NO_CONVERSION)],
          cost: `All ${resource} in the cluster are then served unconverted, and a write may lose fields. If the CRD is not yours, ask its owner first.`,
        }
      : onceMended('the conversion webhook answers'),
  'api-service': ({ subject, groupVersion, service }, { ours }) =>
    ours.has(service?.spec.service?.namespace)
      ? {
          first: [kubectlOn('delete', subject, '--ignore-not-found')],
          cost: `The cluster loses the API ${groupVersion}, which is down.`,
        }
      : {
          force: true,
          cost: `With --force, any objects that ${groupVersion} has in the namespace are left in its storage.`,
        },
  discovery: () => onceMended('the cluster says which kinds of object it has'),
  'list-failure': ({ resource }, audience) => withoutApi(resource, audience),
  'delete-failure': ({ subject }, audience) => withoutApi(subject.resource.name, audience),
  permission: ({ verb, resources }) => ({
    cost: `It has to be run by someone who may ${verb} ${namesText(resources, 3)}.`,
  }),
  'cluster-unreachable': () => onceMended('the cluster answers'),
  'lost-node': forPod,
  'pod-grace': forPod,
  'storage-driver': forDriver,
  storage: () => ({}),
  'serves-others': () => ({}),
  'crd-deleting': () => ({}),
  stranded: () => ({}),
  controller: () => ({}),
  unexplained: () => ({}),
};

const remedyOf = <C extends Cause>(finding: Finding<C>, audience: Audience): Remedy =>
  REMEDIES[finding.cause](finding, audience);

/** The commands that really remove something that is stuck, with all that it waits for. */
export function wayOutOf(uid: string, stuck: Stuck, audience: Audience): WayOut {
  const reached = new Set([uid]);
  for (const next of reached) {
    const { holding = [], on } = stuck.get(next) ?? {};
    for (const awaited of [on, ...holding.map((found) => (found.cause === 'serves-others' ? found.on : undefined))]) {
      const place =
        awaited && (audience.ours.has(namespaceOf(awaited)) ? audience.uids.get(namespaceOf(awaited)) : awaited.uid);
      if (place) reached.add(place);
    }
  }
  const all = [...reached].flatMap((key) => stuck.get(key) ?? []).reverse();
  // Last finalizer first: a patch names one by its position.
  const remedies = all.flatMap(({ holding }) => holding.toReversed().map((found) => remedyOf(found, audience)));
  const [strips, costs] = [sortedSet(remedies.map(({ strip }) => strip)), sortedSet(remedies.map(({ cost }) => cost))];
  const flags = [
    ...(strips.length > 0 ? [`--strip-finalizers=${strips.join(',')}`] : []),
    ...(remedies.some(({ force }) => force) ? ['--force'] : []),
  ];
  const deletes = all.map(({ subject }) =>
    isNamespace(subject)
      ? kubeTeardown('delete', subject.name, ...flags)
      : kubectlOn('delete', subject, '--ignore-not-found'),
  );
  const fix = mergeFixes([[...remedies.flatMap(({ first = [] }) => first), ...deletes]]);
  return { fix, ...(costs.length > 0 && { costs }) };
}

/** For a volume whose claim has gone, and whose driver does not delete it. */
export const wayOutOfVolume = (volume: Volume): WayOut => ({
  fix: [
    kubectlOn('patch', volume, '--type=merge', '-p', JSON.stringify({ metadata: { finalizers: null } })),
    kubectlOn('delete', volume, '--ignore-not-found'),
  ],
  costs: [
    'Deleting a volume without its driver leaves its disk. Note which disk that is first, and delete it by hand.',
  ],
});

const sortedSet = (texts: (string | undefined)[]): string[] => [...new Set(texts.flatMap((text) => text ?? []))].sort();

/** What a teardown left, or would leave, with the findings that no step of its own clears. */
export function stuckIn(inside: Conclusion[], outside: ObjectConclusion[]): Stuck {
  const cured = new Set(
    inside.flatMap(({ outcome, steps }) =>
      (outcome === 'foreseen' ? steps : []).flatMap(({ clears = [] }) => clears.map(findingKey)),
    ),
  );
  const all = [
    ...inside.flatMap((left) =>
      left.outcome === 'blocked' || left.outcome === 'foreseen'
        ? [
            {
              subject: left.ns.ref,
              holding: left.holding.filter((found) => !cured.has(findingKey(found))),
              on: 'wait' in left ? left.wait?.on : undefined,
            },
          ]
        : [],
    ),
    ...outside.flatMap((left) =>
      left.outcome === 'unremoved' ? [{ subject: left.subject, holding: left.holding, on: left.on }] : [],
    ),
  ];
  return new Map(all.map((left) => [left.subject.uid, left]));
}
