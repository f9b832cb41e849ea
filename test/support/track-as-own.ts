const SYSTEM = '/api/v1/namespaces/kube-system';

/** Takes the suite's cluster for a job's own. The word that jobs leave in it is removed after the test. */
export async function trackAsOwn(stage, inputs, env = {}) {
  stage.onClear(async () => {
    const keys = Object.keys((await stage.api.get(SYSTEM)).metadata.annotations ?? {});
    const words = keys.filter((key) => key.startsWith('kube-teardown/joined-'));
    await stage.api.patch(SYSTEM, { metadata: { annotations: Object.fromEntries(words.map((key) => [key, null])) } });
  });
  return stage.track({ ...inputs, cluster: 'own' }, env);
}
