import type { RawDocument } from '../cluster/resources/documents.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import { METADATA, METADATA_LIST } from '../cluster/resources/pages.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { keyOfName, NAMESPACES, pathOfId } from '../cluster/resources/reference.ts';
import { OWNER_LABEL } from '../marks/format.ts';
import { isLeftover } from '../marks/holders.ts';
import { isOnObjects } from '../recorder/api-call.ts';
import type { Tapper } from '../recorder/tap.ts';
import { readOwn } from '../recorder/tap.ts';
import type { Job } from '../store/job-file.ts';
import { appendEntry, readJournal } from '../store/journal.ts';
import { relatedJobs } from '../store/related-jobs.ts';
import { isOwn } from './record-creates.ts';

const SELECTORS = ['labelSelector', 'fieldSelector'];

/** In the recorder: notes the names that the job frees and had not created, for itself and the jobs around it. */
export function recordDeletes(
  job: Job,
  env: NodeJS.ProcessEnv,
  onDelete: (object: Omit<ObjectId, 'uid'>, metadata?: RawMetadata) => void,
): Tapper {
  const noted = new Set<string>();

  function note(object: Omit<ObjectId, 'uid'>, metadata?: RawMetadata): void {
    const { resource, namespace, name } = object;
    const isNamed = resource === NAMESPACES.name && name.includes(job.id);
    if (
      isNamed ||
      isOwn(readJournal(job), object) ||
      noted.has(keyOfName(object)) ||
      (metadata && isLeftover(metadata, job))
    )
      return;
    const related = relatedJobs(job.pin, env, job);
    if (related.some(({ id }) => id === metadata?.labels?.[OWNER_LABEL])) return;
    noted.add(keyOfName(object));
    onDelete(object, metadata);
    for (const { directory } of related) appendEntry(directory, { deleted: { resource, namespace, name } });
  }

  return (call, api) => {
    const { verb, resource, version, namespace, name, query } = call;
    if (verb !== 'delete' || !isOnObjects(call) || isOwn(readJournal(job), call)) return undefined;
    let isUnknown = false;
    return {
      // What it removes is read first: its answer may be lost, or name nothing.
      async before() {
        const selectors = Object.fromEntries([...query].filter(([key]) => !name && SELECTORS.includes(key)));
        const request = { path: pathOfId(call), query: selectors, accept: name ? METADATA : METADATA_LIST };
        const found = await readOwn<RawDocument & { items?: RawDocument[] | null }>(api, request);
        isUnknown = found === undefined;
        for (const { metadata } of (found && (name ? [found] : found.items)) ?? [])
          if (metadata?.name)
            note({ resource, version, namespace: metadata.namespace ?? '', name: metadata.name }, metadata);
      },
      async after(answer) {
        // If that read failed, the delete's own answer still says whether there was anything.
        const { status = 500 } = answer ?? {};
        if (isUnknown && name && (status < 300 || status >= 500)) note({ resource, version, namespace, name });
      },
    };
  };
}
