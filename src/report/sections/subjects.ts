import type { ObjectName } from '../../cluster/resources/reference.ts';
import type { Action, Blocker, NamespaceReport, ObjectReport, Outcome, Report } from '../model.ts';

/** Whatever has an outcome of its own: a namespace, or an object outside the namespaces. */
export interface ReportSubject {
  name: string;
  /** Where the objects that its blockers name are. */
  namespace: string | undefined;
  outcome: Outcome | ObjectReport['outcome'];
  reason?: string;
  wasRepaired?: boolean | undefined;
  blockers: Blocker[];
  actions: Action[];
}

export const nameOf = ({ object, namespace }: Pick<ObjectReport, 'object' | 'namespace'>): string =>
  namespace ? `${object} in ${namespace}` : object;

export const titleOfName = ({ resource, namespace, name }: ObjectName): string =>
  nameOf({ object: `${resource}/${name}`, namespace });

export function subjectsOf({ namespaces, objects = [] }: Report): ReportSubject[] {
  return [
    ...namespaces.map((one) => ({ ...one, namespace: one.name })),
    ...objects.map((one) => ({ ...one, name: nameOf(one), namespace: one.namespace })),
  ];
}

/** Whether it tells of any namespace or object, be it only one that the job changed. */
export const hasOutcomes = ({ namespaces, objects = [], changes = [], elsewhere = [] }: Report): boolean =>
  namespaces.length + objects.length + changes.length + elsewhere.length > 0;

export const simplyWent = ({ outcome, wasRepaired }: NamespaceReport): boolean =>
  (outcome === 'deleted' || outcome === 'deleting') && !wasRepaired;
