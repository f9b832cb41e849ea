# For .gitlab-ci.yml. KUBECONFIG is a CI/CD variable of the type File, or comes from GitLab's agent for Kubernetes.
variables:
  # It runs with the cluster's credentials, so this names one exact version.
  KUBE_TEARDOWN_PACKAGE: https://github.com/your-org/kube-teardown/releases/download/v1.1.0/kube-teardown-1.1.0.tgz

default:
  # Any image with Node 22.19 or later, and with what your tests need.
  image: node:24
  before_script:
    - npm install --global --allow-remote=all "$KUBE_TEARDOWN_PACKAGE"

e2e:
  rules:
    - if: $CI_PIPELINE_SOURCE != "schedule"
  script:
    # A sweep cannot ask GitLab whether a job is over, so the ttl has to outlast the job's timeout.
    - kube-teardown run --ttl 2h --diagnostics-dir diagnostics -- make e2e
  artifacts:
    when: on_failure
    access: developer
    paths: [diagnostics]

# Takes what this project's killed jobs left. Start it from a pipeline schedule.
sweep:
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - kube-teardown list
    - kube-teardown sweep --timeout 10m
