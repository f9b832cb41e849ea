import type { Item } from '../cluster/objects.ts';
import type { Verdict } from '../report/model.ts';
import { matchesAnyGlob } from '../settings/glob.ts';
import { type Activity, lastActivity } from './activity.ts';
import { type Entry, lookUp } from './catalogue.ts';
import type { Question } from './owners/evidence.ts';
import { narrowOwners } from './owners/narrow.ts';
import { findOwners, type Owner } from './owners/owners.ts';
import {
  CONTROLLER_FINALIZER,
  type History,
  isTerminating,
  keyOf,
  type NamespaceState,
  namespaceItem,
  type Snapshot,
} from './snapshot.ts';

/** One finalizer on one object. */
export interface Judgement {
  item: Item;
  finalizer: string;
  verdict: Verdict;
  entry: Entry | undefined;
  question: Question;
  /** Undefined until the evidence has been read. */
  owners: Owner[] | undefined;
  /** Set if it is recent enough to count. */
  activity: Activity | undefined;
  /** What the user's inputs say of it. */
  wish: 'keep' | 'strip' | undefined;
  /** When it may be stripped; undefined for never. For an object not yet deleted, as if that happened now. */
  stripAt: number | undefined;
}

interface Finding {
  entry: Entry | undefined;
  question: Question;
  owners: Owner[] | undefined;
  wish: Judgement['wish'];
}

const isProtected = (entry: Entry | undefined): boolean =>
  entry !== undefined && ['built-in', 'external', 'depends'].includes(entry.risk);

function decide({ entry, owners }: Finding, isActive: boolean, hasGaps: boolean): Verdict {
  if (entry?.risk === 'built-in') return 'built-in';
  if (isProtected(entry)) return 'guarded';
  const any = (state: Owner['state']): boolean => owners?.some((owner) => owner.state === state) ?? false;
  if (isActive || any('live')) return 'live';
  if (!owners || hasGaps || any('outside')) return 'unknown';
  // An expired Lease agrees with an absent owner. An account that exists may be in use from outside.
  return any('absent') && !any('broken') && !any('idle') ? 'gone' : 'silent';
}

function stripTime(
  { wish, question }: Finding,
  verdict: Verdict,
  history: History | undefined,
  activity: Activity | undefined,
  { now, policy }: Snapshot,
): number | undefined {
  const since = history?.deletingSince ?? now;
  if (wish === 'keep') return undefined;
  if (verdict === 'gone') return since;
  if (wish === 'strip') return since + policy.graceMs;
  if (verdict !== 'silent') return undefined;
  const signs = [since, activity?.at ?? 0, history?.releasedAt ?? 0, history?.liveAt.get(question.finalizer) ?? 0];
  return Math.max(...signs) + policy.graceMs;
}

/** Judges every finalizer in a namespace, and on it. */
function judge(snapshot: Snapshot, state: NamespaceState, ours: Map<string, boolean>): Judgement[] {
  const { evidence, policy, now } = snapshot;
  const keep = [...policy.keepFinalizers, ...(state.target.keepFinalizers ?? [])];
  const setting = { serverNow: (evidence?.at ?? now) + snapshot.skew, ours };
  const findings = new Map<string, Finding>();

  function ask(item: Item, finalizer: string, managers: string[]): Pick<Finding, 'entry' | 'question'> {
    const { kind, namespace } = item;
    const entry = lookUp(finalizer, kind.name);
    const key = `${namespace} ${kind.name} ${finalizer} ${managers}`;
    return { entry, question: { key, finalizer, kind, namespace, managers, knownOwners: entry?.owners ?? [] } };
  }

  function find(item: Item, finalizer: string, managers: History['managers']): Finding {
    const { entry, question } = ask(item, finalizer, managers.get(finalizer) ?? []);
    const isNamed = isProtected(entry)
      ? policy.stripFinalizers.includes(finalizer)
      : matchesAnyGlob(finalizer, policy.stripFinalizers);
    const isKept = finalizer === CONTROLLER_FINALIZER || matchesAnyGlob(finalizer, keep);
    const wish = isKept ? 'keep' : isNamed ? 'strip' : undefined;
    if (entry?.risk === 'built-in') return { entry, question, wish, owners: [] };
    if (!evidence?.covers.has(question.key)) return { entry, question, wish, owners: undefined };
    const rivals = [...managers]
      .filter(([other]) => other !== finalizer)
      .map(([other, names]) => ask(item, other, names))
      .filter((rival) => rival.entry?.risk !== 'built-in')
      .map((rival) => ({ question: rival.question, owners: findOwners(rival.question, evidence, setting) }));
    return { entry, question, wish, owners: narrowOwners(question, findOwners(question, evidence, setting), rivals) };
  }

  const items = [...state.items.values(), ...(state.namespace ? [namespaceItem(state.namespace)] : [])];
  return items.flatMap((item) => {
    if (item.finalizers.length === 0) return [];
    const history = state.history.get(keyOf(item));
    const managers = history?.managers ?? new Map<string, string[]>();
    const likeness = `${item.kind.name} ${[...managers].join(' ')}`;
    return item.finalizers.map((finalizer): Judgement => {
      const key = `${finalizer} ${likeness}`;
      const finding = findings.get(key) ?? find(item, finalizer, managers);
      findings.set(key, finding);
      const last =
        history && item.deletedAt !== undefined ? lastActivity(item, finalizer, history, snapshot) : undefined;
      const activity = last && now < last.at + policy.graceMs ? last : undefined;
      const verdict = decide(finding, activity !== undefined, (evidence?.gaps.length ?? 0) > 0);
      return {
        ...finding,
        item,
        finalizer,
        verdict,
        activity,
        stripAt: stripTime(finding, verdict, history, last, snapshot),
      };
    });
  });
}

/** The judgements of each namespace that is still there. */
export function judgeAll(snapshot: Snapshot): Map<NamespaceState, Judgement[]> {
  const present = snapshot.namespaces.filter(({ presence }) => presence === 'present');
  const ours = new Map(present.map((state) => [state.target.name, isTerminating(state)]));
  return new Map(present.map((state) => [state, judge(snapshot, state, ours)]));
}
