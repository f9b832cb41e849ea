import type { Api, Result } from '../client/api.ts';

export const METADATA_LIST = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';
const PAGE_SIZE = 500;
const RESTARTS = 3;

export interface ListOptions {
  accept?: string | undefined;
  query?: Record<string, string | undefined>;
  signal?: AbortSignal | undefined;
  /** Report a failure at once, with no retries. */
  once?: boolean;
  /** Give up, with reason `TooLarge`, on a list that is longer than this. */
  most?: number | undefined;
}

interface Page<Raw> {
  metadata?: { continue?: string; remainingItemCount?: number };
  items?: Raw[] | null;
}

/** Lists in pages, keeping only what `reduce` returns, so that neither memory nor a report holds whole objects. */
export async function listPages<Raw, T>(
  api: Api,
  path: string,
  reduce: (raw: Raw) => T,
  { accept, query, signal, once, most = Number.POSITIVE_INFINITY }: ListOptions = {},
): Promise<Result<T[]>> {
  let items: T[] = [];
  let token: string | undefined;
  for (let restarts = 0; ; ) {
    const page = await api.request<Page<Raw>>({
      method: 'GET',
      path,
      query: { ...query, limit: String(PAGE_SIZE), continue: token },
      accept,
      signal,
      once,
    });
    if (!page.ok) {
      // 410: the snapshot that the earlier pages came from has expired.
      if (page.failure.status !== 410 || ++restarts > RESTARTS) return page;
      items = [];
      token = undefined;
      continue;
    }
    if (page.value.items === undefined && page.value.metadata === undefined) {
      return { ok: false, failure: { status: 0, message: `the answer to listing ${path} was not a list` } };
    }
    for (const raw of page.value.items ?? []) items.push(reduce(raw));
    token = page.value.metadata?.continue;
    if (!token) return { ok: true, value: items };
    if (items.length + (page.value.metadata?.remainingItemCount ?? 0) > most) {
      return { ok: false, failure: { status: 0, reason: 'TooLarge', message: `more than ${most} objects` } };
    }
  }
}
