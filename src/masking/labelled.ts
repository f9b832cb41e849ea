import { isCredentialKey, MASK } from './by-key.ts';

/** A key and what parts it from its value, quoted or escaped as JSON, YAML, Go, a shell or a flag would have it. */
const LABEL = /(?<![\w.-])(?:([\w.-]+)\\{0,7}["']?[ \t]{0,3}(=>|:=|[:=])[ \t]{0,16}|(--[\w.-]+) (?!-))/g;
/** It need not be closed: the text may have been cut. */
const QUOTED = /(\[?[bu]?(\\{0,7}["'`]))((?:(?!(?<!\\)\2).)+)/y;
const BLOCK = /([|>][-+]?\r?\n( +))(.+(?:\n\2.+)*)/y;
const LIST = /(\r?\n( *- ))(?![\w.-]+: )(.+(?:\n\2.+)*)/y;
const BARE = /(?:[^\s"'`\\]|\\(?![\\nrt"']))+/y;
const CLOSING = ')]},;.';

/** After a colon, these go on with an error's sentence. */
const PROSE =
  /^(?:not?|failed|unable|cannot|can't|could|couldn't|context|invalid|missing|expired|empty|required|secrets?|error|open|unknown|unexpected|permission|forbidden|unauthorized|timeout|the|null|nil|<nil>|none|basic|bearer|post|get)\b:?$/i;
/** As in "could not get secret: connection refused". */
const SENTENCE =
  /(?<=[a-z] (?:secret|token|credentials): )(?:(?:[a-z]{2,10}|\W) [a-z]+(?![\w=:])|[a-z-]{1,63} not found)/y;
/** A password on a line of its own, as YAML has it, may have spaces in it. */
const PHRASE = /(?<=^ {0,40}[\w.-]{0,60}pass(?:word|phrase): )[^"'|>\s][^=:\n]*$/imy;
/** In `{name: DB_PASSWORD, value: x}` the name says what the value is. */
const NAME_BEFORE = /\bname\W{1,8}([\w.-]{1,80})\W{1,40}$/i;

function isCredential(text: string, { index, 0: label, 1: key, 2: separator, 3: flag }: RegExpExecArray): boolean {
  if (flag !== undefined) return isCredentialKey(flag);
  if (/^value$/i.test(key ?? ''))
    return isCredentialKey(NAME_BEFORE.exec(text.slice(Math.max(0, index - 140), index))?.[1] ?? '');
  if (!isCredentialKey(key ?? '')) return false;
  // `go test` reports with PASS. An RBAC name or an ARN has colons of its own, as in `clusterroles/vault:token:reader`.
  const isInName =
    label === `${key}:` && /[a-z\d]\/(?:[\w.-]+:)*$|arn:\S*:$/.test(text.slice(Math.max(0, index - 140), index));
  return separator !== ':' || (key !== 'PASS' && !isInName);
}

/** Where the value that starts at `at` begins and ends. */
function valueAt(text: string, at: number, mayBeProse: boolean): [start: number, end: number] | undefined {
  SENTENCE.lastIndex = PHRASE.lastIndex = at;
  if (SENTENCE.test(text)) return undefined;
  if (PHRASE.test(text)) return [at, PHRASE.lastIndex];
  for (const pattern of [QUOTED, BLOCK, LIST, BARE]) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) continue;
    let end = pattern.lastIndex;
    if (pattern !== BARE) return [at + (match[1]?.length ?? 0), end];
    while (end > at && CLOSING.includes(text.charAt(end - 1))) end--;
    const value = text.slice(at, end);
    // What opens a mapping or a list is no value: its own keys are met next.
    return /^(?:(?:map)?\[|\{|&\{|true|false)?$|^(?:map\[|&?\{)[\w.-]+[:=]/i.test(value) ||
      (mayBeProse && PROSE.test(value))
      ? undefined
      : [at, end];
  }
  return undefined;
}

/** Masks each value whose key says that it is a credential. */
export function maskLabelled(text: string): string {
  let [result, position] = ['', 0];
  LABEL.lastIndex = 0;
  for (let label = LABEL.exec(text); label; label = LABEL.exec(text)) {
    const value = isCredential(text, label) && valueAt(text, LABEL.lastIndex, label[0].endsWith(' '));
    if (!value) continue;
    result += text.slice(position, value[0]) + MASK;
    position = LABEL.lastIndex = value[1];
  }
  return result + text.slice(position);
}
