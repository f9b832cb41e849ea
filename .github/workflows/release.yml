name: Release
on:
  push:
    # Not the bare v1, which this workflow moves.
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions: {}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - name: Put the image's conda on PATH
        run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - run: script/release check

  test:
    needs: check
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  # The jobs that may write install nothing, so no dependency runs with their token.
  release:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    outputs:
      channel: ${{ steps.publish.outputs.channel }}
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - run: script/release pack "$RUNNER_TEMP/assets"
      - id: publish
        run: script/release publish "$RUNNER_TEMP/assets"
        env:
          GH_TOKEN: ${{ github.token }}

  # GitHub refuses its own token a tag that moves past a changed workflow. That must not hold up npm.
  major:
    needs: release
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - run: script/release move
        env:
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN || github.token }}

  npm:
    needs: release
    if: vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      id-token: write # For provenance and trusted publishing
    steps:
      - name: Install an npm that is new enough for trusted publishing
        run: |
          "$CONDA/condabin/conda" create --quiet --yes --prefix "$RUNNER_TEMP/node" --override-channels --channel conda-forge nodejs=24
          echo "$RUNNER_TEMP/node/bin" >> "$GITHUB_PATH"
      - name: Fetch the release's own package
        run: |
          gh release download "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY"
          sha256sum --check SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Publish it
        run: |
          if [ -n "$NPM_TOKEN" ]; then
            registry=$(npm config get registry)
            echo "${registry#*:}:_authToken=\${NPM_TOKEN}" >> ~/.npmrc
          elif ! npm view kube-teardown name > /dev/null; then
            echo 'npm takes a trusted publisher only for a package that exists. Set the secret NPM_TOKEN, and run this job again.' >&2
            exit 1
          fi
          npm publish "./kube-teardown-${GITHUB_REF_NAME#v}.tgz" --provenance --access public --tag "$CHANNEL"
        env:
          CHANNEL: ${{ needs.release.outputs.channel }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
