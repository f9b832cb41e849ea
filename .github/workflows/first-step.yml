name: First step
on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The shape of Kubebuilder's scaffold: our line first, and a cluster that comes later.
  first-step:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: ./
      - name: Create a cluster, and leave a namespace that would hang
        run: |
          kind create cluster --wait 2m
          kubectl create namespace shop
          kubectl -n shop create configmap orphan
          kubectl -n shop patch configmap orphan -p '{"metadata":{"finalizers":["example.com/hold"]}}'
      - uses: ./
        with:
          mode: finish
      - name: Check that it has gone, and that what came with the cluster has not
        run: |
          test -z "$(kubectl get namespace shop --ignore-not-found)"
          test "$(kubectl get namespace local-path-storage -o jsonpath='{.status.phase}')" = Active
