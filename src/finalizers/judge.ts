import type { ApiResource } from '../cluster/resources/discovery.ts';
import { isBuiltInGroup } from '../cluster/resources/groups.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { keyOf } from '../cluster/resources/reference.ts';
import { matchesAnyGlob } from '../settings/glob.ts';
import { keptBy } from '../settings/near-miss.ts';
import { withoutBystanders } from './bystanders.ts';
import { type Entry, entryFor, isCloudProviders, lookUp } from './catalogue.ts';
import { type Guard, guardOf } from './cost.ts';
import { type EvidenceRead, evidenceReadOf, readingOf } from './evidence.ts';
import { eventsNamespace, type Inquiry, inquire } from './inquiry.ts';
import { type Location, locateServer, serverKindsOf } from './server.ts';
import type { Operator, Setting } from './signal.ts';
import { type Activity, type History, lastActivity } from './signals/activity.ts';
import { LATE_RESTART_MS, LONG_STUCK_MS, TIMESTAMP_RESOLUTION_MS } from './timing.ts';
import { type Verdict, verdictOn } from './verdict.ts';

/** One finalizer on one object. */
export interface Judgement extends Inquiry {
  object: ClusterObject;
  finalizer: string;
  verdict: Verdict;
  guard: Guard | undefined;
  location: Location | undefined;
  /** Set if it is recent enough to count. */
  activity: Activity | undefined;
  /** What the user's inputs say of it. */
  wish: 'keep' | 'strip' | undefined;
  graceMs: number;
  /** When it may be stripped; undefined for never. For an object not yet deleted, as if that happened now. */
  stripAt: number | undefined;
  /** It had been stuck for so long already that it gets no fresh `grace`. */
  isLongStuck: boolean;
  /** For one that stays on purpose: when it would have been stripped otherwise. Nobody is then coming for it. */
  unattendedAt?: number | undefined;
  /** Another finalizer of the object, which stays, and is the only reason why this one does. */
  heldBy?: string;
}

export interface JudgeSetting extends Setting {
  now: number;
  /** When waiting for operators has to end. */
  drainEndsAt: number;
  /** The namespace that the objects are in, or are; '' for the cluster. */
  namespace: string;
  /** Every kind of the cluster. */
  resources: ApiResource[];
  stripFinalizers: string[];
  keepFinalizers: string[];
}

/** Whether every source that the verdict depends on has answered, if only with a failure. */
export const isHeard = ({ evidenceReads }: Judgement): boolean => evidenceReads.every(({ at }) => at !== undefined);

export const gapsOf = ({ evidenceReads }: Judgement): EvidenceRead[] => evidenceReads.filter(({ failure }) => failure);

function wishFor(finalizer: string, isProtected: boolean, setting: JudgeSetting): Judgement['wish'] {
  if (finalizer === 'kubernetes' || keptBy(finalizer, setting.keepFinalizers)) return 'keep';
  const isNamed = isProtected
    ? setting.stripFinalizers.includes(finalizer)
    : matchesAnyGlob(finalizer, setting.stripFinalizers);
  return isNamed ? 'strip' : undefined;
}

/** An operator in a crash back-off gets one start after the deletion began, if that comes in time. Until when? */
function nextStartOver({ restart }: Operator, since: number, drainEndsAt: number): number {
  if (!restart || restart.lastAt > since || restart.nextAt > drainEndsAt) return 0;
  return Math.min(restart.nextAt + LATE_RESTART_MS, drainEndsAt);
}

type StripTime = Pick<Judgement, 'stripAt' | 'isLongStuck'>;

function stripTime(
  { object, finalizer, verdict, wish, operators }: Omit<Judgement, keyof StripTime>,
  history: History | undefined,
  activity: Activity | undefined,
  { now, skew, graceMs, drainEndsAt }: JudgeSetting,
): StripTime {
  const at = (stripAt: number | undefined): StripTime => ({ stripAt, isLongStuck: false });
  const since = history?.deletingSince ?? now;
  if (wish === 'keep') return at(undefined);
  if (verdict === 'gone') return at(Math.max(since, ...operators.map(({ provenAt = 0 }) => provenAt)));
  if (verdict !== 'silent') return at(wish === 'strip' ? since + graceMs : undefined);
  const lastSign = Math.max(activity?.at ?? 0, history?.releasedAt ?? 0, history?.liveAt.get(finalizer) ?? 0);

  const quietSince = Math.max(
    lastSign,
    (object.deletedAt ?? Infinity) + TIMESTAMP_RESOLUTION_MS - skew,
    ...operators.map(({ aliveAt = 0 }) => aliveAt),
  );
  const isRestarting = operators.some(({ state }) => state === 'broken');
  if (!isRestarting && since > quietSince + Math.max(LONG_STUCK_MS, graceMs))
    return { stripAt: since, isLongStuck: true };
  if (wish === 'strip') return at(since + graceMs);
  const starts = operators.map((operator) => nextStartOver(operator, since, drainEndsAt));
  return at(Math.max(Math.max(since, lastSign) + graceMs, ...starts));
}

const staysOnPurpose = ({ verdict, wish, stripAt }: Judgement): boolean =>
  stripAt === undefined && (verdict === 'guarded' || (wish === 'keep' && verdict !== 'built-in'));

/** While one finalizer stays, stripping another frees nothing, and takes part of the cleanup from an operator that returns. */
function holdTogether(ofOneObject: Judgement[]): Judgement[] {
  const holder = ofOneObject.find(staysOnPurpose);
  if (!holder) return ofOneObject;
  return ofOneObject.map((one) =>
    one.stripAt === undefined || one.wish === 'strip'
      ? one
      : { ...one, stripAt: undefined, unattendedAt: one.stripAt, heldBy: holder.finalizer },
  );
}

function findServer(
  object: ClusterObject,
  entry: Entry | undefined,
  setting: JudgeSetting,
): { location?: Location | undefined; evidenceReads: EvidenceRead[] } {
  const isAsked = entry?.risk === 'server' || (entry?.risk === 'depends' && entry.servers);
  if (!entry || !isAsked) return { evidenceReads: [] };
  const resources = serverKindsOf(object, entry, setting.resources).map(({ name }) => name);
  const evidenceReads = resources.map((scope) => evidenceReadOf(setting.evidence, { source: 'servers', scope }));
  const servers = resources.flatMap((resource) => readingOf(setting.evidence, 'servers', resource).value ?? []);
  const isAllRead = evidenceReads.every(({ at, failure }) => at !== undefined && !failure);
  return { evidenceReads, location: isAllRead ? locateServer(object, servers, setting.job) : undefined };
}

function inquireInto(
  resource: ApiResource,
  finalizer: string,
  managers: History['managers'],
  setting: JudgeSetting,
): Inquiry {
  const { namespace } = setting;
  function ask(one: string): Inquiry {
    const entry = lookUp(one, resource.name);
    const question = { finalizer: one, resource, namespace, managers: managers.get(one) ?? [], entry };
    return entry?.risk === 'built-in' ? { question, operators: [], evidenceReads: [] } : inquire(question, setting);
  }
  const inquiry = ask(finalizer);
  if (inquiry.operators.length === 0) return inquiry;
  const rivals = [...managers.keys()].filter((other) => other !== finalizer).map(ask);
  return { ...inquiry, operators: withoutBystanders(inquiry, rivals, setting) };
}

/** Judges every finalizer on these objects, which are all in one namespace or all cluster-scoped. */
export function judge(
  objects: ClusterObject[],
  histories: ReadonlyMap<string, History>,
  setting: JudgeSetting,
): Judgement[] {
  const inquiries = new Map<string, Inquiry>();
  const events = Map.groupBy(
    readingOf(setting.evidence, 'events', eventsNamespace(setting.namespace)).value ?? [],
    ({ uid }) => uid,
  );

  return objects.flatMap((object) => {
    const history = histories.get(keyOf(object));
    const managers = history?.managers ?? new Map<string, string[]>();
    const likeness = `${object.resource.name} ${[...managers].join(' ')}`;
    const judgements = object.finalizers.map((finalizer): Judgement => {
      const key = `${finalizer} ${likeness}`;
      const inquiry = inquiries.get(key) ?? inquireInto(object.resource, finalizer, managers, setting);
      inquiries.set(key, inquiry);
      const { operators } = inquiry;
      const entry = entryFor(object, inquiry.question.entry);
      const question = entry === inquiry.question.entry ? inquiry.question : { ...inquiry.question, entry };
      const { location, evidenceReads: ofServer } = findServer(object, entry, setting);
      const evidenceReads = ofServer.length > 0 ? [...inquiry.evidenceReads, ...ofServer] : inquiry.evidenceReads;
      const isBuiltIn = entry?.risk === 'built-in';
      const guard = isBuiltIn ? undefined : guardOf(object, entry, location, operators, setting.job);
      const own = isBuiltInGroup(object.resource.group) ? [] : (events.get(object.uid) ?? []);
      const last =
        history && object.deletedAt !== undefined ? lastActivity(object, finalizer, history, own, setting) : undefined;
      const activity = last && setting.now < last.at + setting.graceMs ? last : undefined;
      const isUnread = evidenceReads.some(({ at, failure }) => at === undefined || failure);
      const facts = { question, guard, operators, isActive: activity !== undefined, isUnread };
      const verdict = verdictOn(facts);
      const wish = wishFor(finalizer, isBuiltIn || guard !== undefined, setting);
      const judged = {
        object,
        finalizer,
        verdict,
        question,
        operators,
        evidenceReads,
        guard,
        location,
        activity,
        wish,
        graceMs: setting.graceMs,
      };
      const judgement: Judgement = Object.assign(judged, stripTime(judged, history, last, setting));
      const unguarded = staysOnPurpose(judgement) && verdictOn({ ...facts, guard: undefined });
      if (unguarded === 'gone' || (unguarded === 'silent' && !isCloudProviders(entry)))
        judgement.unattendedAt = stripTime(
          { ...judged, verdict: unguarded, wish: undefined },
          history,
          last,
          setting,
        ).stripAt;
      return judgement;
    });
    return holdTogether(judgements);
  });
}
