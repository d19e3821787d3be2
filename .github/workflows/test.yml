name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: make test

  # The tests that need neither a browser nor a POSIX shell.
  command:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: rustup update stable && npm ci
      - run: cargo build --locked -p aqf -p aqf-form --bins --examples
      - run: cargo test --locked -p aqf -p aqf-api -p aqf-chat -p aqf-form -p aqf-relay -p aqf-server
      - run: node --test tests/format/vectors.test.js tests/toolkit/{commands,keys,prefill,serve-csv,serve-editing}.test.js
