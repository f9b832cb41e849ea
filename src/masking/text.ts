import { stripVTControlCharacters } from 'node:util';
import { MASK } from './by-key.ts';
import { maskLabelled } from './labelled.ts';
import type { Secrets, Sparing } from './secrets.ts';
import { maskVendorTokens } from './vendor-tokens.ts';

const TOKENS: RegExp[] = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:[\w+/=:,\s]|\\[nr]|-(?!-))*(?:-----END [A-Z ]{0,40}-----)?/g,
  // The same in base64, as a kubeconfig holds it: "-----BEGIN " and RSA, EC or nothing before "PRIVATE".
  /LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|FQyBQUklWQVRF|QUklWQVRF)[\w+/=]*/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  // The token of a recorder.
  /kube-teardown\.[\da-f]{48}[\w.-]*/g,
  /gh[pousr]_[\w.-]{19,}\w|github_pat_\w{20,}/g,
  /k8s-aws-v1\.[\w-]{16,}|ya29\.[\w.-]{16,}|sha256~[\w-]{32,}|\b(?:AKIA|ASIA)[A-Z\d]{16}\b|\bAIza[\w-]{35}/g,
];

// The first group says that a credential follows, and stays.
const ANNOUNCED: RegExp[] = [
  /(hooks\.slack\.com\/services\/|\b(?:requirepass|masterauth) )[^\s'"\\]+/g,
  /(authorization\\?"?[:=] ?[["\\]{0,3}(?:basic|bearer|token) )[\w.~+/=-]+/gi,
  /(\bbearer )(?:[\w.~+/=-]{16,}|(?=[a-z]{0,15}\d)[\w.~+/=-]{8,})/gi,
  /(:\/\/[^\s:/@'"]{0,256}:)(?!\d{1,5}\/)[^\s'"]{1,256}(?=@)/g,
  /(\b(?:password|identified by) '|\b(?:set-)?cookie: |;pwd=)[^';\n]+/gi,
  /(\bcurl\b.{0,200}? (?:-u|--user) [^\s:]{1,64}:|\bmysql\w{0,8} .{0,200}?(?<= )-p)[^\s'"]+/g,
  /(\bjdbc:oracle:\w{1,8}:[^\s/@]{1,128}\/)[^\s'"@]{1,256}(?=@)/g,
  /(\bredis-cli (?:.{0,200}? )?-a )[^\s'"]+/g,
  // As in .netrc, or in a sentence. A word with a digit in it is no part of the sentence.
  /(\bpassword (?:is )?)(?=[a-z]{0,64}\d)[^\s'"]{6,}/gi,
  /(<(?:password|secret|token|api-?key)>)[^<\n]+/gi,
  /([?&]sig=)[\w%+/=]{16,}/g,
];

/** Go's MySQL driver takes `user:password@tcp(host)`. */
const DATA_SOURCE = /(?<=[\w.-]:)(?!\/\/)[^\s'"]{1,256}(?=@(?:tcp[46]?|unix)?\()/g;

/** The start of a command on one object. Its name may look like a token, and must still paste. */
const COMMAND = /(^kubectl (?:-n [a-z\d-]{1,63} )?[a-z]{3,8} '?[a-z\d.-]{1,317}\/[^\s']{1,253})/m;

/** Masks anything that is shaped or labelled like a credential. */
export function maskShapes(text: string): string {
  let result = maskVendorTokens(text);
  for (const pattern of TOKENS) result = result.replace(pattern, MASK);
  for (const pattern of ANNOUNCED) result = result.replace(pattern, `$1${MASK}`);
  return maskLabelled(/@\w{0,4}\(/.test(result) ? result.replace(DATA_SOURCE, MASK) : result);
}

/** A name as Kubernetes allows most, or a kind and such a name. */
const NAME = /^[a-z\d][a-z\d.:/-]*$/;
/** Characters that a page drops, and those that it shows as a space. */
const [INVISIBLE, SPACING] = [/(?![\t-\r\u0085])[\p{Cc}\p{Cf}\p{Cs}]/gu, /[\t-\r\u0085\u2028\u2029]+/g];

const visible = (text: string): string => stripVTControlCharacters(text).replace(INVISIBLE, '');

function maskOnce(secrets: Secrets, text: string, isSpared?: Sparing): string {
  return secrets
    .mask(text, isSpared)
    .split(COMMAND)
    .map((part, index) => (index % 2 === 1 ? part : maskShapes(part)))
    .join('');
}

/** What a page leaves out of a text may have split a credential. If it has, the text is given as it would be shown. */
function maskAsShown(secrets: Secrets, text: string, show: (text: string) => string, isSpared?: Sparing): string {
  const masked = maskOnce(secrets, text, isSpared);
  const shown = show(masked);
  const again = shown === masked ? shown : maskOnce(secrets, shown, isSpared);
  return again === shown ? masked : again;
}

/** Masks these secrets, and anything shaped or labelled like one, in linear time. */
export const redact = (secrets: Secrets, text: string): string => maskAsShown(secrets, text, visible);

/** For a text that is shown on one line. */
export const redactSentence = (secrets: Secrets, text: string): string =>
  maskAsShown(secrets, text, (masked) => visible(masked).replace(SPACING, ' '));

/** A name is no secret, whatever a pod has for a password. Nor is a namespace's, whatever we log in with. */
const sparingNames =
  (namespaces: string[]): Sparing =>
  (secret, isHeld) =>
    NAME.test(secret) && (!isHeld || namespaces.some((name) => name.includes(secret)));

/** For a text that is pasted, and must keep its names. */
export const redactCommand = (secrets: Secrets, text: string, namespaces: string[]): string =>
  maskAsShown(secrets, text, visible, sparingNames(namespaces));

/** For one word of a command, which is never masked for its shape. */
export const redactWord = (secrets: Secrets, word: string, namespaces: string[]): string =>
  secrets.mask(word, sparingNames(namespaces));

export const redactName = (secrets: Secrets, name: string, namespaces: string[]): string =>
  (NAME.test(name) ? redactWord : redactCommand)(secrets, name, namespaces);
