import { describe } from '../diagnostics/describe.ts';
import { CONTROLLER_DELAY_MS } from '../engine/timing.ts';
import { select } from '../inventory/select.ts';
import { bundleReport, diagnosisReport } from '../report/diagnoses.ts';
import { masked } from '../report/mask.ts';
import type { NamespaceTask } from './child-process.ts';
import { type ChildContext, inventoryOfDeleted } from './inventories.ts';
import { appendRecord } from './records.ts';
import { evidenceDirectory, MOST_KEPT, type SavedEvidence, saveEvidence } from './saved-evidence.ts';

/** Kubernetes starts on a namespace 5 s after its delete, and a repair has to come before that. */
const DESCRIBE_MS = 3000;
/** Each namespace's share of a bundle. */
const BUNDLE_BYTES = 2 * 1024 * 1024;

function saveIfPossible({ job, cluster }: ChildContext, evidence: SavedEvidence): void {
  try {
    saveEvidence(job.directory, masked(cluster.api.secrets, { namespaces: [evidence] }).namespaces[0] as SavedEvidence);
  } catch {
    // A full disk costs the evidence, and never the repair that follows.
  }
}

/** Saves what is wrong in the namespaces that the job has just deleted. Of a healthy one nothing is kept. */
export async function keepEvidence(context: ChildContext, tasks: NamespaceTask[]): Promise<void> {
  const { cluster, job } = context;
  const since = new Map(tasks.map(({ name, since }) => [name, since]));
  const inventory = await inventoryOfDeleted(context, [...since.keys()]);
  const names = select(inventory).namespaces.flatMap(({ is, entry }) => (is === 'delete' ? [entry.name] : []));
  if (names.length === 0) return;
  const signal = AbortSignal.timeout(DESCRIBE_MS);
  const { diagnoses } = await describe(cluster.api, names, undefined, signal);
  const late = names.filter((name) => Date.now() > (since.get(name) ?? 0) + CONTROLLER_DELAY_MS || signal.aborted);
  for (const name of late) appendRecord(context, { late: { name } });
  const troubled = [...Map.groupBy(diagnoses, ({ namespace }) => namespace)].slice(-MOST_KEPT);
  const saving = troubled.map(async ([name, found]) => {
    const at = new Date(since.get(name) ?? 0).toISOString();
    const evidence = { name, at, diagnostics: found.map(diagnosisReport), files: [], cut: [] };
    saveIfPossible(context, evidence);
    if (!job.savesBundle) return;
    const directory = evidenceDirectory(job.directory, evidence);
    const { bundle } = await describe(cluster.api, [name], directory, signal, BUNDLE_BYTES);
    const { files = [], cut = [] } = bundle ? bundleReport(bundle) : {};
    saveIfPossible(context, { ...evidence, files, cut });
  });
  await Promise.all(saving);
}
