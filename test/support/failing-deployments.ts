import { box, boxDeployment, untilPod, WAIT } from './boxes.ts';
import { claim, plain } from './objects.ts';
import { until } from './until.ts';

export const probe = (script, rest = {}) => ({
  exec: { command: ['sh', '-c', script] },
  periodSeconds: 2,
  timeoutSeconds: 10,
  failureThreshold: 1,
  ...rest,
});
export const app = (script, rest) => ({ containers: [box('main', script, rest)] });
export const deploy =
  (spec, name = 'web') =>
  (ns) => [boxDeployment(ns, name, { terminationGracePeriodSeconds: 1, ...spec })];

const statuses = ({ status }) => [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
const container =
  (check, name = 'web') =>
  (stage, ns) =>
    untilPod(stage, ns, name, (pod) => statuses(pod).some(check));
const waiting = (reason, name = 'web') => container(({ state }) => reason.test(state.waiting?.reason), name);
const crashed = (name = 'web') =>
  container(({ restartCount, ready, state }) => restartCount > 0 && !ready && !state.running, name);
export const event = (text) => (stage, ns) =>
  until(`the event ${text}`, async () =>
    (await stage.api.list(`/api/v1/namespaces/${ns}/events`)).some(({ reason, message }) =>
      text.test(`${reason} ${message}`),
    ),
  );
const all =
  (...waits) =>
  (stage, ns) =>
    Promise.all(waits.map((wait) => wait(stage, ns)));

/** Ways for a deployment to fail on a real node: what `shows` that it has, and the `kinds` of cause that are then true. */
export const FAILURES = {
  'a database with a bad image, and an API that crashes without it': {
    objects: (ns) => [
      ...deploy(app('echo no database; exit 1'), 'api')(ns),
      ...deploy(app(undefined, { image: 'localhost/missing:1' }), 'db')(ns),
    ],
    shows: all(crashed('api'), waiting(/ImagePull/, 'db')),
    kinds: ['cannot-start', 'crashed'],
    says: /Deployment\/db cannot start.*localhost\/missing:1/,
  },
  'a crash loop that prints its password': {
    objects: deploy(
      app('echo "cannot log in with $(echo $DATABASE_URL | cut -c14-25)"; exit 3', {
        env: [{ name: 'DATABASE_URL', value: 'postgres://a:Sw0rdf1sh-42@db/shop' }],
      }),
    ),
    shows: crashed(),
    kinds: ['crashed'],
    says: /exit code 3/,
    lines: ['cannot log in with ***'],
  },
  'too little memory': {
    objects: deploy(app('exec dd if=/dev/zero of=/dev/null bs=200M', { resources: { limits: { memory: '32Mi' } } })),
    shows: container(({ state, lastState }) => (state.terminated ?? lastState.terminated)?.reason === 'OOMKilled'),
    kinds: ['out-of-memory'],
    says: /ran out of memory/,
  },
  'a missing key of a ConfigMap': {
    objects: (ns) => [
      plain('ConfigMap', ns, 'settings'),
      ...deploy(
        app(undefined, { env: [{ name: 'MODE', valueFrom: { configMapKeyRef: { name: 'settings', key: 'mode' } } }] }),
      )(ns),
    ],
    shows: waiting(/ConfigError/),
    kinds: ['cannot-start'],
    says: /key mode in ConfigMap/,
  },
  'a volume of a missing Secret': {
    objects: deploy({
      ...app(WAIT, { args: ['--tls-secret=serving-cert'], volumeMounts: [{ name: 'tls', mountPath: '/tls' }] }),
      volumes: [{ name: 'tls', secret: { secretName: 'serving-cert' } }],
    }),
    shows: event(/FailedMount.*not found/),
    kinds: ['cannot-set-up'],
    says: /secret "serving-cert" not found/,
  },
  'a claim of a missing class': {
    objects: (ns) => [
      { ...claim(ns, 'data'), spec: { ...claim(ns, 'data').spec, storageClassName: 'missing' } },
      ...deploy({ volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] })(ns),
    ],
    shows: all(event(/FailedScheduling/), event(/ProvisioningFailed/)),
    kinds: ['claim-pending', 'unschedulable'],
    says: /"missing" not found/,
  },
  'a request that no node can meet': {
    objects: deploy(app(undefined, { resources: { requests: { cpu: '1000' } } })),
    shows: event(/FailedScheduling/),
    kinds: ['unschedulable'],
    says: /Insufficient cpu/,
  },
  'a liveness probe, in a program that obeys SIGTERM': {
    objects: deploy({
      ...app(`echo serving; ${WAIT}`, { livenessProbe: probe('echo deadlock; false') }),
      terminationGracePeriodSeconds: 30,
    }),
    shows: all(crashed(), event(/Liveness probe failed/)),
    kinds: ['probe-failed'],
    says: /liveness probe failed: deadlock/,
    lines: ['serving'],
  },
  'a postStart hook that fails': {
    objects: deploy(
      app(`echo serving; ${WAIT}`, { lifecycle: { postStart: { exec: { command: ['sh', '-c', 'sleep 1; false'] } } } }),
    ),
    shows: all(crashed(), event(/FailedPostStartHook/)),
    kinds: ['probe-failed'],
    says: /postStart hook failed/,
  },
  'a startup probe, in a program that must be killed': {
    objects: deploy(app('echo warming up; while true; do sleep 1; done', { startupProbe: probe('echo cold; false') })),
    shows: container(({ lastState }) => lastState.terminated?.exitCode === 137),
    kinds: ['probe-failed'],
    says: /startup probe failed: cold/,
    lines: ['warming up'],
  },
  'a readiness probe on the wrong port': {
    objects: deploy(
      app(`echo listening on 8080; ${WAIT}`, { readinessProbe: { httpGet: { port: 80 }, periodSeconds: 1 } }),
    ),
    shows: all(
      container(({ state }) => state.running),
      event(/Readiness probe failed/),
    ),
    kinds: ['not-ready'],
    says: /readiness probe failed.*refused/,
    lines: ['listening on 8080'],
  },
  'an init container that waits for ever': {
    objects: deploy({ initContainers: [box('wait', `echo waiting for the queue; ${WAIT}`)] }),
    shows: container(({ state }) => state.running),
    kinds: ['init-unfinished'],
    says: /Init container wait .* has not finished/,
    lines: ['waiting for the queue'],
  },
  'an init container that crashes': {
    objects: deploy({ initContainers: [box('migrate', 'echo bad schema; exit 2')] }),
    shows: crashed(),
    kinds: ['crashed'],
    says: /Init container migrate .*exit code 2/,
    lines: ['bad schema'],
  },
  'a native sidecar that crashes': {
    objects: deploy({ initContainers: [box('proxy', 'sleep 1; echo no route; exit 4', { restartPolicy: 'Always' })] }),
    shows: crashed(),
    kinds: ['crashed'],
    says: /Sidecar proxy .*exit code 4/,
    lines: ['no route'],
  },
  'a command that is not in the image': {
    objects: deploy(app(undefined, { command: ['/bin/serve'] })),
    shows: container(({ state, lastState }) => state.terminated ?? lastState.terminated),
    kinds: ['cannot-start'],
    says: /\/bin\/serve.*no such file/,
  },
  'a missing ServiceAccount': {
    objects: deploy({ serviceAccountName: 'missing' }),
    shows: event(/FailedCreate/),
    kinds: ['pod-refused'],
    says: /Deployment\/web cannot create its pods.*"missing" not found/,
  },
  'a quota': {
    before: async (stage, ns) => {
      const quota = await stage.create(plain('ResourceQuota', ns, 'small', {}, { spec: { hard: { pods: '0' } } }));
      await until('the quota', async () => (await stage.api.get(quota)).status.used);
    },
    objects: deploy({}),
    shows: event(/exceeded quota/),
    kinds: ['pod-refused'],
    says: /exceeded quota: small/,
  },
  'a Job that restarts in place until it gives up': {
    objects: (namespace) => [
      {
        apiVersion: 'batch/v1',
        kind: 'Job',
        metadata: { namespace, name: 'migrate' },
        spec: { backoffLimit: 1, template: { spec: { restartPolicy: 'OnFailure', ...app('exit 5') } } },
      },
    ],
    shows: event(/BackoffLimitExceeded/),
    kinds: ['job-failed'],
    says: /The Job failed \(BackoffLimitExceeded\)/,
  },
};
