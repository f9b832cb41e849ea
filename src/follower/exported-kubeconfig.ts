import { existsSync, lstatSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stampOf } from '../cluster/client/file-stamp.ts';
import { digestsOf, withSameChanges } from '../cluster/client/kubeconfig/digests.ts';
import { writeKubeconfig } from '../cluster/client/kubeconfig/files.ts';
import { bypassRecorders, loadAsWritten } from '../cluster/client/kubeconfig/load.ts';
import type { Kubeconfig } from '../cluster/client/kubeconfig/model.ts';
import { isSameConnection } from '../cluster/client/kubeconfig/same-target.ts';
import type { ContextTarget } from '../cluster/client/kubeconfig/target.ts';
import { findTarget } from '../cluster/client/kubeconfig/target.ts';
import type { DetourPlan } from '../recorder/control/detour.ts';
import { withDetour } from '../recorder/control/detour.ts';
import { linkExported, loadIfValid } from '../recorder/control/exported.ts';
import { recorderFiles } from '../recorder/control/files.ts';
import { handOver } from '../store/runner-files.ts';
import type { Tracking } from '../store/tracking-file.ts';
/** A cluster whose recorder runs. */
export interface Recorded {
  plan: DetourPlan;
  target: ContextTarget;
  /** Whether a login was found to lead to it. Undefined if nobody has tried that login. */
  isReachedBy(target: ContextTarget): boolean | undefined;
}

const differs = (a: Kubeconfig, b: Kubeconfig): boolean => !isDeepStrictEqual(digestsOf(a), digestsOf(b));

/** Undefined while it is being written: a login may empty the file first. */
function loadWhole(files: string[]): Kubeconfig | undefined {
  const isBusy = (file: string): boolean =>
    statSync(file, { throwIfNoEntry: false })?.size === 0 || existsSync(`${file}.lock`);
  try {
    return files.some(isBusy) ? undefined : loadAsWritten({ files });
  } catch {
    return undefined;
  }
}

/** A login at the same address is led through the recorder at once. That forwards to the same place in any case. */
function contextsOf({ plan, target, isReachedBy }: Recorded, config: Kubeconfig): string[] {
  return [...config.contexts.keys()].filter((name) => {
    const other = findTarget(config, name);
    return (
      other &&
      isSameConnection(other, target) &&
      (isReachedBy(other) ?? (plan.ownContexts.includes(name) || name === config.currentContext))
    );
  });
}

/** The recorder logs in with what its own copy has. Clients that still run may need any user that it had. */
function addLogins({ original }: DetourPlan, config: Kubeconfig, contexts: string[]): void {
  const known = loadAsWritten({ files: [original] });
  const before = digestsOf(known);
  for (const { cluster = '', user = '' } of contexts.map((name) => config.contexts.get(name) ?? {})) {
    known.clusters.set(cluster, config.clusters.get(cluster) ?? {});
    known.users.set(user, config.users.get(user) ?? {});
  }
  if (!isDeepStrictEqual(digestsOf(known), before)) writeKubeconfig(original, known);
}

/** One that is started ahead has no route yet. One that the job has stopped has no pid. */
const isServing = (directory: string): boolean =>
  existsSync(recorderFiles(directory).pidFile) || !existsSync(recorderFiles(directory).route);

/** Returns the function that gives the exported kubeconfig every login to either file, and leads it through the recorders. */
export function keepExported({ directory, files, seen }: Tracking): (recorded: Recorded[]) => void {
  const { exported } = recorderFiles(directory);
  let before = seen;
  const wasLink = !existsSync(recorderFiles(directory).original);
  let isLink = wasLink;
  /** What a tool has saved in the link's place goes to the job's own file. */
  function linkAgain([file]: string[]): void {
    if (file && differs(loadIfValid([exported]), loadIfValid([file])))
      writeFileSync(file, readFileSync(exported), { mode: 0o600 });
    isLink = linkExported(directory, files);
  }

  return (recorded) => {
    const stats = lstatSync(exported, { throwIfNoEntry: false });
    if (isLink && stats?.isFile()) linkAgain(files);
    if (!stats) return;
    const stamp = stampOf(exported);
    const [written, own] = [loadWhole([exported]), files.length > 0 ? loadWhole(files) : undefined];
    if (!written) return;
    const theirs = own && bypassRecorders(own);
    const bypassed = recorded.reduce((rest, { plan }) => bypassRecorders(rest, plan.original), written);
    // Through a link, relative paths lead elsewhere. Then it has to be a copy.
    const direct = theirs && (isLink ? theirs : withSameChanges(bypassed, before, theirs));
    let config = direct ?? bypassed;
    for (const cluster of recorded.filter(({ plan }) => isServing(dirname(plan.original)))) {
      const ownContexts = contextsOf(cluster, config);
      addLogins(cluster.plan, config, ownContexts);
      if (ownContexts.length > 0) config = withDetour(config, { ...cluster.plan, ownContexts });
    }
    if (stampOf(exported) !== stamp) return;
    if (differs(config, written)) {
      writeKubeconfig(exported, config);
      handOver(exported);
      isLink = false;
      if (wasLink && config === direct && differs(bypassed, written)) linkAgain(files);
    }
    if (theirs) before = digestsOf(theirs);
  };
}
