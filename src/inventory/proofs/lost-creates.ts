import { LONGEST_PREFIX, parseTime, type RawMetadata, reduceMetadata } from '../../cluster/resources/metadata.ts';
import { TIMESTAMP_RESOLUTION_MS } from '../../finalizers/timing.ts';
import { OWNER_LABEL } from '../../marks/format.ts';

/** A create that may have taken effect, though no answer said so. */
export interface LostCreate {
  resource: string;
  version: string;
  namespace: string;
  /** With `isPrefix`, the server was to complete it. It is '' if the request could not be read. */
  name: string;
  isPrefix: boolean;
  /** On the runner's clock. */
  sentAt: number;
  lostAt: number;
}

/** For timestamps in whole seconds, and a clock that is known no better. */
const SLACK_MS = 2 * TIMESTAMP_RESOLUTION_MS;
/** The API server gives up on a write after a minute. */
const LATEST_LANDING_MS = 60_000;

export const hasNameOf = ({ name, isPrefix }: LostCreate, found: RawMetadata): boolean =>
  isPrefix ? String(found.name).startsWith(name.slice(0, LONGEST_PREFIX)) : found.name === name;

const isAnotherJobs = ({ labels }: RawMetadata, id: string): boolean => (labels?.[OWNER_LABEL] ?? id) !== id;

/** A neighbour may send the very same object in the very same second. Only what names this job cannot be theirs. */
export function isProvablyOwn(
  found: RawMetadata,
  { id, startedAt }: { id: string; startedAt: number },
  namespaces: ReadonlySet<string>,
): boolean {
  const { name, createdAt, release } = reduceMetadata(found);
  const namesJob =
    [name, ...Object.values(found.labels ?? {})].some((text) => text.includes(id)) ||
    (release !== undefined && namespaces.has(release.namespace));
  return namesJob && createdAt + TIMESTAMP_RESOLUTION_MS > startedAt && !isAnotherJobs(found, id);
}

/** Whether the request can have made it. `skew` is the server's clock less the runner's. */
export function mayComeFrom({ sentAt, lostAt }: LostCreate, found: RawMetadata, id: string, skew: number): boolean {
  const createdAt = (parseTime(found.creationTimestamp) ?? 0) - skew;
  const isInTime = createdAt >= sentAt - SLACK_MS && createdAt <= lostAt + LATEST_LANDING_MS + SLACK_MS;
  return isInTime && !found.deletionTimestamp && !isAnotherJobs(found, id);
}
