import { vi } from 'vitest';
import { account, grant } from '../objects.ts';
import { createDice } from './dice.ts';
import { networkOf } from './history.ts';
import { manifest } from './kinds.ts';
import { createWorld, onFakeClock } from './play.ts';
import { runSteps } from './run-step.ts';
import { startJob } from './steps.ts';

const HOUR = 3_600_000;

/** What every leg may apply. The binding needs the role, and the volume the class. */
const sharedSet = () => [
  manifest('CustomResourceDefinition', undefined, 'widgets.widget.example.com', {
    spec: { group: 'widget.example.com', names: { kind: 'Widget', plural: 'widgets' } },
  }),
  manifest('StorageClass', undefined, 'fast'),
  manifest('PersistentVolume', undefined, 'disk', { spec: { storageClassName: 'fast' } }),
  ...grant('viewer', { kind: 'User', name: 'someone' }, []),
  manifest('ConfigMap', 'default', 'settings'),
];
const COMMON = manifest('Namespace', undefined, 'common');
const NEEDS = { PersistentVolume: 'StorageClass', ClusterRoleBinding: 'ClusterRole' };

/**
 * Three legs apply parts of one set, and end in any order, at once or overlapping. One may be killed, and a sweep then
 * follows. Returns what went while a leg that had applied it still ran, and what is left in the end.
 */
export const playLegs = (seed) =>
  onFakeClock(async (directory) => {
    const dice = createDice(seed);
    const legs = ['b', 'c', 'd'].map((name) => ({
      ...{ name, id: name.repeat(10), scope: 'created', records: true, ttlMs: HOUR, protect: [], keepObjects: [] },
      origin: { server: 'https://github.com', repository: 'acme/widgets', run: '1', attempt: '1' },
      namespaces: dice.chance(0.7) ? [`${name}-0`] : [],
      uses: new Set(),
    }));
    const world = createWorld({ dice, jobs: legs }, directory);
    const { store } = world;
    store.create(manifest('Namespace', undefined, 'default'), 'platform');
    const standing = store.create(manifest('ClusterRole', undefined, 'platform'), 'platform');
    for (const leg of legs) startJob(world, leg);
    vi.advanceTimersByTime(2000);

    const made = [];
    async function apply(leg, wanted) {
      const object = (await leg.client.read(wanted)) ?? (await leg.client.create(wanted, leg.program));
      made.push(object);
      for (const kind of [wanted.kind, NEEDS[wanted.kind]]) leg.uses.add(kind);
    }
    for (const wanted of sharedSet()) {
      const first = dice.pick(legs);
      // Only what a leg names is held. What it needs and has never named may be left to a sweep.
      for (const needed of sharedSet().filter(({ kind }) => kind === NEEDS[wanted.kind])) await apply(first, needed);
      for (const leg of [first, ...legs.filter((one) => one !== first && dice.chance(0.6))]) await apply(leg, wanted);
    }
    for (const leg of legs) {
      await leg.client.read(standing);
      for (const ns of leg.uses.has('ClusterRoleBinding') ? leg.namespaces : [])
        made.push(await leg.client.create(grant(ns, account(ns, 'default'), 'viewer')[0], leg.program));
    }
    // The first makes the namespace. The others only write into it, and each gives one of its accounts a role.
    for (const [index, leg] of legs.filter(() => dice.chance(0.6)).entries()) {
      if (index === 0) await apply(leg, COMMON);
      leg.uses.add('Namespace');
      for (const wanted of [
        manifest('ServiceAccount', 'common', leg.name),
        ...grant(`in-common-${leg.name}`, account('common', leg.name), []),
      ])
        made.push(await leg.client.create(wanted, leg.program));
    }

    const lost = [];
    const killed = dice.chance(0.2) ? dice.pick(legs) : undefined;
    const shared = [...sharedSet(), COMMON];
    // A leg needs what it applied until its own teardown begins, and its namespaces until they have gone.
    const isRunning = (leg) => !leg.isEnding || leg.namespaces.some((name) => store.get('Namespace', undefined, name));
    store.subscribe(({ after, type }) => {
      const isShared = shared.some(
        ({ kind, metadata }) => kind === after.kind && metadata.name === after.metadata.name,
      );
      if (!isShared || (type !== 'DELETED' && !after.metadata.deletionTimestamp)) return;
      for (const leg of legs.filter((one) => one.uses.has(after.kind) && isRunning(one)))
        if (!(leg.isEnding && (leg === killed || after.kind === 'Namespace')))
          lost.push(`${after.kind} under ${leg.name}`);
    });
    const gaps = dice.pick([[0], [0, 40, 150, 400], [0, 3000, 5200, 6000], [0, 30_000, 60_000]]);
    const endings = legs
      .filter((leg) => leg !== killed)
      .map((job, index) => ({
        job,
        name: 'finish',
        network: networkOf(seed * 3 + index, false),
        afterMs: dice.pick(gaps),
        onStart: () => Object.assign(job, { isEnding: true }),
      }));
    // A sweep that cannot ask about the run takes nothing before the ttl ends.
    const beside = dice.chance(0.3)
      ? [{ job: legs[0], name: 'sweep', network: networkOf(seed, false), afterMs: dice.pick(gaps) }]
      : [];
    const steps = await runSteps(world, [...endings, ...beside]);
    if (killed) {
      killed.isEnding = true;
      vi.advanceTimersByTime(2 * HOUR);
      steps.push(...(await runSteps(world, [{ job: killed, name: 'sweep', network: networkOf(seed, false) }])));
    }
    vi.advanceTimersByTime(20_000);
    const left = [...new Set(made.filter(store.current).map(({ kind, metadata }) => `${kind} ${metadata.name}`))];
    return { lost, left, steps, killed, isStandingTouched: store.current(standing) !== standing };
  });
