# One namespace for each pull request, reused by every push and deleted when the pull request closes.
# No `closed` event comes for a pull request with a merge conflict, so add sweep.yml too: it takes those.
name: preview
on:
  pull_request:
    types: [opened, synchronize, reopened, closed]

permissions:
  contents: read
  pull-requests: write

concurrency: preview-${{ github.event.number }}

jobs:
  preview:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        if: github.event.action != 'closed'
      - name: Log in
        env:
          CONTENT: ${{ secrets.KUBECONFIG }}
        run: mkdir -p ~/.kube && (umask 077 && echo "$CONTENT" > ~/.kube/config)
      - uses: your-org/kube-teardown@v1
        id: preview
        with:
          create: shop-pr-${{ github.event.number }}
          cleanup: on-close
      - if: github.event.action != 'closed'
        env:
          NAMESPACE: ${{ steps.preview.outputs.namespace }}
        run: helm upgrade --install shop ./chart --namespace "$NAMESPACE"
