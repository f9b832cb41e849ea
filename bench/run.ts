import { readFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { attach } from '../test/support/cluster.ts';
import { startControlPlane } from '../test/support/control-plane.ts';
import { newStage } from '../test/support/stage.ts';
import { benchChanges } from './changes.ts';
import { benchCommands } from './commands.ts';
import { benchCosts } from './costs.ts';
import { benchCrowded } from './crowded.ts';
import { benchDiagnostics } from './diagnostics.ts';
import { benchDuringJob, benchSuite } from './during-job.ts';
import { benchFollowing } from './following.ts';
import { benchFrameworks } from './frameworks.ts';
import { benchHopeless } from './hopeless.ts';
import { benchHuge, benchMany } from './large.ts';
import { benchOutside } from './outside.ts';
import { benchOwnDelete, benchPods } from './pods.ts';
import { benchSmall } from './small.ts';
import { benchRecorder, benchSteps } from './steps.ts';
import { benchTimeline } from './timeline.ts';
import { benchWorkflows } from './workflows.ts';

const PARTS = {
  steps: benchSteps,
  workflows: benchWorkflows,
  recorder: benchRecorder,
  small: benchSmall,
  hopeless: benchHopeless,
  outside: benchOutside,
  diagnostics: benchDiagnostics,
  'during-job': benchDuringJob,
  suite: benchSuite,
  following: benchFollowing,
  changes: benchChanges,
  many: benchMany,
  huge: benchHuge,
  crowded: benchCrowded,
  commands: benchCommands,
  timeline: benchTimeline,
  // Last, as it makes this process large, and a child's peak starts from its parent's size.
  costs: benchCosts,
};
/** These need a real node, and so root. */
const NODE_PARTS = { pods: benchPods, 'own-delete': benchOwnDelete, frameworks: benchFrameworks };
const ALL = { ...PARTS, ...NODE_PARTS };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ALL);
if (!wanted.every((name) => name in ALL)) {
  console.error(`Usage: script/bench [${Object.keys(ALL).join('] [')}]`);
  process.exit(2);
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
// A control plane for each part: ghosts that one leaves keep the server's five CRD finalizers busy for good.
for (const name of wanted) {
  if (name in NODE_PARTS && !process.env.ISOLATED) {
    const args = ['--exec', 'node', import.meta.filename, name];
    if ((await execa(join(import.meta.dirname, '../script/e2e'), args, { stdio: 'inherit', reject: false })).failed)
      process.exitCode = 1;
    continue;
  }
  const plane =
    name in NODE_PARTS ? attach(JSON.parse(readFileSync(process.env.TEST_CLUSTER, 'utf8'))) : await startControlPlane();
  const stage = newStage(plane);
  try {
    const { gitVersion } = await plane.api.get('/version');
    const machine = `${cpus().length} cores (${cpus()[0].model}), ${Math.round(totalmem() / 2 ** 30)} GiB`;
    if (name === wanted[0]) console.log(`${machine}, Kubernetes ${gitVersion}, Node ${process.version}`);
    await ALL[name](stage);
  } finally {
    await stage.clear();
    await (plane.stop ?? plane.api.close)();
  }
}
