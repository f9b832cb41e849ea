import type { Api } from '../cluster/client/api.ts';
import type { RawDocument } from '../cluster/resources/documents.ts';
import { parseTime } from '../cluster/resources/metadata.ts';
import { listPages, METADATA_LIST } from '../cluster/resources/pages.ts';
import { nameKey, pathOfId } from '../cluster/resources/reference.ts';
import { HELM_STORES, helmRecordName } from '../inventory/helm.ts';
import type { NamespaceEntry } from '../inventory/inventory.ts';
/**
 * A namespace that the job claims may belong to a Helm release elsewhere. With no recorder, only that release's records
 * say whether the job installed it or upgraded it. Returns the keys of the first records of those that it installed.
 */
export async function findInstalled(
  api: Api,
  claimed: NamespaceEntry[],
  since: number,
  signal: AbortSignal,
): Promise<Set<string>> {
  const releases = claimed
    .flatMap(({ seen }) => seen?.release ?? [])
    .filter(({ namespace }) => !claimed.some(({ name }) => name === namespace));
  const keys = releases.map(async ({ namespace, name }) => {
    const options = { accept: METADATA_LIST, query: { labelSelector: `owner=helm,name=${name}` }, signal };
    const isNew = ({ metadata }: RawDocument): boolean => (parseTime(metadata?.creationTimestamp) ?? 0) > since;
    const lists = await Promise.all(
      HELM_STORES.map((resource) =>
        listPages(api, pathOfId({ resource, version: 'v1', namespace, name: '' }), isNew, options),
      ),
    );
    const isInstalled = lists.every((records) => records.ok && !records.value.includes(false));
    return isInstalled ? [nameKey('secrets', namespace, `${helmRecordName(name)}1`)] : [];
  });
  return new Set((await Promise.all(keys)).flat());
}
