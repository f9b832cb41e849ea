import { appendFileSync, closeSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { namespaceKey } from '../cluster/resources/fields/spec-names.ts';
import type { NamespaceId } from '../cluster/resources/namespaces.ts';
import type { ObjectId, ObjectName } from '../cluster/resources/reference.ts';
import { keyOfName } from '../cluster/resources/reference.ts';
import { STORED_GLOBS } from '../settings/forms.ts';
import { isNamespaceName } from '../settings/names.ts';
import { CLEANUPS, SCOPES } from '../settings/settings.ts';
import type { Job } from './job-file.ts';

// A stored format: see docs/formats.md.

const TEXT = v.pipe(v.string(), v.nonEmpty());
const TEXTS = v.optional(v.array(v.string()));
const NAMESPACE = v.object({ name: v.pipe(v.string(), v.check(isNamespaceName)), uid: TEXT });
const NAME = { resource: TEXT, namespace: v.string(), name: TEXT };
const OBJECT = v.object({
  ...NAME,
  version: TEXT,
  uid: TEXT,
  /** For a binding, a webhook configuration or an APIService: whom it serves, besides the job's namespaces. */
  pointsAt: TEXTS,
  /** If it got the job's marks: the job's namespaces that it is for. */
  isFor: TEXTS,
  /** For a part of a release that the job's preview installed: the `nameKey` of that release's first record. */
  installed: v.optional(TEXT),
  /** For a StatefulSet. */
  claims: v.optional(v.object({ stems: v.array(TEXT), labels: v.record(v.string(), v.string()), since: v.number() })),
});
const POLICY = v.object({
  protect: STORED_GLOBS,
  keepObjects: STORED_GLOBS,
  keepFinalizers: STORED_GLOBS,
  cleanup: v.optional(v.picklist(CLEANUPS)),
  scope: v.optional(v.picklist(SCOPES)),
});

/** Each has just one of these fields. One with none of them is a later release's, and is passed over. */
const ENTRY = v.partial(
  v.object({
    /** The job created it. */
    namespace: NAMESPACE,
    object: OBJECT,
    /** The job asked for it, and got no answer that says whether it was created. */
    lost: v.object({
      ...NAME,
      name: v.string(),
      version: TEXT,
      isPrefix: v.boolean(),
      sentAt: v.number(),
      lostAt: v.number(),
    }),
    /** It has been deleted, and the job had not created it. */
    deleted: v.object(NAME),
    /** The job has created objects of this custom kind, in some namespace. */
    kind: TEXT,
    /** The job holds this namespace or object of the job `owner`. With `pullRequest`, until that is closed. */
    holding: v.object({ ...NAME, version: TEXT, uid: TEXT, owner: TEXT, pullRequest: v.optional(v.number()) }),
    /** The job holds this standing object, which it or another job will put back. */
    changing: v.object({ ...NAME, version: TEXT, uid: TEXT }),
    /** The job took over a namespace of the job `owner`, which had started at `since`. */
    tookOver: v.object({ owner: TEXT, since: v.number() }),
    /** A step is about to let go of what the job holds, and it is to hold no more. */
    leaving: v.literal(true),
    /** A step added this, and it holds from then on. */
    policy: POLICY,
    /** A step is about to delete these. */
    begun: v.array(NAMESPACE),
    /** A step has seen its teardown through. */
    results: v.array(v.object({ uid: v.string(), outcome: v.picklist(['deleted', 'kept', 'left', 'blocked']) })),
  }),
);

export type JournalEntry = v.InferOutput<typeof ENTRY>;
export type RecordedObject = v.InferOutput<typeof OBJECT>;
export type AddedPolicy = v.InferOutput<typeof POLICY>;
type EntryField<Name extends keyof JournalEntry> = NonNullable<JournalEntry[Name]>;

/** What the entries add up to. The maps are by UID, oldest first. */
export interface Journal {
  namespaces: Map<string, NamespaceId>;
  objects: Map<string, RecordedObject>;
  /** As `nameKey`s: all of those, and what was there before the job could have created it. */
  created: Set<string>;
  wasThere: Set<string>;
  deleted: ObjectName[];
  lost: EntryField<'lost'>[];
  kinds: Set<string>;
  holding: Map<string, EntryField<'holding'>>;
  changing: Map<string, ObjectId>;
  tookOver: EntryField<'tookOver'>[];
  hasLeft: boolean;
  policies: AddedPolicy[];
  begun: Map<string, NamespaceId>;
  /** Undefined until a step has seen its teardown through. */
  outcomes: Map<string, EntryField<'results'>[number]['outcome']> | undefined;
  /** A recorder noted the job's objects. */
  isRecorded: boolean;
  /** The files with a line that cannot be read, as after a kill or a full disk. */
  damaged: Set<string>;
}

/** What the job created has files of its own, which the first releases wrote and read. */
const [CLAIMS_FILE, OBJECTS_FILE, OTHERS_FILE] = ['claims.jsonl', 'objects.jsonl', 'journal.jsonl'];
const lineOf = <T>(
  schema: v.GenericSchema<T>,
  wrap: (value: T) => JournalEntry,
): v.GenericSchema<string, JournalEntry> => v.pipe(v.string(), v.trim(), v.parseJson(), schema, v.transform(wrap));
const LINES = new Map([
  [CLAIMS_FILE, lineOf(NAMESPACE, (namespace) => ({ namespace }))],
  [OBJECTS_FILE, lineOf(OBJECT, (object) => ({ object }))],
  [OTHERS_FILE, lineOf(ENTRY, (entry) => entry)],
]);

function fold(journal: Journal, entry: JournalEntry): void {
  const { namespace, object, lost, deleted, holding, changing, tookOver, leaving, policy, begun = [], results } = entry;
  if (namespace) journal.namespaces.set(namespace.uid, namespace);
  if (namespace) journal.created.add(namespaceKey(namespace.name));
  if (object) journal.objects.set(object.uid, object);
  if (object) journal.created.add(keyOfName(object));
  if (object?.installed) journal.created.add(object.installed);
  if (deleted) journal.wasThere.add(keyOfName(deleted));
  if (deleted) journal.deleted.push(deleted);
  if (lost) journal.lost.push(lost);
  if (entry.kind) journal.kinds.add(entry.kind);
  if (holding) journal.holding.set(holding.uid, holding);
  if (changing) journal.changing.set(changing.uid, changing);
  if (tookOver) journal.tookOver.push(tookOver);
  if (policy) journal.policies.push(policy);
  journal.hasLeft ||= leaving === true;
  for (const going of begun) journal.begun.set(going.uid, going);
  if (results)
    journal.outcomes = new Map([
      ...(journal.outcomes ?? []),
      ...results.map(({ uid, outcome }) => [uid, outcome] as const),
    ]);
}

/** As much of a job's own file as its journal starts from. */
type JournalHome = Pick<Job, 'directory' | 'standing' | 'reported' | 'settledObjects' | 'isFinished'>;

function startingFrom({ standing = [], reported = [], settledObjects = [], isFinished }: JournalHome): Journal {
  // The `finish` of an earlier release wrote its results into the job's file. It did not say what was blocked.
  const outcomes: Journal['outcomes'] = new Map([
    ...reported.map((uid) => [uid, isFinished === false ? 'blocked' : 'deleted'] as const),
    ...settledObjects.map((uid) => [uid, 'kept'] as const),
  ]);
  return {
    ...{ namespaces: new Map(), objects: new Map(), holding: new Map(), changing: new Map(), begun: new Map() },
    ...{ deleted: [], lost: [], tookOver: [], policies: [], hasLeft: false, isRecorded: false },
    ...{ created: new Set(), wasThere: new Set(standing.map(namespaceKey)), damaged: new Set(), kinds: new Set() },
    outcomes: isFinished === undefined && reported.length === 0 ? undefined : outcomes,
  };
}

/** By directory: each journal as it was last read, with how many bytes of each file that took. */
const opened = new Map<string, { journal: Journal; offsets: Map<string, number>; unsaved: number }>();
/** By directory: what this process could not write. A full disk must cost the files, and never the teardown. */
const unsaved = new Map<string, JournalEntry[]>();

export const unsavedEntries = (directory: string): JournalEntry[] => unsaved.get(directory) ?? [];

/** Takes over what another process could not write. */
export function adoptEntries(directory: string, given: unknown): void {
  const parsed = v.safeParse(v.array(ENTRY), given);
  const all = [...unsavedEntries(directory), ...(parsed.success ? parsed.output : [])];
  unsaved.set(directory, [...new Map(all.map((entry) => [JSON.stringify(entry), entry])).values()]);
}

/** Appending lets the recorder and every step write. The first newline ends whatever a kill has cut short. */
export function appendEntry(directory: string, entry: JournalEntry): void {
  const name = entry.namespace ? CLAIMS_FILE : entry.object ? OBJECTS_FILE : OTHERS_FILE;
  try {
    appendFileSync(join(directory, name), `\n${JSON.stringify(entry.namespace ?? entry.object ?? entry)}\n`, {
      mode: 0o600,
    });
  } catch {
    unsaved.set(directory, [...unsavedEntries(directory), entry]);
  }
}

/** Made at the start, so that they are handed over with the directory. Even empty, the objects' file says `isRecorded`. */
export function startJournal(directory: string, isRecorded: boolean): void {
  for (const name of [CLAIMS_FILE, OTHERS_FILE, ...(isRecorded ? [OBJECTS_FILE] : [])])
    appendFileSync(join(directory, name), '', { mode: 0o600 });
}

/** What has been added to a file since this offset. Undefined if there is no such file. */
function readFrom(path: string, offset: number): Buffer | undefined {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined || size <= offset) return size === undefined ? undefined : Buffer.alloc(0);
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(size - offset)];
  try {
    return bytes.subarray(0, readSync(file, bytes, { position: offset }));
  } finally {
    closeSync(file);
  }
}

/** Reads on from where this process last stopped. So the result is the same object each time, and grows. */
export function readJournal(job: JournalHome): Journal {
  const { directory } = job;
  const state = opened.get(directory) ?? { journal: startingFrom(job), offsets: new Map(), unsaved: 0 };
  const { journal, offsets } = state;
  opened.set(directory, state);
  for (const [name, schema] of LINES) {
    try {
      const added = readFrom(join(directory, name), offsets.get(name) ?? 0);
      journal.isRecorded ||= name === OBJECTS_FILE && added !== undefined;
      for (const line of added
        ?.toString()
        .split('\n')
        .filter((text) => text.trim()) ?? []) {
        const parsed = v.safeParse(schema, line);
        if (parsed.success) fold(journal, parsed.output);
        else journal.damaged.add(name);
      }
      // A last line without its end may still be being written, and is read again.
      offsets.set(name, (offsets.get(name) ?? 0) + (added?.lastIndexOf('\n') ?? -1) + 1);
    } catch {
      journal.damaged.add(name);
    }
  }
  for (const entry of unsavedEntries(directory).slice(state.unsaved)) fold(journal, entry);
  state.unsaved = unsavedEntries(directory).length;
  return journal;
}
