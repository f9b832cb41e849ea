import { MASK } from './by-key.ts';
import { maskLabelled } from './labelled.ts';
import { knownSecrets } from './secrets.ts';
import { maskVendorTokens } from './vendor-tokens.ts';

const TOKENS: RegExp[] = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:[\w+/=:,\s]|\\[nr]|-(?!-))*(?:-----END [A-Z ]{0,40}-----)?/g,
  // The same in base64, as a kubeconfig holds it: "-----BEGIN " and RSA, EC or nothing before "PRIVATE".
  /LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|FQyBQUklWQVRF|QUklWQVRF)[\w+/=]*/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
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
  // As in .netrc, or in a sentence. A word with a digit in it is no part of the sentence.
  /(\bpassword (?:is )?)(?=[a-z]{0,64}\d)[^\s'"]{6,}/gi,
  /(<(?:password|secret|token|api-?key)>)[^<\n]+/gi,
  /([?&]sig=)[\w%+/=]{16,}/g,
];

/** Go's MySQL driver takes `user:password@tcp(host)`. */
const DATA_SOURCE = /(?<=[\w.-]:)(?!\/\/)[^\s'"]{1,256}(?=@(?:tcp[46]?|unix)?\()/g;

/** The start of a command on one object. Its name may look like a token, and must still paste. */
const COMMAND = /(^kubectl (?:-n [a-z\d-]{1,63} )?[a-z]{3,8} '?[a-z\d.-]{1,317}\/[^\s']{1,253})/m;

function maskShapes(text: string): string {
  let result = maskVendorTokens(text);
  for (const pattern of TOKENS) result = result.replace(pattern, MASK);
  for (const pattern of ANNOUNCED) result = result.replace(pattern, `$1${MASK}`);
  return maskLabelled(/@\w{0,4}\(/.test(result) ? result.replace(DATA_SOURCE, MASK) : result);
}

/** Longest first, or a secret inside another would leave the rest of that one showing. */
export function maskValues(text: string, secrets: string[]): string {
  return secrets
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, one) => rest.replaceAll(one, MASK).replaceAll(Buffer.from(one).toString('base64'), MASK), text);
}

/** Masks the credentials that this process holds, and anything shaped or labelled like one, in linear time. */
export function redact(text: string): string {
  return maskValues(text, knownSecrets())
    .split(COMMAND)
    .map((part, index) => (index % 2 === 1 ? part : maskShapes(part)))
    .join('');
}
