import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startControlPlane } from '../test/support/control-plane.ts';

const plane = await startControlPlane();
const address = join(plane.dir, 'address.json');
writeFileSync(address, JSON.stringify(plane.address));
console.log(`export KUBECONFIG=${plane.kubeconfig} TEST_CLUSTER=${address}`);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, plane.stop);
