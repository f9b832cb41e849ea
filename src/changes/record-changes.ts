import { setTimeout as sleep } from 'node:timers/promises';
import QuickLRU from 'quick-lru';
import type { Api } from '../cluster/client/api.ts';
import type { RawDocument } from '../cluster/resources/documents.ts';
import { groupOf, isBuiltInGroup } from '../cluster/resources/groups.ts';
import { LEASES } from '../cluster/resources/kinds/leases.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import { holdersOf, parseTime } from '../cluster/resources/metadata.ts';
import type { ObjectId, ObjectName } from '../cluster/resources/reference.ts';
import { keyOfName, NAMESPACES, pathOfId } from '../cluster/resources/reference.ts';
import { isOwn } from '../creates/record-creates.ts';
import { releaseRecordedIn } from '../inventory/helm.ts';
import { OWNER_LABEL } from '../marks/format.ts';
import { isOfPreview, marksForHolder } from '../marks/holders.ts';
import type { Marks } from '../marks/writer.ts';
import type { ApiCall } from '../recorder/api-call.ts';
import { isOnObjects, isWrite } from '../recorder/api-call.ts';
import type { Body } from '../recorder/body.ts';
import { documentIn, metadataIn, objectIn } from '../recorder/body.ts';
import type { Marking, Tap, TappedAnswer, Tapper } from '../recorder/tap.ts';
import { readOwn } from '../recorder/tap.ts';
import type { Job } from '../store/job-file.ts';
import { appendEntry, readJournal } from '../store/journal.ts';
import { openChangeStore } from './change-store.ts';
import type { ChangeWatcher, ObjectWrite } from './track-changes.ts';
import { MOST_CHANGED, trackChanges } from './track-changes.ts';
import { trackReleases } from './track-releases.ts';
import { withDerived, writtenPathsOf } from './written-paths.ts';

/** A write waits this long for the one before it, which may be held up by a webhook that makes this very write. */
const TURN_MS = 2000;
const [MOST_MISSING, MISSING_MS] = [5000, 10_000];

export interface ChangeRecorder {
  tapper: Tapper;
  deleting(object: Omit<ObjectId, 'uid'>, metadata?: RawMetadata): void;
  created(object: ObjectId): void;
}

/** A Lease is written all the time, and Helm's records are told of as their release. */
const isTold = ({ resource, name }: ObjectName): boolean => resource !== LEASES && !releaseRecordedIn(resource, name);

function writeOf({ verb, resource, subresource, query }: ApiCall, sent: Body): ObjectWrite {
  const resourceVersion = metadataIn(sent)?.resourceVersion;
  if (subresource) {
    // A CRD may keep its number of replicas anywhere in its spec.
    const spec = isBuiltInGroup(groupOf(resource)) ? new Map([['replicas', 'scalar' as const]]) : 'whole';
    return { paths: new Map([['spec', spec]]), resourceVersion };
  }
  const appliedBy = (verb === 'apply' && query.get('fieldManager')) || undefined;
  return {
    paths: verb === 'update' ? 'whole' : withDerived(resource, writtenPathsOf(sent)),
    resourceVersion,
    appliedBy,
  };
}

/** The very version that a write left. If others have written since, only a list can still give it. */
async function readWritten(
  api: Api,
  call: ApiCall,
  resourceVersion: string | undefined,
  write: ObjectWrite,
): Promise<RawDocument | undefined> {
  const latest = (await readOwn(api, { path: pathOfId(call) })) ?? undefined;
  if (latest?.metadata?.resourceVersion === resourceVersion) return latest;
  const query = { fieldSelector: `metadata.name=${call.name}`, resourceVersion, resourceVersionMatch: 'Exact' };
  const list = resourceVersion
    ? await readOwn<{ items?: RawDocument[] }>(api, { path: pathOfId({ ...call, name: '' }), query })
    : undefined;
  // With a later version, what others wrote would pass for the job's, unless the write says where it reached.
  return list?.items?.[0] ?? (write.paths === 'whole' ? undefined : latest);
}

/** A merge patch can carry our marks along, which saves a write. */
function withMarks(sent: Body, marks: Marks): Buffer | undefined {
  const patch = sent.type?.includes('merge-patch') ? documentIn(sent) : undefined;
  const { metadata = {} } = patch ?? {};
  if (!patch || [metadata, metadata?.labels, metadata?.annotations].includes(null as never)) return undefined;
  const [labels, annotations] = [
    { ...metadata.labels, ...marks.labels },
    { ...metadata.annotations, ...marks.annotations },
  ];
  return Buffer.from(JSON.stringify({ ...patch, metadata: { ...metadata, labels, annotations } }));
}

/** In the recorder: notes what the job does to objects that are not its own. */
export function recordChanges(job: Job): ChangeRecorder {
  const { directory, settings, startedAt } = job;
  if (settings.changes === 'ignore') return { tapper: () => undefined, deleting() {}, created() {} };
  const store = openChangeStore(directory);
  const isRestoring = settings.changes === 'restore';
  const [watcherOf, releases] = [trackChanges(store, isRestoring), trackReleases(store)];
  const [turns, deleted] = [new Map<string, Promise<void>>(), new Set<string>()];
  /** Clients often ask for an object before they create it by an apply. That spares us the same question. */
  const missing = new QuickLRU<string, true>({ maxSize: MOST_MISSING, maxAge: MISSING_MS });

  /** A job that will put an object back holds it, so that other jobs which use it can tell. It does so once. */
  function marksToHold(object: Omit<ObjectId, 'uid'>, { uid, labels }: RawMetadata = {}): Marks | undefined {
    if (!uid || !isRestoring || settings.dryRun || object.resource === 'secrets' || labels?.[OWNER_LABEL])
      return undefined;
    const { changing, hasLeft } = readJournal(job);
    return changing.has(uid) || hasLeft ? undefined : marksForHolder(job, uid);
  }

  function tapWrite(call: ApiCall, api: Api, object: Omit<ObjectId, 'uid'>, watcher: ChangeWatcher): Tap {
    const [path, turn] = [pathOfId(object), Promise.withResolvers<void>()];
    let [write, isNew]: [ObjectWrite | undefined, boolean] = [undefined, false];

    async function tell(answer: TappedAnswer | undefined): Promise<Marking | undefined> {
      const { status = 500, body } = answer ?? {};
      // With no answer, or an error of the server's, a write to what was there may still have taken effect.
      if (!write || (status !== 200 && (status < 500 || isNew))) return void watcher.refused();
      const answered = status === 200 ? body : undefined;
      const document =
        objectIn(answered) ?? (await readWritten(api, call, metadataIn(answered)?.resourceVersion, write));
      watcher.written(write, document);
      const { metadata = {} } = document ?? {};
      const [marks, held] = [marksToHold(object, metadata), { ...object, uid: metadata.uid ?? '' }];
      if (marks) appendEntry(directory, { changing: held });
      return marks && !holdersOf(metadata).some(({ id }) => id === job.id) ? { object: held, marks } : undefined;
    }

    return {
      async before(sent) {
        const earlier = turns.get(path);
        turns.set(path, turn.promise);
        write = writeOf(call, sent);
        if (earlier) await Promise.race([earlier, sleep(TURN_MS)]);
        isNew = missing.delete(path) && write.appliedBy !== undefined;
        if (isNew || !watcher.needsRead(write)) return undefined;
        const before = await readOwn(api, { path });
        // What an earlier push made for this job's preview is as good as its own.
        if (isOfPreview(before?.metadata ?? {}, job)) {
          write = undefined;
          return undefined;
        }
        watcher.read(before);
        isNew = before === null;
        const marks = call.subresource ? undefined : marksToHold(object, before?.metadata);
        return marks && withMarks(sent, marks);
      },
      after: (answer) =>
        tell(answer).finally(() => {
          turn.resolve();
          if (turns.get(path) === turn.promise) turns.delete(path);
        }),
    };
  }

  return {
    tapper(call, api) {
      const { verb, resource, version, namespace, name } = call;
      const object = { resource, version, namespace, name };
      const isNamed = resource === NAMESPACES.name && name.includes(job.id);
      if (!name || call.isProject || !isOnObjects({ ...call, subresource: '' })) return undefined;
      if (isWrite(call)) releases.changing(object);
      if (isNamed || isOwn(readJournal(job), object) || !isTold(object)) return undefined;
      if (verb === 'get')
        return { after: async (answer) => void (answer?.status === 404 && missing.set(pathOfId(object), true)) };
      const watcher = isWrite(call) ? watcherOf(object) : undefined;
      return watcher && tapWrite(call, api, object, watcher);
    },
    deleting(object, metadata) {
      releases.deleting(object);
      // One that is newer than the job may be what the job's own operator made.
      if (!metadata?.uid || (parseTime(metadata.creationTimestamp) ?? 0) > startedAt || !isTold(object)) return;
      if (deleted.size >= MOST_CHANGED) return store.leaveOut(keyOfName(object), 'limit');
      deleted.add(keyOfName(object));
      store.save({ ...object, uid: metadata.uid, is: 'deleted' });
    },
    created(object) {
      const isUpgrade = readJournal(job).objects.get(object.uid)?.installed === undefined;
      if (isUpgrade) releases.created(object);
    },
  };
}
