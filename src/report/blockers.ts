import { referenceTo } from '../cluster/resources/reference.ts';
import type { Cause, Finding } from '../engine/finding.ts';
import { policyWords, webhookWords } from './causes/admission.ts';
import {
  apiServiceWords,
  conversionWords,
  crdWords,
  deleteFailureWords,
  discoveryWords,
  listFailureWords,
} from './causes/apis.ts';
import type { Audience, Words } from './causes/blocker.ts';
import { finalizerWords } from './causes/finalizer.ts';
import {
  controllerWords,
  permissionWords,
  servesWords,
  strandedWords,
  unexplainedWords,
  unreachableWords,
} from './causes/namespace.ts';
import { driverWords, lostNodeWords, podGraceWords, storageWords } from './causes/pods.ts';
import { waitsFor } from './causes/waits-for.ts';
import type { Blocker } from './model.ts';

const WORDS: { [C in Cause]: (finding: Finding<C>, audience: Audience, isCleared: boolean) => Words } = {
  finalizer: finalizerWords,
  storage: storageWords,
  'storage-driver': driverWords,
  webhook: webhookWords,
  'admission-policy': policyWords,
  'conversion-webhook': conversionWords,
  'api-service': apiServiceWords,
  discovery: discoveryWords,
  'list-failure': listFailureWords,
  'delete-failure': deleteFailureWords,
  permission: permissionWords,
  'cluster-unreachable': unreachableWords,
  'crd-deleting': crdWords,
  'lost-node': lostNodeWords,
  'pod-grace': podGraceWords,
  stranded: strandedWords,
  'serves-others': servesWords,
  controller: controllerWords,
  unexplained: unexplainedWords,
};

export function blockerOf<C extends Cause>(finding: Finding<C>, audience: Audience, cleared = false): Blocker {
  const words = WORDS[finding.cause](finding, audience, cleared);
  const { operator, said = [], fixOnceCleared = [] } = words;
  return {
    cause: finding.cause,
    object: words.object ?? referenceTo(finding.subject),
    finalizer: words.finalizer ?? null,
    verdict: words.verdict ?? null,
    ...(operator && { operator }),
    waitsFor: waitsFor(finding as Finding, audience),
    summary: words.summary,
    ...(said.length > 0 && { said }),
    evidence: words.evidence.filter(Boolean).join('\n'),
    advice: words.advice,
    fix: cleared ? fixOnceCleared : words.fix,
    blame: words.blame ?? 'unclear',
    cleared,
  };
}

export const blockersOf = (holding: Finding[], cleared: Finding[], audience: Audience): Blocker[] => [
  ...holding.map((one) => blockerOf(one, audience)),
  ...cleared.map((one) => blockerOf(one, audience, true)),
];
