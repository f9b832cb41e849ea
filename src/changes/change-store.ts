import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { isJsonObject, type JsonObject } from '../cluster/resources/documents.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { type ChangeEntry, changeKey } from '../inventory/changes/entry.ts';
import { handOver } from '../store/runner-files.ts';
import { readStoredFile } from '../store/stored-file.ts';

// A stored format: see docs/formats.md.
const TEXT = v.pipe(v.string(), v.nonEmpty());
const OBJECT = { resource: TEXT, version: TEXT, namespace: v.string(), name: TEXT, uid: v.string() };
const PATCH = v.custom<JsonObject>(isJsonObject);
const ENTRY = v.variant('is', [
  v.object({
    ...OBJECT,
    is: v.literal('written'),
    before: PATCH,
    after: PATCH,
    resourceVersion: v.optional(v.string()),
  }),
  v.object({ ...OBJECT, is: v.literal('deleted') }),
  v.object({
    ...OBJECT,
    is: v.literal('release'),
    release: TEXT,
    firstRevision: v.number(),
    deployedRevision: v.optional(v.number()),
    isPruned: v.optional(v.boolean()),
  }),
]);
const LEFT_OUT = v.object({ limit: v.number(), unread: v.number() });
const LEFT_OUT_FILE = 'left-out.json';

/** How many changed objects have no entry: beyond the limits, or because they could not be read or saved. */
export type LeftOut = v.InferOutput<typeof LEFT_OUT>;

/** One file for each entry, so that a thousand writes to one object cost no more room than one. */
export interface ChangeStore {
  save(entry: ChangeEntry): void;
  remove(entry: ChangeEntry): void;
  load(object: ObjectId): Extract<ChangeEntry, { is: 'written' }> | undefined;
  leaveOut(key: string, why: keyof LeftOut): void;
  /** Keeps a text out of memory. Returns the function that reads it. */
  putAside(key: string, text: string): () => string | undefined;
}

const directoryOf = (jobDirectory: string): string => join(jobDirectory, 'changes');

const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex').slice(0, 32);

/** A release has one entry, whichever record is its latest. */
const fileOf = (entry: ChangeEntry): string =>
  `${hashOf(changeKey(entry.is === 'release' ? { ...entry, name: entry.release } : entry))}.json`;

export function openChangeStore(jobDirectory: string): ChangeStore {
  const directory = directoryOf(jobDirectory);
  const leftOut = { limit: new Set<string>(), unread: new Set<string>() };

  /** A full disk must not fail the job's own request. */
  function write(file: string, value: object | string): boolean {
    try {
      if (!existsSync(directory)) {
        mkdirSync(directory, { mode: 0o700 });
        handOver(directory);
      }
      writeFileSync(join(directory, 'draft'), typeof value === 'string' ? value : JSON.stringify(value), {
        mode: 0o600,
      });
      renameSync(join(directory, 'draft'), join(directory, file));
      handOver(join(directory, file));
      return true;
    } catch {
      return false;
    }
  }
  function leaveOut(key: string, why: keyof LeftOut): void {
    if (leftOut[why].has(key)) return;
    leftOut[why].add(key);
    write(LEFT_OUT_FILE, { limit: leftOut.limit.size, unread: leftOut.unread.size });
  }
  return {
    save: (entry) => void (write(fileOf(entry), entry) || leaveOut(changeKey(entry), 'unread')),
    remove: (entry) => rmSync(join(directory, fileOf(entry)), { force: true }),
    load(object) {
      const entry = readStoredFile<ChangeEntry>(join(directory, fileOf({ ...object, is: 'deleted' })), ENTRY);
      return entry?.is === 'written' && entry.uid === object.uid ? entry : undefined;
    },
    leaveOut,
    putAside: (key, text) =>
      readerOf(write(`${hashOf(key)}.seen`, text) ? join(directory, `${hashOf(key)}.seen`) : undefined),
  };
}

const readerOf = (path: string | undefined) => (): string | undefined =>
  path && existsSync(path) ? readFileSync(path, 'utf8') : undefined;

/** An entry may be megabytes long, so each is read only when its turn comes. */
export interface StoredChange {
  /** Undefined if it is damaged. */
  read(): ChangeEntry | undefined;
  /** No later step tells of it again. */
  settle(): void;
}

export function listChanges(jobDirectory: string): StoredChange[] {
  const directory = directoryOf(jobDirectory);
  const files = existsSync(directory) ? readdirSync(directory).filter((file) => /^[\da-f]+\.json$/.test(file)) : [];
  return files.map((file) => ({
    read: () => readStoredFile<ChangeEntry>(join(directory, file), ENTRY),
    settle: () => rmSync(join(directory, file), { force: true }),
  }));
}

export const hasChanges = (jobDirectory: string): boolean => existsSync(directoryOf(jobDirectory));

export const readLeftOut = (jobDirectory: string): LeftOut =>
  readStoredFile(join(directoryOf(jobDirectory), LEFT_OUT_FILE), LEFT_OUT) ?? { limit: 0, unread: 0 };

export const settleLeftOut = (jobDirectory: string): void =>
  rmSync(join(directoryOf(jobDirectory), LEFT_OUT_FILE), { force: true });
