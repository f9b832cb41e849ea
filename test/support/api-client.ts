import https from 'node:https';
import { createInterface } from 'node:readline';

const CLUSTER_SCOPED =
  /^(Namespace|PersistentVolume|Cluster.*|CustomResourceDefinition|APIService|.*WebhookConfiguration|.*AdmissionPolicy.*|StorageClass)$/;

export const pluralOf = (kind) =>
  ['Endpoints', 'Postgres'].includes(kind)
    ? kind.toLowerCase()
    : `${kind.toLowerCase().replace(/y$/, 'ie').replace(/s$/, 'se')}s`;

export function collectionOf({ apiVersion, kind, metadata }) {
  const scope = metadata?.namespace && !CLUSTER_SCOPED.test(kind) ? `/namespaces/${metadata.namespace}` : '';
  return `${apiVersion === 'v1' ? '/api' : '/apis'}/${apiVersion}${scope}/${pluralOf(kind)}`;
}

/** Takes a path, or an object with apiVersion, kind and metadata. */
export const pathOf = (target) =>
  typeof target === 'string' ? target : `${collectionOf(target)}/${target.metadata.name}`;

/** The tests' own client. It shares no code with the product, so it can check on it. */
export function apiClient({ url, ca }, token, userAgent = 'e2e.test') {
  const agent = new https.Agent({ keepAlive: true, ca, maxSockets: 32 });
  const open = (method, path, headers, onResponse) =>
    https.request(
      url + path,
      { method, agent, headers: { authorization: `Bearer ${token}`, 'user-agent': userAgent, ...headers } },
      onResponse,
    );

  const send = (method, path, body, type = 'application/json', accept = 'application/json') =>
    new Promise((resolve, reject) => {
      const payload = body === undefined ? '' : JSON.stringify(body);
      open(method, path, { accept, 'content-type': type, 'content-length': Buffer.byteLength(payload) }, (response) => {
        response.toArray().then((chunks) => {
          const text = Buffer.concat(chunks).toString();
          resolve({ status: response.statusCode, body: text.startsWith('{') ? JSON.parse(text) : text });
        }, reject);
      })
        .on('error', reject)
        .end(payload);
    });

  async function must(method, path, body, type) {
    const answer = await send(method, path, body, type);
    if (answer.status === 404 && ['GET', 'DELETE'].includes(method)) return undefined;
    if (answer.status >= 300)
      throw new Error(`${method} ${path}: ${answer.status} ${answer.body.message ?? answer.body}`);
    return answer.body;
  }

  return {
    send,
    /** Undefined for a 404. */
    get: (target) => must('GET', pathOf(target)),
    list: async (path) => (await must('GET', path))?.items ?? [],
    create: (object) => must('POST', collectionOf(object), object),
    patch: (target, patch, subresource = '') =>
      must('PATCH', pathOf(target) + subresource, patch, 'application/merge-patch+json'),
    delete: (target, options) => must('DELETE', pathOf(target), options),
    /** The aggregated discovery document, as text. */
    async discovery() {
      const accept = ['v2', 'v2beta1'].map(
        (v) => `application/json;g=apidiscovery.k8s.io;v=${v};as=APIGroupDiscoveryList`,
      );
      return JSON.stringify((await send('GET', '/apis', undefined, undefined, accept.join())).body);
    },
    /** Calls back with every object now and at each change, until the returned function is called. */
    watch(path, onEvent) {
      let request: ReturnType<typeof open> | undefined;
      let stopped = false;
      const start = () => {
        if (stopped) return;
        request = open('GET', `${path}${path.includes('?') ? '&' : '?'}watch=1&resourceVersion=0`, {}, (response) => {
          createInterface({ input: response })
            .on('error', () => {})
            .on('line', (line) => {
              const event = response.statusCode === 200 && line.endsWith('}}') ? JSON.parse(line) : undefined;
              if (event?.object?.metadata?.name) onEvent(event.type, event.object);
            });
        });
        request.on('error', () => {}).on('close', () => setTimeout(start, 200).unref());
        request.end();
      };
      start();
      return () => {
        stopped = true;
        request?.destroy();
      };
    },
    close: () => agent.destroy(),
  };
}
