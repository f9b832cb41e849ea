import type { V1CustomResourceDefinition } from '@kubernetes/client-node';
import pLimit from 'p-limit';
import type { Api } from '../../client/api.ts';
import { fieldsAt } from '../fields/field-managers.ts';
import type { RawMetadata } from '../metadata.ts';
import { CRDS, clusterRef, pathOf } from '../reference.ts';
import type { Wire } from '../wire.ts';

const READS_AT_ONCE = 8;

/** A CRD can be megabytes long, so its managed fields say whether it is worth reading whole. */
export const mayHaveConversionWebhook = ({ managedFields = [] }: RawMetadata = {}): boolean =>
  managedFields.some((entry) => fieldsAt(entry, 'spec', 'conversion', 'webhook'));

/** By the name of each of these CRDs that has one: the namespace of its conversion webhook's Service. */
export async function readConversionBackends(
  api: Api,
  names: string[],
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const pairs = await pLimit(READS_AT_ONCE).map(names, async (name): Promise<[string, string][]> => {
    const path = pathOf(clusterRef(CRDS, { name }));
    const read = await api.request<Wire<V1CustomResourceDefinition>>({ method: 'GET', path, signal });
    const namespace = read.ok && read.value.spec?.conversion?.webhook?.clientConfig?.service?.namespace;
    return namespace ? [[name, namespace]] : [];
  });
  return new Map(pairs.flat());
}
