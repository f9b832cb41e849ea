import { unique } from './cluster.ts';
import { startFaultProxy, statusOf } from './fault-proxy.ts';
import { account, grant, plain, rule } from './objects.ts';

const ROOT = '/apis/project.openshift.io/v1';

/**
 * Stands in for OpenShift's Project API, in front of the real cluster. Its user has no rights on namespaces, and is an
 * administrator in each project in `visible`. Like older versions, it ignores the options of a delete. A project drops
 * out of sight when Kubernetes starts to empty it, as that takes the user's binding.
 */
export async function startOpenShift(stage) {
  const [proxy, home, name] = [await startFaultProxy(stage), await stage.namespace(), unique('developer')];
  const user = account(home, name);
  await stage.create(
    plain('ServiceAccount', home, name),
    ...grant(name, user, [rule('project.openshift.io', ['projectrequests'], ['create'])]),
  );
  const visible = new Set();
  const isSeen = ({ metadata, status }) => visible.has(metadata.name) && !status.conditions;
  const asProject = (namespace) => ({ ...namespace, apiVersion: 'project.openshift.io/v1', kind: 'Project' });

  async function answer({ method, url, body }) {
    const { pathname, search } = new URL(url, proxy.url);
    const [resource, project] = pathname.slice(ROOT.length + 1).split('/');
    if (!resource) return [200, { kind: 'APIResourceList', resources: [] }];
    if (method === 'POST') {
      const created = await stage.create(plain('Namespace', undefined, JSON.parse(body).metadata.name));
      const rules = [rule('*')].map((one) => ({ ...one, apiGroups: ['apps', 'batch', 'project.openshift.io'] }));
      await stage.create(
        ...grant('admin', user, 'admin', created.metadata.name),
        ...grant('project', user, rules, created.metadata.name),
      );
      visible.add(created.metadata.name);
      return [201, asProject(created)];
    }
    if (!project) {
      const all = await stage.api.list(`/api/v1/namespaces${search}`);
      return [200, { metadata: {}, items: all.filter(isSeen).map(asProject) }];
    }
    const namespace = await stage.cluster.namespace(project);
    if (!namespace || !isSeen(namespace))
      return [403, JSON.parse(statusOf(403, 'Forbidden', 'User "developer" cannot get resource "projects"'))];
    if (method === 'GET') return [200, asProject(namespace)];
    await stage.api.delete(`/api/v1/namespaces/${project}`);
    return [200, { kind: 'Status', status: 'Success' }];
  }
  proxy.pick = ({ url }) =>
    url.startsWith(ROOT) &&
    (async (request, response) => {
      const [status, body] = await answer(request);
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    });
  const token = await stage.cluster.serviceAccountToken(home, name);
  return {
    proxy,
    visible,
    env: { KUBECONFIG: stage.cluster.kubeconfigFor({ cluster: { server: proxy.url }, user: { token } }) },
  };
}
