import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const ENTRY = /^([^=\n]+?)(?:<<(.+)\r?\n([\s\S]*?)\r?\n\2|=(.*?))\r?$/gm;

/**
 * Returns the function that gives the variables of the job's current step. A later step may export KUBECONFIG, or what a
 * credential plugin needs, and the runner takes those from files beside our step's GITHUB_ENV.
 */
export function followVariables(first: NodeJS.ProcessEnv, since: number): () => NodeJS.ProcessEnv {
  const [env, folder, sizes] = [{ ...first }, dirname(first.GITHUB_ENV ?? ''), new Map<string, number>()];
  return () => {
    const files = (first.GITHUB_ENV && existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => /^(set_env|add_path)_/.test(name))
      .flatMap((name) => {
        const stats = statSync(join(folder, name), { throwIfNoEntry: false });
        return stats && stats.mtimeMs >= since && stats.size > (sizes.get(name) ?? 0) ? [{ name, stats }] : [];
      });
    for (const { name, stats } of files.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs)) {
      sizes.set(name, stats.size);
      const text = readFileSync(join(folder, name), 'utf8');
      if (name.startsWith('add_path'))
        env.PATH = [...text.split(/\r?\n/).filter(Boolean).reverse(), env.PATH].join(delimiter);
      else for (const [, key = '', , block, line] of text.matchAll(ENTRY)) env[key] = block ?? line;
    }
    return env;
  };
}
