import type { ObjectName } from '../cluster/resources/reference.ts';
import type { DiagnosisKind } from '../diagnostics/diagnosis.ts';
import type { Cause } from '../engine/finding.ts';
import type { Verdict } from '../finalizers/verdict.ts';
import { type Fix, kubectlBy, kubeTeardown } from './fixes/fix.ts';

/** The report is a stored format: fields may be added, never renamed or removed. */
export interface Report {
  version: 1;
  /** How long the whole teardown took. */
  seconds: number;
  /** Nothing was changed: actions are what would be done. */
  dryRun: boolean;
  namespaces: NamespaceReport[];
  /** Namespaces that appeared during the job, which nothing claimed and we left alone. */
  unclaimed: string[];
  notes: Note[];
  /** What was removed, or left, outside the namespaces. Absent from reports of the first release. */
  objects?: ObjectReport[];
  /** What the job did to objects that were there before. Absent if it did nothing to any. */
  changes?: ChangeReport[] | undefined;
  /** What was wrong in namespaces that are not the job's to delete. */
  elsewhere?: { name: string; diagnostics: DiagnosisReport[] }[] | undefined;
  /** How the job ended, such as `failure`, if its namespaces were described. */
  jobStatus?: string | undefined;
  bundle?: BundleReport | undefined;
}

/** All that the namespaces held, saved before they went. */
export interface BundleReport {
  directory: string;
  files: string[];
  /** What is missing from it, whole or in part, and why. */
  cut: string[];
  /** Once it has been uploaded. */
  artifact?: string;
  url?: string;
  /** Opens timeline.html in the browser, where that could be uploaded unzipped. */
  timelineUrl?: string;
}

/** One thing that was wrong in a namespace before its teardown. */
export interface DiagnosisReport {
  kind: DiagnosisKind;
  summary: string;
  /** The first 20 of those that share it, and how many do. */
  objects: string[];
  count: number;
  /** For a container that ended badly or is not ready, with the last lines of that run. */
  pod?: string;
  container?: string;
  restarts?: number;
  lines?: string[];
  /** It was over well before the end. */
  isHealed?: boolean;
  /** If it was seen before the end of the job: when the job deleted its namespace. */
  at?: string;
}

/** One thing outside the namespaces. */
export interface ObjectReport {
  /** As kubectl takes it, such as `clusterroles.rbac.authorization.k8s.io/a`. */
  object: string;
  /** Absent for a cluster-scoped object. */
  namespace?: string;
  /**
   * `kept`: left on purpose. `left`: it should have gone and has not, which under `scope: dependents` is a warning.
   * `blocked`: the same under `scope: created`, or a leaked volume, which is a failure. `skipped`: in a dry run, what would go.
   */
  outcome: 'deleted' | 'repaired' | 'kept' | 'left' | 'blocked' | 'skipped';
  /** One sentence on why it went, or why it stays. Objects that are alike share it. */
  reason: string;
  /** Dry runs only. */
  prediction?: NamespaceReport['prediction'];
  /** It was repaired while the job ran, as it held up a CRD that the tests had deleted. */
  wasRepaired?: boolean | undefined;
  /** It is the job's own, and `scope: created` would have removed it. */
  outOfScope?: boolean;
  /** It is out of scope, or its chart keeps it, on the job's own cluster, where it is in nobody's way. */
  onOwnCluster?: boolean;
  /** For one that stays: a command that works now, to remove it or to see what uses it. */
  fix?: Fix;
  /** What running `fix` costs or needs, in sentences. */
  costs?: string[];
  blockers: Blocker[];
  actions: Action[];
}

/** One object that the job changed or deleted, and had not created. */
export interface ChangeReport extends Pick<ObjectReport, 'object' | 'namespace' | 'reason' | 'fix'> {
  /** `upgraded` and `pending` are a Helm release's. `unread`: it is not known what has become of the change. */
  outcome: 'changed' | 'restored' | 'deleted' | 'upgraded' | 'pending' | 'unread';
  fields: FieldReport[];
  /** `changes: restore` would have put some of it back. */
  restorable?: boolean;
}

export interface FieldReport {
  /** Such as `spec.taints[0]` or `spec.containers[name=web].image`. */
  path: string;
  /** Each is absent if the field had no value, and for a Secret. It is `***` unless it is a number, a boolean, a label, a taint or an image. */
  before?: unknown;
  after?: unknown;
  /** Of very many changed fields, so many lie below `path`. */
  count?: number;
  outcome: 'left' | 'restored' | 'would-be-restored' | 'overwritten' | 'secret';
}

export interface Note {
  level: 'notice' | 'warning' | 'error';
  message: string;
  /** It repeats entries of `objects` or `changes`, for the sake of an annotation. */
  repeatsObjects?: boolean;
}

export const warning = (message: string): Note => ({ level: 'warning', message });
export const objectWarning = (message: string): Note => ({ ...warning(message), repeatsObjects: true });

export type Outcome = 'deleted' | 'repaired' | 'deleting' | 'blocked' | 'unconfirmed' | 'kept' | 'skipped';

/** What would make the next teardown go better. */
export interface Hint {
  message: string;
  fix: Fix;
}

export interface NamespaceReport {
  name: string;
  outcome: Outcome;
  seconds: number;
  /** One sentence on an outcome that needs it: why it was kept, skipped, unconfirmed or left Active. */
  reason?: string;
  /** For `delete` and `explain`: who still uses it. A search passes over such a namespace. */
  inUse?: string | undefined;
  /** Something was repaired, though its outcome is not `repaired`. */
  wasRepaired?: boolean;
  /** For one that was kept or is blocked: the commands that delete it. */
  fix?: Fix;
  /** What running `fix` costs or needs, in sentences. */
  costs?: string[];
  hints?: Hint[];
  /** Dry runs only. `waits`: it goes if a live operator, or Kubernetes, finishes in time. */
  prediction?: 'deleted' | 'repaired' | 'waits' | 'blocked';
  /** As last seen; absent once the namespace is gone or if it was never read. */
  phase?: 'Active' | 'Terminating';
  /** In a dry run of the command `delete`. `runningPods` is absent if they could not be listed. */
  ageSeconds?: number;
  runningPods?: number | undefined;
  blockers: Blocker[];
  actions: Action[];
  /** Likeliest first to be why the job failed. Absent if nothing was wrong, or nobody looked. */
  diagnostics?: DiagnosisReport[];
  /** Where `seconds` went. */
  time?: { inspecting: number; draining: number; terminating: number };
  /** What a blocked namespace still holds. */
  remaining?: { object: string; finalizers: string[]; deleting: boolean }[];
  conditions?: { type: string; status: string; reason?: string; message?: string }[];
  /** Warning events, captured before they vanished with the namespace. */
  events?: { object: string; reason: string; message: string; count: number }[];
  /** The last lines that an operator logged. They stay out of pull request comments. */
  logs?: { pod: string; container: string; lines: string[] }[];
  /** Cluster-scoped objects that still point at the deleted namespace. */
  leftovers?: { object: string; detail: string }[];
}

export type { Cause, Verdict };

/** One thing that held one object. Blockers with the same `cause` and `summary` share a root cause, and so do those of one `operator`. */
export interface Blocker {
  cause: Cause;
  /** As kubectl takes it, such as `widgets.example.com/a` or `namespaces/e2e`. */
  object: string;
  finalizer: string | null;
  verdict: Verdict | null;
  /** The likeliest operator of the finalizer, such as `Deployment ops/widgets`. */
  operator?: string;
  /** The operator, webhook or other thing at the root of it, and a few words on how that is. */
  waitsFor?: { what?: string | undefined; state: string };
  /** One plain sentence on the root cause, for a reader who has never heard of a finalizer. */
  summary: string;
  /** In the words of the object, its operator or whoever refused. */
  said?: string[];
  /** Facts that a user can check, one a line. */
  evidence: string;
  /** What to do about it, in words. */
  advice: string;
  /** What to paste, if anything works now: shell commands, or a workflow input line such as `strip-finalizers: x`. */
  fix: Fix;
  /** Whether the job's own tests and operator, or something else on the cluster, is at fault. */
  blame: 'job' | 'cluster' | 'unclear';
  /** It no longer holds the namespace. */
  cleared: boolean;
}

export type ActionKind =
  | 'delete-namespace'
  | 'delete-object'
  | 'strip-finalizer'
  | 'remove-webhook'
  | 'remove-api-service'
  | 'force-delete-pod'
  | 'shorten-grace'
  | 'force-finalize';

export interface Action {
  kind: ActionKind;
  object: string;
  finalizer?: string;
  /** One sentence on what was done. Actions that differ only in `object` share it. */
  detail: string;
  /** When it was done. Absent in a dry run. */
  at?: string;
  /** What was removed from the cluster, as JSON, so that it can be put back. */
  manifest?: string;
  /** For a strip that may have left something behind. */
  receipt?: Receipt | undefined;
}

/** What a stripped object said of itself, with credentials masked. */
export interface Receipt {
  ids: string[];
  addresses: string[];
  spec?: unknown;
  status?: unknown;
  /** Parts of spec or status were left out. */
  cut?: boolean;
}

/** Where a namespace stands, while the teardown runs. */
export interface Progress {
  namespace: string;
  /** A short phrase, which may hold text from the cluster. */
  status: string;
  /** It waits for something other than Kubernetes' usual pace. */
  isHeldUp?: boolean;
  isGone?: boolean;
  /** Set on a namespace's last message. */
  outcome?: Outcome;
}

export function emptyReport(notes: Note[] = []): Report {
  return { version: 1, seconds: 0, dryRun: false, namespaces: [], unclaimed: [], notes };
}

/** A namespace that no teardown was run on. */
export function untouched(name: string, outcome: Outcome, reason: string): NamespaceReport {
  return { name, outcome, seconds: 0, reason, blockers: [], actions: [] };
}

export const kept = (name: string, reason: string): NamespaceReport => ({
  ...untouched(name, 'kept', reason),
  fix: kubeTeardown('delete', name),
});

/** An object that stays, and that no teardown was run on. */
export function untouchedObject(one: ObjectName, outcome: 'kept' | 'left', reason: string, fix?: Fix): ObjectReport {
  const { resource, namespace, name } = one;
  const place = { object: `${resource}/${name}`, ...(namespace && { namespace }) };
  return { ...place, outcome, reason, fix: fix ?? kubectlBy('delete', one), blockers: [], actions: [] };
}
