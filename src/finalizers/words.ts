import type { Named } from '../cluster/resources/kinds/workloads.ts';
import type { Candidate } from './signal.ts';

/** Words that half of all operators and finalizers have in their names. */
// biome-ignore format: a list of words
const COMMON_WORDS = new Set([
  'operator', 'controller', 'manager', 'finalizer', 'finalize', 'cleanup', 'clean', 'delete', 'deletion', 'protection',
  'protect', 'resource', 'system', 'kubernete', 'kube', 'k8s', 'cluster', 'example', 'test', 'e2e', 'app', 'api', 'com',
  'org', 'net', 'dev', 'the', 'sig', 'service', 'server', 'agent', 'main', 'default', 'local', 'internal', 'domain',
  'external', 'leader', 'election',
]);

/** The words of a name that could tell one project from another, in the singular. */
export function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => !COMMON_WORDS.has(word))
    .map((word) => word.replace(/ies$/, 'y').replace(/(?<!s)s$/, ''))
    .filter((word) => word.length >= 3 && !COMMON_WORDS.has(word));
}

export const squash = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

export const basenameOf = (path: string): string => path.replace(/.*\//, '');

/** All that something goes by: its name, its labels, and its images and commands. */
export function namesOf(one: Named | Candidate): string[] {
  if ('labels' in one) return [one.name, ...one.labels];
  const { name, workload } = one;
  return workload ? [name, ...workload.labels, ...workload.images, ...workload.commands] : [name];
}

export function hasAnyWord(names: string[], wanted: string[]): boolean {
  const offered = wordsOf(names.join(' '));
  const holds = (whole: string, part: string): boolean => whole === part || (part.length >= 5 && whole.includes(part));
  return wanted.some((word) =>
    offered.some((other) => holds(other, word) || (other.length >= 6 && word.endsWith(other))),
  );
}

/** Parts of a project that serve it, and seldom reconcile anything. */
export const isAuxiliary = (name: string): boolean =>
  /(^|-)(webhooks?|admission|metrics|exporter|certgen|cainjector|cert-controller|dashboard|ui|console)(-|$)/.test(name);
