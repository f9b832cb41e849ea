import type { Api } from '../cluster/client/api.ts';
import { listAcross } from '../cluster/resources/across.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import { METADATA_LIST } from '../cluster/resources/pages.ts';
import type { SignsOfLife } from '../report/sections/signs-of-life.ts';
import { ageSecondsOf } from './narrowing.ts';

/** What tells a namespace that is in use from an abandoned one. */
export async function readSignsOfLife(api: Api, namespaces: Namespace[], signal: AbortSignal): Promise<SignsOfLife[]> {
  const lists = await listAcross(
    api,
    { root: '/api/v1', resource: 'pods' },
    namespaces.map(({ name }) => name),
    ({ metadata }: { metadata?: RawMetadata }) => metadata?.name ?? '',
    { accept: METADATA_LIST, query: { fieldSelector: 'status.phase=Running' }, signal },
  );
  return namespaces.map((namespace) => {
    const list = lists.get(namespace.name);
    return {
      name: namespace.name,
      ageSeconds: ageSecondsOf(namespace, api.serverNow()),
      phase: namespace.deletedAt === undefined ? 'Active' : 'Terminating',
      pods: list?.ok ? list.value : undefined,
    };
  });
}
