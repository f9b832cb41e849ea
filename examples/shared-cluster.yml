# Tests on a shared cloud cluster, with credentials that expire before the tests end.
name: e2e
on: pull_request

permissions:
  contents: read
  id-token: write
  pull-requests: write

env:
  AWS_REGION: eu-west-1

jobs:
  e2e:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.E2E_ROLE }}
          aws-region: ${{ env.AWS_REGION }}
      - run: aws eks update-kubeconfig --name shared-tests
      - uses: your-org/kube-teardown@v1
        with:
          protect: staging-*, monitoring
      - run: make e2e

      - name: Log in again
        if: always()
        uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.E2E_ROLE }}
          aws-region: ${{ env.AWS_REGION }}
      - name: Tear down while the login is fresh
        id: teardown
        if: always()
        uses: your-org/kube-teardown@v1
        with:
          mode: finish
      - if: always() && steps.teardown.outputs.report
        uses: actions/upload-artifact@v6
        with:
          name: teardown-report
          path: ${{ steps.teardown.outputs.report }}
