import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { schemaErrors } from '../../support/report-schemas.ts';
import { test } from '../../support/scenario.ts';

/** Stands in for GitHub's artifact service and its storage. `unzipped` is how it meets a file that is no archive. */
async function startArtifactService(unzipped, onTestFinished) {
  const [names, blobs] = [[], {}];
  const server = createServer(async (request, response) => {
    const [body, { pathname, searchParams }] = [await text(request), new URL(request.url, url)];
    const answer = (status, value) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(value && JSON.stringify(value));
    if (request.method === 'PUT') {
      const blob = { body: '', ...blobs[pathname], type: request.headers['x-ms-blob-content-type'] };
      blobs[pathname] = { ...blob, body: blob.body + (searchParams.get('comp') === 'block' ? body : '') };
      return answer(201);
    }
    const { name } = JSON.parse(body);
    if (name.endsWith('.html') && unzipped === 'hangs') return undefined;
    if (name.endsWith('.html') && unzipped === 'refuses') return answer(400, { msg: 'unknown field' });
    if (!pathname.endsWith('/CreateArtifact'))
      return answer(200, { ok: true, artifact_id: name.endsWith('.html') ? '2' : '1' });
    names.push(name);
    return answer(200, { ok: true, signed_upload_url: `${url}/account/container/${name}` });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url');
  return { names, blobs, env: { ACTIONS_RESULTS_URL: url, ACTIONS_RUNTIME_TOKEN: `e30.${claims}.` } };
}

async function failedJob(stage, service) {
  const { end } = await stage.track({ 'diagnostics-artifact': 'e2e', cleanup: 'never' }, service.env);
  return end('failure');
}

test('the timeline is uploaded unzipped as well, and the summary links to it', async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const service = await startArtifactService('accepts', onTestFinished);

  const { report, summary } = await failedJob(stage, service);

  const { artifact, directory } = report.bundle;
  expect(service.names.toSorted()).toEqual([artifact, `${artifact}-timeline.html`]);
  const { body, type } = service.blobs[`/account/container/${artifact}-timeline.html`];
  expect([type, body === readFileSync(join(directory, 'timeline.html'), 'utf8')]).toEqual(['text/html', true]);
  expect(summary).toMatch(/\[Timeline\]\(<\S+\/artifacts\/2>\)/);
  expect(schemaErrors(report)).toEqual([]);
});

for (const unzipped of ['refuses', 'hangs'])
  test(`a service that ${unzipped} on an unzipped file costs only that link`, async ({
    stage,
    expect,
    onTestFinished,
  }) => {
    const { report, summary } = await failedJob(stage, await startArtifactService(unzipped, onTestFinished));

    expect(summary).toContain('/artifacts/1>');
    expect(summary).not.toContain('[Timeline]');
    expect(report.notes.filter(({ level }) => level !== 'notice')).toEqual([]);
  });
