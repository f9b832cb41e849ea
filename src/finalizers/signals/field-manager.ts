import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { Workload } from '../../cluster/resources/kinds/workloads.ts';
import { type Candidate, CONFIDENCE, type Question, type Signal } from '../signal.ts';
import { basenameOf, namesOf, squash, wordsOf } from '../words.ts';

/** These say which client library or framework was used, and nothing on who used it. */
const FRAMEWORK =
  /^(unknown|helm|node|node-fetch|undici|axios|curl|python.*|kubectl.*|go-http-client|openapi-generator|fabric8.*|okhttp|kopf|(helm|ansible|shell)-operator)$/i;

/** These frameworks are also the program that a pod runs. */
export const isAddedByFramework = ({ managers }: Question): boolean =>
  managers.some((one) => /^(kopf|(helm|ansible|shell)-operator)$/.test(one));

/** The field managers that could be a program's name, even one as common as `manager`. */
const programManagers = ({ managers }: Question): string[] => managers.filter((one) => one && !FRAMEWORK.test(one));

/** Those that could tell one project from another. */
export const tellingManagers = (question: Question): string[] =>
  programManagers(question).filter((manager) => wordsOf(manager).length > 0);

/** The field manager that added the finalizer, if one of these names is, or holds, its name. */
export function managerAmong(names: string[], question: Question): string | undefined {
  const own = names.map(basenameOf);
  return tellingManagers(question).find((manager) =>
    own.some((name) => squash(name) === squash(manager) || `-${name}-`.includes(`-${manager.toLowerCase()}-`)),
  );
}

const NAMINGS = ['command', 'image', 'name'] as const;
type Naming = (typeof NAMINGS)[number];

/** Which of the things that a workload goes by are exactly the field manager. */
export function exactMatches({ name, images, commands }: Workload, question: Question): Set<Naming> {
  const managers = programManagers(question).map(squash);
  const names: Record<Naming, string[]> = { command: commands, image: images, name: [name] };
  return new Set(NAMINGS.filter((naming) => names[naming].some((one) => managers.includes(squash(basenameOf(one))))));
}

export function managerSignals(candidate: Candidate, question: Question): Signal[] {
  const { name, workload } = candidate;
  // Some put a prefix before their name, or the name of one of their controllers after it.
  const holdsName = (manager: string): boolean =>
    wordsOf(name).length > 0 && `-${manager.toLowerCase()}-`.includes(`-${name}-`);
  const manager = managerAmong(namesOf(candidate), question) ?? tellingManagers(question).find(holdsName);
  if (manager) return [{ source: 'field-manager', confidence: CONFIDENCE.named, manager }];
  // Rights on a built-in kind single nobody out, so there even a framework's program leaves a doubt.
  const framework =
    isAddedByFramework(question) && question.managers.find((one) => workload?.commands.map(basenameOf).includes(one));
  if (!framework || !isBuiltInGroup(question.resource.group)) return [];
  return [{ source: 'field-manager', confidence: CONFIDENCE.fallback, manager: framework }];
}
