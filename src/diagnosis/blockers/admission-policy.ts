import type { Blocker } from '../../report/model.ts';
import type { Refusal } from '../refusals.ts';
import { blocker, kubectl } from './blocker.ts';

export function policyBlocker({ name, binding, object, verb, message }: Extract<Refusal, { by: 'policy' }>): Blocker {
  const lacksParameter = /no params found/.test(message);
  return blocker({
    cause: 'admission-policy',
    object,
    summary: `The admission policy ${name}${binding ? `, through its binding ${binding},` : ''} refuses the deletion.`,
    evidence: [`The ${verb} failed: ${message}`],
    advice: lacksParameter
      ? 'Its parameter object is gone. Set parameterNotFoundAction to Allow in the binding, or delete the binding.'
      : 'Meet the policy, or exempt test namespaces in its binding.',
    fix: [
      binding
        ? kubectl('edit', `validatingadmissionpolicybindings/${binding}`)
        : kubectl('describe', `validatingadmissionpolicies/${name}`),
    ],
    blame: 'unclear',
  });
}
