import type { Api } from '../cluster/client/api.ts';
import { isTransient } from '../cluster/client/retry.ts';
import type { RawDocument } from '../cluster/resources/documents.ts';
import { parseTime } from '../cluster/resources/metadata.ts';
import { listPages, METADATA_LIST } from '../cluster/resources/pages.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { pathOfId } from '../cluster/resources/reference.ts';
import { isLeftover } from '../marks/holders.ts';
import { OWN_REQUEST_MS } from '../recorder/tap.ts';
import type { Job } from '../store/job-file.ts';
/** Whether an object of this name was there when the job began, and was no leftover. */
export type BaselineCheck = (api: Api, object: Omit<ObjectId, 'uid'>) => Promise<boolean>;

/**
 * A name may have been freed by any route, and not only through the recorder. So each collection that the job creates
 * in is listed once, as it was when the job began. The server keeps that version for five minutes or more.
 */
export function createBaselineCheck(job: Job): BaselineCheck {
  const lists = new Map<string, Promise<ReadonlySet<string> | undefined>>();

  async function list(api: Api, path: string): Promise<ReadonlySet<string> | undefined> {
    const pick = ({ metadata = {} }: RawDocument): string[] =>
      isLeftover(metadata, job) || (parseTime(metadata.creationTimestamp) ?? 0) > job.startedAt
        ? []
        : [metadata.name ?? ''];
    const options = { accept: METADATA_LIST, signal: AbortSignal.timeout(OWN_REQUEST_MS) };
    const names = await listPages(api, path, pick, { ...options, resourceVersion: job.resourceVersion });
    if (names.ok) return new Set(names.value.flat());
    return isTransient(names.failure) || names.failure.code === 'ABORT_ERR' ? undefined : new Set();
  }

  return async (api, object) => {
    const path = pathOfId({ ...object, name: '' });
    const known = lists.get(path) ?? (job.resourceVersion ? list(api, path) : Promise.resolve(new Set<string>()));
    lists.set(path, known);
    const names = await known;
    // A read that failed is no answer, and is tried again.
    if (!names && lists.get(path) === known) lists.delete(path);
    return names?.has(object.name) ?? false;
  };
}
