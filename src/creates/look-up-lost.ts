import pLimit from 'p-limit';
import { type Api, isNotFound, mapResult, type Result } from '../cluster/client/api.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import { listPages, METADATA, METADATA_LIST } from '../cluster/resources/pages.ts';
import { NAMESPACES, pathOfId } from '../cluster/resources/reference.ts';
import { hasNameOf, isProvablyOwn, type LostCreate, mayComeFrom } from '../inventory/proofs/lost-creates.ts';
import type { Note } from '../report/model.ts';
import { type DoubtfulCreate, doubtfulCreateNotes } from '../report/outside/doubtful-creates.ts';
import type { Job } from '../store/job-file.ts';
import { appendEntry, readJournal } from '../store/journal.ts';

const READS_AT_ONCE = 8;

async function readNamesakes(api: Api, lost: LostCreate, signal: AbortSignal): Promise<Result<RawMetadata[]>> {
  const keep = ({ metadata }: { metadata?: RawMetadata }): RawMetadata[] =>
    metadata && hasNameOf(lost, metadata) ? [metadata] : [];
  const collection = pathOfId({ ...lost, name: '' });
  const result = lost.isPrefix
    ? mapResult(await listPages(api, collection, keep, { accept: METADATA_LIST, signal }), (kept) => kept.flat())
    : mapResult(await api.request<object>({ method: 'GET', path: pathOfId(lost), accept: METADATA, signal }), keep);
  return !result.ok && isNotFound(result.failure) ? { ok: true, value: [] } : result;
}

/**
 * Looks for what the creates without an answer made, and puts the job's own into the journal. Returns the function that
 * warns of the rest, given the UIDs that the teardown has dealt with on other evidence.
 */
export async function lookUpLostCreates(
  api: Api,
  job: Job,
  signal: AbortSignal,
): Promise<(handled: ReadonlySet<string>) => Note[]> {
  const journal = readJournal(job);
  const namespaces = new Set(journal.namespaces.values().map(({ name }) => name));
  const doubts: (DoubtfulCreate & { uid?: string })[] = [];
  const alike = Map.groupBy(journal.lost, (one) => `${one.isPrefix} ${pathOfId(one)}`);
  await pLimit(READS_AT_ONCE).map(alike.values(), async (tries) => {
    const lost = tries[0] as LostCreate;
    const { resource, version, namespace } = lost;
    const result = await readNamesakes(api, lost, signal);
    if (!result.ok) doubts.push({ ...lost, failure: result.failure });
    for (const found of result.ok ? result.value : []) {
      const { name = '', uid = '' } = found;
      if (!uid || journal.namespaces.has(uid) || journal.objects.has(uid)) continue;
      if (isProvablyOwn(found, job, namespaces)) {
        const object = { resource, version, namespace, name, uid };
        appendEntry(job.directory, resource === NAMESPACES.name ? { namespace: { name, uid } } : { object });
      } else if (tries.some((one) => mayComeFrom(one, found, job.id, api.serverNow() - Date.now())))
        doubts.push({ resource, namespace, name, uid });
    }
  });
  return (handled) => doubtfulCreateNotes(doubts.filter(({ uid = '' }) => !handled.has(uid)));
}
