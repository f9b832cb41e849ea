import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Secrets } from '../masking/secrets.ts';
import { masked } from '../report/mask.ts';
import type { BundleReport, Report } from '../report/model.ts';
import { diagnosticsTitle, likelyCauses } from '../report/sections/diagnostics-section.ts';
import { fitPage, inlineJson } from './fit.ts';
import { type Described, placeSubjects } from './lanes.ts';
import type { Timeline } from './model.ts';
import { savedFiles } from './saved-files.ts';

const MOST_CAUSES = 10;

/** script/bundle.ts builds these from `page/`, into the directory of every bundle. */
const asset = (extension: string): string =>
  readFileSync(join(import.meta.dirname, `timeline-page.${extension}`), 'utf8').replaceAll('\r\n', '\n');

/** One page that needs nothing else. Text from the cluster is only in its JSON, and only its own script may run. */
export function renderTimeline(secrets: Secrets, described: Described[], report: Report, bundle: BundleReport): string {
  const { placed, causes } = placeSubjects(described, report, likelyCauses(report).slice(0, MOST_CAUSES));
  const timeline: Timeline = {
    title: causes.length > 0 ? diagnosticsTitle(report) : 'What happened in the job',
    causes,
    ...fitPage(placed, causes, savedFiles(bundle), secrets),
  };
  const [script, style] = [asset('js'), asset('css')];
  const only = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`;
  const policy = `default-src 'none'; script-src ${only(script)}; style-src ${only(style)}; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kube-teardown timeline</title>
<style>${style}</style>
${asset('html')}
<script type="application/json" id="data">${inlineJson(masked(secrets, timeline))}</script>
<script>${script}</script>
</html>
`;
}
