import { startControlPlane } from '../test/support/control-plane.ts';
import { startLatencyProxy } from '../test/support/latency-proxy.ts';
import { account, deployment, grant, plain, rule } from '../test/support/objects.ts';
import { newStage } from '../test/support/stage.ts';
import { against, inSeconds, measurePost, printHead, printRow, settle, times } from './measure.ts';

const [GRACE, LATENCY_MS, MOST_REQUESTS, PAGE_SIZE] = [10, 60, 200, 500];
const [TEAMS, ROLES] = [20, 10];

/** Namespaces and roles that have nothing to do with the orphan. */
async function createTeams(api) {
  await times(TEAMS, (index) => api.create(plain('Namespace', undefined, `team-${index}`)));
  await times(ROLES, (index) => api.create(grant(`tenant-${index}`, undefined, [rule(`shop${index}.example`)])[0]));
}

function createTenants(api, from, to) {
  return times(to - from, async (offset) => {
    const index = from + offset;
    const [namespace, name] = [`team-${index % TEAMS}`, `shop-${index}`];
    const workload = deployment(namespace, name, { replicas: 0, spec: { serviceAccountName: name } });
    // A paused Deployment gets no ReplicaSet, which the controller would still be creating during the measurement.
    workload.spec.paused = true;
    const [binding] = grant(name, account(namespace, name), `tenant-${index % ROLES}`);
    await Promise.all([api.create(workload), api.create(binding)]);
  });
}

async function measureOrphan(stage, kind, env) {
  const run = await stage.track({ grace: `${GRACE}s` }, env);
  await stage.api.create(kind.object(run.ns));
  await settle();
  const result = await measurePost(run);
  const isRight =
    result.exitCode === 0 && (await stage.isGone(run.ns)) && (await stage.api.list(kind.path())).length === 0;
  if (!isRight) process.exitCode = 1;
  const cells = [
    `${inSeconds(result.seconds)}, ${isRight ? 'right' : 'WRONG'}`,
    result.requests,
    `${result.megabytes} MB`,
  ];
  return { ...result, cells };
}

/** It has a control plane of its own, since throwing that away is quicker than emptying it. */
export async function benchCrowded(_shared, size = 3000) {
  const plane = await startControlPlane();
  const stage = newStage(plane);
  try {
    const [kind, { env }] = await Promise.all([
      stage.kind(),
      startLatencyProxy(stage, LATENCY_MS),
      createTeams(stage.api),
    ]);
    const title = `One orphan with no trace, on a crowded cluster ${LATENCY_MS} ms away`;
    printHead(title, 'Other bindings, and as many Deployments', 'Post step', 'Requests', 'Peak', 'Target');

    await createTenants(stage.api, 0, size);
    const first = await measureOrphan(stage, kind, env);
    const targets = [against(first.seconds, GRACE + 3), against(first.requests, MOST_REQUESTS, String)];
    printRow(size.toLocaleString('en'), ...first.cells, targets.join('; '));

    await createTenants(stage.api, size, 10 * size);
    const { cells, requests } = await measureOrphan(stage, kind, env);
    // One listing of the bindings, and one of the Deployments.
    const morePages = 2 * Math.ceil((9 * size) / PAGE_SIZE);
    printRow((10 * size).toLocaleString('en'), ...cells, against(requests, first.requests + morePages, String));
  } finally {
    await stage.clear();
    await plane.stop();
  }
}
