import { createHmac, randomBytes } from 'node:crypto';
import { generate } from 'json-merge-patch';
import { isJsonObject, type JsonObject, type RawDocument, writableOf } from '../cluster/resources/documents.ts';
import { LAST_APPLIED } from '../cluster/resources/metadata.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { pathOfId } from '../cluster/resources/reference.ts';
import type { WrittenEntry } from '../inventory/changes/entry.ts';
import { revert } from '../inventory/changes/revert.ts';
import type { ChangeStore } from './change-store.ts';
import { isPlain, isWithin, mergePaths, ofManagedFields, type WrittenPaths, withoutWrite } from './written-paths.ts';

export const MOST_CHANGED = 5000;
const MOST_CHANGED_BYTES = 1024 * 1024 * 1024;
/** What is longer than this waits on disk, so that all of them together take under 64 MiB of memory. */
const LONGEST_IN_MEMORY = 12 * 1024;

/** One request that writes to an object. */
export interface ObjectWrite {
  paths: WrittenPaths;
  /** The only version that the server will apply it to, if it names one. */
  resourceVersion: string | undefined;
  /** For a server-side apply: its field manager. */
  appliedBy?: string | undefined;
}

/** Is told of one write. A document is null if there is no such object, and undefined if it could not be read. */
export interface ChangeWatcher {
  /** Whether the object has to be read before this write goes up. */
  needsRead(write: ObjectWrite): boolean;
  read(document: RawDocument | null | undefined): void;
  written(write: ObjectWrite, document: RawDocument | undefined): void;
  /** It changed nothing that was there. */
  refused(): void;
}

type Name = Omit<ObjectId, 'uid'>;

/** The latest version of an object that the recorder has seen, and what of it is the job's doing. */
interface Tracked {
  uid: string;
  resourceVersion: string | undefined;
  writable: JsonObject;
  /** By manager: the fields that it has applied. */
  applied: [string, unknown][];
  change: Pick<WrittenEntry, 'before' | 'after'> | undefined;
}

const constant = (text: string) => (): string => text;

const mapLeaves = (value: unknown, map: (leaf: unknown) => unknown): unknown =>
  isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, map)]))
    : value === null
      ? null
      : map(value);

/** A Secret with something else in place of each value. Its annotations may repeat those. */
function withoutValues({ metadata, ...rest }: JsonObject, map: (leaf: unknown) => unknown): JsonObject {
  const { annotations, ...own } = (metadata ?? {}) as JsonObject;
  const { [LAST_APPLIED]: _, ...others } = (annotations ?? {}) as JsonObject;
  const kept = Object.keys(others).length > 0 && { annotations: mapLeaves(others, map) };
  return { metadata: { ...own, ...kept }, ...(mapLeaves(rest, map) as JsonObject) };
}

/** The object as it would be without the job, given one of its later versions. */
const withoutJob = ({ change }: Tracked, now: unknown): unknown => (change ? revert({ ...change, now }).value : now);

function changeBetween(base: unknown, written: JsonObject): Tracked['change'] {
  const [before, after] = [generate(written, base as JsonObject), generate(base, written)];
  return before && after ? { before, after } : undefined;
}

/** All that a write can have changed. An apply also removes what its manager no longer mentions. */
function reachOf({ paths, appliedBy }: ObjectWrite, { applied }: Tracked): WrittenPaths {
  if (typeof paths === 'string') return paths;
  const earlier = applied.filter(([manager]) => manager === appliedBy).map(([, fields]) => ofManagedFields(fields));
  const stringData = paths.get('stringData');
  return [...earlier, ...(stringData ? [new Map([['data', stringData]])] : [])].reduce(
    mergePaths,
    structuredClone(paths),
  );
}

/** In the recorder: works out what each object would be without the job's writes, and keeps `store` up to date. */
export function trackChanges(store: ChangeStore, isRestoring: boolean): (object: Name) => ChangeWatcher | undefined {
  // As text, which takes a fraction of the memory.
  const all = new Map<string, { length: number; text(): string | undefined }>();
  const digestKey = randomBytes(32);
  const digest = (value: unknown): string => createHmac('sha256', digestKey).update(String(value)).digest('base64');
  let bytes = 0;

  return (object) => {
    const key = pathOfId(object);
    const isSecret = object.resource === 'secrets';
    if (!all.has(key) && (all.size >= MOST_CHANGED || bytes >= MOST_CHANGED_BYTES))
      return void store.leaveOut(key, 'limit');
    const load = (): Tracked | undefined => JSON.parse(all.get(key)?.text() ?? 'null') ?? undefined;
    let isUnreadable = false;

    function forget(): void {
      bytes -= all.get(key)?.length ?? 0;
      all.delete(key);
    }
    /** `baseOf` gives what this version would be without the job. */
    function keep(document: RawDocument, baseOf: (writable: JsonObject) => unknown): Tracked {
      const { uid = '', resourceVersion, managedFields = [] } = document.metadata ?? {};
      const writable = isSecret ? withoutValues(writableOf(document), digest) : writableOf(document);
      const applied = managedFields.flatMap(({ operation, manager = '', fieldsV1 }): Tracked['applied'] =>
        operation === 'Apply' ? [[manager, fieldsV1]] : [],
      );
      const tracked = { uid, resourceVersion, writable, applied, change: changeBetween(baseOf(writable), writable) };
      const text = JSON.stringify(tracked);
      forget();
      all.set(key, {
        length: text.length,
        text: text.length > LONGEST_IN_MEMORY && !isSecret ? store.putAside(key, text) : constant(text),
      });
      bytes += text.length;
      return tracked;
    }
    function save({ uid, change, resourceVersion }: Tracked): void {
      const { before = {}, after = {} } = change ?? {};
      const entry = { ...object, uid, is: 'written' as const, resourceVersion, before, after };
      if (!change) store.remove(entry);
      else if (!isSecret) store.save(entry);
      else
        store.save({
          ...entry,
          before: withoutValues(before, () => 'before'),
          after: withoutValues(after, () => 'after'),
        });
    }

    return {
      needsRead(write) {
        const known = load();
        if (!known) return true;
        if (write.resourceVersion === known.resourceVersion) return false;
        const reach = reachOf(write, known);
        // A neighbour may have written that field since our read, and a restore must not go back beyond that.
        return !isPlain(reach, known.writable) || (isRestoring && !isWithin(reach, known.change?.after));
      },
      read(document) {
        const known = load();
        isUnreadable = document === undefined;
        // A recorder that was started again goes on from what the first had saved.
        const saved =
          known || !document || isSecret ? undefined : store.load({ ...object, uid: document.metadata?.uid ?? '' });
        if (saved && document) return void keep(document, (now) => revert({ ...saved, now }).value);
        if (document === null) forget();
        else if (document)
          keep(document, (now) => (known?.uid === document.metadata?.uid && known ? withoutJob(known, now) : now));
      },
      written(write, document) {
        const known = load();
        if (!known || !document || isUnreadable || known.uid !== document.metadata?.uid) {
          // What is known of it no longer says what the job wrote last.
          forget();
          return store.leaveOut(key, 'unread');
        }
        save(keep(document, (now) => withoutJob(known, withoutWrite(now, known.writable, reachOf(write, known)))));
      },
      refused() {
        if (!load()?.change) forget();
      },
    };
  };
}
