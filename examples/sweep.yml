# Takes what killed runners left, kept namespaces that are past their ttl, and previews of closed pull requests.
name: sweep
on:
  schedule:
    - cron: 17 * * * *
  workflow_dispatch:

permissions:
  # To ask whether a namespace's run is over.
  actions: read
  # To ask whether a preview's pull request is closed.
  pull-requests: read

jobs:
  sweep:
    runs-on: ubuntu-latest
    steps:
      - uses: your-org/kube-teardown@v1
        with:
          mode: sweep
          kubeconfig: ${{ secrets.KUBECONFIG }}
          timeout: 10m
