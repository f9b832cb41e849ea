import { type Api, isDenied, type Result } from '../../cluster/client/api.ts';
import { isTransient } from '../../cluster/client/retry.ts';
import { readOwnUserName } from '../../cluster/resources/access.ts';
import { listApiServices } from '../../cluster/resources/api-services.ts';
import { type Discovery, discover, type Kind } from '../../cluster/resources/discovery.ts';
import { readNamespaces } from '../../cluster/resources/namespaces.ts';
import { readNodeState } from '../../cluster/resources/nodes.ts';
import { listWebhooks } from '../../cluster/resources/webhooks.ts';
import { deadApis } from '../../diagnosis/blockers/api-service.ts';
import { discoveryFailure, kindsRemaining } from '../../diagnosis/conditions.ts';
import { refusalsIn } from '../../diagnosis/refusals.ts';
import { valueOr } from '../../diagnosis/snapshot.ts';
import type { Witness } from '../../engine/operators/testimony.ts';
import { type Memory, noteItemGone, noteNamespace, type World } from '../memory.ts';
import { isSettled, type Plan } from '../plan/plan.ts';
import type { Tasks } from '../tasks.ts';
import { createEvidenceReader } from './evidence.ts';
import { acceptLists, kindsDue } from './inventory.ts';
import { listKind } from './list-kind.ts';

export interface Observer {
  /** Brings the world up to date, as far as the cluster answers within `patienceMs` for each stage. */
  observe(wants: Plan['wants'] | undefined, patienceMs: number): Promise<void>;
}

const REREAD_MS = 3000;
/** Most pods are gone by then, and their nodes need not be asked about. */
const SLOW_POD_MS = 2000;

export function createObserver(api: Api, world: World, tasks: Tasks, signal: AbortSignal, witness?: Witness): Observer {
  const readEvidence = createEvidenceReader(api, world, tasks, witness, signal);
  const { readAt } = world;
  const oneByOne = new Set<string>();

  /** Reads something once, and again every few seconds for as long as it is in doubt. */
  function keep<T>(key: string, isInDoubt: boolean, read: () => Promise<T>, note: (value: T) => void): void {
    const at = readAt.get(key);
    if (at !== undefined && (!isInDoubt || Date.now() < at + REREAD_MS)) return;
    tasks.start(key, async () => {
      const value = await read();
      // A read that was cut off says less than the one before it.
      if (signal.aborted) return;
      note(value);
      readAt.set(key, Date.now());
    });
  }

  const knownKinds = (): Kind[] | undefined => {
    const { discovery } = world;
    return discovery?.ok ? discovery.value.kinds : discovery && isDenied(discovery.failure) ? [] : undefined;
  };

  function noteDiscovery(discovery: Result<Discovery>): void {
    // What was known stays better than a failure.
    if (discovery.ok || !world.discovery?.ok) world.discovery = discovery;
    if (!discovery.ok) return;
    const names = new Set(discovery.value.kinds.map(({ name }) => name));
    for (const memory of world.namespaces) {
      for (const kind of memory.listings.keys()) if (!names.has(kind)) memory.listings.delete(kind);
      for (const kind of memory.listedFrom.keys()) if (!names.has(kind)) memory.listedFrom.delete(kind);
      for (const item of memory.items.values()) if (!names.has(item.kind.name)) noteItemGone(memory, item);
    }
  }

  function readCluster(open: Memory[]): void {
    const names = new Set(knownKinds()?.map(({ name }) => name));
    const isApiInDoubt =
      !world.discovery?.ok ||
      deadApis(world).length > 0 ||
      open.some(
        ({ namespace, listings }) =>
          discoveryFailure(namespace) ||
          kindsRemaining(namespace).some((kind) => !names.has(kind)) ||
          listings.values().some(({ failure }) => failure?.status === 503),
      );
    keep('discovery', isApiInDoubt, () => discover(api, signal), noteDiscovery);
    const { apiServices, webhooks } = world;
    keep(
      'api-services',
      isApiInDoubt || (apiServices?.ok === false && isTransient(apiServices.failure)),
      () => listApiServices(api, signal),
      (read) => {
        world.apiServices = read;
      },
    );
    const isRefused = open.some((memory) => refusalsIn(memory).some(({ by }) => by === 'webhook'));
    keep(
      'webhooks',
      isRefused || (webhooks?.ok === false && isTransient(webhooks.failure)),
      () => listWebhooks(api, signal),
      (read) => {
        world.webhooks = read;
      },
    );
    keep(
      'self',
      false,
      () => readOwnUserName(api, signal),
      (read) => {
        world.self = valueOr(read, '');
      },
    );
  }

  function readNodes(open: Memory[]): void {
    const slowSince = api.serverNow() - SLOW_POD_MS;
    for (const { items } of open) {
      for (const { pod, deletedAt = Infinity } of items.values()) {
        const name = pod?.node;
        if (!name || (!world.policy.dryRun && deletedAt > slowSince)) continue;
        keep(
          `node ${name}`,
          true,
          () => readNodeState(api, name, signal),
          (read) => world.nodes.set(name, read),
        );
      }
    }
  }

  function listDue(open: Memory[]): void {
    const now = Date.now();
    const kinds = knownKinds() ?? [];
    const due = new Map<Kind, Memory[]>(kinds.map((kind) => [kind, []]));
    for (const memory of open) for (const kind of kindsDue(memory, kinds, now)) due.get(kind)?.push(memory);
    for (const [kind, memories] of due) {
      if (memories.length > 0)
        tasks.start(`list ${kind.name}`, () => listKind(api, world, kind, memories, { signal, oneByOne }));
    }
  }

  async function confirm(open: Memory[]): Promise<void> {
    const lists = open.map(({ unconfirmed }) => new Map(unconfirmed));
    const reads = await readNamespaces(
      api,
      open.map(({ target }) => target.name),
      signal,
    );
    if (signal.aborted) return;
    world.skew = api.serverNow() - Date.now();
    for (const [index, memory] of open.entries()) {
      const read = reads.get(memory.target.name);
      if (!read) continue;
      memory.answeredAt = Date.now();
      if (!read.ok) {
        const { failure } = read;
        const isSame = memory.unreadable && isDenied(memory.unreadable.failure) === isDenied(failure);
        memory.unreadable = { failure, since: (isSame && memory.unreadable?.since) || Date.now() };
        continue;
      }
      memory.unreadable = undefined;
      noteNamespace(memory, read.value, world.skew);
      if (memory.presence === 'present') acceptLists(memory, lists[index] ?? new Map(), knownKinds(), world.skew);
    }
  }

  return {
    async observe(wants, patienceMs) {
      const open = world.namespaces.filter((memory) => !isSettled(memory, Date.now()));
      for (const memory of open) if (wants?.inventory.has(memory)) memory.inventoryFrom ??= Date.now();
      const isFirst = world.discovery === undefined;
      readCluster(open);
      if (isFirst) await tasks.settle(patienceMs);
      if (wants) readEvidence(wants.sources, wants.rights);
      listDue(open);
      readNodes(open);
      await tasks.settle(patienceMs);
      tasks.start('namespaces', () => confirm(open));
      await tasks.settle(patienceMs);
    },
  };
}
