import type { ClusterChoice } from '../../cluster/connection.ts';
import type { Protections } from '../../settings/settings.ts';
import type { Report } from '../model.ts';
import { type FixLine, isCommand, type ShellCommand } from './fix.ts';
import { mapFixes } from './map-fixes.ts';

const mapCommands = (report: Report, change: (command: ShellCommand) => ShellCommand): Report => {
  const mapLine = (line: FixLine): FixLine => (isCommand(line) ? change(line) : line);
  return mapFixes(report, (fix) => (Array.isArray(fix) ? fix.map(mapLine) : mapLine(fix)));
};

/** Puts the user's choice of cluster into every command to paste, which could otherwise hit a namesake elsewhere. */
export const aimCommands = (report: Report, cluster: ClusterChoice = {}): Report =>
  Object.values(cluster).some(Boolean) ? mapCommands(report, (command) => ({ ...command, cluster })) : report;

/** Repeats a command's protections in each `delete` that it suggests. Unlike a job's, they are not in any marks. */
export function withProtections(report: Report, { protect, keepObjects, keepFinalizers }: Protections): Report {
  const flags = Object.entries({ protect, 'keep-objects': keepObjects, 'keep-finalizers': keepFinalizers })
    .filter(([, globs]) => globs.length > 0)
    .map(([name, globs]) => `--${name}=${globs.join(',')}`);
  if (flags.length === 0) return report;
  return mapCommands(report, (command) =>
    command.program === 'kube-teardown' ? { ...command, args: [...command.args, ...flags] } : command,
  );
}
