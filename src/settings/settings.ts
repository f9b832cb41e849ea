import * as v from 'valibot';
import { FAIL_ON } from './fail-on.ts';
import type { SettingRow } from './forms.ts';
import { AGE, choice, list, optional, orAuto, PULL_REQUEST, row, SWITCH, text, timeSpan } from './forms.ts';
import {
  PROTECTIONS,
  parseArtifactName,
  parseCreate,
  parseNamespaceGlobs,
  parseSelector,
  parseStripped,
  parseWorkloadGlobs,
} from './names.ts';
import { checkLength, refuse } from './values.ts';
/** From the narrowest to the widest. */
export const SCOPES = ['namespaces', 'dependents', 'created'] as const;
/** From the one that keeps least to the one that keeps most. */
export const CLEANUPS = ['always', 'on-success', 'on-close', 'never'] as const;

/** What goes besides the namespaces: nothing, what depends on them, or all that the job created. */
export type Scope = (typeof SCOPES)[number];

const HOUR = 3_600_000;
const UP_TO_A_DAY = { least: 0, most: 24 * HOUR, words: 'of up to 24h' };

/** Every setting. Its input, its flag, its default, its help and its stored form all follow from its row. */
export const SETTINGS = {
  create: row(
    'create',
    list('names', parseCreate),
    '',
    'Namespaces to create now and delete later. A trailing * becomes a unique suffix.',
  ),
  match: row(
    'match',
    list('globs', parseNamespaceGlobs),
    '',
    'Namespaces with such a name. A job claims only new ones, so put something unique to it in the globs.',
  ),
  selector: row(
    'selector',
    { ...text('selector', parseSelector), isList: true },
    '',
    'Namespaces with such labels. A job claims only new ones.',
  ),
  record: row(
    'record',
    orAuto(SWITCH),
    'auto',
    "Claim what the job's own requests create. With auto, that is done on a shared cluster unless create, match or selector is given, and wherever another setting needs it.",
  ),
  cluster: row(
    'cluster',
    choice(['auto', 'own', 'shared']),
    'auto',
    "Whether the cluster is this job's own, or shared. With auto, it is the job's own if the job created it on this machine.",
  ),
  protect: row(
    'protect',
    list('globs', PROTECTIONS.protect),
    '',
    "Namespaces that are never deleted, on top of default, kube-* and the runner's own.",
  ),
  scope: row(
    'scope',
    optional(choice(SCOPES)),
    '',
    "What goes besides the namespaces: namespaces (nothing), dependents or created (all that the job created). A new job takes dependents, and any other step that job's own.",
  ),
  keepObjects: row(
    'keep-objects',
    list('globs', PROTECTIONS['keep-objects']),
    '',
    'Objects outside the namespaces that are never removed, as resource.group/name.',
  ),
  changes: row(
    'changes',
    choice(['report', 'restore', 'ignore']),
    'report',
    "What to do about the job's changes to objects that were there before: report, restore or ignore.",
  ),
  cleanup: row(
    'cleanup',
    choice(CLEANUPS),
    'always',
    "When to delete: always, on-success (keep a failed job's namespaces until ttl), on-close (keep them until the pull request is closed) or never.",
  ),
  pullRequest: row(
    'pull-request',
    optional(PULL_REQUEST),
    '',
    "Which pull request a preview is for. By default it is the run's own.",
  ),
  repair: row(
    'repair',
    choice(['at-end', 'during-job']),
    'at-end',
    'When to free what is stuck: at-end, or during-job for a namespace that the tests themselves delete.',
  ),
  wait: row(
    'wait',
    orAuto(SWITCH),
    'auto',
    "With false, return once nothing can hold the namespaces, and leave the rest to Kubernetes. With auto, a post step on the job's own cluster does that.",
  ),
  timeoutMs: row(
    'timeout',
    timeSpan({ ...UP_TO_A_DAY, least: 1000, words: 'from 1s to 24h' }),
    '3m',
    'The deadline for the whole teardown.',
  ),
  graceMs: row(
    'grace',
    timeSpan(UP_TO_A_DAY),
    '10s',
    'How long a finalizer with no sign of an operator is left alone.',
  ),
  podGraceMs: row(
    'pod-grace',
    optional(timeSpan(UP_TO_A_DAY)),
    '',
    'The most time that a pod gets to stop. By default it has its own grace period, if that fits the timeout.',
  ),
  stripFinalizers: row(
    'strip-finalizers',
    list('globs', parseStripped),
    '',
    'Finalizers that are removed after grace, whatever the verdict. A guarded or built-in one needs its exact name.',
  ),
  keepFinalizers: row(
    'keep-finalizers',
    list('globs', PROTECTIONS['keep-finalizers']),
    '',
    'Finalizers that are never removed. This wins over strip-finalizers.',
  ),
  force: row(
    'force',
    SWITCH,
    'false',
    "Finalize a namespace that only someone else's dead API holds, once everything listable is gone.",
  ),
  dryRun: row('dry-run', SWITCH, 'false', 'Report the plan and delete nothing, now or by a later sweep.'),
  failOn: row(
    'fail-on',
    FAIL_ON,
    'blocked',
    'When to fail: never, or any of blocked, repaired, restarted (a container crashed) and leftovers (the tests left something). Each implies blocked.',
  ),
  expectRestarts: row(
    'expect-restarts',
    list('globs', parseWorkloadGlobs),
    '',
    'Workloads or bare pods, as namespace/name, that fail-on: restarted passes over.',
  ),
  logs: row(
    'logs',
    list('globs', parseWorkloadGlobs),
    '',
    'Workloads, as namespace/name, whose log a failed job always shows, wherever they run.',
  ),
  comment: row(
    'comment',
    choice(['blocked', 'always', 'never']),
    'blocked',
    'When to comment on the pull request: blocked, always or never.',
  ),
  diagnostics: row(
    'diagnostics',
    choice(['on-failure', 'always', 'never']),
    'on-failure',
    'When to say what was wrong in the namespaces, before they go: on-failure, always or never.',
  ),
  diagnosticsArtifact: row(
    'diagnostics-artifact',
    text('name', parseArtifactName),
    '',
    'Then also upload their objects, events and logs as an artifact whose name starts with this.',
  ),
  beforeDelete: row(
    'before-delete',
    text('command', checkLength),
    '',
    'A shell command to run first, with the names in KUBE_TEARDOWN_NAMESPACES.',
  ),
  ttlMs: row(
    'ttl',
    AGE,
    '6h',
    'The age after which a sweep may take a namespace that was kept, or whose run cannot be asked about.',
  ),
  idleMs: row('idle', optional(AGE), '', 'A sweep also takes a preview to which no job has deployed for this long.'),
};

export type SettingKey = keyof typeof SETTINGS;

/** Inputs or flags, parsed. They are stored in the tracking file, so they hold no credentials. */
export type Settings = { [Key in SettingKey]: ReturnType<(typeof SETTINGS)[Key]['parse']> };

/** Only those that the user wrote. One that is not given is not the same as its default. */
export type GivenSettings = Partial<Settings>;

/** The settings that the engine decides by. */
export type Policy = Pick<
  Settings,
  'timeoutMs' | 'graceMs' | 'podGraceMs' | 'stripFinalizers' | 'keepFinalizers' | 'force' | 'dryRun' | 'wait'
>;

/** What a step can add to, and never take away from. */
export type Protections = Pick<Settings, 'protect' | 'keepObjects' | 'keepFinalizers'>;

export function mergeProtections(...all: Partial<Protections>[]): Protections {
  const merge = (key: keyof Protections): string[] => [...new Set(all.flatMap((some) => some[key] ?? []))];
  return { protect: merge('protect'), keepObjects: merge('keepObjects'), keepFinalizers: merge('keepFinalizers') };
}

const ROWS = Object.entries<SettingRow<unknown>>(SETTINGS);

const needsRecorder = ({ scope, repair, changes }: GivenSettings): string | false =>
  (scope === 'created' && 'scope: created') ||
  (repair === 'during-job' && 'repair: during-job') ||
  (changes === 'restore' && 'changes: restore');

/** `read` gives what the user wrote for a setting, and `label` how to name that setting in an error. */
export function parseSettings(
  read: (name: string) => string | undefined,
  label: (name: string) => string,
): GivenSettings {
  const given: GivenSettings = Object.fromEntries(
    ROWS.flatMap(([key, { name, parse }]) => {
      const text = read(name)?.trim();
      return text ? [[key, parse({ label: label(name), text })]] : [];
    }),
  );
  const reason = given.record === false && needsRecorder(given);
  return reason
    ? refuse({ label: label('record'), text: 'false' }, `auto or true, as ${reason} needs the recorder`)
    : given;
}

export const DEFAULT_SETTINGS = Object.fromEntries(
  ROWS.map(([key, { usual, parse }]) => [key, parse({ label: key, text: usual })]),
) as Settings;

/** Only the recorder sees changes, so to ask for them is to ask for it. */
export const withDefaults = (given: GivenSettings): Settings => ({
  ...DEFAULT_SETTINGS,
  ...given,
  record: given.record ?? (needsRecorder(given) || given.changes === 'report' ? true : undefined),
});

export const hasClaims = ({ create, match, selector }: Settings): boolean =>
  create.length + match.length + selector.length > 0;

export const isRecording = (settings: Settings, isOwnCluster: boolean): boolean =>
  settings.record ?? !(isOwnCluster || hasClaims(settings));

/** The settings for finishing a tracked job. What the later step gives wins, but it cannot take a protection away. */
export function overrideSettings<T extends Settings>(tracked: T, later: GivenSettings): T {
  const { create, match, selector, record, cluster, repair } = tracked;
  return {
    ...tracked,
    ...later,
    ...{ create, match, selector, record, cluster, repair },
    ...mergeProtections(tracked, later),
    dryRun: tracked.dryRun || later.dryRun === true,
    stripFinalizers: [...tracked.stripFinalizers, ...(later.stripFinalizers ?? [])],
  };
}

/** The first release stored fewer settings, and removed nothing outside the namespaces. */
export const STORED_SETTINGS = v.pipe(
  v.looseObject({}),
  v.transform((stored) => ({ ...DEFAULT_SETTINGS, ...stored, scope: stored.scope ?? 'namespaces' }) as unknown),
  v.object(Object.fromEntries(ROWS.map(([key, { stored }]) => [key, stored]))),
) as unknown as v.GenericSchema<unknown, Settings & { scope: Scope }>;
