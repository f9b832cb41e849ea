import pLimit from 'p-limit';
import type { Api } from '../cluster/client/api.ts';
import { type ApiResource, discover } from '../cluster/resources/discovery.ts';
import { isBuiltInGroup } from '../cluster/resources/groups.ts';
import { readNamed } from '../cluster/resources/named.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { NamespaceEntry } from '../inventory/inventory.ts';
import { isJobsAnchorOf, type JobHoldings, possibleParentsOf } from '../inventory/proofs/subnamespaces.ts';

const READS_AT_ONCE = 16;

/**
 * Those of the new, unclaimed namespaces that an anchor of the job's stands for, at any depth. Nothing is read unless
 * one of them names a parent in which the job may have an anchor.
 */
export async function findSubnamespaces(
  api: Api,
  unclaimed: Namespace[],
  given: JobHoldings,
  signal: AbortSignal,
): Promise<NamespaceEntry[]> {
  const holdings = { ...given, namespaces: new Set(given.namespaces) };
  const [found, searched] = [[] as NamespaceEntry[], new Set<string>()];
  let kinds: ApiResource[] | undefined;
  for (;;) {
    const places = unclaimed
      .filter(({ name }) => !holdings.namespaces.has(name))
      .flatMap((child) => possibleParentsOf(child, holdings).map((parent) => ({ child, parent })))
      .filter(({ child, parent }) => !searched.has(`${parent}/${child.name}`));
    if (places.length === 0) return found;
    for (const { child, parent } of places) searched.add(`${parent}/${child.name}`);
    kinds ??= await discover(api, signal).then((result) =>
      result.ok ? result.value.namespaced.filter(({ group }) => !isBuiltInGroup(group)) : [],
    );
    const reads = [...Map.groupBy(places, ({ parent }) => parent)].flatMap(([parent, some]) =>
      (kinds ?? []).map((kind) => ({ kind, parent, children: some.map(({ child }) => child) })),
    );
    await pLimit(READS_AT_ONCE).map(reads, async ({ kind, parent, children }) => {
      const names = children.map(({ name }) => name);
      const list = await readNamed(api, kind, parent, names, true, signal);
      for (const seen of children) {
        const isAnchored = list.ok && list.value.some((object) => isJobsAnchorOf(seen, object, holdings));
        if (!isAnchored || holdings.namespaces.has(seen.name)) continue;
        holdings.namespaces.add(seen.name);
        found.push({ name: seen.name, uid: seen.uid, seen, source: 'job' });
      }
    });
  }
}
