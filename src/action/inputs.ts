import * as core from '@actions/core';
import { asContent } from '../cluster/client/kubeconfig/locate.ts';
import type { ClusterChoice } from '../cluster/connection.ts';
import type { Secrets } from '../masking/secrets.ts';
import type { GivenSettings } from '../settings/settings.ts';
import { parseSettings } from '../settings/settings.ts';
import { UsageError } from '../settings/usage-error.ts';
import { parseBoolean, parseChoice } from '../settings/values.ts';

export type Mode = 'track' | 'finish' | 'delete' | 'sweep';

const label = (name: string): string => `Input "${name}"`;

export function readSettings(): { mode: Mode; given: GivenSettings } {
  const mode = parseChoice({ label: label('mode'), text: core.getInput('mode') || 'track' }, [
    'track',
    'finish',
    'delete',
    'sweep',
  ]);
  const given = parseSettings(core.getInput, label);
  const has = (name: 'create' | 'match' | 'selector'): boolean => Boolean(given[name]?.length);
  const idle = ({ track: [], finish: ['create', 'match', 'selector'], delete: ['create'], sweep: ['create'] } as const)[
    mode
  ];
  const stray = idle.find(has);
  if (stray)
    throw new UsageError(
      `${label(stray)}: expected nothing, as mode is ${mode}; received ${JSON.stringify(core.getInput(stray))}.`,
    );
  if (mode !== 'sweep' && given.idleMs !== undefined)
    throw new UsageError(`${label('idle')}: only a sweep reads it. Move it to the step that has mode: sweep.`);
  if (mode === 'delete' && !has('match') && !has('selector')) {
    throw new UsageError(
      `${label('match')}: expected the names or globs to delete, or else a selector, as mode is delete; received "".`,
    );
  }
  return { mode, given };
}

export function readChoice(secrets: Secrets): ClusterChoice {
  const kubeconfig = core.getInput('kubeconfig', { trimWhitespace: false });
  const inCluster = parseBoolean({ label: label('in-cluster'), text: core.getInput('in-cluster') || 'false' });
  // Content in one line is masked whole. Of any other, the credentials in it are.
  if (!kubeconfig.trim().includes('\n') && asContent(kubeconfig) !== undefined) secrets.hold(kubeconfig.trim());
  return {
    kubeconfig: kubeconfig.trim() ? kubeconfig : undefined,
    context: core.getInput('context') || undefined,
    inCluster,
  };
}

/** Has the runner mask the credentials of a kubeconfig that was given as content. */
export function maskCredentials(secrets: Secrets): void {
  for (const secret of secrets.held()) if (!secret.includes('\n')) core.setSecret(secret);
}

/** Inside a composite action, a step that failed shows only in the action's own status. */
export function readStatus(): string {
  const [job = '', action] = ['job-status', 'action-status'].map((name) => core.getInput(name).toLowerCase());
  return job === 'success' && action ? action : job;
}

/** The same in every run of one matrix leg and step. */
export function readLeg(env: NodeJS.ProcessEnv): string {
  const matrix = core.getInput('matrix').replace(/^null$/, '');
  // The runner numbers a job's further uses of one action.
  const step = /^(?!__).+|(?<=_)\d+$/.exec(env.GITHUB_ACTION ?? '')?.[0];
  return [matrix, step && `step ${step}`].filter(Boolean).join(' ');
}
