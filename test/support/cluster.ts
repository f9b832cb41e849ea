import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { apiClient } from './api-client.ts';

/** A name that no other test uses. Its digits keep it from resembling any other name. */
export const unique = (prefix) => `${prefix}-${randomBytes(1)[0] % 10}${randomBytes(3).toString('hex')}`;

/** What tests hold of a running control plane. `address` is plain data, so it can cross to a test worker. */
export function attach(address) {
  const api = apiClient(address, address.tokens.tester);

  /** Writes a kubeconfig and returns its path. By default it is for `ci`, the administrator that the product runs as. */
  function kubeconfigFor({ user = { token: address.tokens.ci }, cluster = {}, context = 'test' } = {}) {
    const path = join(address.dir, unique('kubeconfig'));
    const authority = Buffer.from(address.ca).toString('base64');
    const config = {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': context,
      clusters: [
        { name: 'test', cluster: { server: address.url, 'certificate-authority-data': authority, ...cluster } },
      ],
      users: [{ name: 'test', user }],
      contexts: [{ name: context, context: { cluster: 'test', user: 'test' } }],
    };
    writeFileSync(path, JSON.stringify(config, null, 2), { mode: 0o600 });
    return path;
  }
  const kubeconfig = kubeconfigFor();

  return {
    ...address,
    api,
    kubeconfig,
    kubeconfigFor,
    kubectl: (args, options) =>
      execa('kubectl', ['--kubeconfig', kubeconfig, '--cache-dir', join(address.dir, 'cache'), ...args], options),
    /** Undefined once it is gone. */
    namespace: (name) => api.get(`/api/v1/namespaces/${name}`),
    createNamespace: (name, metadata = {}) =>
      api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, ...metadata } }),
    async serviceAccountToken(namespace, name) {
      const request = { apiVersion: 'authentication.k8s.io/v1', kind: 'TokenRequest', spec: {} };
      const { body } = await api.send('POST', `/api/v1/namespaces/${namespace}/serviceaccounts/${name}/token`, request);
      return body.status.token;
    },
    /** The product's writes in or to a namespace, in order, from the server's audit log. Dry runs are left out. */
    writes: (namespace) =>
      readFileSync(join(address.dir, 'audit.log'), 'utf8')
        .split('\n')
        .filter((line) => line.endsWith('}') && line.includes('"userAgent":"kube-teardown') && line.includes(namespace))
        .map((line) => JSON.parse(line))
        .filter((event) => !event.requestURI.includes('dryRun'))
        .filter(({ objectRef }) => objectRef.namespace === namespace || objectRef.name === namespace)
        .map(({ verb, objectRef, responseStatus, requestReceivedTimestamp, user, impersonatedUser }) => ({
          user: (impersonatedUser ?? user).username,
          verb,
          ...objectRef,
          status: responseStatus.code,
          at: Date.parse(requestReceivedTimestamp),
        })),
  };
}
