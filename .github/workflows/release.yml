name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: .ci/run

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: write
      # Trusted publishing: npm accepts this workflow's identity, and no token is stored.
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      # Trusted publishing needs Node 22.14 and npm 11.5.1, or later. Node 24 comes with such an npm.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run setup
      - run: node scripts/repository.js "$GITHUB_REPOSITORY"
      # Opens a pull request with the new versions while changesets wait; publishes when none do.
      # Version 1 is the one for Changesets 2. Changesets 3 does not run on Node 20.
      - uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
