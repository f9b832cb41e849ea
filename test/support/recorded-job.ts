import { readFileSync } from 'node:fs';
import https from 'node:https';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { parse } from 'yaml';

/** A job with no inputs, and a raw client that goes where its exported kubeconfig points. */
export async function recordedJob(stage, env = {}, inputs = {}) {
  const run = await stage.track({ create: '', ...inputs }, env);
  const exported = run.job.env.KUBECONFIG;
  const config = parse(readFileSync(exported, 'utf8'));
  const context = config.contexts.find(({ name }) => name === config['current-context']).context;
  const { cluster } = config.clusters.find(({ name }) => name === context.cluster);
  const { token } = config.users.find(({ name }) => name === context.user).user;
  const agent = new https.Agent({ keepAlive: true, ca: Buffer.from(cluster['certificate-authority-data'], 'base64') });
  stage.onClear(() => agent.destroy());
  const open = (method, path, headers = {}) => {
    const all = Object.entries({ authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers });
    return https.request(cluster.server + path, {
      method,
      agent,
      headers: Object.fromEntries(all.filter(([, value]) => value)),
    });
  };
  const send = (method, path, body, headers) =>
    new Promise((resolve, reject) => {
      open(method, path, headers)
        .on('error', reject)
        .on('response', (answer) =>
          buffer(answer).then(
            (bytes) => resolve({ status: answer.statusCode, headers: answer.headers, bytes }),
            reject,
          ),
        )
        .end(body?.constructor === Object ? JSON.stringify(body) : body);
    });
  return {
    ...run,
    exported,
    server: cluster.server,
    token,
    open,
    send,
    pid: Number(readFileSync(join(dirname(exported), 'recorder.pid'), 'utf8')),
    kubectl: (args, options) => run.job.run('kubectl', args.split(' '), options),
    deleted: async () =>
      (await run.end()).report.namespaces
        .filter(({ outcome }) => outcome === 'deleted')
        .map(({ name }) => name)
        .sort(),
  };
}
