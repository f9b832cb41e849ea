import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { UsageError } from '../../../settings/usage-error.ts';
import { hasPodAccount } from '../own-pod.ts';
import { LARGEST_FILE, TOO_LARGE } from './files.ts';

export type KubeconfigSource = { files: string[] } | { content: string };

const homeOf = (env: NodeJS.ProcessEnv): string => env.HOME || env.USERPROFILE || homedir();

function splitPaths(list: string): string[] {
  const paths = list.split(delimiter).filter(Boolean);
  return [...new Set(paths.map((path) => resolve(path)))];
}

/** The kubeconfig in `given`, plain or in base64. Undefined if it does not look like one, and so is taken for paths. */
export function asContent(given: string): string | undefined {
  if (/^[\w+/\s-]+[=\s]*$/.test(given.replace(/\s+/g, ''))) {
    const decoded = legacyHookDecode(Buffer.from(given, 'base64'));
    if (/apiVersion|clusters|contexts|users/.test(decoded)) return decoded;
  }
  return /\n|^\{|: /.test(given.trim()) ? given : undefined;
}

function locateGiven(given: string, env: NodeJS.ProcessEnv): KubeconfigSource {
  if (given.length > LARGEST_FILE) throw new UsageError(`Cannot read the kubeconfig given: ${TOO_LARGE}.`);
  // No shell has expanded a workflow's input.
  const path = given.trim().replace(/^(~|\$HOME|\$\{HOME\})(?=[\\/])/, () => homeOf(env));
  if (existsSync(path)) return { files: [resolve(path)] };
  const content = asContent(given);
  if (content !== undefined) return { content };
  const files = splitPaths(path);
  if (files.some(existsSync)) return { files };
  // It may be a secret that was cut short or is no kubeconfig, so only what is plainly a path is repeated.
  const isPlainPath = path.length < 256 && /[\\/]|\.\w{1,10}$|config$/.test(path) && !/[A-Za-z0-9+=]{32}/.test(path);
  throw new UsageError(
    isPlainPath
      ? `Cannot read the kubeconfig ${resolve(path)}: there is no such file.`
      : 'The kubeconfig given is neither the path of a file nor the content of a kubeconfig, plain or in base64.',
  );
}

/** The files that kubectl reads, whether or not they exist. */
export const defaultFiles = (env: NodeJS.ProcessEnv): string[] =>
  env.KUBECONFIG ? splitPaths(env.KUBECONFIG) : [join(homeOf(env), '.kube', 'config')];

export const inClusterHint = (env: NodeJS.ProcessEnv): string =>
  hasPodAccount(env) ? ' To use the ServiceAccount of this pod, set in-cluster.' : '';

/** Follows kubectl's order: what was given, else KUBECONFIG, else ~/.kube/config. Some of the files may be missing. */
export function locateKubeconfig(given: string | undefined, env: NodeJS.ProcessEnv): KubeconfigSource {
  if (given?.trim()) return locateGiven(given, env);
  const files = defaultFiles(env);
  if (files.some(existsSync)) return { files };
  const hint = inClusterHint(env);
  if (!env.KUBECONFIG)
    throw new UsageError(`No kubeconfig: KUBECONFIG is not set and ${files[0]} does not exist.${hint}`);
  throw new UsageError(
    asContent(env.KUBECONFIG) === undefined
      ? `No kubeconfig: KUBECONFIG names no file that exists (${files.join(', ')}).${hint}`
      : 'No kubeconfig: KUBECONFIG holds content where paths belong. Pass content as the "kubeconfig" setting.',
  );
}
