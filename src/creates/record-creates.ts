import type { Api, Failure } from '../cluster/client/api.ts';
import type { RawDocument } from '../cluster/resources/documents.ts';
import { isPointing, linkReader, mayNameAnything } from '../cluster/resources/fields/links.ts';
import { namespaceKey } from '../cluster/resources/fields/spec-names.ts';
import { ADMISSION, groupOf, isBuiltInGroup, RBAC } from '../cluster/resources/groups.ts';
import { STATEFUL_SETS } from '../cluster/resources/kinds/claim-templates.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import { MARK_PREFIX, reduceMetadata } from '../cluster/resources/metadata.ts';
import type { ObjectId, ObjectName } from '../cluster/resources/reference.ts';
import { keyOfName, NAMESPACES, pathOfId, resourceNamed } from '../cluster/resources/reference.ts';
import { isProtected } from '../inventory/filters/protected.ts';
import { namespacesOf } from '../inventory/needs/taken-along.ts';
import { isProvablyOwn } from '../inventory/proofs/lost-creates.ts';
import { hasInstalled, wasThereBefore } from '../inventory/proofs/made-by-job.ts';
import type { Marker } from '../marks/format.ts';
import { marksFor, marksForCreated, marksForReplacement, OWNER_LABEL } from '../marks/format.ts';
import type { Marks } from '../marks/writer.ts';
import type { ApiCall } from '../recorder/api-call.ts';
import { mayCreate } from '../recorder/api-call.ts';
import { metadataIn, objectIn } from '../recorder/body.ts';
import { leaveMark, recorderFiles } from '../recorder/control/files.ts';
import type { Marking, Tapper } from '../recorder/tap.ts';
import { readMetadata, readOwn } from '../recorder/tap.ts';
import type { Scope } from '../settings/settings.ts';
import type { Job } from '../store/job-file.ts';
import type { Journal } from '../store/journal.ts';
import { appendEntry, readJournal } from '../store/journal.ts';
import { settingsOf } from '../store/related-jobs.ts';
import { heldNamespaces, markerOf } from '../store/remaining.ts';
import type { BaselineCheck } from './baseline.ts';
import { installedByPreview } from './preview-releases.ts';

/** A client may retry a failing create without end: so many names are noted, and each only so often. */
const [MOST_LOST, LOST_AGAIN_MS] = [1000, 10_000];

/** Whether a teardown with this scope may come to delete such an object, as far as its resource shows. */
export const mayGoByKind = (scope: Scope, resource: string): boolean =>
  scope === 'created' ||
  (scope === 'dependents' && (!isBuiltInGroup(groupOf(resource)) || [RBAC, ADMISSION].includes(groupOf(resource))));

/** It is in one of the job's namespaces, or the job has created it. */
export const isOwn = ({ created }: Journal, object: ObjectName): boolean =>
  created.has(namespaceKey(object.namespace)) || created.has(keyOfName(object));

/** What the recorder does about something that the job has created. */
export interface CreateHooks {
  onNamespace(name: string): void;
  onObject(object: ObjectId): void;
}

/** In the recorder: writes down what the job creates, and gives the job's marks to all that it may delete. */
export function recordCreates(job: Job, wasThere: BaselineCheck, hooks: CreateHooks): Tapper {
  const { directory, id } = job;
  const lostTries = new Map<string, number>();

  /** Later steps may have added protections. */
  const marker = (): Job & Marker => markerOf({ ...job, settings: settingsOf(job) }, readJournal(job));

  function marking(object: ObjectId, metadata: RawMetadata, marks: Marks | undefined): Marking | undefined {
    const journal = readJournal(job);
    const { release } = reduceMetadata(metadata);
    // The marks of a replacement keep a sweep, or another job, from taking it for new.
    const isUpgrade =
      object.resource === NAMESPACES.name &&
      release &&
      !ownNames(journal).includes(release.namespace) &&
      !hasInstalled(journal, release);
    const written = wasThereBefore(journal.wasThere, object) ? marksForReplacement(object.uid) : !isUpgrade && marks;
    const onWritten = (failure: Failure | undefined): void => {
      if (failure && marks === written && object.resource !== NAMESPACES.name)
        leaveMark(recorderFiles(directory).unlabelled, `${object.resource}/${object.name}`);
    };
    return written && (!job.settings.dryRun || (written === marks && object.resource === NAMESPACES.name))
      ? { object, marks: written, onWritten }
      : undefined;
  }

  function namespaceCreated(object: ObjectId, metadata: RawMetadata, now: number): Marking | undefined {
    const { name, uid } = object;
    hooks.onNamespace(name);
    if ((metadata.labels?.[OWNER_LABEL] ?? id) !== id) return undefined;
    appendEntry(directory, { namespace: { name, uid } });
    const own = marker();
    return marking(
      object,
      metadata,
      isProtected(name, own.settings.protect, job.ownNamespace) ? undefined : marksFor(own, name, now),
    );
  }

  async function objectCreated(
    api: Api,
    object: ObjectId,
    metadata: RawMetadata,
    whole: RawDocument | undefined,
  ): Promise<Marking | undefined> {
    const resource = resourceNamed(object.resource);
    const isRead = isPointing(resource.name) || resource.name === STATEFUL_SETS || mayNameAnything(resource);
    // The client's own answer may be protobuf, or metadata alone.
    const raw = isRead && (whole ?? (await readOwn(api, { path: pathOfId(object) })));
    const { names, pointsAt, claims } = (raw && linkReader(resource)?.(raw)) || {};
    if (await wasThere(api, object)) appendEntry(directory, { deleted: object });
    const [own, ours] = [marker(), ownNames(readJournal(job))];
    const isFor = [
      ...new Set(namespacesOf({ resource, names, pointsAt, release: reduceMetadata(metadata).release })),
    ].filter((name) => ours.includes(name) && name !== object.namespace);
    const mayGo =
      mayGoByKind(own.settings.scope, resource.name) || (own.settings.scope === 'dependents' && isFor.length > 0);
    const recorded = {
      ...object,
      claims,
      pointsAt: pointsAt?.filter((party) => !ours.includes(party)),
      isFor: mayGo ? isFor : undefined,
      installed: await installedByPreview(api, job, object, metadata),
    };
    appendEntry(directory, { object: recorded });
    hooks.onObject(object);
    return marking(object, metadata, mayGo ? marksForCreated(own, recorded) : undefined);
  }

  function created(
    api: Api,
    call: ApiCall,
    metadata: RawMetadata,
    now: number,
    whole?: RawDocument,
  ): Promise<Marking | undefined> | Marking | undefined {
    const { name, uid } = metadata;
    if (typeof name !== 'string' || typeof uid !== 'string' || !name || !uid) return undefined;
    const object = { resource: call.resource, version: call.version, namespace: call.namespace, name, uid };
    return call.resource === NAMESPACES.name
      ? namespaceCreated(object, metadata, now)
      : objectCreated(api, object, metadata, whole);
  }

  function markAgain(metadata: RawMetadata = {}): Marking | undefined {
    const object = readJournal(job).objects.get(metadata.uid ?? '');
    return object?.isFor && metadata.annotations?.[`${MARK_PREFIX}uid`] !== object.uid
      ? marking(object, metadata, marksForCreated(marker(), object))
      : undefined;
  }

  /** It is recorded at once if it is there and the job's own, so that it has its marks even if the job is killed. */
  async function answerLost(
    api: Api,
    call: ApiCall,
    sent: RawMetadata | undefined,
    sentAt: number,
  ): Promise<Marking | undefined> {
    // What names a version is an update.
    if (call.name && sent?.resourceVersion) return undefined;
    const { resource, version, namespace } = call;
    const name = String(call.name || sent?.name || '');
    const lost = {
      resource,
      version,
      namespace,
      name: name || String(sent?.generateName ?? ''),
      isPrefix: !name,
      sentAt,
      lostAt: Date.now(),
    };
    const lastAt = lostTries.get(keyOfName(lost));
    if (lastAt === undefined && lostTries.size >= MOST_LOST) return undefined;
    if (lost.lostAt >= (lastAt ?? 0) + LOST_AGAIN_MS) {
      lostTries.set(keyOfName(lost), lost.lostAt);
      appendEntry(directory, { lost });
    }
    const [found, journal] = [name && (await readMetadata(api, lost, LOOK_UP_MS)), readJournal(job)];
    if (!found || isOwn(journal, lost) || !isProvablyOwn(found, job, new Set(ownNames(journal)))) return undefined;
    return created(api, call, found, Date.parse(found.creationTimestamp ?? '') + 1000);
  }

  return (call, api) => {
    if (!mayCreate(call) || readJournal(job).created.has(namespaceKey(call.namespace))) return undefined;
    const sentAt = Date.now();
    // Started now, so that the marks follow the create as closely as they can.
    if (call.resource !== NAMESPACES.name && call.verb !== 'update') void wasThere(api, call);
    return {
      abandoned: (sent) => void answerLost(api, call, metadataIn(sent), sentAt),
      async after(answer, sent) {
        const { status = 500, body, now = 0 } = answer ?? {};
        if (status >= 500 || (status === 201 && !body)) return answerLost(api, call, metadataIn(sent), sentAt);
        if (status === 200 && call.isOverwrite) return markAgain(metadataIn(body));
        return status === 201 ? created(api, call, metadataIn(body) ?? {}, now, objectIn(body)) : undefined;
      },
    };
  };
}

/** The client that waits for an error is not kept long for this. */
const LOOK_UP_MS = 2000;

/** The job's own namespaces, and those that it holds. */
const ownNames = (journal: Journal): string[] => [
  ...journal.namespaces.values().map(({ name }) => name),
  ...heldNamespaces(journal),
];
