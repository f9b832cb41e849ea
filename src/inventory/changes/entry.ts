import type { JsonObject } from '../../cluster/resources/documents.ts';
import type { ObjectName } from '../../cluster/resources/reference.ts';
import { nameKey } from '../../cluster/resources/reference.ts';

/** Something that the job did to an object that it had not created. */
export type ChangeEntry = ObjectName & { version: string; uid: string } & (
    | {
        is: 'written';
        /** Merge patches: the first leads to the object as it would be without the job, the second to what the job wrote. */
        before: JsonObject;
        after: JsonObject;
        /** That of the job's latest write. */
        resourceVersion?: string | undefined;
      }
    | { is: 'deleted' }
    /** The object is Helm's latest record of the release. `firstRevision` is the first that the job added. */
    | {
        is: 'release';
        release: string;
        firstRevision: number;
        /** The revision that the job's took the place of. Those between the two had failed. */
        deployedRevision?: number | undefined;
        /** The job's upgrades have pushed that one out of the history. */
        isPruned?: boolean | undefined;
      }
  );

export type WrittenEntry = Extract<ChangeEntry, { is: 'written' }>;

export const changeKey = ({ is, resource, version, namespace, name }: ChangeEntry): string =>
  `${is} ${version} ${nameKey(resource, namespace, name)}`;
