# One namespace for each pull request, reused by every push and deleted when the pull request closes.
name: preview
on:
  pull_request:
    types: [opened, synchronize, reopened, closed]

permissions:
  contents: read
  pull-requests: write

concurrency: preview-${{ github.event.number }}

env:
  NAMESPACE: shop-pr-${{ github.event.number }}

jobs:
  deploy:
    if: github.event.action != 'closed'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Log in
        env:
          CONTENT: ${{ secrets.KUBECONFIG }}
        run: mkdir -p ~/.kube && (umask 077 && echo "$CONTENT" > ~/.kube/config)
      - uses: your-org/kube-teardown@v1
        with:
          create: ${{ env.NAMESPACE }}
          cleanup: never
      - run: helm upgrade --install shop ./chart --namespace "$NAMESPACE"

  delete:
    if: github.event.action == 'closed'
    runs-on: ubuntu-latest
    steps:
      - uses: your-org/kube-teardown@v1
        with:
          mode: delete
          match: ${{ env.NAMESPACE }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
