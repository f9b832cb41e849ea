import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { MASK } from './by-key.ts';

/**
 * Rules that do not fit: one lets a comment in the text turn masking off, one goes by file names, and the others
 * mask a whole URL, or only a complete key, where text.ts and labelled.ts do better.
 */
const UNFIT = /-(filter-comments|gcp|basicauth|database-connection-string|privatekey|aws)$/;
/** Every token that the rules know has such a run in it, and most text has none. */
const MAY_HOLD_TOKEN = /[\w+/=.-]{20}/;

type Range = readonly [start: number, end: number];

let found: Range[] = [];
let scanners: { file?(source: never): unknown }[] | undefined;

/** The rules are called directly, since secretlint's own runner is asynchronous and renderers are not. */
function createScanners(): NonNullable<typeof scanners> {
  const context = { createTranslator: () => () => '', report: ({ range }: { range: Range }) => found.push(range) };
  return rules.filter(({ meta }) => !UNFIT.test(meta.id)).map((rule) => rule.create(context as never, {}));
}

/** Masks the tokens of Slack, GitLab, npm, Vault and the other services whose formats secretlint knows. */
export function maskVendorTokens(content: string): string {
  if (!MAY_HOLD_TOKEN.test(content)) return content;
  found = [];
  scanners ??= createScanners();
  for (const scanner of scanners) scanner.file?.({ content, filePath: 'text', ext: '' } as never);
  let [result, position] = ['', 0];
  for (const [start, end] of found.sort((a, b) => a[0] - b[0])) {
    if (start >= position) result += content.slice(position, start) + MASK;
    position = Math.max(position, end);
  }
  return result + content.slice(position);
}
