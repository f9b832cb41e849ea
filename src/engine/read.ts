import type { Api, Failure } from '../cluster/client/api.ts';
import { orNone } from '../cluster/client/api.ts';
import { FEWEST_FOR_ONE_LIST } from '../cluster/resources/across.ts';
import { discover } from '../cluster/resources/discovery.ts';
import { isAllowed, readSelf } from '../cluster/resources/kinds/access.ts';
import { listPolicyRules } from '../cluster/resources/kinds/admission.ts';
import { listApiServices } from '../cluster/resources/kinds/api-services.ts';
import { readConversionBackends } from '../cluster/resources/kinds/conversion.ts';
import { listEvents } from '../cluster/resources/kinds/events.ts';
import { readPreDeleteHooks } from '../cluster/resources/kinds/helm-hooks.ts';
import { listLeases } from '../cluster/resources/kinds/leases.ts';
import { readNodeState } from '../cluster/resources/kinds/nodes.ts';
import { readLogTail } from '../cluster/resources/kinds/pods.ts';
import { listBindings, listClusterBindings, listClusterRoles, listRoles } from '../cluster/resources/kinds/rbac.ts';
import { listVolumes } from '../cluster/resources/kinds/volumes.ts';
import { listWebhooks } from '../cluster/resources/kinds/webhooks.ts';
import { listAccounts, listWorkloadNames, listWorkloads } from '../cluster/resources/kinds/workloads.ts';
import { listReleased, readNamed } from '../cluster/resources/named.ts';
import { listNamespaces, readNamespaces } from '../cluster/resources/namespaces.ts';
import { listEverywhere, listObjects } from '../cluster/resources/objects.ts';
import type { ListOptions, Mirrors } from '../cluster/resources/pages.ts';
import { CRDS } from '../cluster/resources/reference.ts';
import { isConversionFailure } from '../cluster/resources/refusers.ts';
import { listSighted } from '../cluster/resources/sightings.ts';
import { listLinked, listUsers } from '../cluster/resources/usage.ts';
import { watchChanges } from '../cluster/resources/watch.ts';
import { UNMASKABLE } from '../cluster/resources/written-credentials.ts';
import { askAll } from '../finalizers/client-activity.ts';
import type { Source } from '../finalizers/evidence.ts';
import type { Inventory } from '../inventory/inventory.ts';
import type { Answer, Answered, EngineEvent, Read, ReadKind } from './observation.ts';
import { AROUND_MS, SCAN_MS } from './timing.ts';

const LOG_LINES = 20;
/** How far back to look for lines on our namespace in the log of an operator that serves others too. */
const SHARED_LOG_LINES = 500;
/** What points at a deleted namespace is a courtesy, so very many such objects are left out. */
const MOST_BACK_REFERENCES = 2000;

/** Reads one thing in one or more scopes, and answers by scope. */
type Reader<S extends ReadKind> = (reads: [Read<S>, ...Read<S>[]]) => Promise<ReadonlyMap<string, Answer<S>>>;

const scopesOf = (reads: Read[]): string[] => reads.map(({ scope }) => scope);

const each =
  <R extends Read, T>(readOne: (read: R) => Promise<T>) =>
  async (reads: R[]): Promise<Map<string, T>> =>
    new Map(await Promise.all(reads.map(async (read) => [read.scope, await readOne(read)] as const)));

/** A dead conversion webhook either refuses, or says nothing for longer than we wait. One timeout may be the network's. */
const suggestsConversion = ({ message, code }: Failure, hasFailed: boolean): boolean =>
  isConversionFailure(message) || (code === 'ETIMEDOUT' && hasFailed);

function objectsReader(api: Api, signal: AbortSignal): Reader<'objects'> {
  const oneByOne = new Set<string>();
  return async (reads) => {
    const [{ resource, hasContent }] = reads;
    const [preferred = '', ...others] = resource.versions;
    const options = { signal, oneByOne, hasContent, once: reads.every(({ isOnce }) => isOnce) };
    const scopes = scopesOf(reads.filter(({ conversion }) => !conversion?.failure));
    const lists = await listObjects(api, resource, preferred, scopes, options);
    return each(async ({ scope, conversion }: Read<'objects'>): Promise<Answer<'objects'>> => {
      const list = lists.get(scope) ?? { ok: false, failure: conversion?.failure as Failure };
      const hasFailed = conversion?.hasFailed || !lists.has(scope);
      const mayBeConversion = !list.ok && conversion && suggestsConversion(list.failure, hasFailed);
      for (const version of mayBeConversion ? others : []) {
        const stored = (await listObjects(api, resource, version, [scope], options)).get(scope);
        if (stored?.ok && !list.ok) return { list: stored, conversionFailure: list.failure };
      }
      return { list, conversionFailure: undefined };
    })(reads);
  };
}

function evidenceReader(api: Api, { jobs, recorders }: Inventory, signal: AbortSignal): Reader<'evidence'> {
  const mirrors: Mirrors = new Map();
  const options: ListOptions = { signal, mirrors };
  const ours = jobs.flatMap(({ namespaces }) => namespaces.map(({ name }) => name));
  const readers: Record<Source, Reader<'evidence'>> = {
    clusterrolebindings: each(() => listClusterBindings(api, options)),
    clusterroles: each(() => listClusterRoles(api, options)),
    leases: each(() => listLeases(api, options)),
    'workload-names': each(() => listWorkloadNames(api, options)),
    recorder: each(() => askAll(recorders, signal)),
    rolebindings: (reads) => listBindings(api, scopesOf(reads), options),
    roles: (reads) => listRoles(api, scopesOf(reads), options),
    workloads: (reads) => listWorkloads(api, scopesOf(reads), options),
    serviceaccounts: (reads) => listAccounts(api, scopesOf(reads), options),
    events: (reads) => listEvents(api, scopesOf(reads), options),
    servers: each(async ({ resource }: Read<'evidence'>) =>
      resource ? listEverywhere(api, resource, ours, { signal }) : { ok: true, value: [] },
    ),
  };
  return (reads) => readers[reads[0].source](reads);
}

function readUsage(
  api: Api,
  { query, resources }: Read<'usage'>,
  ours: ReadonlySet<string>,
  signal: AbortSignal,
): Promise<Answer<'usage'>> {
  const [resource] = resources;
  if (query.for === 'namespaces') return listNamespaces(api, undefined, signal);
  if (query.resource && resource) return listUsers(api, resource, query.namespace, query.for === 'names', signal);
  const scan = query.for === 'around' ? { patienceMs: AROUND_MS, around: ours } : { patienceMs: SCAN_MS };
  return listLinked(api, resources, { ...scan, hasLinks: query.for !== 'owned' }, signal);
}

async function readLog(api: Api, { pod, isShared, scope }: Read<'log'>, signal: AbortSignal): Promise<Answer<'log'>> {
  const result = await readLogTail(api, pod, isShared ? SHARED_LOG_LINES : LOG_LINES, signal);
  const source = { pod: `${pod.namespace}/${pod.pod}`, container: pod.container };
  if (!result.ok)
    return { ...source, lines: result.failure.reason === UNMASKABLE ? [`(${result.failure.message})`] : [] };
  const lines = result.value.text.split('\n').filter((line) => line.trim() && (!isShared || line.includes(scope)));
  return { ...source, lines: lines.slice(-LOG_LINES) };
}

async function readBackReferences(
  api: Api,
  { hasVolumes, definitions }: Read<'backReferences'>,
  signal: AbortSignal,
): Promise<Answer<'backReferences'>> {
  const [bindings, volumes, webhooks, conversions] = await Promise.all([
    listClusterBindings(api, { signal, most: MOST_BACK_REFERENCES }),
    hasVolumes ? listVolumes(api, signal, MOST_BACK_REFERENCES) : undefined,
    listWebhooks(api, signal),
    readConversionBackends(api, definitions, signal),
  ]);
  return { bindings: orNone(bindings), volumes: orNone(volumes), webhooks: orNone(webhooks), conversions };
}

/** Returns the function that starts a plan's reads. Each is noted when it is asked for, and when it is answered. */
export function createReader(
  api: Api,
  inventory: Inventory,
  ours: ReadonlySet<string>,
  note: (event: EngineEvent) => void,
  signal: AbortSignal,
): (reads: Read[]) => Promise<unknown> {
  const readers: { [S in ReadKind]: Reader<S> } = {
    discovery: each(() => discover(api, signal)),
    webhooks: each(() => listWebhooks(api, signal)),
    policyRules: each(({ resource }: Read<'policyRules'>) => listPolicyRules(api, resource, signal)),
    apiServices: each(() => listApiServices(api, signal)),
    self: each(() => readSelf(api, signal)),

    node: each(({ name }) => readNodeState(api, name, signal)),
    definition: each(({ name }) => readNamed(api, CRDS, '', [name], false, signal)),
    namespace: (reads) => readNamespaces(api, scopesOf(reads), signal),
    volumes: each(() => listVolumes(api, signal)),
    named: each(({ resource, scope, names, hasContent }: Read<'named'>) =>
      readNamed(api, resource, scope, names, hasContent, signal),
    ),
    released: each(({ resource }: Read<'released'>) => listReleased(api, resource, ours, signal)),
    sightings: each(({ resource, scope }: Read<'sightings'>) => listSighted(api, resource, scope, signal)),
    usage: each((read: Read<'usage'>) => readUsage(api, read, ours, signal)),
    'full-list': each(async () => undefined),
    objects: objectsReader(api, signal),
    watch: each((read: Read<'watch'>) =>
      watchChanges(
        api,
        { ...read, namespace: read.scope },
        { open: () => note({ is: 'watching', read }), change: (change) => note({ is: 'change', change }) },
        signal,
      ),
    ),
    evidence: evidenceReader(api, inventory, signal),
    right: each(({ resource: { group, plural } }: Read<'right'>) =>
      isAllowed(api, { verb: 'patch', group, resource: plural }, signal),
    ),
    warnings: (reads) => listEvents(api, scopesOf(reads), { signal, query: { fieldSelector: 'type=Warning' } }),
    log: each((read: Read<'log'>) => readLog(api, read, signal)),
    preDeleteHooks: each(({ record }: Read<'preDeleteHooks'>) => readPreDeleteHooks(api, record, signal)),
    backReferences: each((read: Read<'backReferences'>) => readBackReferences(api, read, signal)),
  };

  async function readBatch(reads: Read[]): Promise<void> {
    const [askedAt, { of }] = [Date.now(), reads[0] as Read];
    for (const read of reads) note({ is: 'asked', read });
    const answers = await (readers[of] as (reads: Read[]) => Promise<ReadonlyMap<string, unknown>>)(reads);
    for (const read of reads) note({ is: 'read', of, read, askedAt, result: answers.get(read.scope) } as Answered);
  }

  return (reads) => {
    const alike = [...Map.groupBy(reads, ({ of, name }) => `${of} ${name}`).values()];
    // Where one request cannot serve them all, a slow one must not hold up the others.
    const isJoint = (batch: Read[]): boolean => batch.length >= FEWEST_FOR_ONE_LIST && batch[0]?.of !== 'watch';
    return Promise.all(alike.flatMap((batch) => (isJoint(batch) ? [batch] : batch.map((one) => [one]))).map(readBatch));
  };
}
