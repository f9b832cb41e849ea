import { MASK, maskByKey } from './by-key.ts';
import type { Secrets } from './secrets.ts';
import { maskShapes } from './text.ts';

/** Most of a pod's text has none of these, and is not worth a search. */
const MAY_HOLD_CREDENTIAL = /pass|pw|token|secret|key|auth|cred|dsn|bearer|identified|curl|mysql|redis|sig=|@/i;
/** A plain word, a path, or a variable that stands for the value. Base64 can start with a slash too. */
const NO_CREDENTIAL = /^[a-z]{1,10}$|^\/[a-z\d_./-]*$|^\$[({]|^\$[A-Z_]+$|\*{3}/;

const isMixed = (value: string): boolean => /\d/.test(value) && /[a-z]/i.test(value);

/** Masking a value that may be an ordinary word would spoil every sentence that has the word. */
const isDistinct = (value: string): boolean =>
  /^\S.{4,510}\S$/.test(value) && (value.length >= 8 || isMixed(value)) && !NO_CREDENTIAL.test(value);

/** What masking takes out of this text. */
function credentialsInText(text: string): string[] {
  if (!MAY_HOLD_CREDENTIAL.test(text)) return [];
  const [head = '', ...rest] = maskShapes(text).split(MASK);
  let start = head.length;
  return rest.flatMap((kept, index) => {
    const end = index === rest.length - 1 ? text.length - kept.length : text.indexOf(kept, start + 1);
    const value = text.slice(start, Math.max(start, end));
    start += value.length + kept.length;
    // In a query or a script the next part may follow with no space, and in an address the value is escaped.
    return [value, value.split(/[&;|,]/, 1)[0] ?? '', unescapeAddress(value)];
  });
}

const keyBefore = (text: string, value: string): string =>
  /([\w-]+)\W*$/.exec(text.slice(0, Math.max(0, text.indexOf(value))).slice(-80))?.[1] ?? '';

function unescapeAddress(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

/** After these, as in `existingSecret: db-login`, a value may be the name of a Secret. */
const MAY_NAME_A_SECRET = /(secrets?|credentials?|auth|secret_?key|^name|^key)$/i;

function credentialsIn(data: unknown, isName: (value: string, key: string) => boolean): string[] {
  const found: string[] = [];
  maskByKey(data, false, (text, isCredential, key) =>
    found.push(
      ...(isCredential && !isName(text, key) ? [text] : []),
      ...credentialsInText(text).filter((value) => !isName(value, keyBefore(text, value))),
    ),
  );
  return found.filter(isDistinct);
}

/** Notes the credentials in settings, such as a pod's, since a message or a log may repeat them with no label. */
export function learnFromSettings(secrets: Secrets, data: unknown, publicNames: (string | undefined)[] = []): void {
  for (const value of credentialsIn(data, (text) => publicNames.includes(text))) secrets.see(value);
}

/** The same for a log or a custom resource. There `secret: db-login` is more often a Secret's name than its value. */
export function learnFromContent(secrets: Secrets, data: unknown): void {
  const isName = (value: string, key: string): boolean =>
    MAY_NAME_A_SECRET.test(key) && (!isMixed(value) || /^[a-z\d]+([./-][a-z\d]+)+$/.test(value));
  for (const value of credentialsIn(data, isName)) secrets.see(value);
}

/** A switch, a port or a single letter would be found in every text. */
const isTelling = (value: string): boolean => value.length >= 4 && !/^(true|false|\d{1,5}|\W+)$/i.test(value);

/** Notes a value of a Secret: whole, line by line, and the credentials in it if it is a file or an address. */
export function learnFromSecret(secrets: Secrets, value: string): void {
  const lines = value.split('\n').map((line) => line.trim());
  for (const text of lines.length > 2 ? lines.filter((line) => line.length >= 16) : lines)
    if (isTelling(text)) secrets.see(text);
  learnFromSettings(secrets, value);
}
