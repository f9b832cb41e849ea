import type { Namespace } from '../cluster/resources/namespaces.ts';
import { keyOfName } from '../cluster/resources/reference.ts';
import { hasCopiedMarks, jobOf, OWNER_LABEL, type Ownership, protectedBy, readOwnership } from '../marks/format.ts';
import type { Origin } from '../marks/origin.ts';
import type { MarkedObject } from '../marks/search.ts';
import { DEFAULT_SETTINGS, mergeProtections, SCOPES, type Scope } from '../settings/settings.ts';
import type { InventoryEntry, JobInventory, NamespaceEntry } from './inventory.ts';

export type SeenEntry = NamespaceEntry & { seen: Namespace };

/** Creation times are cut to whole seconds, and a tie does not count as newer. */
const TICK_MS = 1000;

/** Whoever can edit a namespace can write any start there, but cannot change when it was created. */
function sinceOf(family: Namespace[], marks: Ownership[]): number {
  const oldest = Math.min(...family.map(({ createdAt }) => createdAt));
  return marks.length > 0 ? Math.max(oldest - TICK_MS, ...marks.map(({ startedAt = 0 }) => startedAt)) : oldest;
}

/** The names of the namespaces of each job id. The owner label alone counts, and a copy of another's marks does not. */
export function namespacesByOwner(all: Namespace[]): Map<string | undefined, string[]> {
  const owned = all.filter((one) => one.labels[OWNER_LABEL] && !hasCopiedMarks(one));
  const groups = Map.groupBy(owned, ({ labels }) => labels[OWNER_LABEL]);
  return new Map(groups.entries().map(([owner, some]) => [owner, some.map(({ name }) => name)]));
}

/** One job for each that the marks of these name, and one for each unmarked namespace, which is taken for `here`'s. */
export function jobsFromMarks(
  entries: SeenEntry[],
  objects: (MarkedObject & InventoryEntry)[],
  { all, scope: given, here }: { all: Namespace[] | undefined; scope: Scope | undefined; here: Origin },
): JobInventory[] {
  const families = Map.groupBy(entries, ({ seen }) => jobOf(seen) ?? seen.uid);
  const [belongings, byOwner] = [Map.groupBy(objects, ({ job }) => job), namespacesByOwner(all ?? [])];
  const [byName, listed] = [
    new Map(entries.map((entry) => [entry.name, entry])),
    all && new Set(all.map(({ name }) => name)),
  ];
  return [...new Set([...families.keys(), ...belongings.keys()])].map((key) => {
    const own = belongings.get(key) ?? [];
    const family = (families.get(key) ?? []).map(({ seen }) => seen);
    // Its objects may be for namespaces that have gone, or that it shared with another job.
    const named = [...new Set([...family.map(({ name }) => name), ...own.flatMap(({ follows = [] }) => follows)])];
    const gone = named.filter((name) => !byName.has(name) && listed?.has(name) === false);
    const namespaces: NamespaceEntry[] = [
      ...named.flatMap((name) => byName.get(name) ?? []),
      ...gone.map((name) => ({ name, uid: `gone ${name}`, seen: undefined, source: 'earlier' as const })),
    ];
    const familyMarks = family.flatMap((namespace) => readOwnership(namespace) ?? []);
    const marks = [...familyMarks, ...own.map(({ ownership }) => ownership)];
    const id = own[0]?.owner ?? (familyMarks.length > 0 ? family[0]?.labels[OWNER_LABEL] : undefined) ?? key;
    const scope = given ?? SCOPES.find((one) => marks.some((mark) => mark.scope === one)) ?? 'namespaces';
    const protections = mergeProtections(
      ...marks,
      ...family.map((one) => ({
        keepObjects: protectedBy(one, 'keep-objects'),
        keepFinalizers: protectedBy(one, 'keep-finalizers'),
      })),
    );
    const graceMs = marks.reduce((most, mark) => Math.max(most, mark.graceMs ?? 0), 0) || undefined;
    // With no namespace, age proves nothing alone. It only bounds what the job's workloads made, such as their claims.
    const since =
      named.length > 0
        ? sinceOf(family, familyMarks)
        : marks.reduce((latest, { startedAt = Infinity }) => Math.max(latest, startedAt), 0);
    const settings = { ...DEFAULT_SETTINGS, ...protections, scope, ...(graceMs && { graceMs }) };
    return {
      ...protections,
      marker: { id, origin: marks[0]?.origin ?? here, settings, startedAt: marks[0]?.startedAt ?? since },
      namespaces,
      others: [...new Set([...(byOwner.get(id) ?? []), ...named])].filter(
        (name) => !namespaces.some((entry) => entry.name === name),
      ),
      objects: own,
      wasThere: new Set(),
      // Helm prunes a release's first record, which is what shows who installed it.
      created: new Set([...own.map(keyOfName), ...own.flatMap(({ ownership }) => ownership.installed ?? [])]),
      scope,
      since,
      // A job that took a namespace over, or used it again, did not see what was made for it before.
      isRecorded: marks.length > 0 && marks.every(({ isRecorded }) => isRecorded),
      graceMs,
    };
  });
}
