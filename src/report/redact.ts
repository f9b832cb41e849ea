import { knownSecrets } from '../masking/secrets.ts';

const MASK = '***';
const MOST_REMEMBERED = 500;

// No pattern may swallow a lone quote: that would unbalance a command that was quoted for the shell.
const TOKENS: RegExp[] = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----(?:[\w+/=:,\s]|\\[nr]|-(?!-))*(?:-----END [A-Z ]{0,30}PRIVATE KEY-----)?/g,
  // The same in base64, as a kubeconfig holds it: "-----BEGIN " and RSA, EC or nothing before "PRIVATE".
  /LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|FQyBQUklWQVRF|QUklWQVRF)[\w+/=]*/g,
  /eyJ[\w-]{8,512}\.[\w-]{8,}\.[\w-]*/g,
  /gh[pousr]_[\w.-]{19,}\w|github_pat_\w{20,}/g,
  /k8s-aws-v1\.[\w-]{16,}|ya29\.[\w.-]{16,}|sha256~[\w-]{32,}|\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g,
];

// The first group says that a credential follows, and stays.
const LABELLED: RegExp[] = [
  /(hooks\.slack\.com\/services\/|\b(?:requirepass|masterauth) )[^\s'"\\]+/g,
  /(authorization"?[:=] ?[["]{0,2}(?:basic|bearer|token) )[\w.~+/=-]+/gi,
  /(\bbearer )(?:[\w.~+/=-]{16,}|(?=[a-z]{0,15}\d)[\w.~+/=-]{8,})/gi,
  /(:\/\/[^\s:/@'"]{0,256}:)[^\s/'"]{1,256}(?=@)/g,
  /((?:password|passwd|token|secret|(?:api|access)[-_]?key)=)[^\s&'"\\]{4,}/gi,
  /((?:password|passwd|token|(?:api|access)[-_]?key)(?:": ?|=)")[^'"\\\n]+(?=")/gi,
];

/** Fields that hold one of our own fixed words, which a password must not be able to spoil. */
const FIXED_WORDS = new Set(['outcome', 'prediction', 'phase', 'cause', 'verdict', 'blame', 'kind', 'level']);

/** Masks the credentials that this process holds, and anything shaped like one. */
export function redact(text: string): string {
  let result = text;
  // Longest first, or a secret inside another would leave the rest of that one showing.
  for (const secret of knownSecrets().sort((a, b) => b.length - a.length)) {
    result = result.replaceAll(secret, MASK).replaceAll(Buffer.from(secret).toString('base64'), MASK);
  }
  for (const pattern of TOKENS) result = result.replace(pattern, MASK);
  for (const pattern of LABELLED) result = result.replace(pattern, `$1${MASK}`);
  return result;
}

/** A private key in a log spans many lines. */
function redactLines(lines: string[]): string[] {
  return lines.length === 0 ? [] : redact(lines.join('\n')).split('\n');
}

/** For `JSON.stringify` of a report. Thousands of objects share most of their sentences, so each is masked once. */
export function redactingReplacer(): (key: string, value: unknown) => unknown {
  const masked = new Map<string, string>();
  return (key, value) => {
    if (key === 'lines' && Array.isArray(value)) return redactLines(value);
    if (typeof value !== 'string' || FIXED_WORDS.has(key)) return value;
    const result = masked.get(value) ?? redact(value);
    if (masked.size >= MOST_REMEMBERED) masked.clear();
    masked.set(value, result);
    return result;
  };
}
