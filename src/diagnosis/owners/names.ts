import type { Named } from '../../cluster/workloads.ts';
import { matchesAnyGlob } from '../../settings/glob.ts';
import { domainOf } from '../catalogue.ts';
import type { Question } from './evidence.ts';

// biome-ignore format: a list of words
const BUILT_IN_GROUPS = new Set([
  'admissionregistration', 'apiextensions', 'apiregistration', 'authentication', 'authorization', 'certificates',
  'coordination', 'discovery', 'events', 'flowcontrol.apiserver', 'internal.apiserver', 'metrics', 'networking', 'node',
  'rbac.authorization', 'resource', 'scheduling', 'storage', 'storagemigration',
].map((name) => `${name}.k8s.io`));

/** Words that half of all operators and finalizers have in their names. */
// biome-ignore format: a list of words
const COMMON_WORDS = new Set([
  'operator', 'controller', 'manager', 'finalizer', 'finalize', 'cleanup', 'clean', 'delete', 'deletion', 'protection',
  'protect', 'resource', 'system', 'kubernete', 'kube', 'k8s', 'cluster', 'example', 'test', 'e2e', 'app', 'api', 'com',
  'org', 'net', 'dev', 'the', 'sig', 'service', 'server', 'agent', 'main', 'default', 'local', 'internal', 'domain',
]);

/** Field managers that say which client library was used, and nothing on who used it. */
const COMMON_MANAGER =
  /^(unknown|helm|node|node-fetch|undici|curl|python.*|kubectl.*|go-http-client|openapi-generator|fabric8.*)$/i;

export const isBuiltInGroup = (group: string): boolean => !group.includes('.') || BUILT_IN_GROUPS.has(group);

export const isWithin = (domain: string, parent: string): boolean => `.${domain}`.endsWith(`.${parent}`);

const squash = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

function wordsOf(text: string): string[] {
  const words = text.toLowerCase().split(/[^a-z0-9]+/);
  return words
    .filter((word) => !COMMON_WORDS.has(word))
    .map((word) => word.replace(/ies$/, 'y').replace(/(?<!s)s$/, ''))
    .filter((word) => word.length >= 3 && !COMMON_WORDS.has(word));
}

type Candidate = Named & { programs?: string[] };

const namesOf = ({ name, labels, programs = [] }: Candidate): string[] => [name, ...labels, ...programs];

function hasAnyWord(candidate: Candidate, wanted: string[]): boolean {
  const offered = wordsOf(namesOf(candidate).join(' '));
  return wanted.some((word) => offered.some((other) => other === word || (word.length >= 5 && other.includes(word))));
}

/** Whether its name, image or labels share a telling word with the finalizer or the kind. */
export const resembles = (candidate: Candidate, { finalizer, kind }: Question): boolean =>
  hasAnyWord(candidate, wordsOf(`${finalizer} ${isBuiltInGroup(kind.group) ? '' : kind.name}`));

/** Stricter: a word of the finalizer's domain, and not one that any controller of the kind might have. */
export function resemblesDomain(candidate: Candidate, { finalizer, kind }: Question): boolean {
  const ofKind = wordsOf(kind.name);
  return hasAnyWord(
    candidate,
    wordsOf(domainOf(finalizer)).filter((word) => !ofKind.includes(word) && !/\d/.test(word)),
  );
}

/** Such as `db.acme.io` and `secrets.acme.io`, but not two names under `example.com` or `k8s.io`. */
export function areSiblings(group: string, domain: string): boolean {
  const parent = domain.replace(/^[^.]*\./, '');
  return parent.includes('.') && wordsOf(parent).length > 0 && isWithin(group, parent);
}

/** The field manager that added the finalizer, if the candidate goes by that name. */
export function managerNaming(candidate: Candidate, { managers }: Question): string | undefined {
  const names = namesOf(candidate).map((name) => name.replace(/.*\//, ''));
  return managers.find(
    (manager) =>
      !COMMON_MANAGER.test(manager) &&
      !manager
        .toLowerCase()
        .split(/[^a-z0-9]+/)
        .every((word) => COMMON_WORDS.has(word)) &&
      names.some((name) => squash(name) === squash(manager) || `-${name}-`.includes(`-${manager.toLowerCase()}-`)),
  );
}

/** Helm puts the release's name in front. */
export function isKnownOwner({ name, labels }: Candidate, { knownOwners }: Question): boolean {
  const globs = knownOwners.flatMap((owner) => [owner, `*-${owner}`]);
  return [name, ...labels].some((one) => matchesAnyGlob(one, globs));
}
