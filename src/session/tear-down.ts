import { resultsOf } from '../engine/result.ts';
import type { NamespaceDecision } from '../inventory/decision.ts';
import type { Inventory } from '../inventory/inventory.ts';
import { select } from '../inventory/select.ts';
import { emptyReport, warning } from '../report/model.ts';
import { withKept } from '../report/outside/kept.ts';
import { secondsOf } from '../report/render/document.ts';
import { notesOnProtected, POLICY_DENIED } from './cluster-policy.ts';
import { diagnose } from './diagnose.ts';
import type { Teardown, Turn } from './turn.ts';
import { mergeTeardowns, NOTHING_DONE } from './turn.ts';
/**
 * The one way to a delete: it selects, describes what is about to go, runs `before-delete` and then the engine. Those
 * two are loaded only when there is something to delete, and wait for `meanwhile`.
 */
export async function tearDown(
  turn: Turn,
  done: Teardown,
  inventory: Inventory,
  meanwhile?: Promise<unknown>,
): Promise<Teardown> {
  const { session, settings } = turn;
  const { startedAt, signal } = session;
  const { policyFault, clusterPolicy } = inventory;
  const selection = select(inventory);
  const namesOf = (decisions: NamespaceDecision[]): string[] => [...new Set(decisions.map(({ entry }) => entry.name))];
  const going = selection.namespaces.filter(({ is }) => is !== 'keep');
  const described = selection.namespaces.filter(
    (one) => one.entry.seen && (one.is !== 'keep' || ['cleanup', 'held'].includes(one.reason.is)),
  );
  const [withDiagnostics] = await Promise.all([diagnose(turn, namesOf(described)), meanwhile]);
  const notes = notesOnProtected(namesOf(selection.namespaces), clusterPolicy);
  if (going.length + selection.due.length === 0) {
    if (policyFault) notes.unshift({ level: 'error', message: policyFault });
    return mergeTeardowns(done, {
      ...NOTHING_DONE,
      inventories: [inventory],
      namespaces: selection.namespaces,
      results: resultsOf(selection, [], new Set()),
      hasFailed: policyFault !== undefined,
      report: withDiagnostics(withKept(emptyReport(notes), selection)),
    });
  }
  if (clusterPolicy?.isDenied) notes.push(POLICY_DENIED);
  const names = namesOf(going.filter(({ entry }) => entry.source !== 'earlier'));
  const isWide = done.inventories.length === 0 && selection.due.some(({ job }) => job.scope === 'created');
  if (settings.beforeDelete && (names.length > 0 || isWide) && !settings.dryRun && !signal.aborted)
    notes.push(...(await (await import('./before-delete.ts')).runBeforeDelete(turn, names)));
  session.emit({ is: 'workload' });
  const { report, ...rest } = await (await import('./run-engine.ts')).runAndReport(turn, inventory);
  if (signal.aborted)
    notes.push(
      warning(
        `The teardown was stopped by ${signal.reason}. ${turn.end ? 'A finish or a sweep can complete it.' : 'What it has begun to delete may still go.'}`,
      ),
    );
  const seconds = secondsOf(Date.now() - startedAt);
  return mergeTeardowns(done, {
    ...rest,
    report: withDiagnostics({ ...report, seconds, notes: [...notes, ...report.notes] }),
  });
}
