import type { Api } from '../../cluster/client/api.ts';
import type { RawMetadata } from '../../cluster/resources/metadata.ts';
import type { ApiCall } from '../api-call.ts';
import type { Body } from '../body.ts';
import { isProtobuf, metadataIn } from '../body.ts';
import type { Tap, TappedAnswer } from '../tap.ts';
import { readMetadata } from '../tap.ts';
export interface FinalizerChange {
  finalizers: string[];
  isCertain: boolean;
}

interface Update {
  /** A write that replaces the object can take a finalizer off by leaving it out. Whether that is worth a read. */
  mayDropFinalizer: boolean;
  /** Called if the write may change a finalizer. The write waits for it, so that its client is still there. */
  identify(): Promise<unknown>;
  onChange(change: Promise<FinalizerChange | undefined>): void;
}

const READ_MS = 2000;

const mentionsFinalizers = (body: Body): boolean =>
  isProtobuf(body.type) ? Boolean(metadataIn(body)?.finalizers?.length) : body.bytes.includes('finalizers');

/**
 * The finalizers that a write added or took off. One that its body does not name came from a webhook, or from another
 * client just before. Without `before`, every one that the body names may be new.
 */
function changedFinalizers(before: string[] | undefined, after: string[], body: Buffer): string[] {
  // Some JSON encoders escape a slash.
  const isNamed = (name: string): boolean => body.includes(name) || body.includes(name.replace('/', '\\/'));
  return [
    ...after.filter((name) => !before?.includes(name) && isNamed(name)),
    ...(before ?? []).filter((name) => !after.includes(name)),
  ];
}

const finalizersOf = (metadata: RawMetadata | null | undefined): string[] | undefined =>
  metadata?.uid ? (metadata.finalizers ?? []) : undefined;

/**
 * Finds out what a PUT or PATCH does to the finalizers. Neither it nor its answer shows which were there before, and
 * field managers are shared, so the object is read first.
 */
export function tapFinalizers(call: ApiCall, api: Api, update: Update): Tap {
  const read = (): Promise<string[] | undefined> => readMetadata(api, call, READ_MS).then(finalizersOf);
  let before: Promise<string[] | undefined> | undefined;

  async function changeBy(answer: TappedAnswer | undefined, sent: Body): Promise<FinalizerChange | undefined> {
    const [was, is] = [await before, finalizersOf(metadataIn(answer?.body)) ?? (await read())];
    return is && { finalizers: changedFinalizers(was, is, sent.bytes), isCertain: Boolean(was && answer) };
  }

  return {
    async before(sent) {
      const isMentioned = mentionsFinalizers(sent);
      if (!isMentioned && !update.mayDropFinalizer) return;
      before = read();
      const identified = update.identify();
      // A write that can only take one off is not held up: a read that starts with it nearly always comes first.
      if (isMentioned) await Promise.all([before, identified]);
    },
    async after(answer, sent) {
      // An apply that is answered 201 made the object.
      if (before && (answer?.status ?? 200) === 200) update.onChange(changeBy(answer, sent));
    },
  };
}
