#!/usr/bin/env bash
# A self-hosted runner's job-completed hook: tears down what a job tracked, if its post step did not.
# It always exits with 0, since anything else would fail the job.
compgen -G "${RUNNER_TEMP:-/nonexistent}/kube-teardown/*/job.json" >/dev/null || exit 0
program="$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../bin/kube-teardown.cjs"

# The runner would start a .js hook on its own Node 20, which is too old.
for node in "${KUBE_TEARDOWN_NODE:-}" "$RUNNER_TEMP"/../../externals/node2[4-9]/bin/node node; do
  if [ -n "$node" ] && "$node" "$program" --version >/dev/null 2>&1; then
    "$node" "$program" finish "$@" || true
    exit 0
  fi
done
echo "kube-teardown: found no Node 22.19 or later. Set KUBE_TEARDOWN_NODE to one in the runner's .env file." >&2
