import type { Holder } from '../cluster/resources/metadata.ts';
import { marksWithoutHolders, readHold } from '../marks/holders.ts';
import { originOf } from '../marks/origin.ts';
import type { MarkedThing } from '../marks/search.ts';
import { createMarkWriter } from '../marks/writer.ts';
import { isInReach, type SweepJudge } from '../session/find/judge-for-sweep.ts';
import { untilTimeout } from '../session/time-budget.ts';
import type { Turn } from '../session/turn.ts';

/**
 * Returns the ids of the holders that were killed, and takes their labels off, so that they no longer count for an
 * owner or a holder that still runs. They are judged as a namespace with `cleanup: always` is, or as their preview.
 */
export async function lapseHolds(
  { cluster: { api }, settings, session }: Turn,
  held: MarkedThing[],
  judge: SweepJudge,
): Promise<Set<string>> {
  const here = originOf(session.env);
  async function isOver({ ownership }: MarkedThing, holder: Holder): Promise<boolean> {
    if (!ownership) return false;
    // One that does not say who it is cannot be asked about, and holds until the ttl of the object ends.
    const hold = readHold(holder) ?? { ...ownership, origin: {}, pullRequest: undefined };
    if (![ownership.origin, hold.origin].some((origin) => isInReach(origin, here, undefined))) return false;
    const cleanup = hold.pullRequest ? 'on-close' : 'always';
    const marks = {
      ...ownership,
      ...hold,
      cleanup,
      ending: undefined,
      extendedUntil: undefined,
      dryRun: false,
    } as const;
    return (await judge.marked({ createdAt: hold.startedAt ?? api.serverNow() }, marks)).when === 'now';
  }
  const verdicts = await Promise.all(
    held.flatMap((object) => object.holders.map(async (one) => ({ id: one.id, isOver: await isOver(object, one) }))),
  );
  // A holder that is in doubt on one object is in doubt on all.
  const lapsed = new Set(verdicts.map(({ id }) => id)).difference(
    new Set(verdicts.flatMap((one) => (one.isOver ? [] : [one.id]))),
  );
  const [write, signal] = [createMarkWriter(api, settings.dryRun), untilTimeout(settings, session)];
  const removing = held.map(async (object) => {
    const ids = object.holders.map(({ id }) => id).filter((id) => lapsed.has(id));
    const { failure } = ids.length > 0 ? await write(object, marksWithoutHolders(ids), signal) : {};
    if (failure) judge.warnings.add(`The label of a holder whose run is over could not be removed: ${failure.message}`);
  });
  await Promise.all(removing);
  return lapsed;
}
