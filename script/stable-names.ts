import { basename } from 'node:path';
import type { Metafile, OutputFile } from 'esbuild';

const HASHED_NAME = /-[A-Z2-7]{8}\.mjs$/;

/** A chunk is named for the module that is imported late, or else for the last, and so topmost, module in it. */
function stemOf({ entryPoint, inputs }: Metafile['outputs'][string]): string {
  // Only the chunk with esbuild's own functions holds no module.
  const path = entryPoint ?? Object.keys(inputs).at(-1) ?? 'runtime';
  const name = /.*node_modules\/@?((?<=@)[^/]+\/[^/]+|[^/]+)/.exec(path)?.[1] ?? path.replace(/^src\/|\.\w+$/g, '');
  return `${entryPoint ? 'late' : 'shared'}-${name.replace(/[/:]/g, '-')}`;
}

/**
 * The text of each bundle, by file name. esbuild tells its chunks apart only by a hash of their content and of all
 * that they import, so one edit would rename most of them.
 */
export function withStableNames(files: OutputFile[], { outputs }: Metafile): Map<string, string> {
  const names = new Map<string, string>();
  const stems: string[] = [];
  for (const [path, output] of Object.entries(outputs)) {
    if (!HASHED_NAME.test(path)) continue;
    const stem = stemOf(output);
    const count = stems.filter((other) => other === stem).length;
    stems.push(stem);
    names.set(basename(path), `${stem}${count > 0 ? `.${count + 1}` : ''}.mjs`);
  }
  const rename = (text: string): string => names.entries().reduce((all, [was, is]) => all.replaceAll(was, is), text);
  return new Map(files.map(({ path, text }) => [rename(basename(path)), rename(text)]));
}
