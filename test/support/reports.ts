import { emptyReport } from '../../src/report/model.ts';

export const blockerOf = (rest = {}) => ({
  cause: 'finalizer',
  object: 'widgets.acme.io/a',
  finalizer: 'acme.io/cleanup',
  verdict: 'live',
  summary: 'The operator has not finished.',
  evidence: 'Its pod is ready.',
  advice: 'Read its log.',
  fix: 'kubectl get widgets\nstrip-finalizers: acme.io/cleanup',
  blame: 'job',
  cleared: false,
  ...rest,
});

export const namespaceOf = (name, outcome, rest = {}) => ({
  name,
  outcome,
  seconds: 5,
  blockers: [],
  actions: [],
  ...rest,
});

export const objectOf = (object, outcome, rest = {}) => ({
  object,
  outcome,
  reason: `It is ${outcome} for a reason.`,
  blockers: [],
  actions: [],
  ...rest,
});

export const reportOf = (...namespaces) => ({ ...emptyReport(), seconds: 14, namespaces });
