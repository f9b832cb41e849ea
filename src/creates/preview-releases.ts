import type { Api } from '../cluster/client/api.ts';
import type { RawDocument } from '../cluster/resources/documents.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import { reduceMetadata } from '../cluster/resources/metadata.ts';
import { METADATA_LIST } from '../cluster/resources/pages.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { nameKey, pathOfId } from '../cluster/resources/reference.ts';
import { HELM_STORES, helmRecordName, isFirstRecord, releaseRecordedIn } from '../inventory/helm.ts';
import { hasInstalled } from '../inventory/proofs/made-by-job.ts';
import { readObjectOwnership } from '../marks/format.ts';
import { isOfPreview } from '../marks/holders.ts';
import { readOwn } from '../recorder/tap.ts';
import type { Job } from '../store/job-file.ts';
import { appendEntry, readJournal } from '../store/journal.ts';

const REVISION = /\d+$/;

/**
 * In the recorder: for a new part of a Helm release that this job's preview installed, the key of that release's first
 * record. Each push learns it from the record before its own. It takes the earlier records over too, as Helm
 * overwrites the marks of the one that it supersedes.
 */
export async function installedByPreview(
  api: Api,
  job: Job,
  object: ObjectId,
  metadata: RawMetadata,
): Promise<string | undefined> {
  if (job.settings.cleanup !== 'on-close') return undefined;
  const { resource, namespace, name } = object;
  const recorded = releaseRecordedIn(resource, name);
  if (!recorded) {
    const { release } = reduceMetadata(metadata);
    const firsts = release
      ? HELM_STORES.map((store) => nameKey(store, release.namespace, `${helmRecordName(release.name)}1`))
      : [];
    return firsts.find(
      (first) => release && readJournal(job).created.has(first) && hasInstalled(readJournal(job), release),
    );
  }
  const first = nameKey(resource, namespace, `${helmRecordName(recorded)}1`);
  if (isFirstRecord(name))
    return hasInstalled({ ...readJournal(job), created: new Set([first]) }, { namespace, name: recorded })
      ? first
      : undefined;
  const query = { labelSelector: `owner=helm,name=${recorded}` };
  const records = await readOwn<{ items?: RawDocument[] | null }>(api, {
    path: pathOfId({ ...object, name: '' }),
    query,
    accept: METADATA_LIST,
  });
  const revisionOf = (text = ''): number => Number(REVISION.exec(text)?.[0]);
  let isInherited = false;
  for (const { metadata: { uid = '', name: other = '', labels = {}, annotations = {} } = {} } of records?.items ?? []) {
    if (
      readObjectOwnership({ uid, labels, annotations })?.installed !== first ||
      !isOfPreview({ labels, annotations }, job)
    )
      continue;
    isInherited ||= revisionOf(other) === revisionOf(name) - 1;
    if (!readJournal(job).objects.has(uid))
      appendEntry(job.directory, { object: { ...object, name: other, uid, isFor: [], installed: first } });
  }
  return isInherited ? first : undefined;
}
