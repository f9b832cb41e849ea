import type { Cluster } from '../cluster/connection.ts';
import { deleteNamespaces } from '../commands/delete.ts';
import type { Uses } from '../commands/in-use.ts';
import { readSignsOfLife } from '../commands/signs-of-life.ts';
import type { NamespaceDecision } from '../inventory/decision.ts';
import type { Inventory } from '../inventory/inventory.ts';
import { masked } from '../report/mask.ts';
import { reasonText } from '../report/outside/kept.ts';
import { count } from '../report/render/document.ts';
import { textOf } from '../report/render/text.ts';
import { layOutSignsOfLife, type SignsOfLife, withSignsOfLife } from '../report/sections/signs-of-life.ts';
import { notesOnProtected } from '../session/cluster-policy.ts';
import { protectedError } from '../session/find/namespaces.ts';
import type { Session } from '../session/session.ts';
import { whileLooking } from '../session/time-budget.ts';
import { UsageError } from '../settings/usage-error.ts';
import type { Invocation } from './flags.ts';
import { parseNames } from './names.ts';
import { tearDownOnCluster } from './on-cluster.ts';
import { say } from './progress.ts';
import { confirm, textOptions } from './terminal.ts';

/** A whole cluster is never searched by age alone: its oldest namespaces are those that everyone needs. */
function globsToDelete(names: string[], { settings: { match, selector }, narrowing }: Invocation): string[] {
  if (names.length > 0 || match.length > 0 || selector) return match;
  if (narrowing.isTerminating) return ['*'];
  const hint = narrowing.olderThanMs === undefined ? '' : ' --older-than only narrows what those find.';
  throw new UsageError(`Name the namespaces to delete, or give --match or --selector.${hint}`);
}

/** A protected namespace that a search finds is skipped. To name one is a mistake, and nothing is deleted. */
function refuseProtected(decisions: NamespaceDecision[], { clusterPolicy }: Inventory): void {
  const guarded = decisions.find(
    (one) => one.entry.source === 'name' && one.is === 'keep' && ['protected', 'protect-label'].includes(one.reason.is),
  );
  if (!guarded) return;
  const { name, seen } = guarded.entry;
  const labelled = guarded.is === 'keep' && seen?.hasProtectLabel && reasonText(guarded.reason);
  const [byPolicy] = notesOnProtected([name], clusterPolicy);
  throw protectedError(name, labelled || byPolicy?.message);
}

/** Throws unless the user agrees. */
async function askToDelete(
  cluster: Cluster,
  signs: SignsOfLife[],
  uses: Uses,
  { env, signal, secrets }: Session,
): Promise<void> {
  const inUse = masked(
    secrets,
    [...uses.reasons].map(([name, reason]) => ({ name, reason })),
  );
  const blocks = layOutSignsOfLife(signs, inUse, uses.notes);
  say(`On ${cluster.server} (context ${cluster.context}):`);
  // `say` would close up the table's columns.
  process.stderr.write(`${textOf(blocks, textOptions(env, process.stderr))}\n`);
  if (!(await confirm(`Delete ${count(signs.length, 'namespace')}?`, signal)))
    throw new UsageError('Nothing was deleted. Answer y, or add --yes.');
}

export async function deleteCommand(call: Invocation): Promise<number> {
  const { settings, narrowing, isSure } = call;
  const names = parseNames(call.args);
  const globs = globsToDelete(names, call);
  const isAsking = (globs.length > 0 || settings.selector !== '') && !isSure && !settings.dryRun;
  let signs: SignsOfLife[] = [];
  return tearDownOnCluster(call, async (session, cluster) => {
    const report = await deleteNamespaces(session, cluster, settings, {
      ...{ names, globs, narrowing },
      async review(decisions, inventory, uses) {
        refuseProtected(decisions, inventory);
        const going = new Set(decisions.flatMap(({ is, entry: { seen } }) => (is === 'delete' && seen ? [seen] : [])));
        if (isAsking || settings.dryRun)
          signs = await readSignsOfLife(cluster.api, [...going], whileLooking(settings, session));
        if (isAsking && going.size > 0) await askToDelete(cluster, signs, uses, session);
      },
    });
    return settings.dryRun ? withSignsOfLife(report, signs) : report;
  });
}
