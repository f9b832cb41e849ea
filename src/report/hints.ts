import type { Conclusion } from '../engine/conclude.ts';
import type { NamespaceState } from '../engine/state.ts';
import { inputLine } from './fixes/fix.ts';
import { shellWord } from './fixes/shell.ts';
import type { Hint } from './model.ts';
import { duration, namesText } from './render/document.ts';

/** A pod that stops sooner than this is not worth a word. */
const SLOW_POD_SECONDS = 10;

function hookHints({ preDeleteHooks }: NamespaceState): Hint[] {
  const releases = [...preDeleteHooks].filter(([, hooks]) => hooks.length > 0);
  if (releases.length === 0) return [];
  const told = releases.map(
    ([name, hooks]) => `The Helm release ${name} has pre-delete hooks: ${namesText([...hooks], 5)}.`,
  );
  const uninstall = `helm uninstall ${releases.map(([name]) => shellWord(name)).join(' ')} --namespace $ns --ignore-not-found`;
  return [
    {
      message: `${told.join(' ')} Only helm uninstall runs such hooks, and the namespace may need them to go cleanly.`,
      fix: inputLine('before-delete', `for ns in $KUBE_TEARDOWN_NAMESPACES; do ${uninstall}; done`),
    },
  ];
}

function podHints({ slowestPod }: NamespaceState): Hint[] {
  if (!slowestPod || slowestPod.seconds < SLOW_POD_SECONDS) return [];
  return [
    {
      message: `The teardown waited ${duration(slowestPod.seconds)} for the pod ${slowestPod.name} to stop. Have it exit on SIGTERM, or let pod-grace stop it sooner.`,
      fix: inputLine('pod-grace', '2s'),
    },
  ];
}

/** What would make the next teardown of this namespace go better. */
export function hintsOf({ ns, outcome, holding, cleared }: Conclusion): Hint[] {
  const findings = [...holding, ...cleared];
  const isPodTold = findings.some(({ subject }) => subject.name === ns.slowestPod?.name);
  const hasStuck = outcome !== 'foreseen' && findings.length > 0;
  return [...(hasStuck ? hookHints(ns) : []), ...(isPodTold ? [] : podHints(ns))];
}
