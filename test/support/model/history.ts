import { FAULTS, WATCHES } from '../simulation/network.ts';
import { createDice } from './dice.ts';

const HOUR = 3_600_000;

function jobOf(dice, name, ttlMs) {
  const scope = dice.pick(['dependents', 'created']);
  const records = scope === 'created' || dice.chance(0.5);
  const afterKill = dice.chance(0.3) ? dice.pick(['finish', 'finish', 'sweep', 'sweep', 'delete']) : undefined;
  return {
    name,
    id: name.repeat(10),
    scope,
    records,
    ttlMs,
    afterKill,
    killAtMs: afterKill && dice.below(dice.pick([100, 2000, 8000])),
    isSweptBeside: dice.chance(0.1),
    namespaces: dice.chance(0.8) ? [`${name}-0`] : [`${name}-0`, `${name}-1`],
    protect: dice.chance(0.1) ? [dice.pick([`${name}-2`, 'shared'])] : [],
    keepObjects: dice.chance(0.1) ? [{ kind: 'CustomResourceDefinition', name: 'widgets.widget.example.com' }] : [],
    meanwhile: dice.pick(['nothing', 'nothing', 'events', 'race']),
  };
}

/** Who takes part, and how each job ends. Job `b` ends first, and its ttl too. The events are drawn as they are played. */
export function historyOf(seed) {
  const dice = createDice(seed);
  const jobs = [jobOf(dice, 'b', HOUR), jobOf(dice, 'c', 24 * HOUR)];
  return { dice, jobs, length: 8 + dice.below(24), ending: dice.chance(0.25) ? 2 : 1, hasFaults: dice.chance(0.15) };
}

/** All that decides in which order reads are answered. */
export function networkOf(seed, hasFaults) {
  const dice = createDice(seed);
  return {
    seed,
    latencyMs: dice.pick([0, 30, 30, 120]),
    tickMs: dice.pick([20, 100, 100, 100]),
    pageSize: dice.pick([500, 500, 3]),
    watches: dice.pick(['works', 'works', ...WATCHES]),
    // The transport gives up on a call long before the deadline.
    faults: Object.keys(FAULTS).filter((fault) => fault !== 'hang'),
    faultRate: hasFaults ? dice.pick([0, 0.02, 0.1]) : 0,
    burst: hasFaults ? { afterMs: dice.below(dice.pick([500, 8000])), ms: dice.pick([300, 1000, 3000]) } : undefined,
  };
}
