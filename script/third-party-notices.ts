import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

const RULE = `\n\n${'-'.repeat(80)}\n\n`;

function noticeOf(directory: string): string {
  const read = (file: string): string => readFileSync(join(directory, file), 'utf8').replaceAll('\r\n', '\n').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const files = readdirSync(directory).filter((file) => /^(licen[cs]e|copying|notice|copyrightnotice)\b/i.test(file));
  if (!license) throw new Error(`${name} is bundled, but names no licence.`);
  const by = author ? `, by ${author.name ?? author},` : '';
  const texts = files.length > 0 ? files.sort().map(read) : [`The package${by} is published without a licence file.`];
  return [`${name} ${version}\nLicence: ${license}`, ...texts].join('\n\n');
}

/** The name, version, licence and licence text of every package that has code in a bundle. */
export function thirdPartyNotices(...builds: Metafile[]): string {
  const directories = builds
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = new Set([...new Set(directories)].map(noticeOf));
  return `${['The bundles in this directory contain the following packages.', ...[...notices].sort()].join(RULE)}\n`;
}
