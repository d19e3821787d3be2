# The usual tests have fixed seeds. Once a week, this tries cases that no run has tried before.
name: seeds

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  search:
    strategy:
      fail-fast: false
      matrix:
        target: [test-seeds, fuzz]
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: make ${{ matrix.target }} FUZZ_SECONDS=600
      - if: failure() && matrix.target == 'fuzz'
        uses: actions/upload-artifact@v7
        with:
          name: fuzz-findings
          path: tests/fuzz/artifacts
