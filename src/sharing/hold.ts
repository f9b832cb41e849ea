import QuickLRU from 'quick-lru';
import { pause } from '../clock/pause.ts';
import type { Api } from '../cluster/client/api.ts';
import { isTransient } from '../cluster/client/retry.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import { holdersOf, MARK_PREFIX, parseTime } from '../cluster/resources/metadata.ts';
import { reduceNamespace } from '../cluster/resources/namespaces.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { NAMESPACES } from '../cluster/resources/reference.ts';
import { isOwn, mayGoByKind } from '../creates/record-creates.ts';
import { isProtected } from '../inventory/filters/protected.ts';
import { OWNER_LABEL } from '../marks/format.ts';
import { isHeldForPreview, isOfPreview, marksForHolder } from '../marks/holders.ts';
import type { Marks } from '../marks/writer.ts';
import { createMarkWriter, idOfNamespace } from '../marks/writer.ts';
import { isOnObjects } from '../recorder/api-call.ts';
import { metadataIn, takenNameIn } from '../recorder/body.ts';
import type { Marking, Tapper } from '../recorder/tap.ts';
import { OWN_REQUEST_MS, readMetadata } from '../recorder/tap.ts';
import type { Job } from '../store/job-file.ts';
import { appendEntry, readJournal } from '../store/journal.ts';
import { relatedJobs, settingsOf } from '../store/related-jobs.ts';
import { takeOverAbandoned } from './take-over.ts';

/** A client that polls must not pay for a refused patch each time. */
const TRY_AGAIN_MS = 10_000;
/** Timestamps are cut to whole seconds, and `now` is the end of the current one. */
const JUST_CREATED_MS = 2000;
/** The pauses before each further look at something whose creator may be about to label it. */
const LOOKS_AGAIN_MS = [30, 120, 350];
/** A namespace that is no job's is not asked about again for this long. */
const UNMARKED_MS = 5000;
const MOST_REMEMBERED = 5000;

/** The id of the job whose marks were written for this very thing. */
function ownerIn({ name, uid, labels, annotations = {} }: RawMetadata, isNamespace: boolean): string | undefined {
  const isItsOwn = isNamespace
    ? annotations[`${MARK_PREFIX}namespace`] === name
    : annotations[`${MARK_PREFIX}uid`] === uid;
  return isItsOwn ? labels?.[OWNER_LABEL] : undefined;
}

/**
 * In the recorder: makes the job a holder of what it names, or writes into, if another job has created or changed that.
 * A dry run holds nothing.
 */
export function holdShared(job: Job, env: NodeJS.ProcessEnv): Tapper {
  /** By UID: when its marks may be written next. Those that a client takes off are never put back. */
  const writableAt = new Map<string, number>();
  const awaited = new QuickLRU<string, true>({ maxSize: MOST_REMEMBERED });
  const lookedAt = new QuickLRU<string, Promise<void>>({ maxSize: MOST_REMEMBERED, maxAge: UNMARKED_MS });

  function marksOnSight(object: ObjectId, metadata: RawMetadata, now: number): Marks | undefined {
    const [journal, isNamespace] = [readJournal(job), object.resource === NAMESPACES.name];
    if (metadata.deletionTimestamp || journal.hasLeft || Date.now() < (writableAt.get(object.uid) ?? 0))
      return undefined;
    const taken =
      isNamespace && takeOverAbandoned({ ...job, settings: settingsOf(job) }, reduceNamespace({ metadata }), now);
    if (taken) return taken;
    const [owner, holders] = [ownerIn(metadata, isNamespace), holdersOf(metadata).map(({ id }) => id)];
    if (
      owner === job.id ||
      holders.includes(job.id) ||
      (!owner && (holders.length === 0 || job.settings.changes === 'ignore'))
    )
      return undefined;
    if (relatedJobs(job.pin, env, job).some(({ id }) => id === owner || (!owner && holders.includes(id))))
      return undefined;
    // A preview goes on using what another preview made, after its job has ended. One hold is enough for that.
    const isLasting =
      job.settings.cleanup === 'on-close' &&
      metadata.annotations?.[`${MARK_PREFIX}cleanup`] === 'on-close' &&
      !isOfPreview(metadata, job) &&
      !isHeldForPreview(holdersOf(metadata), job);
    const pullRequest = owner && isLasting ? job.pullRequest : undefined;
    appendEntry(job.directory, owner ? { holding: { ...object, owner, pullRequest } } : { changing: object });
    return marksForHolder(job, object.uid, pullRequest);
  }

  async function sight(
    api: Api,
    named: Omit<ObjectId, 'uid'>,
    seen: RawMetadata | null | undefined,
    now: number,
  ): Promise<Marking | undefined> {
    let metadata = seen;
    const mayBeMarked =
      named.resource === NAMESPACES.name || (!named.namespace && mayGoByKind(job.settings.scope, named.resource));
    const isNew = now - (parseTime(seen?.creationTimestamp) ?? 0) <= JUST_CREATED_MS && !seen?.ownerReferences;
    for (const ms of mayBeMarked && isNew && !awaited.has(seen?.uid ?? '') ? LOOKS_AGAIN_MS : []) {
      if (!metadata || metadata.labels?.[OWNER_LABEL]) break;
      awaited.set(metadata.uid ?? '', true);
      await pause(ms);
      metadata = await readMetadata(api, named);
    }
    const { resource, version, namespace, name } = named;
    const object = { resource, version, namespace, name, uid: metadata?.uid ?? '' };
    const marks = metadata?.uid && marksOnSight(object, metadata, now);
    const onWritten = (failure: unknown): void =>
      void writableAt.set(object.uid, failure ? Date.now() + TRY_AGAIN_MS : Infinity);
    return marks ? { object, marks, onWritten } : undefined;
  }

  async function holdNamespace(api: Api, name: string): Promise<void> {
    const named = idOfNamespace({ name, uid: '' });
    const metadata = await readMetadata(api, named);
    const marking = await sight(api, named, metadata, api.serverNow() + 1000);
    const { failure } = marking
      ? await createMarkWriter(api, false)(marking.object, marking.marks, AbortSignal.timeout(OWN_REQUEST_MS))
      : {};
    const isPassing = failure && (isTransient(failure) || failure.code === 'ABORT_ERR');
    if (!isPassing) marking?.onWritten?.(failure);
    // What is missing or unknown now is asked about again at the next write.
    if (metadata === null || isPassing) lookedAt.delete(name);
  }

  return (call, api) => {
    const { verb, namespace } = call;
    if (job.settings.dryRun || verb === 'delete' || !isOnObjects(call) || isOwn(readJournal(job), call))
      return undefined;
    return {
      async before() {
        if (verb === 'get' || !namespace || isProtected(namespace, [], undefined)) return;
        if (!lookedAt.has(namespace)) lookedAt.set(namespace, holdNamespace(api, namespace));
        await lookedAt.get(namespace);
      },
      async after(answer) {
        if (!answer?.body || answer.status !== (verb === 'create' ? 409 : 200)) return undefined;
        const { body, now } = answer;
        const named = { ...call, name: verb === 'create' ? (takenNameIn(body) ?? '') : call.name };
        if (!named.name || isOwn(readJournal(job), named)) return undefined;
        const held = call.isOverwrite ? readJournal(job).holding.get(metadataIn(body)?.uid ?? '') : undefined;
        if (held && !readJournal(job).hasLeft)
          return { object: held, marks: marksForHolder(job, held.uid, held.pullRequest) };
        // Most answers have no marks, and are not worth parsing.
        if (verb !== 'create' && namespace && !body.bytes.includes(MARK_PREFIX)) return undefined;
        return sight(api, named, (verb !== 'create' && metadataIn(body)) || (await readMetadata(api, named)), now);
      },
    };
  };
}
