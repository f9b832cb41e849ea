import type { Finding } from '../../engine/finding.ts';
import type { Judgement } from '../../finalizers/judge.ts';
import type { OperatorState } from '../../finalizers/signal.ts';
import type { Blocker } from '../model.ts';
import type { Audience } from './blocker.ts';
import { operatorsToTell } from './first-sight.ts';
import { titleOf } from './operator.ts';

type Awaited = NonNullable<Blocker['waitsFor']>;

const OPERATOR_STATES: Record<OperatorState, string> = {
  live: 'Operator is running',
  unseen: 'Operator cannot be seen',
  broken: 'Operator cannot run',
  idle: 'Operator is not running',
  absent: 'Operator is gone',
  lapsed: 'Operator is gone',
};

function operatorOf(judgement: Judgement, audience: Audience): Awaited {
  const { verdict } = judgement;
  if (verdict === 'built-in') return { state: 'Kubernetes has not finished' };
  const { operators, isStoppedByUs } = operatorsToTell(judgement, audience);
  const [operator] = operators;
  const what = operator && titleOf(operator);
  if (isStoppedByUs) return { what, state: 'Operator stopped in the teardown' };
  if (verdict === 'live') return { what, state: OPERATOR_STATES.live };
  if (verdict === 'unknown') return { what, state: 'Operator may be running' };
  if (operator?.facts.is === 'scaled-to-zero') return { what, state: 'Operator is scaled to zero' };
  return { what, state: operator ? OPERATOR_STATES[operator.state] : 'No operator was found' };
}

/** The far end of a finding, in few enough words for a picture. */
export function waitsFor(finding: Finding, audience: Audience): Awaited {
  switch (finding.cause) {
    case 'finalizer':
      return operatorOf(finding.judgement, audience);
    case 'storage':
      return { state: finding.holders.some(({ pod }) => pod) ? 'A pod uses the claim' : 'A snapshot is not done' };
    case 'storage-driver':
      return { state: finding.pod ? 'Storage driver has not finished' : 'Storage driver is not running' };
    case 'webhook':
      return {
        what: finding.refusal.name,
        state: finding.refusal.isUnreachable ? 'Webhook does not answer' : 'Webhook refuses',
      };
    case 'admission-policy':
      return { what: finding.refusal.name, state: 'Admission policy refuses' };
    case 'conversion-webhook':
      return { what: finding.resource, state: 'Conversion webhook does not answer' };
    case 'api-service':
      return { what: finding.groupVersion, state: 'API is down' };
    case 'discovery':
      return { state: 'Cluster does not list its kinds' };
    case 'list-failure':
      return { what: finding.resource, state: 'Listing fails' };
    case 'delete-failure':
      return { state: 'Cluster answers with an error' };
    case 'permission':
      return { what: `${finding.verb} ${finding.resources.join(', ')}`, state: 'Permission is missing' };
    case 'cluster-unreachable':
      return { state: 'Cluster does not answer' };
    case 'crd-deleting':
      return { what: finding.resource, state: 'CRD is being deleted' };
    case 'lost-node':
      return { what: finding.pod.pod?.node, state: 'Node is lost' };
    case 'pod-grace':
      return { state: 'Pod is slow to stop' };
    case 'stranded':
      return { state: 'Left by an earlier namespace' };
    case 'serves-others':
      return { what: finding.operator && titleOf(finding.operator), state: 'Operator is needed elsewhere' };
    case 'controller':
      return { state: 'Kubernetes has not finished' };
    case 'unexplained':
      return { state: 'No cause was found' };
  }
}
