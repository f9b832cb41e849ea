import * as v from 'valibot';
import { MARK_PREFIX as PREFIX, parseTime } from '../cluster/resources/metadata.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import { STORED_GLOBS } from '../settings/forms.ts';
import { GLOB_LIMITS } from '../settings/glob.ts';
import { PROTECTIONS } from '../settings/names.ts';
import { CLEANUPS, DEFAULT_SETTINGS, SCOPES, type Scope, type Settings } from '../settings/settings.ts';
import { describeFault } from '../settings/usage-error.ts';
import { parseList, refuse } from '../settings/values.ts';
import type { Origin } from './origin.ts';
import type { Marks } from './writer.ts';

// A stored format: see docs/formats.md.
const FORMAT = '1';
export const OWNER_LABEL = `${PREFIX}owner`;
const UID_ANNOTATION = `${PREFIX}uid`;

/** What a job wrote on a namespace or an object, for a sweep to read when the job itself cannot be asked. */
export interface Ownership {
  origin: Origin;
  expiresAt: number;
  /** The job chose its own ttl. */
  hasOwnTtl: boolean;
  cleanup: Settings['cleanup'];
  /** Whose closing ends it, under `on-close`. */
  pullRequest: number | undefined;
  /** For a preview: when a job last deployed to this part of it, and until when `extend` keeps it. */
  deployedAt: number | undefined;
  extendedUntil: number | undefined;
  /** On a part of a Helm release: the preview installed that release, and did not merely upgrade it. */
  installed: string | undefined;
  /** `kept` or `due`, once the job has ended. */
  ending: string | undefined;
  dryRun: boolean;
  /** The first release wrote none, and that means `namespaces`. */
  scope: Scope;
  /** When the job started, on the server's clock. */
  startedAt: number | undefined;
  protect: string[];
  keepObjects: string[];
  keepFinalizers: string[];
  /** Undefined if the job left the default. */
  graceMs: number | undefined;
  /** A recorder saw all that the job created. */
  isRecorded: boolean;
  /** On an object: the namespaces that it was to go with, once a teardown had begun. */
  follows?: string[] | undefined;
  /** On an object: those that it was made for. */
  isFor?: string[] | undefined;
  /** On an object: whom it pointed at when the job created it, besides the job's namespaces. */
  pointsAt?: string[];
}

/** The job that writes marks. */
export interface Marker {
  id: string;
  origin: Origin;
  settings: Settings;
  startedAt: number;
  pullRequest?: number | undefined;
  /** Its recorder has seen all that was made for its namespaces. */
  isRecorded?: boolean;
}

function prefixed(values: Record<string, string | false | undefined>): Record<string, string | null> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [PREFIX + key, value || null]));
}

type EndingMark = 'kept' | 'due';

/** Only a job that may keep its namespaces has to say how it ended. */
export function endingOf({ cleanup }: Settings, isKept: boolean): EndingMark | undefined {
  if (isKept) return 'kept';
  return cleanup === 'on-success' || cleanup === 'on-close' ? 'due' : undefined;
}

/** `since` is when the namespace's age starts, on the server's clock. */
export function marksFor(
  { id, origin, settings, startedAt, pullRequest, isRecorded }: Marker,
  name: string,
  since: number,
  ending?: EndingMark,
): Required<Marks> {
  return {
    labels: prefixed({ owner: id, 'repository-id': origin.repositoryId, run: origin.run, attempt: origin.attempt }),
    annotations: prefixed({
      format: FORMAT,
      namespace: name,
      server: origin.server,
      repository: origin.repository,
      ci: origin.ci,
      job: origin.job,
      'job-id': origin.jobId,
      'pull-request': settings.cleanup === 'on-close' && pullRequest?.toString(),
      // `since` is the end of a second, which a ttl of 0 must not outlast.
      expires: new Date(settings.ttlMs > 0 ? since + settings.ttlMs : startedAt).toISOString(),
      ttl: settings.ttlMs !== DEFAULT_SETTINGS.ttlMs && `${settings.ttlMs / 1000}s`,
      grace: settings.graceMs !== DEFAULT_SETTINGS.graceMs && `${settings.graceMs / 1000}s`,
      cleanup: settings.cleanup,
      ending,
      'dry-run': settings.dryRun && 'true',
      scope: settings.scope,
      recorded: isRecorded && 'true',
      started: new Date(startedAt).toISOString(),
      'keep-objects': settings.keepObjects.join(' '),
      protect: settings.protect.join(' '),
      'keep-finalizers': settings.keepFinalizers.join(' '),
    }),
  };
}

/** An object's marks name its UID, where a namespace's name the namespace. Its age starts with the job. */
export function marksForObject(job: Marker, uid: string, ending?: EndingMark): Required<Marks> {
  const { labels, annotations } = marksFor(job, '', job.startedAt, ending);
  return { labels, annotations: { ...annotations, [UID_ANNOTATION]: uid } };
}

/** An annotation is no place for the names of hundreds of namespaces. */
const MOST_FOLLOWED = 20;

/** For an object that the recorder has just seen created. A copy may come with the marks of its original. */
export function marksForCreated(
  job: Marker,
  {
    uid,
    pointsAt,
    isFor = [],
    installed,
  }: { uid: string; pointsAt?: string[] | undefined; isFor?: string[] | undefined; installed?: string | undefined },
): Required<Marks> {
  const { labels, annotations } = marksForObject(job, uid);
  const own = {
    'points-at': pointsAt && JSON.stringify(pointsAt),
    for: isFor.slice(0, MOST_FOLLOWED).join(' '),
    installed,
    follows: false as const,
  };
  return { labels, annotations: { ...annotations, ...prefixed(own) } };
}

/** For an object that stays for good. No sweep needs to look at it again. */
export function withoutOwner(job: Marker): Required<Marks> {
  const { labels, annotations } = marksForCreated(job, { uid: '' });
  const removed = (all: object): Record<string, null> => Object.fromEntries(Object.keys(all).map((key) => [key, null]));
  return { labels: removed(labels), annotations: removed(annotations) };
}

/** For an object that is due to go with these namespaces, whatever its job's `cleanup` was. */
export function marksForFollower(job: Marker, uid: string, follows: string[]): Required<Marks> {
  const { labels, annotations } = marksForObject(job, uid);
  const names = follows.slice(0, MOST_FOLLOWED).join(' ');
  const due = prefixed({ follows: names, cleanup: 'always', 'pull-request': false, 'dry-run': false });
  return { labels, annotations: { ...annotations, ...due } };
}

/** For an object that took the place of a standing one. A sweep, or another job, would take it for new. */
export const marksForReplacement = (uid: string): Marks => ({ annotations: prefixed({ replaced: uid }) });

/** With a ttl of its own, it is not taken sooner by a sweep that has a shorter one. */
export const marksForExpiry = ({ createdAt }: Namespace, expiresAt: number): Marks => ({
  annotations: prefixed({
    expires: new Date(expiresAt).toISOString(),
    ttl: `${Math.round((expiresAt - createdAt) / 1000)}s`,
  }),
});

/** For a preview, which no ttl ends. */
export const marksForExtension = (until: number): Marks => ({
  annotations: prefixed({ extended: new Date(until).toISOString() }),
});

/** For what a later job of a preview has used. */
export const marksForDeploy = (at: number): Marks => ({
  annotations: prefixed({ deployed: new Date(at).toISOString() }),
});

/** Its marks were written for something else. Some tools copy metadata to a namespace that they make. */
export function hasCopiedMarks({ name, annotations }: Namespace): boolean {
  const [named, uid] = [annotations[`${PREFIX}namespace`], annotations[UID_ANNOTATION]];
  return named === undefined ? uid !== undefined : named !== name;
}

type Marked = Pick<Namespace, 'labels' | 'annotations'>;

type Protection = keyof typeof PROTECTIONS;
type ParsedProtections = { globs: Partial<Record<Protection, string[]>>; fault?: string };

const protections = new WeakMap<object, ParsedProtections>();

function parseProtections(annotations: Marked['annotations']): ParsedProtections {
  const globs: ParsedProtections['globs'] = {};
  try {
    for (const key of Object.keys(PROTECTIONS) as Protection[]) {
      const given = { label: `Its annotation ${PREFIX}${key}`, text: annotations[PREFIX + key] ?? '' };
      // The first release, which noted no start, took globs that match nothing.
      globs[key] = annotations[`${PREFIX}started`] ? PROTECTIONS[key](given) : parseList(given);
      if (!v.is(STORED_GLOBS, globs[key])) refuse(given, `globs of ${GLOB_LIMITS}`);
    }
    return { globs };
  } catch (error) {
    return { globs: {}, fault: `${describeFault(error)} Mend or remove it.` };
  }
}

function protectionsIn({ annotations }: Marked): ParsedProtections {
  const known = protections.get(annotations) ?? parseProtections(annotations);
  protections.set(annotations, known);
  return known;
}

/** Why marks that were to protect something cannot be followed. What carries them is then left alone. */
export const faultInMarks = (marked: Marked): string | undefined => protectionsIn(marked).fault;

/** What a namespace's job protects holds even if its other marks cannot be read. */
export const protectedBy = (namespace: Namespace, key: Protection): string[] =>
  (hasCopiedMarks(namespace) ? undefined : protectionsIn(namespace).globs[key]) ?? [];

/** `Date.parse` alone takes "1" for the year 2001. */
const parseExpiry = (text = ''): number | undefined => (/^\d{4}-\d\d-\d\dT/.test(text) ? parseTime(text) : undefined);

/** Why `readOwnership` has nothing for a namespace with our label. */
export function whyUnreadable(namespace: Namespace): string {
  const note = (key: string): string | undefined => namespace.annotations[PREFIX + key];
  if (hasCopiedMarks(namespace)) return 'Its marks were copied from another namespace.';
  if (note('format') && note('format') !== FORMAT) return 'Its marks are in the format of a later release.';
  const valid = {
    format: note('format'),
    namespace: note('namespace'),
    cleanup: CLEANUPS.find((one) => one === note('cleanup')),
    expires: parseExpiry(note('expires')),
  };
  const [key = 'owner'] = Object.entries(valid).find(([, value]) => value === undefined) ?? [];
  return `Its marks are incomplete: ${PREFIX}${key} is missing or not valid.`;
}

/** Whose the marks say they are, even if they are not whole. */
export const originIn = ({ labels, annotations }: Marked): Origin => ({
  server: annotations[`${PREFIX}server`],
  repository: annotations[`${PREFIX}repository`],
  repositoryId: labels[`${PREFIX}repository-id`],
  run: labels[`${PREFIX}run`],
  attempt: labels[`${PREFIX}attempt`],
  ci: annotations[`${PREFIX}ci`],
  job: annotations[`${PREFIX}job`],
  jobId: annotations[`${PREFIX}job-id`],
});

/** Undefined unless the marks are whole, and in a format that we know. */
export function readMarks({ labels, annotations }: Marked): Ownership | undefined {
  const note = (key: string): string | undefined => annotations[PREFIX + key];
  const list = (key: Protection): string[] => protectionsIn({ labels, annotations }).globs[key] ?? [];
  const cleanup = CLEANUPS.find((one) => one === note('cleanup'));
  const grace = /^(\d{1,9}(?:\.\d{1,3})?)s$/.exec(note('grace') ?? '')?.[1];
  const expiresAt = parseExpiry(note('expires'));
  if (!labels[OWNER_LABEL] || note('format') !== FORMAT) return undefined;
  if (!cleanup || expiresAt === undefined) return undefined;
  return {
    origin: originIn({ labels, annotations }),
    expiresAt,
    hasOwnTtl: note('ttl') !== undefined,
    cleanup,
    pullRequest: /^\d{1,12}$/.test(note('pull-request') ?? '') ? Number(note('pull-request')) : undefined,
    deployedAt: parseExpiry(note('deployed')),
    extendedUntil: parseExpiry(note('extended')),
    installed: note('installed'),
    ending: note('ending'),
    dryRun: note('dry-run') !== undefined,
    scope: SCOPES.find((one) => one === note('scope')) ?? 'namespaces',
    isRecorded: note('recorded') !== undefined,
    startedAt: parseTime(note('started')),
    keepObjects: list('keep-objects'),
    protect: list('protect'),
    keepFinalizers: list('keep-finalizers'),
    graceMs: grace === undefined ? undefined : Math.round(Number(grace) * 1000),
  };
}

/** Undefined unless the marks are valid, and were written for this very namespace. */
export function readOwnership(namespace: Namespace): Ownership | undefined {
  return namespace.annotations[`${PREFIX}namespace`] === namespace.name ? readMarks(namespace) : undefined;
}

const POINTS_AT = v.pipe(v.string(), v.parseJson(), v.array(v.string()));

/** Undefined unless the marks are valid, were written for this very object, and say that it is to go. */
export function readObjectOwnership(object: Marked & { uid: string }): Ownership | undefined {
  const { annotations, uid } = object;
  const ownership = annotations[UID_ANNOTATION] === uid && !faultInMarks(object) ? readMarks(object) : undefined;
  const [follows, isFor] = ['follows', 'for'].map((key) => annotations[PREFIX + key]?.split(' '));
  // An earlier release marked the roles of a matrix leg only so that they could be held.
  if (!ownership || !(ownership.scope === 'created' || follows || ownership.isRecorded)) return undefined;
  const pointsAt = v.safeParse(POINTS_AT, annotations[`${PREFIX}points-at`]);
  return { ...ownership, follows, isFor, ...(pointsAt.success && { pointsAt: pointsAt.output }) };
}

/** The same for all that the runs of one pull request keep until it is closed. */
export function previewKey({ origin, cleanup, pullRequest }: Ownership): string | undefined {
  const { server, repositoryId, repository } = origin;
  return cleanup === 'on-close' && pullRequest
    ? JSON.stringify([server, repositoryId ?? repository, pullRequest])
    : undefined;
}

/** What many pushes have created for one preview goes together, as if one job had made it all. */
export const jobKey = (id: string | undefined, ownership: Ownership): string =>
  (ownership.scope === 'created' && previewKey(ownership)) || JSON.stringify([id, ownership.origin]);

/** The same for all the namespaces of one job, and undefined without valid marks. */
export function jobOf(namespace: Namespace): string | undefined {
  const ownership = readOwnership(namespace);
  return ownership && jobKey(namespace.labels[OWNER_LABEL], ownership);
}

/** Why the job asked for it to stay, which no state of its run changes. */
export function standingReason({ dryRun, cleanup }: Ownership): string | undefined {
  if (dryRun) return 'Its job was a dry run.';
  return cleanup === 'never' ? 'Its job set cleanup: never.' : undefined;
}
