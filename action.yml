name: kube-teardown
description: Deletes the Kubernetes namespaces that a job created, safely, and says what held them up.
branding:
  icon: trash-2
  color: blue

inputs:
  create:
    description: "Namespaces to create now and delete later. A trailing * becomes a unique suffix."
  match:
    description: "Namespaces with such a name. A job claims only new ones, so put something unique to it in the globs."
  selector:
    description: "Namespaces with such labels. A job claims only new ones."
  record:
    description: "Claim what the job's own requests create. With auto, that is done on a shared cluster unless create, match or selector is given, and wherever another setting needs it. The default is auto."
  cluster:
    description: "Whether the cluster is this job's own, or shared. With auto, it is the job's own if the job created it on this machine. The default is auto."
  protect:
    description: "Namespaces that are never deleted, on top of default, kube-* and the runner's own."
  scope:
    description: "What goes besides the namespaces: namespaces (nothing), dependents or created (all that the job created). A new job takes dependents, and any other step that job's own."
  keep-objects:
    description: "Objects outside the namespaces that are never removed, as resource.group/name."
  changes:
    description: "What to do about the job's changes to objects that were there before: report, restore or ignore. The default is report."
  cleanup:
    description: "When to delete: always, on-success (keep a failed job's namespaces until ttl), on-close (keep them until the pull request is closed) or never. The default is always."
  pull-request:
    description: "Which pull request a preview is for. By default it is the run's own."
  repair:
    description: "When to free what is stuck: at-end, or during-job for a namespace that the tests themselves delete. The default is at-end."
  wait:
    description: "With false, return once nothing can hold the namespaces, and leave the rest to Kubernetes. With auto, a post step on the job's own cluster does that. The default is auto."
  timeout:
    description: "The deadline for the whole teardown. The default is 3m."
  grace:
    description: "How long a finalizer with no sign of an operator is left alone. The default is 10s."
  pod-grace:
    description: "The most time that a pod gets to stop. By default it has its own grace period, if that fits the timeout."
  strip-finalizers:
    description: "Finalizers that are removed after grace, whatever the verdict. A guarded or built-in one needs its exact name."
  keep-finalizers:
    description: "Finalizers that are never removed. This wins over strip-finalizers."
  force:
    description: "Finalize a namespace that only someone else's dead API holds, once everything listable is gone. The default is false."
  dry-run:
    description: "Report the plan and delete nothing, now or by a later sweep. The default is false."
  fail-on:
    description: "When to fail: never, or any of blocked, repaired, restarted (a container crashed) and leftovers (the tests left something). Each implies blocked. The default is blocked."
  expect-restarts:
    description: "Workloads or bare pods, as namespace/name, that fail-on: restarted passes over."
  logs:
    description: "Workloads, as namespace/name, whose log a failed job always shows, wherever they run."
  comment:
    description: "When to comment on the pull request: blocked, always or never. The default is blocked."
  diagnostics:
    description: "When to say what was wrong in the namespaces, before they go: on-failure, always or never. The default is on-failure."
  diagnostics-artifact:
    description: "Then also upload their objects, events and logs as an artifact whose name starts with this."
  before-delete:
    description: "A shell command to run first, with the names in KUBE_TEARDOWN_NAMESPACES."
  ttl:
    description: "The age after which a sweep may take a namespace that was kept, or whose run cannot be asked about. The default is 6h."
  idle:
    description: "A sweep also takes a preview to which no job has deployed for this long."
  mode:
    description: track, finish, delete or sweep.
    default: track
  kubeconfig:
    description: A path, or the file's content, plain or in base64. By default, as kubectl finds it.
  context:
    description: The kubeconfig's context. By default, the current one.
  in-cluster:
    description: Use the ServiceAccount of the pod that the runner is in.
    default: "false"
  token:
    description: For the pull request comment, and for asking whether a run is over or a pull request closed.
    default: ${{ github.token }}
  job-status:
    description: Internal.
    default: ${{ job.status }}
  action-status:
    description: Internal.
    default: ${{ github.action_status }}
  matrix:
    description: Internal.
    default: ${{ toJSON(matrix) }}

outputs:
  namespace:
    description: The first namespace of create.
  namespaces:
    description: All namespaces of create, as a JSON list.
  id:
    description: Random, and unique to the job. A new namespace with it in its name is claimed.
  label:
    description: key=id. A new namespace with this label is claimed.
  report:
    description: In the modes finish, delete and sweep, the path of the JSON report.

runs:
  using: node24
  main: dist/main.mjs
  post: dist/post.mjs
  post-if: always()
