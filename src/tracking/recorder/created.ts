/** Whether a 201 to this request would mean a new namespace: a create or an apply, and not a dry run. */
export function mayCreateNamespace(method: string | undefined, url: string): boolean {
  if (method !== 'POST' && method !== 'PATCH') return false;
  const [path = '', query] = url.split('?', 2);
  const shape = method === 'POST' ? /^\/+api\/v1\/namespaces\/?$/ : /^\/+api\/v1\/namespaces\/[^/]+\/?$/;
  return shape.test(path) && !new URLSearchParams(query).has('dryRun');
}
