# End-to-end tests on a kind cluster for each Kubernetes version. A leg that is blocked keeps its own pull request comment.
name: e2e
on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  e2e:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        kubernetes: [v1.32.8, v1.34.0]
    steps:
      - uses: actions/checkout@v5
      - uses: helm/kind-action@v1
        with:
          node_image: kindest/node:${{ matrix.kubernetes }}
      # Not first, as kind-action's post step deletes the cluster. Post steps run in reverse, so ours comes before it.
      - uses: your-org/kube-teardown@v1
        with:
          # The cluster is thrown away anyway. What this buys is a failure when the tests orphan a finalizer.
          fail-on: repaired
      - run: make e2e
