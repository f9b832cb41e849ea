import { randomInt, randomUUID } from 'node:crypto';
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { parse } from 'yaml';

const jobDirectories = [];

export const ROOT = join(import.meta.dirname, '../..');

function parseCommandFile(path) {
  const entries = readFileSync(path, 'utf8').matchAll(/^([^=\n]+?)(?:<<(.+)\n([\s\S]*?)\n\2|=(.*))$/gm);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]));
}

function parseAnnotations(stdout) {
  const decode = (text) => text.replace(/%(0A|0D|25|3A|2C)/g, decodeURIComponent);
  return [...stdout.matchAll(/^::(error|warning|notice)(?: (.*?))?::(.*)$/gm)].map(
    ([, level, properties = '', message]) => ({
      level,
      message: decode(message),
      ...Object.fromEntries([...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, decode(value)])),
    }),
  );
}

/**
 * Plays the runner for one job: each phase is a process of its own, fed by INPUT_ and STATE_ variables and the
 * command files. `job.env` is what the job's next step would see.
 */
export function newJob(cluster, env = {}) {
  const dir = mkdtempSync(join(cluster.dir, 'job-'));
  jobDirectories.push(dir);
  const commands = join(dir, 'temp/_runner_file_commands');
  mkdirSync(commands, { recursive: true });
  function commandFiles() {
    const prefixes = { OUTPUT: 'set_output', STATE: 'save_state', ENV: 'set_env', STEP_SUMMARY: 'step_summary' };
    const files = Object.entries(prefixes).map(([name, prefix]) => [
      `GITHUB_${name}`,
      join(commands, `${prefix}_${randomUUID()}`),
    ]);
    mkdirSync(commands, { recursive: true });
    for (const [, path] of files) writeFileSync(path, '');
    return Object.fromEntries(files);
  }
  const job = {
    dir,
    env: {
      PATH: process.env.PATH,
      HOME: dir,
      KUBECONFIG: cluster.kubeconfig,
      GITHUB_ACTIONS: 'true',
      GITHUB_REPOSITORY: 'acme/widgets',
      GITHUB_REPOSITORY_ID: '4242',
      GITHUB_RUN_ID: String(randomInt(1e9)),
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_JOB: 'e2e',
      GITHUB_WORKFLOW: 'test',
      GITHUB_EVENT_NAME: 'push',
      GITHUB_WORKSPACE: dir,
      // Nothing listens here: a test that needs GitHub's API starts a stand-in for it.
      GITHUB_API_URL: 'http://127.0.0.1:1',
      RUNNER_TEMP: join(dir, 'temp'),
      ...env,
    },
    /** A `run:` step. */
    run: (program, args, options) =>
      execa(program, args, { env: job.env, extendEnv: false, cwd: dir, forceKillAfterDelay: false, ...options }),
    /** A `run:` step whose script may write to GITHUB_ENV. */
    async shell(script) {
      const files = commandFiles();
      const result = await job.run('bash', ['-ec', script], { env: { ...job.env, ...files } });
      Object.assign(job.env, parseCommandFile(files.GITHUB_ENV));
      return result;
    },
    /** A `uses:` step. Its `main()` and `post()` return promises that also carry the `process`, for signals. */
    uses(inputs = {}) {
      const action = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
      const state = {};
      function phase(entry, status) {
        const files = commandFiles();
        const defaults = Object.entries(action.inputs).map(([name, input]) => [
          name,
          String(input.default ?? '').replace(/\$\{\{.*/s, ''),
        ]);
        const values = Object.entries({ ...Object.fromEntries(defaults), 'job-status': status, ...inputs });
        const variables = Object.fromEntries([
          ...values.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
          ...Object.entries(state).map(([name, value]) => [`STATE_${name}`, value]),
        ]);
        const child = job.run(process.execPath, [join(ROOT, action.runs[entry])], {
          env: { ...job.env, ...variables, ...files },
          reject: false,
          all: true,
        });
        const finished = child.then(({ exitCode, stdout, all }) => {
          Object.assign(state, parseCommandFile(files.GITHUB_STATE));
          Object.assign(job.env, parseCommandFile(files.GITHUB_ENV));
          const outputs = parseCommandFile(files.GITHUB_OUTPUT);
          return {
            exitCode,
            log: all,
            outputs,
            annotations: parseAnnotations(stdout),
            summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
            // The runner drops a post step's outputs; tests read the report through them all the same.
            report: outputs.report ? JSON.parse(readFileSync(outputs.report, 'utf8')) : undefined,
          };
        });
        return Object.assign(finished, { process: child });
      }
      return {
        state,
        main: (status = 'success') => phase('main', status),
        post: (status = 'failure') => phase('post', status),
      };
    },
  };
  return job;
}

/** A runner ends what a job has left running. These processes stop once their pid file is gone. */
export function endProcessesOf(directories = jobDirectories.splice(0)) {
  for (const cwd of directories)
    for (const path of globSync('{temp/,}kube-teardown*/*/{follower,recorder}.pid', { cwd }))
      rmSync(join(cwd, path), { force: true });
}
