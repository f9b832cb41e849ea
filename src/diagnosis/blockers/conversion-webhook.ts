import type { Blocker } from '../../report/model.ts';
import { blocker, kubectl } from './blocker.ts';

/** `kind` is undefined when only the namespace controller has met the failure. */
export function conversionBlocker(object: string, kind: string | undefined, message: string): Blocker {
  return blocker({
    cause: 'conversion-webhook',
    object,
    summary: `The webhook that converts ${kind ?? 'a custom kind'} between its versions does not answer, so Kubernetes cannot read or delete those objects.`,
    evidence: [message],
    advice: "Delete these objects before the conversion webhook's backend stops, or bring it back.",
    fix: [
      kind
        ? kubectl('get', `customresourcedefinitions/${kind}`, '-o', 'jsonpath={.spec.conversion}')
        : kubectl('get', 'customresourcedefinitions'),
    ],
    blame: 'unclear',
  });
}
