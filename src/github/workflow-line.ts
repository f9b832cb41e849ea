import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';

interface WorkflowStep {
  id: unknown;
  uses: string;
  line: number;
}

/** The `uses:` line of the running step, if the workflow is checked out and holds that step itself. */
export function findWorkflowLine(env: NodeJS.ProcessEnv): { file: string; startLine: number } | undefined {
  const file = /^[^/]+\/[^/]+\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];
  if (!file || !env.GITHUB_WORKSPACE) return undefined;
  try {
    const source = readFileSync(join(env.GITHUB_WORKSPACE, file), 'utf8');
    const step = runningStep(stepsOf(source, env.GITHUB_JOB ?? ''), env);
    return step && { file, startLine: step.line };
  } catch {
    return undefined;
  }
}

function stepsOf(source: string, job: string): WorkflowStep[] {
  // The parser keeps no positions, so each such key takes its line number along.
  const numbered = source.split('\n').map((line, index) => line.replace(/\buses(?=["']?\s*:)/, `uses@${index + 1}`));
  const { jobs } = load(numbered.join('\n')) as { jobs: Record<string, { steps: Record<string, unknown>[] }> };
  return (jobs[job]?.steps ?? []).flatMap((step) =>
    Object.entries(step).flatMap(([key, uses]) =>
      key.startsWith('uses@') ? [{ id: step.id, uses: String(uses), line: Number(key.slice(5)) }] : [],
    ),
  );
}

/** GITHUB_ACTION is the step's id. For a step without one it is `__owner_repo` or `__self`, then with `_2`, `_3`. */
function runningStep(steps: WorkflowStep[], env: NodeJS.ProcessEnv): WorkflowStep | undefined {
  const action = env.GITHUB_ACTION ?? '';
  const named = steps.find(({ id }) => id === action);
  if (named) return named;
  const repository = env.GITHUB_ACTION_REPOSITORY?.toLowerCase();
  const alike = steps.filter(({ uses }) =>
    repository ? uses.toLowerCase().startsWith(`${repository}@`) : uses.startsWith('./'),
  );
  const position = Number(/_(\d+)$/.exec(action)?.[1] ?? 1);
  const counted = action.startsWith('__') ? alike.filter(({ id }) => id === undefined)[position - 1] : undefined;
  return counted ?? steps.find(({ uses }) => /kube-teardown/i.test(uses)) ?? (repository ? alike[0] : undefined);
}
