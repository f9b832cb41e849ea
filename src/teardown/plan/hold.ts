import { isDenied } from '../../cluster/client/api.ts';
import { groupOf } from '../../cluster/resources/groups.ts';
import { backendOf } from '../../cluster/resources/webhooks.ts';
import { mayListLater } from '../../diagnosis/refusals.ts';
import { isExtension, type Listing, NAMESPACE_KIND, type NamespaceState, valueOr } from '../../diagnosis/snapshot.ts';
import type { Judgement } from '../../diagnosis/verdict.ts';
import { accountOf, mayWrite } from '../../engine/operators/grants.ts';
import { gapsOf, isHeard } from '../../engine/operators/judge.ts';
import type { Operator } from '../../engine/operators/signal.ts';
import { titleOf } from '../../report/operator-words.ts';
import { isWorthWaiting, type Need } from './needs.ts';
import { type Context, deleteKey, stripKey, wasRefused } from './step.ts';

/** A reason not to delete a namespace yet. */
export interface Hold {
  until: number;
  status: string;
  /** Why it is left Active, for a hold that outlasts the deadline. */
  reason?: string;
  serves?: Need;
}

/** The controller's first pass comes 5 s after the delete, so the last of `grace` can run alongside. */
const OVERLAP_MS = 4000;

/** About as many strips as are done in those 5 s. */
const MOST_STRIPS_LEFT = 2000;

const hasRunningPods = ({ items }: NamespaceState): boolean =>
  items.values().some(({ pod }) => pod?.phase === 'Running');

const mayHostOperator = ({ items }: NamespaceState): boolean =>
  items.values().some(({ pod, kind }) => pod || kind.resource === 'leases');

/** The namespaces of which too little is known. A read that failed is unknown, not empty. */
export function findUninspected(open: NamespaceState[], { snapshot, judgements }: Context): Set<NamespaceState> {
  const { discovery, webhooks, apiServices, self } = snapshot;
  const isDiscovered = discovery && (discovery.ok || isDenied(discovery.failure));
  if (!isDiscovered || !webhooks || !apiServices || self === undefined) return new Set(open);
  // A fault on the way to the cluster is waited out for as long as there is time.
  const mayPass = ([kind, { failure }]: [string, Listing]): boolean =>
    failure !== undefined && !isExtension(snapshot, { group: groupOf(kind) }) && mayListLater(failure);
  const isInspected = (state: NamespaceState): boolean =>
    state.inventoryAt !== undefined &&
    (judgements.get(state) ?? []).every(isHeard) &&
    !state.listings.entries().some(mayPass);
  return new Set(open.filter((state) => !isInspected(state)));
}

/** Until all are inspected, any namespace with a pod may host the operator of another. */
export function inspectionHold(state: NamespaceState, { uninspected }: Ties): Hold | undefined {
  if (!uninspected.has(state) && !(uninspected.size > 0 && mayHostOperator(state))) return undefined;
  const what = uninspected.has(state) ? 'it' : 'a namespace that it may serve';
  return {
    until: Infinity,
    status: 'inspecting',
    reason: `${what} could not be inspected, and an operator may be at work there`,
  };
}

/** Its rights on the object all come from RoleBindings in the object's namespace. */
function hasRightsInside({ grants }: Operator, { item }: Judgement): boolean {
  const writing = grants.filter((grant) => mayWrite(grant, item.kind));
  return writing.length > 0 && writing.every(({ binding }) => binding.namespace);
}

function finalizerHold(
  judgement: Judgement,
  state: NamespaceState,
  context: Context,
  isJammed: boolean,
): Hold | undefined {
  const { item, finalizer, verdict, stripAt, operators: owners } = judgement;
  const { snapshot, drainLimit } = context;
  if (item.kind === NAMESPACE_KIND || item.deletedAt === undefined || verdict === 'built-in') return undefined;
  const status = `waiting for the finalizer ${finalizer} (${verdict})`;
  const isInside = ({ namespace }: { namespace: string | undefined }): boolean => namespace === item.namespace;
  const keepsRights = snapshot.lastingRights.get(item.kind.name) ?? true;
  const losesRights = { until: Infinity, status, reason: "this job's own rights on its objects would go with it" };
  if (stripAt !== undefined) {
    // Some webhooks relent, and ours can be removed, only once the namespace is Terminating.
    if (wasRefused(state, stripKey(item, finalizer))) return undefined;
    if (!keepsRights) return losesRights;
    const mayRecover = owners.some((owner) => isInside(owner) && ['live', 'broken'].includes(owner.state));
    if (verdict === 'gone' || judgement.isLongStuck) return undefined;
    return { until: mayRecover ? drainLimit : Math.min(stripAt - OVERLAP_MS, drainLimit), status };
  }
  if (verdict === 'gone' || !isWorthWaiting(judgement, state, context)) return undefined;
  const dependent = owners.find(
    (owner) => owner.state === 'live' && (isInside(owner) || hasRightsInside(owner, judgement)),
  );
  if (dependent)
    return { until: Infinity, status, reason: `deleting it would stop ${titleOf(dependent)}, which has not finished` };
  if (isJammed) return undefined;
  if (!keepsRights) return losesRights;
  const isBlind = gapsOf(judgement).length > 0;
  if (isBlind && hasRunningPods(state)) {
    return { until: Infinity, status, reason: 'one of its pods may be an operator that has not finished' };
  }
  return { until: drainLimit, status };
}

/** Each pass of the controller deletes every remaining object again, which would make a large teardown quadratic. */
function backlogHold(state: NamespaceState, { judgements, drainLimit }: Context): Hold | undefined {
  const backlog = (judgements.get(state) ?? []).filter(
    ({ item, finalizer, stripAt }) =>
      stripAt !== undefined && !wasRefused(state, deleteKey(item)) && !wasRefused(state, stripKey(item, finalizer)),
  );
  return backlog.length > MOST_STRIPS_LEFT ? { until: drainLimit, status: 'draining' } : undefined;
}

function servingHolds(state: NamespaceState, needs: Need[], { drainLimit }: Context): Hold[] {
  return needs
    .filter(({ client }) => client !== state)
    .map((serves) => ({
      until: serves.judgement.item.deletedAt === undefined ? drainLimit : Infinity,
      status: `waiting, as its operator serves ${serves.client.target.name}`,
      reason: `deleting it would stop ${titleOf(serves.owner)}, which ${serves.client.target.name} still needs`,
      serves,
    }));
}

/** Namespaces of ours that all the others rely on: for a working webhook or API, or for our own account. */
export function findBackends({ snapshot, judgements }: Context, jammed: Set<string>): Set<NamespaceState> {
  const serving = new Set([
    ...valueOr(snapshot.webhooks, []).flatMap(({ entries }) => entries.map(backendOf)),
    ...valueOr(snapshot.apiServices, []).map(({ spec }) => spec.service.namespace),
  ]);
  for (const { spec, outage } of valueOr(snapshot.apiServices, [])) if (outage) serving.delete(spec.service.namespace);
  const home = accountOf(snapshot.self)?.namespace;
  return new Set(
    judgements.keys().filter((state) => {
      const { name } = state.target;
      return name === home || (serving.has(name) && !jammed.has(name) && hasRunningPods(state));
    }),
  );
}

/** How the namespaces bear on each other. */
export interface Ties {
  uninspected: Set<NamespaceState>;
  needs: Map<string | undefined, Need[]>;
  backends: Set<NamespaceState>;
  /** Namespaces whose webhooks stand in the way, and can be removed only once they are Terminating. */
  jammed: Set<string>;
}

const isAwaited = (judgement: Judgement, state: NamespaceState, context: Context): boolean =>
  judgement.item.kind !== NAMESPACE_KIND && isWorthWaiting(judgement, state, context);

/** The longest reason to leave this namespace Active, if there is one. */
export function longestHold(
  state: NamespaceState,
  { needs, backends, jammed }: Ties,
  context: Context,
): Hold | undefined {
  const { judgements, drainLimit } = context;
  const isJammed = jammed.has(state.target.name);
  const waitsForThis = (other: NamespaceState): boolean =>
    needs.get(other.target.name)?.some(({ client }) => client === state) ?? false;
  const goesLast =
    backends.has(state) && judgements.keys().some((other) => !backends.has(other) && !waitsForThis(other));
  const mayServe =
    hasRunningPods(state) &&
    judgements
      .entries()
      .some(
        ([other, all]) =>
          other !== state && all.some((one) => gapsOf(one).length > 0 && isAwaited(one, other, context)),
      );
  const holds = [
    ...(judgements.get(state) ?? []).map((judgement) => finalizerHold(judgement, state, context, isJammed)),
    backlogHold(state, context),
    ...servingHolds(state, needs.get(state.target.name) ?? [], context),
    goesLast ? { until: drainLimit, status: 'waiting, as the other namespaces may rely on it' } : undefined,
    mayServe ? { until: drainLimit, status: 'waiting, as the other namespaces may rely on it' } : undefined,
  ];
  const longest = holds.reduce((best, hold) => (hold && hold.until > (best?.until ?? 0) ? hold : best), undefined);
  return longest && !context.reached(longest.until) ? longest : undefined;
}
