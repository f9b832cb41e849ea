import { orNone } from '../cluster/client/api.ts';
import { listNamespaces } from '../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { objectNameOf } from '../cluster/resources/reference.ts';
import { whyHeld } from '../inventory/filters/not-held.ts';
import { whyNamespaceIsProtected } from '../inventory/filters/protected.ts';
import type { SeenEntry } from '../inventory/jobs-from-marks.ts';
import { OWNER_LABEL, previewKey, readOwnership } from '../marks/format.ts';
import type { Note, Report } from '../report/model.ts';
import { reasonText } from '../report/outside/kept.ts';
import { namesText } from '../report/render/document.ts';
import { titleOfName } from '../report/sections/subjects.ts';
import type { Demand } from '../session/find/judge-for-sweep.ts';
import { createSweepJudge } from '../session/find/judge-for-sweep.ts';
import type { Found } from '../session/find/namespaces.ts';
import { whileLooking } from '../session/time-budget.ts';
import type { Turn } from '../session/turn.ts';
import { findServed } from './served-elsewhere.ts';
/** Who still uses some namespaces, in sentences by name, and what could not be found out. */
export interface Uses {
  reasons: Map<string, string>;
  notes: Note[];
}

/** With `passedOver`, as an operator's namespace has to stay for the objects in one that stays. */
function reasonsToServe(
  entries: SeenEntry[],
  served: Map<string, ClusterObject[]>,
  passedOver: ReadonlySet<string>,
): Map<string, string> {
  const going = entries.filter(({ name }) => !passedOver.has(name));
  const [names, jobs] = [new Set(going.map(({ name }) => name)), new Set(going.map(({ seen }) => seen.job))];
  // Outside the namespaces, what their jobs have marked goes with them.
  const stays = ({ namespace, job }: ClusterObject): boolean =>
    namespace ? !names.has(namespace) : job === undefined || !jobs.has(job);
  const reasons = new Map<string, string>();
  for (const [host, objects] of served) {
    const titles = objects
      .filter((object) => object.namespace !== host && stays(object))
      .map(objectNameOf)
      .map(titleOfName);
    if (titles.length > 0) reasons.set(host, `Its operator also serves ${namesText(titles, 1)}.`);
  }
  const more = entries.filter(({ name, source }) => source === 'search' && reasons.has(name) && !passedOver.has(name));
  return more.length > 0
    ? reasonsToServe(entries, served, passedOver.union(new Set(more.map(({ name }) => name))))
    : reasons;
}

async function readDemands(turn: Turn, entries: SeenEntry[], signal: AbortSignal): Promise<Map<string, Demand>> {
  const judge = createSweepJudge(turn.cluster, turn.settings, turn.session, signal);
  const marks = entries.map(({ seen }) => readOwnership(seen));
  // A mark on any part of a preview extends all of it.
  const hasPreview = marks.some((ownership) => ownership && previewKey(ownership));
  const parts = hasPreview ? orNone(await listNamespaces(turn.cluster.api, OWNER_LABEL, signal)) : [];
  judge.meet([...marks, ...parts.map(readOwnership)]);
  return new Map(
    await Promise.all(entries.map(async ({ name, seen }) => [name, await judge.demandFor(seen)] as const)),
  );
}

function notesOnDoubts(demands: Map<string, Demand>): Note[] {
  const doubts = [...demands].flatMap(([name, demand]) =>
    demand.is === 'none' && demand.doubt ? [{ name, why: demand.doubt }] : [],
  );
  return [...Map.groupBy(doubts, ({ why }) => why)].map(([why, alike]) => ({
    level: 'notice',
    message: `It is unknown whether a run or a pull request still uses ${namesText(
      alike.map(({ name }) => name),
      3,
    )}, as ${why}.`,
  }));
}

/** Finds who uses those of these namespaces that would go. Once one is Terminating, keeping it would help nobody. */
export async function findUses(turn: Turn, found: Found): Promise<Uses> {
  const { cluster, settings, session } = turn;
  const signal = whileLooking(settings, session);
  const entries = found.entries.filter(
    (entry) => !entry.notDue && !whyNamespaceIsProtected(entry, settings.protect, cluster.ownNamespace),
  );
  const active = entries.filter(({ seen }) => seen.deletedAt === undefined);
  const [demands, served] = await Promise.all([
    readDemands(turn, active, signal),
    findServed(cluster.api, new Set(active.map(({ name }) => name)), signal),
  ]);

  const reasons = new Map<string, string>();
  const add = (name: string, reason: string): unknown =>
    reasons.set(name, [reasons.get(name), reason].filter(Boolean).join(' '));
  for (const { name, seen } of active) {
    const [demand, held] = [demands.get(name), whyHeld({}, seen)];
    if (demand?.is === 'wanted') add(name, demand.reason);
    if (held) add(name, reasonText(held));
    if (demand?.is === 'released') served.delete(name);
  }
  const passedOver = active.flatMap(({ name, source }) => (source === 'search' && reasons.has(name) ? [name] : []));
  for (const [name, reason] of reasonsToServe(entries, served, new Set(passedOver))) add(name, reason);
  return { reasons, notes: notesOnDoubts(demands) };
}

/** A search passes over what is in use. A name reaches it all the same. */
export const passOver = ({ entries, missing }: Found, { reasons }: Uses): Found => ({
  missing,
  entries: entries.map((entry) =>
    entry.source === 'search' && reasons.has(entry.name) ? { ...entry, notDue: reasons.get(entry.name) } : entry,
  ),
});

export function withUses(report: Report, { reasons, notes }: Uses): Report {
  const namespaces = report.namespaces.map((namespace) =>
    reasons.has(namespace.name) ? { ...namespace, inUse: reasons.get(namespace.name) } : namespace,
  );
  const passedOver = namespaces.flatMap(({ name, inUse, reason }) => (inUse && inUse === reason ? [name] : []));
  const message = `Passed over, as still in use: ${namesText(passedOver, 3)}. To delete one all the same, give its exact name.`;
  const told: Note[] = passedOver.length > 0 ? [{ level: 'notice', message }] : [];
  return { ...report, namespaces, notes: [...report.notes, ...told, ...notes] };
}
