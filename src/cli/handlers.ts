import { explain } from '../commands/explain.ts';
import { extend } from '../commands/extend.ts';
import { list } from '../commands/list.ts';
import { isNarrowing } from '../commands/narrowing.ts';
import { sweep } from '../commands/sweep.ts';
import { paragraph } from '../report/render/document.ts';
import { renderListingJson } from '../report/render/json.ts';
import { layOutListing } from '../report/sections/listing.ts';
import { finishTracked } from '../session/finish/finish.ts';
import { UsageError } from '../settings/usage-error.ts';
import type { Invocation } from './flags.ts';
import { parseNames } from './names.ts';
import { onCluster, tearDownOnCluster, terminalSession } from './on-cluster.ts';
import { printBlocks, printReport } from './terminal.ts';
export async function explainCommand(call: Invocation): Promise<number> {
  const names = parseNames(call.args);
  return printReport(await onCluster(call, (...given) => explain(...given, names, call.narrowing)), call);
}

export const sweepCommand = (call: Invocation): Promise<number> => tearDownOnCluster(call, sweep);

export async function listCommand(call: Invocation): Promise<number> {
  const { narrowing, isAll } = call;
  const listing = await onCluster(call, (...given) => list(...given, { ...narrowing, isAll }));
  const none = isNarrowing(narrowing)
    ? 'No namespace with the marks of a job fits.'
    : 'No namespace carries the marks of a job.';
  const ifEmpty = isAll ? 'No namespace fits.' : `${none} Add --all to see the others.`;
  printBlocks(layOutListing(listing, ifEmpty), renderListingJson(listing), call);
  return listing.error ? 1 : 0;
}

export async function extendCommand(call: Invocation): Promise<number> {
  const names = parseNames(call.args);
  if (names.length === 0 && !call.settings.pullRequest)
    throw new UsageError('Name the namespaces to extend, or give --pull-request.');
  const { namespaces, previews } = await onCluster(call, (...given) => extend(...given, names));
  const blocks = [
    ...namespaces.map(({ name, expiresAt }) => paragraph([{ name }, ` is kept until ${expiresAt}.`])),
    ...previews.map(({ pullRequest, expiresAt }) =>
      paragraph([`The preview of pull request ${pullRequest} is kept until ${expiresAt}.`]),
    ),
  ];
  printBlocks(
    blocks,
    JSON.stringify({ version: 1, namespaces, ...(previews.length > 0 && { previews }) }, null, 2),
    call,
  );
  return 0;
}

export async function finishCommand(call: Invocation): Promise<number> {
  const ending = { status: call.jobStatus, choice: call.choice };
  const { report, settings } = await finishTracked(call.given, ending, terminalSession(call));
  return printReport(report, { ...call, settings });
}
