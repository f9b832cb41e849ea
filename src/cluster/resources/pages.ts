import type { Api, Result } from '../client/api.ts';
import { unusable } from '../client/api.ts';

export const METADATA_LIST = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';
export const METADATA = 'application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json';
const PAGE_SIZE = 500;
const RESTARTS = 3;
/** The shortest watch that the server offers. */
export const CATCH_UP_SECONDS = 1;

/** A long list as it was last seen, to be brought up to date by a short watch and not read again. */
export type Mirrors = Map<string, { resourceVersion: string; items: Map<string, unknown> } | 'refused'>;

export interface ListOptions {
  accept?: string | undefined;
  query?: Record<string, string | undefined>;
  signal?: AbortSignal | undefined;
  /** List it as it was at this version. */
  resourceVersion?: string | undefined;
  /** Report a failure at once, with no retries. */
  once?: boolean;
  /** Give up, with reason `TooLarge`, on a list that is longer than this. */
  most?: number | undefined;
  pageSize?: number;
  mirrors?: Mirrors | undefined;
  /** Tells apart the lists of one path that keep different things. */
  mirrorKey?: string;
}

/** `at`: when the answer came. `isMirrored`: the next read will be a short watch. */
export type List<T> = Result<T[]> & { at?: number; resourceVersion?: string | undefined; isMirrored?: boolean };

interface Listed {
  metadata?: { uid?: string; resourceVersion?: string };
}

interface Page<Raw> {
  metadata?: { continue?: string; remainingItemCount?: number; resourceVersion?: string };
  items?: Raw[] | null;
}

const valuesOf = <T>(items: Map<string, T | undefined>): T[] => [...items.values()].filter((one) => one !== undefined);

/** A watch that ends by itself has delivered every change up to its end. Undefined if it did not. */
async function catchUp<Raw extends Listed, T>(
  api: Api,
  path: string,
  reduce: (raw: Raw) => T | undefined,
  key: string,
  options: ListOptions,
): Promise<List<T> | undefined> {
  const { accept, query, signal, mirrors } = options;
  const mirror = mirrors?.get(key);
  if (!mirror || mirror === 'refused') return undefined;
  const watch = {
    watch: 'true',
    allowWatchBookmarks: 'true',
    resourceVersion: mirror.resourceVersion,
    timeoutSeconds: String(CATCH_UP_SECONDS),
  };
  const ended = await api.watch<Raw>(
    { method: 'GET', path, accept: accept && METADATA, query: { ...query, ...watch }, signal },
    {
      open() {},
      event({ type, object }) {
        const { uid = '', resourceVersion = mirror.resourceVersion } = object.metadata ?? {};
        mirror.resourceVersion = resourceVersion;
        if (type === 'DELETED') mirror.items.delete(uid);
        else if (type !== 'BOOKMARK') mirror.items.set(uid, reduce(object));
      },
    },
  );
  if (ended.ok) return { ok: true, value: valuesOf(mirror.items) as T[], at: Date.now(), isMirrored: true };
  if (ended.failure.status === 410) mirrors?.delete(key);
  else mirrors?.set(key, 'refused');
  return undefined;
}

/** Lists in pages, keeping only what `reduce` returns, if anything, so that neither memory nor a report holds whole objects. */
export async function listPages<Raw extends Listed, T>(
  api: Api,
  path: string,
  reduce: (raw: Raw) => T | undefined,
  options: ListOptions = {},
): Promise<List<T>> {
  const { accept, query, signal, once, most = Infinity, pageSize = PAGE_SIZE, mirrors, mirrorKey } = options;
  const key = JSON.stringify([path, accept, mirrorKey]);
  const caughtUp = mirrors?.has(key) && (await catchUp(api, path, reduce, key, options));
  if (caughtUp) return caughtUp;
  let items = new Map<string, T | undefined>();
  let token: string | undefined;
  const exact = options.resourceVersion && { resourceVersion: options.resourceVersion, resourceVersionMatch: 'Exact' };
  for (let restarts = 0; ; ) {
    const page = await api.request<Page<Raw>>({
      method: 'GET',
      path,
      query: { ...query, ...(!token && exact), limit: String(pageSize), continue: token },
      accept,
      signal,
      once,
    });
    if (!page.ok) {
      // 410: the snapshot that the earlier pages came from has expired.
      if (page.failure.status !== 410 || exact || ++restarts > RESTARTS) return page;
      items = new Map();
      token = undefined;
      continue;
    }
    const { metadata } = page.value;
    if (page.value.items === undefined && metadata === undefined)
      return unusable(`the answer to listing ${path} was not a list`);
    for (const raw of page.value.items ?? []) items.set(raw.metadata?.uid || String(items.size), reduce(raw));
    if (!metadata?.continue) {
      const resourceVersion = metadata?.resourceVersion;
      const isMirrored = Boolean(mirrors && token && resourceVersion && mirrors.get(key) !== 'refused');
      if (isMirrored && resourceVersion) mirrors?.set(key, { resourceVersion, items });
      return { ok: true, value: valuesOf(items), at: Date.now(), resourceVersion, isMirrored };
    }
    token = metadata.continue;
    if (items.size + (metadata.remainingItemCount ?? 0) > most) {
      return { ok: false, failure: { status: 0, reason: 'TooLarge', message: `more than ${most} objects` } };
    }
  }
}
