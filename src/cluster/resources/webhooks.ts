import type { V1ValidatingWebhook, V1ValidatingWebhookConfiguration } from '@kubernetes/client-node';
import type { Api, Result } from '../client/api.ts';
import { joinLists } from './across.ts';
import { type Metadata, reduceMetadata } from './metadata.ts';
import { listPages } from './pages.ts';
import { builtIn, clusterRef, collectionPath, type ObjectRef } from './reference.ts';
import type { Wire } from './wire.ts';

/** A mutating one has the same fields, and one more. */
export type WebhookEntry = Wire<V1ValidatingWebhook>;

export interface WebhookConfiguration extends ObjectRef, Metadata {
  /** Whole, as they are written back. */
  entries: WebhookEntry[];
}

const RESOURCES = ['validating', 'mutating'].map((type) =>
  builtIn(`${type}webhookconfigurations`, 'admissionregistration.k8s.io'),
);

/** The namespace of the Service that serves it, if one does. */
export const backendOf = ({ clientConfig }: WebhookEntry): string | undefined => clientConfig?.service?.namespace;

export async function listWebhooks(api: Api, signal: AbortSignal): Promise<Result<WebhookConfiguration[]>> {
  const lists = RESOURCES.map((resource) => {
    const reduce = ({
      metadata = {},
      webhooks = [],
    }: Wire<V1ValidatingWebhookConfiguration>): WebhookConfiguration => ({
      ...clusterRef(resource, metadata),
      ...reduceMetadata(metadata),
      entries: webhooks,
    });
    return listPages(api, collectionPath(resource, 'v1', ''), reduce, { signal });
  });
  return joinLists(await Promise.all(lists));
}
