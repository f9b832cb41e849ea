import { parseTime } from '../cluster/resources/metadata.ts';
import type { Marks, Namespace } from '../cluster/resources/namespaces.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings/settings.ts';
import type { Origin } from './origin.ts';

// A stored format: see docs/formats.md.
const PREFIX = 'kube-teardown/';
const FORMAT = '1';
export const OWNER_LABEL = `${PREFIX}owner`;

/** What a job wrote on a namespace, for a sweep to read when the job itself cannot be asked. */
export interface Ownership {
  origin: Origin;
  expiresAt: number;
  /** The job chose its own ttl. */
  hasOwnTtl: boolean;
  cleanup: Settings['cleanup'];
  /** `kept` or `due`, once the job has ended. */
  ending: string | undefined;
  dryRun: boolean;
  protect: string[];
  keepFinalizers: string[];
  /** Undefined if the job left the default. */
  graceMs: number | undefined;
}

function prefixed(values: Record<string, string | false | undefined>): Record<string, string | null> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [PREFIX + key, value || null]));
}

/** `since` is when the namespace's age starts, on the server's clock. */
export function marksFor(
  { id, origin, settings }: { id: string; origin: Origin; settings: Settings },
  name: string,
  since: number,
  ending?: 'kept' | 'due',
): Required<Marks> {
  return {
    labels: prefixed({ owner: id, 'repository-id': origin.repositoryId, run: origin.run, attempt: origin.attempt }),
    annotations: prefixed({
      format: FORMAT,
      namespace: name,
      server: origin.server,
      repository: origin.repository,
      expires: new Date(since + settings.ttlMs).toISOString(),
      ttl: settings.ttlMs !== DEFAULT_SETTINGS.ttlMs && `${settings.ttlMs / 1000}s`,
      grace: settings.graceMs !== DEFAULT_SETTINGS.graceMs && `${settings.graceMs / 1000}s`,
      cleanup: settings.cleanup,
      ending,
      'dry-run': settings.dryRun && 'true',
      protect: settings.protect.join(' '),
      'keep-finalizers': settings.keepFinalizers.join(' '),
    }),
  };
}

/** Undefined unless the marks are whole, in a format that we know, and were written for this very namespace. */
export function readOwnership({ name, labels, annotations }: Namespace): Ownership | undefined {
  const note = (key: string): string | undefined => annotations[PREFIX + key];
  const list = (key: string): string[] => note(key)?.split(' ').filter(Boolean) ?? [];
  const cleanup = (['always', 'on-success', 'never'] as const).find((one) => one === note('cleanup'));
  const grace = /^(\d{1,9}(?:\.\d{1,3})?)s$/.exec(note('grace') ?? '')?.[1];
  const expiresAt = parseTime(note('expires'));
  // Some tools copy a namespace's metadata to another.
  if (!labels[OWNER_LABEL] || note('format') !== FORMAT || note('namespace') !== name) return undefined;
  if (!cleanup || expiresAt === undefined) return undefined;
  return {
    origin: {
      server: note('server'),
      repository: note('repository'),
      repositoryId: labels[`${PREFIX}repository-id`],
      run: labels[`${PREFIX}run`],
      attempt: labels[`${PREFIX}attempt`],
    },
    expiresAt,
    hasOwnTtl: note('ttl') !== undefined,
    cleanup,
    ending: note('ending'),
    dryRun: note('dry-run') !== undefined,
    protect: list('protect'),
    keepFinalizers: list('keep-finalizers'),
    graceMs: grace === undefined ? undefined : Math.round(Number(grace) * 1000),
  };
}
