import { expect, test } from 'vitest';
import { isOnThisMachine } from '../../src/cluster/local-cluster.ts';

const network = (...cidrs) => cidrs.map((cidr) => ({ address: cidr.split('/')[0], cidr }));
const INTERFACES = {
  lo: network('127.0.0.1/8', '::1/128'),
  eth0: network('192.168.1.10/24'),
  br0: network('10.1.0.4/16'),
  docker0: network('172.17.0.1/16'),
  'br-3f9a1c07d2e4': network('192.168.49.1/24', 'fc00:f853::1/64'),
};

test.for([
  ['kind', 'https://127.0.0.1:6443'],
  ['kind with IPv6', 'https://[::1]:6443'],
  ['k3d', 'https://0.0.0.0:6443'],
  ['minikube', 'https://192.168.49.2:8443'],
  ['a container with IPv6', 'https://[fc00:f853::2]:6443'],
])('the server of %s, %s, is on this machine', ([, server]) =>
  expect(isOnThisMachine({ server, cluster: {} }, INTERFACES)).toBe(true),
);

test.for([
  ['on the LAN', 'https://192.168.1.20:6443'],
  ['on a LAN that this machine reaches by a bridge', 'https://10.1.0.9:6443'],
  ["just outside a container bridge's network", 'https://192.168.50.2:8443'],
  ['whose name only begins like loopback', 'https://127.0.0.1.corp.test'],
  ['on the loopback of a proxy', 'https://127.0.0.1:6443', { 'proxy-url': 'socks5://127.0.0.1:1080' }],
  ["at minikube's address behind a proxy", 'https://192.168.49.2:8443', { 'proxy-url': 'http://proxy.test' }],
])('a server %s is not on this machine', ([, server, cluster = {}]) =>
  expect(isOnThisMachine({ server, cluster }, INTERFACES)).toBe(false),
);

test("minikube's address is not on a machine that has no bridge for it", () =>
  expect(isOnThisMachine({ server: 'https://192.168.49.2:8443', cluster: {} }, { eth0: INTERFACES.eth0 })).toBe(false));
