import { unique } from './cluster.ts';
import { BEHAVIOUR, LOG, PREVIOUS_LOG } from './kubelet.ts';
import { plain, pod } from './objects.ts';
import { until } from './until.ts';

/** A pod with an image of its own, whose containers behave and log as given. */
export const troubled = (namespace, name, behaviour, { log, previous, ...container } = {}) =>
  pod(
    namespace,
    name,
    { annotations: { [BEHAVIOUR]: behaviour, [LOG]: log, [PREVIOUS_LOG]: previous } },
    { containers: [{ name: 'app', image: `example.test/${name}:1`, ...container }] },
  );

export const warningOn = (namespace, { kind, metadata: { name, uid } }, reason, message) =>
  plain(
    'Event',
    namespace,
    unique('event'),
    {},
    { involvedObject: { kind, name, uid, namespace }, type: 'Warning', reason, message },
  );

/** Waits until there are this many pods, and the kubelet has reported on each. */
export const untilPodsSettle = (stage, namespace, count) =>
  until('the pods', async () => {
    const pods = await stage.api.list(`/api/v1/namespaces/${namespace}/pods`);
    return (
      pods.length >= count && pods.every(({ status }) => status.containerStatuses ?? status.conditions?.[0].reason)
    );
  });
