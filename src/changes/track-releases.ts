import type { ObjectId, ObjectName } from '../cluster/resources/reference.ts';
import { nameKey } from '../cluster/resources/reference.ts';
import type { ChangeEntry } from '../inventory/changes/entry.ts';
import { releaseRecordedIn } from '../inventory/helm.ts';
import type { ChangeStore } from './change-store.ts';

type ReleaseEntry = Extract<ChangeEntry, { is: 'release' }>;

/** Each is told of every object, and passes over all but Helm's records. */
interface ReleaseTracker {
  created(object: ObjectId): void;
  changing(object: ObjectName): void;
  deleting(object: ObjectName): void;
}

const revisionOf = ({ name }: ObjectName): number => Number(name.replace(/.*\.v/, ''));
const keyOf = ({ resource, namespace, name }: ObjectName): string =>
  nameKey(resource, namespace, releaseRecordedIn(resource, name) ?? '');

/** In the recorder: follows the records that Helm writes for a release, to know what it could be rolled back to. */
export function trackReleases(store: ChangeStore): ReleaseTracker {
  const entries = new Map<string, ReleaseEntry>();
  function save(entry: ReleaseEntry): void {
    entries.set(keyOf(entry), entry);
    store.save(entry);
  }
  return {
    created({ resource, version, namespace, name, uid }) {
      const record = { resource, version, namespace, name, uid };
      const release = releaseRecordedIn(resource, name);
      if (release)
        save({ firstRevision: revisionOf(record), ...entries.get(keyOf(record)), ...record, is: 'release', release });
    },
    // Of the older records, Helm writes only to the one that was deployed, to call it superseded.
    changing(record) {
      const entry = entries.get(keyOf(record));
      if (entry && revisionOf(record) < entry.firstRevision)
        save({ ...entry, deployedRevision: entry.deployedRevision ?? revisionOf(record) });
    },
    deleting(record) {
      const entry = entries.get(keyOf(record));
      if (entry?.deployedRevision === revisionOf(record)) save({ ...entry, isPruned: true });
    },
  };
}
