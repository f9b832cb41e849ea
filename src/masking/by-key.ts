export const MASK = '***';

const CREDENTIAL =
  /passw(or)?d|passphrase|(^|[-_.]|db|sql|pg|admin|root|user|smtp|ssh|store|key)(pass|pw)$|.pwd$|token(?!iz)|secret|credential|(api|access|account|private|license|signing|encryption|master|auth)[-_.]?key|^(auth(orization)?|rediscli_auth)$|connection[-_.]?string|dsn$|webhook[-_.]?ur[il]|requirepass/i;
/** Such as `secretName` or `tokenRef`: these say where a credential is kept. */
const POINTER = /(name|namespace|ref|refs|reference|path|file|from|selector|type|seconds|ttl)$/i;

export const isCredentialKey = (key: string): boolean =>
  (CREDENTIAL.test(key) || /(?<!PUBLIC|CACHE|PARTITION|ROUTING)_KEY$/.test(key)) && !POINTER.test(key);

/** A copy of structured data without the values of its credentials, those in `{name, value}` pairs included. */
export function maskByKey(
  value: unknown,
  isCredential = false,
  onText?: (text: string, isCredential: boolean, key: string) => void,
  ownKey = '',
): unknown {
  if (Array.isArray(value)) {
    const followsFlag = (index: number): boolean =>
      /^--?[\w.-]+$/.test(value[index - 1]) && isCredentialKey(value[index - 1]);
    return value.map((entry, index) =>
      maskByKey(entry, isCredential || (typeof value[index - 1] === 'string' && followsFlag(index)), onText, ownKey),
    );
  }
  if (typeof value === 'string') onText?.(value, isCredential, ownKey);
  if (typeof value !== 'object' || value === null) return isCredential && typeof value !== 'boolean' ? MASK : value;
  const { name } = value as { name?: unknown };
  const isSecret = (key: string): boolean =>
    isCredentialKey(key) ||
    (isCredential && !POINTER.test(key)) ||
    (key === 'value' && typeof name === 'string' && isCredentialKey(name));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      maskByKey(inner, isSecret(key), onText, key === 'value' ? String(name ?? ownKey) : key),
    ]),
  );
}
