import type { V1ConfigMap } from '@kubernetes/client-node';
import type { Api, Result } from '../../client/api.ts';
import { unusable } from '../../client/api.ts';
import type { Wire } from '../wire.ts';

export type ConfigMapData = Pick<Wire<V1ConfigMap>, 'data' | 'binaryData'>;

export async function readConfigMap(
  api: Api,
  { namespace, name }: { namespace: string; name: string },
  signal: AbortSignal,
): Promise<Result<ConfigMapData>> {
  const path = `/api/v1/namespaces/${namespace}/configmaps/${name}`;
  const answer = await api.request<Wire<V1ConfigMap>>({ method: 'GET', path, signal });
  return !answer.ok || answer.value.metadata?.name === name ? answer : unusable('the answer was not a ConfigMap');
}
