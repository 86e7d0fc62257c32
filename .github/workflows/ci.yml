name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, node: '20.19' }
          - { os: ubuntu-latest, node: 'lts/*' }
          - { os: ubuntu-latest, node: current }
          - { os: macos-latest, node: 'lts/*' }
          - { os: windows-latest, node: 'lts/*' }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - name: Solve a puzzle from the fresh clone
        run: node scripts/start.js zuma solve WWRRBBWW WRBRW --json
      - if: runner.os == 'Linux'
        run: .ci/run
      # These runners come with the browsers and the compilers.
      - if: runner.os != 'Linux'
        run: npm test

  rehearse:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run setup
      - run: npm run release:rehearse
