# Takes what killed runners left, and kept namespaces that are past their ttl.
name: sweep
on:
  schedule:
    - cron: 17 * * * *
  workflow_dispatch:

permissions:
  # To ask whether a namespace's run is over.
  actions: read

jobs:
  sweep:
    runs-on: ubuntu-latest
    steps:
      - uses: your-org/kube-teardown@v1
        with:
          mode: sweep
          kubeconfig: ${{ secrets.KUBECONFIG }}
          timeout: 10m
