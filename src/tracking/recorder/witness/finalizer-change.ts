import { isProtobuf, metadataIn } from '../created.ts';

/** `body` is undefined if it was too large to keep, and then it may hold anything. */
export function mentionsFinalizers(body: Buffer | undefined): boolean {
  if (!body) return true;
  return isProtobuf(body) ? Boolean(metadataIn(body)?.finalizers?.length) : body.includes('finalizers');
}

/**
 * The finalizers that a write added or took off. One that its body does not name came from a webhook, or from another
 * client just before. Without `before`, every one that the body names may be new.
 */
export function changedFinalizers(before: string[] | undefined, after: string[], body: Buffer | undefined): string[] {
  // Some JSON encoders escape a slash.
  const isNamed = (name: string): boolean => !body || body.includes(name) || body.includes(name.replace('/', '\\/'));
  return [
    ...after.filter((name) => !before?.includes(name) && isNamed(name)),
    ...(before ?? []).filter((name) => !after.includes(name)),
  ];
}
