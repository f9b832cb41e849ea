import type { Api, Result } from '../client/api.ts';
import { joinLists } from './across.ts';
import type { RawMetadata } from './metadata.ts';
import { listPages } from './pages.ts';

export interface WebhookEntry {
  name: string;
  failurePolicy?: string;
  clientConfig?: { service?: { namespace: string; name: string }; url?: string };
}

export interface WebhookConfiguration {
  resource: string;
  name: string;
  uid: string;
  resourceVersion: string;
  /** Whole, as they are written back. */
  entries: WebhookEntry[];
}

const ROOT = '/apis/admissionregistration.k8s.io/v1';

/** The namespace of the Service that serves it, if one does. */
export const backendOf = ({ clientConfig }: WebhookEntry): string | undefined => clientConfig?.service?.namespace;

export async function listWebhooks(api: Api, signal: AbortSignal): Promise<Result<WebhookConfiguration[]>> {
  const lists = ['validatingwebhookconfigurations', 'mutatingwebhookconfigurations'].map((resource) => {
    const reduce = ({
      metadata,
      webhooks,
    }: {
      metadata?: RawMetadata;
      webhooks?: WebhookEntry[];
    }): WebhookConfiguration => ({
      resource,
      name: metadata?.name ?? '',
      uid: metadata?.uid ?? '',
      resourceVersion: metadata?.resourceVersion ?? '',
      entries: webhooks ?? [],
    });
    return listPages(api, `${ROOT}/${resource}`, reduce, { signal });
  });
  return joinLists(await Promise.all(lists));
}

/** Fails with a 409 if the configuration has changed since it was read. */
export function removeWebhooks(
  api: Api,
  { resource, name, uid, resourceVersion, entries }: WebhookConfiguration,
  unwanted: WebhookEntry[],
  signal: AbortSignal,
): Promise<Result<unknown>> {
  return api.request({
    method: 'PATCH',
    path: `${ROOT}/${resource}/${encodeURIComponent(name)}`,
    contentType: 'application/merge-patch+json',
    body: { metadata: { uid, resourceVersion }, webhooks: entries.filter((entry) => !unwanted.includes(entry)) },
    signal,
  });
}
