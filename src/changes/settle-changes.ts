import pLimit from 'p-limit';
import { pause } from '../clock/pause.ts';
import type { Api, Failure } from '../cluster/client/api.ts';
import { isDenied } from '../cluster/client/api.ts';
import { isTransient } from '../cluster/client/retry.ts';
import { discover, resourcesOf } from '../cluster/resources/discovery.ts';
import { readDocument } from '../cluster/resources/documents.ts';
import { isNamedByWord } from '../cluster/resources/fields/spec-names.ts';
import { groupOf, isBuiltInGroup } from '../cluster/resources/groups.ts';
import { METADATA } from '../cluster/resources/pages.ts';
import type { ObjectId, ObjectName, ObjectRef } from '../cluster/resources/reference.ts';
import { keyOfName, NAMESPACES, pathOfId, resourceNamed } from '../cluster/resources/reference.ts';
import { patchObject } from '../cluster/resources/writes.ts';
import type { ChangeConclusion, ChangeDecision, ChangeGate } from '../inventory/changes/decide-change.ts';
import { decideChange, isUrgent } from '../inventory/changes/decide-change.ts';
import type { ChangeEntry } from '../inventory/changes/entry.ts';
import { type Marks, removeCopiedMarks } from '../marks/writer.ts';
import type { ChangeReport, Note } from '../report/model.ts';
import { changeNotes, leftOutNotes } from '../report/outside/change-notes.ts';
import { changeReport } from '../report/outside/change-report.ts';
import { byImportance } from '../report/restored.ts';
import type { Job } from '../store/job-file.ts';
import { readJournal } from '../store/journal.ts';
import type { StoredChange } from './change-store.ts';
import { listChanges, readLeftOut, settleLeftOut } from './change-store.ts';

const AT_ONCE = 16;
/** An error that has come this often is the server's answer. A conflict only means that somebody else is writing. */
const [REFUSED_TRIES, CONFLICT_TRIES, TRY_AGAIN_MS] = [4, 20, 50];

const mayPass = (failure: Failure): boolean => failure.status === 409 || isTransient(failure);

export interface Settling {
  api: Api;
  job: Job;
  gate: Omit<ChangeGate, 'upgraded' | 'now'>;
  /** All of the job's namespaces. The recorder may not have known them, and took what is in them for standing. */
  own: ReadonlySet<string>;
  /** Only what the deletes would harm. What is not put back then is dealt with at the end. */
  isEarly: boolean;
  signal: AbortSignal;
}

/** The first of these that is not there, or may not be. A custom resource's field only seems to name something. */
async function findGone(
  { api, signal }: Settling,
  entry: ChangeEntry,
  names: string[],
  deleted: ObjectId[],
): Promise<ObjectName | undefined> {
  for (const key of names) {
    const [, resource = '', namespace = '', name = ''] = /^(\S+) (.*?)\/(.*)/.exec(key) ?? [];
    const isCertain = isBuiltInGroup(groupOf(entry.resource)) && isNamedByWord(resource);
    const named = isCertain
      ? { resource, version: 'v1', namespace, name }
      : deleted.find((other) => other.name === name && other.namespace === namespace);
    const read = named && (await api.request({ method: 'GET', path: pathOfId(named), accept: METADATA, signal }));
    if (named && read?.ok === false && !isDenied(read.failure)) return named;
  }
  return undefined;
}

/** Reads the object, and writes what the gate decides on that very version. A write is checked by another read. */
async function settle(
  settling: Settling,
  gate: ChangeGate,
  entry: ChangeEntry,
  ref: ObjectRef,
  deleted: ObjectId[],
): Promise<ChangeConclusion> {
  const { api, job, signal } = settling;
  let tried: { decision: ChangeDecision; failure: Failure | undefined } | undefined;
  for (let tries = 1; ; tries++) {
    const read = await readDocument(api, ref, entry.is === 'written' && entry.resource !== 'secrets', signal);
    const earlier =
      tried?.decision.is === 'restore' && (!tried.failure || tried.failure.unsure) ? tried.decision.fields : undefined;
    if (!read.ok && mayPass(read.failure) && !signal.aborted && tries < CONFLICT_TRIES) {
      await pause(TRY_AGAIN_MS * tries, signal);
      continue;
    }
    if (!read.ok)
      return earlier && !tried?.failure ? { is: 'restored', fields: earlier } : { is: 'unread', failure: read.failure };
    let decision = decideChange(gate, entry, read.value);
    const gone = decision.is === 'restore' && (await findGone(settling, entry, decision.names, deleted));
    if (gone) decision = decideChange(gate, entry, read.value, gone);
    // A write whose answer was lost shows only in that nothing is left to put back.
    if (earlier && decision.is !== 'restore') return { is: 'restored', fields: earlier };
    if (earlier && !tried?.failure) return { is: 'relapsed', fields: earlier };
    const { patch } = decision;
    const isWriting = patch && !job.settings.dryRun && (decision.is === 'restore' || !settling.isEarly);
    const written = isWriting
      ? await patchObject(api, ref, patch, { resourceVersion: read.value?.resourceVersion, signal })
      : undefined;
    if (written?.ok) await removeCopiedMarks(api, entry, (patch?.metadata as Marks | undefined)?.annotations, signal);
    const failure = written?.ok === false ? written.failure : undefined;
    const isOver = failure && (signal.aborted || tries >= (mayPass(failure) ? CONFLICT_TRIES : REFUSED_TRIES));
    if (decision.is !== 'restore' && !failure) return decision;
    if (isOver && failure)
      return 'fields' in decision
        ? { is: 'unrestored', fields: decision.fields, failure }
        : (decision as ChangeConclusion);
    if (!written && decision.is === 'restore') return { is: 'foreseen', fields: decision.fields };
    tried = { decision, failure };
    if (failure) await pause(TRY_AGAIN_MS * (tries - 1), signal);
  }
}

/** A later step may have more luck with it. */
const isUnfinished = (conclusion: ChangeConclusion): boolean =>
  conclusion.is === 'unread' ||
  conclusion.is === 'unrestored' ||
  (conclusion.is === 'keep' && conclusion.reason.is === 'unreadable-policy');

/** The objects that the job holds and has no change of its own on. Another job may have left one there. */
function heldOnly(job: Job, written: ReadonlySet<string>): StoredChange[] {
  const { changing, outcomes } = readJournal(job);
  return [...changing.values()]
    .filter(({ uid }) => !written.has(uid) && !outcomes?.has(uid))
    .map((object) => ({ read: () => ({ ...object, is: 'written', before: {}, after: {} }), settle() {} }));
}

/** Reports or restores what the job did to what was there. `settled` has the UIDs that no later step needs to look at,
 * and `open` the keys of the names that one does. */
export async function settleChanges(
  settling: Settling,
): Promise<{ changes: ChangeReport[]; notes: Note[]; settled: string[]; open: string[] }> {
  const { api, job, own, isEarly, signal } = settling;
  const [upgraded, written, deleted] = [new Set<string>(), new Set<string>(), [] as ObjectId[]];
  const gate = { ...settling.gate, upgraded, now: api.serverNow() };
  const leftOut = readLeftOut(job.directory);
  const stored = listChanges(job.directory).filter(({ read }) => {
    const entry = read();
    if (!entry) leftOut.unread++;
    else if (entry.is === 'release') upgraded.add(`${entry.namespace}/${entry.release}`);
    else if (entry.is === 'deleted') deleted.push(entry);
    else written.add(entry.uid);
    return (
      entry &&
      !own.has(entry.resource === NAMESPACES.name ? entry.name : entry.namespace) &&
      (!isEarly || isUrgent(entry, gate))
    );
  });
  // Discovery only adds the other names that `keep-objects` may use.
  const kinds = gate.protections.keepObjects.length > 0 && stored.length > 0 ? await discover(api, signal) : undefined;
  if (kinds?.ok === false) gate.policyFault ??= kinds.failure.message;
  // What `cleanup` keeps, or a dry run has only shown, is for a later step to decide.
  const isFinal = !gate.kept && !job.settings.dryRun;
  const [settled, open]: [string[], string[]] = [[], []];
  const all = await pLimit(AT_ONCE).map(isEarly ? stored : [...stored, ...heldOnly(job, written)], async (change) => {
    const entry = change.read();
    if (!entry) return [];
    const resource = resourcesOf(kinds).find(({ name }) => name === entry.resource) ?? resourceNamed(entry.resource);
    const { version, namespace, name, uid } = entry;
    const conclusion = await settle(settling, gate, entry, { resource, version, namespace, name, uid }, deleted);
    const isDone = isEarly ? conclusion.is === 'restored' : isFinal && !isUnfinished(conclusion);
    if (isDone) change.settle();
    else if (conclusion.is !== 'moot') open.push(keyOfName(entry));
    if (isDone && !isEarly && readJournal(job).changing.has(uid)) settled.push(uid);
    const isOwed = isOwedBack(gate, conclusion);
    return isEarly && !isDone ? [] : changeReport(entry, conclusion).map((report) => ({ report, isOwed }));
  });
  const told = all.flat().sort((a, b) => byImportance(a.report, b.report));
  if (isFinal && !isEarly) settleLeftOut(job.directory);
  return {
    changes: told.map(({ report }) => report),
    notes: isEarly ? [] : [...changeNotes(told), ...leftOutNotes(leftOut)],
    settled,
    open,
  };
}

/** Whether the job asked for it to be put back, and nothing that it set says otherwise. */
const isOwedBack = ({ marker, kept }: ChangeGate, conclusion: ChangeConclusion): boolean =>
  marker.settings.changes === 'restore' &&
  !kept &&
  (conclusion.is !== 'keep' || ['nothing-to-restore', 'points-at-gone'].includes(conclusion.reason.is));
