import type { Namespace } from '../../cluster/resources/namespaces.ts';
import { listNamespaces } from '../../cluster/resources/namespaces.ts';
import type { NamespaceDecision } from '../../inventory/decision.ts';
import type { Inventory, JobInventory } from '../../inventory/inventory.ts';
import { jobsFromMarks, namespacesByOwner } from '../../inventory/jobs-from-marks.ts';
import { select } from '../../inventory/select.ts';
import { jobOf, OWNER_LABEL, readOwnership } from '../../marks/format.ts';
import { originOf } from '../../marks/origin.ts';
import type { MarkedObject, MarkedSearch } from '../../marks/search.ts';
import { findMarkedObjects } from '../../marks/search.ts';
import type { Note, Report } from '../../report/model.ts';
import { untouched, warning } from '../../report/model.ts';
import { unlistedNotes } from '../../report/outside/unlisted.ts';
import type { Scope } from '../../settings/settings.ts';
import { notesOnProtected } from '../cluster-policy.ts';
import { runPhases } from '../phases.ts';
import { tearDown } from '../tear-down.ts';
import { untilTimeout, whileLooking } from '../time-budget.ts';
import type { Turn } from '../turn.ts';
import { inventoryOf } from '../turn.ts';
import type { Found } from './namespaces.ts';
/** Whether a step with this scope takes up a marked object. One that was made for a namespace is judged as it was then. */
export const isWithin = (scope: Scope | undefined, { source, ownership }: MarkedObject): boolean =>
  scope !== 'dependents' || source === 'follower' || ownership.isRecorded;

/** Where a namespace says that its job marked all that it created, a kind that cannot be listed is a warning. */
export const unsearchedNotes = ({ unread }: Pick<MarkedSearch, 'unread'>, namespaces: Namespace[]): Note[] =>
  unlistedNotes(
    unread,
    'objects that jobs left outside their namespaces',
    namespaces.some((one) => readOwnership(one)?.scope === 'created') ? 'warning' : 'notice',
  );

/** The marked objects of the jobs that lose their last namespace with these, and those that follow one of these names. */
async function objectsGoingWith(
  { cluster, settings: { scope } }: Turn,
  { entries, missing }: Found,
  all: Namespace[] | undefined,
  signal: AbortSignal,
): Promise<{ objects: MarkedObject[]; notes: Note[] }> {
  const namespaces = entries.flatMap(({ seen, notDue }) => (notDue || !jobOf(seen) ? [] : [seen]));
  const isWide = (one: Namespace): boolean => (scope ?? readOwnership(one)?.scope) === 'created';
  // One that is Terminating may have had a teardown that marked what follows it.
  const marked = namespaces.filter(
    (one) => isWide(one) || readOwnership(one)?.isRecorded || one.deletedAt !== undefined,
  );
  if (scope === 'namespaces' || marked.length + missing.length === 0) return { objects: [], notes: [] };
  if (!all) {
    const note = warning(
      'What the job created outside its namespaces stays: it may have further ones, and they cannot be listed.',
    );
    return { objects: [], notes: marked.some(isWide) ? [note] : [] };
  }
  const [byOwner, names] = [namespacesByOwner(all), new Set(namespaces.map(({ name }) => name))];
  const last = marked.filter(
    ({ labels }) => byOwner.get(labels[OWNER_LABEL])?.every((name) => names.has(name)) ?? true,
  );
  const found = await findMarkedObjects(cluster, signal);
  const followers = found.objects.filter(
    ({ source, follows }) => source === 'follower' && follows?.some((name) => missing.includes(name)),
  );
  const jobs = new Set([...last.map(jobOf), ...followers.map(({ job }) => job)]);
  const objects = found.objects.filter(
    (one) => (jobs.has(one.job) || one.follows?.some((name) => names.has(name))) && isWithin(scope, one),
  );
  return { objects, notes: last.some(isWide) ? unsearchedNotes(found, last) : [] };
}

/** These namespaces, with what their marks say goes too. */
export async function findWithMarks(
  turn: Turn,
  found: Found,
): Promise<Pick<Inventory, 'jobs' | 'namespaces'> & { notes: Note[] }> {
  const { cluster, settings, session } = turn;
  const signal = whileLooking(settings, session);
  const list = await listNamespaces(cluster.api, undefined, signal);
  const all = list.ok ? list.value : undefined;
  const { objects, notes } = await objectsGoingWith(turn, found, all, signal);
  return {
    jobs: jobsFromMarks(found.entries, objects, { all, scope: settings.scope, here: originOf(session.env) }),
    namespaces: all,
    notes,
  };
}

/** Told what would go, before anything does. It throws to stop the teardown. */
export type Review = (decisions: NamespaceDecision[], inventory: Inventory) => Promise<void>;

/** Tears down these namespaces, with what their marks say goes too, and with `more`. */
export async function tearDownFound(
  turn: Turn,
  found: Found,
  { more = [], review }: { more?: JobInventory[]; review?: Review | undefined } = {},
): Promise<Report> {
  const { settings, session } = turn;
  const { jobs, namespaces, notes } = await findWithMarks(turn, found);
  const take = (): Promise<Inventory> =>
    inventoryOf(turn, { jobs: [...jobs, ...more], namespaces }, untilTimeout(settings, session));
  let inventory = await take();
  const askedAt = Date.now();
  await review?.(select(inventory).namespaces, inventory);
  // The time that a person takes to answer does not count, and the cluster's policy may have changed in it.
  if (Date.now() > askedAt + 100) {
    session.startedAt += Date.now() - askedAt;
    inventory = await take();
  }
  const { report } = await runPhases(turn, (_, done) => tearDown(turn, done, inventory));
  const absent = found.missing.map((name) => untouched(name, 'skipped', 'There is no such namespace.'));
  return {
    ...report,
    namespaces: [...report.namespaces, ...absent],
    notes: [...report.notes, ...notes, ...notesOnProtected(found.missing, inventory.clusterPolicy)],
  };
}
