import type { Surroundings } from '../cluster/connection.ts';
import { explain } from '../commands/explain.ts';
import { extend } from '../commands/extend.ts';
import { list } from '../commands/list.ts';
import { isNarrowing } from '../commands/narrowing.ts';
import { sweep } from '../commands/sweep.ts';
import type { Block } from '../report/render/document.ts';
import { renderListingJson } from '../report/render/json.ts';
import { layOutListing } from '../report/sections/listing.ts';
import { finishTracked } from '../session/finish/finish.ts';
import { untilTimeout } from '../session/time-budget.ts';
import type { Flags } from './flags.ts';
import { parseNames } from './names.ts';
import { onCluster, terminalSession } from './on-cluster.ts';
import { printBlocks, printReport } from './terminal.ts';
export async function explainCommand(args: string[], flags: Flags, surroundings: Surroundings): Promise<number> {
  const names = parseNames(args);
  return printReport(
    await onCluster(flags, surroundings, (...given) => explain(...given, names, flags.narrowing)),
    flags,
    surroundings.env,
  );
}

export const sweepCommand = async (flags: Flags, surroundings: Surroundings): Promise<number> =>
  printReport(await onCluster(flags, surroundings, sweep), flags, surroundings.env);

export async function listCommand(flags: Flags, isAll: boolean, surroundings: Surroundings): Promise<number> {
  const { narrowing } = flags;
  const listing = await onCluster(flags, surroundings, (...given) => list(...given, { ...narrowing, isAll }));
  const none = isNarrowing(narrowing)
    ? 'No namespace with the marks of a job fits.'
    : 'No namespace carries the marks of a job.';
  const ifEmpty = isAll ? 'No namespace fits.' : `${none} Add --all to see the others.`;
  printBlocks(layOutListing(listing, ifEmpty), renderListingJson(listing), flags, surroundings.env);
  return listing.error ? 1 : 0;
}

export async function extendCommand(args: string[], flags: Flags, surroundings: Surroundings): Promise<number> {
  const names = parseNames(args);
  const namespaces = await onCluster(flags, surroundings, (session, { api }, settings) =>
    extend(api, names, settings.ttlMs, untilTimeout(settings, session)),
  );
  const blocks = namespaces.map(
    ({ name, expiresAt }): Block => ({ kind: 'paragraph', text: [{ name }, ` is kept until ${expiresAt}.`] }),
  );
  printBlocks(blocks, JSON.stringify({ version: 1, namespaces }, null, 2), flags, surroundings.env);
  return 0;
}

export async function finishCommand(flags: Flags, status: string, surroundings: Surroundings): Promise<number> {
  const ending = { status: status.toLowerCase(), choice: flags.choice };
  const { report, settings } = await finishTracked(flags.given, ending, terminalSession(flags, surroundings));
  return printReport(report, { ...flags, settings }, surroundings.env);
}
