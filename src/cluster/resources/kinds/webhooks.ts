import type { V1ValidatingWebhook, V1ValidatingWebhookConfiguration } from '@kubernetes/client-node';
import type { Api, Result } from '../../client/api.ts';
import { joinLists } from '../across.ts';
import { linkReader } from '../fields/links.ts';
import { ADMISSION } from '../groups.ts';
import { reduceMetadata } from '../metadata.ts';
import type { ClusterObject } from '../objects.ts';
import { listPages } from '../pages.ts';
import { builtIn, clusterRef, collectionPath } from '../reference.ts';
import type { Wire } from '../wire.ts';

/** A mutating one has the same fields, and one more. */
export type WebhookEntry = Wire<V1ValidatingWebhook>;

export interface WebhookConfiguration extends ClusterObject {
  /** Whole, as they are written back. */
  entries: WebhookEntry[];
}

const RESOURCES = ['validating', 'mutating'].map((type) => builtIn(`${type}webhookconfigurations`, ADMISSION));

/** The namespace of the Service that serves it, if one does. */
export const backendOf = ({ clientConfig }: WebhookEntry): string | undefined => clientConfig?.service?.namespace;

export async function listWebhooks(api: Api, signal: AbortSignal): Promise<Result<WebhookConfiguration[]>> {
  const lists = RESOURCES.map((resource) => {
    const reduce = (raw: Wire<V1ValidatingWebhookConfiguration>): WebhookConfiguration => ({
      ...clusterRef(resource, raw.metadata),
      ...reduceMetadata(raw.metadata),
      ...linkReader(resource)?.(raw),
      entries: raw.webhooks ?? [],
    });
    return listPages(api, collectionPath(resource), reduce, { signal });
  });
  return joinLists(await Promise.all(lists));
}
