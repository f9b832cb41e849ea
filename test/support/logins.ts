import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { issueCertificate } from './certificates.ts';
import { unique } from './cluster.ts';

const base64 = (text) => Buffer.from(text).toString('base64');

function file(cluster, content) {
  const path = join(cluster.dir, unique('login'));
  writeFileSync(path, content, { mode: 0o700 });
  return path;
}

const adminCertificate = (cluster) =>
  issueCertificate(cluster.dir, unique('client'), { subject: '/O=system:masters/CN=holder' });

function plugin(cluster, status) {
  const apiVersion = 'client.authentication.k8s.io/v1';
  const answer = file(cluster, JSON.stringify({ apiVersion, kind: 'ExecCredential', status }));
  const script = `#!/bin/sh\ntest -n "$KUBERNETES_EXEC_INFO" && test "$1 $REGION" = "get north" && cat '${answer}'\n`;
  const env = [{ name: 'REGION', value: 'north' }];
  return { exec: { apiVersion, command: file(cluster, script), args: ['get'], env, interactiveMode: 'Never' } };
}

/** A kubeconfig's `user` for each way to log in as an administrator. */
export const LOGINS = {
  token: (cluster) => ({ token: cluster.tokens.ci }),
  tokenFile: (cluster) => ({ tokenFile: file(cluster, `${cluster.tokens.ci}\n`) }),
  certificate(cluster) {
    const { cert, key } = adminCertificate(cluster);
    return { 'client-certificate-data': base64(cert), 'client-key-data': base64(key) };
  },
  certificateFiles(cluster) {
    const { certFile, keyFile } = adminCertificate(cluster);
    return { 'client-certificate': certFile, 'client-key': keyFile };
  },
  plugin: (cluster) => plugin(cluster, { token: cluster.tokens.ci }),
  pluginWithCertificate(cluster) {
    const { cert, key } = adminCertificate(cluster);
    return plugin(cluster, { clientCertificateData: cert, clientKeyData: key });
  },
};
