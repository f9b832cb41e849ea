const known = new Set<string>();
const SHORTEST = 8;

/** Notes a credential that this process holds, so that no report can repeat it. */
export function rememberSecret(secret: string | undefined): void {
  if (secret && secret.length >= SHORTEST) known.add(secret);
}

export function knownSecrets(): string[] {
  return [...known];
}
