import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, type Metafile } from 'esbuild';

const PAGE = 'src/timeline/page';
const CREDIT =
  '/*! Includes Apache ECharts (Apache-2.0, Copyright The Apache Software Foundation) and ZRender (BSD-3-Clause, Copyright Baidu Inc.). Their licences are in dist/THIRD-PARTY-NOTICES.txt of kube-teardown. */';

/** The script, the style and the markup that go into every timeline.html, by file name. */
export async function bundlePage(): Promise<{ files: [string, string][]; metafile: Metafile }> {
  const { metafile, outputFiles } = await build({
    entryPoints: ['main.ts', 'style.css'].map((file) => ({ in: `${PAGE}/${file}`, out: 'timeline-page' })),
    outdir: 'page',
    bundle: true,
    write: false,
    metafile: true,
    minify: true,
    // Short lines keep the diffs of dist/ readable by tools.
    lineLimit: 500,
    format: 'iife',
    target: 'es2023',
    tsconfigRaw: {},
    banner: { js: CREDIT },
    logLevel: 'warning',
  });
  const files = outputFiles.map(({ path, text }): [string, string] => [basename(path), text]);
  return { metafile, files: [...files, ['timeline-page.html', readFileSync(`${PAGE}/body.html`, 'utf8')]] };
}
