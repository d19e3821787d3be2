# A tag like v0.2.0 gives a draft release with every file. Nothing is published to a registry.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  packages:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, macos-15-intel, windows-latest]
        # Linux builds in a container, so that the glibc that they need does not rise with the runner's.
        include:
          - { os: ubuntu-24.04, container: "rust:1-bookworm" }
          - { os: ubuntu-24.04-arm, container: "rust:1-bookworm" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - if: runner.os != 'Linux'
        run: rustup update stable
      - if: runner.os == 'Linux'
        run: |
          apt-get update && apt-get install --yes python3-venv && python3 -m venv /opt/python
          echo /opt/python/bin >> "$GITHUB_PATH"
      - run: rustup target add wasm32-unknown-unknown
      - run: npm ci
      - run: node scripts/packages.js
      - name: Install both, and make a link with each
        run: |
          mkdir "$RUNNER_TEMP/try" && cp dist/* "$RUNNER_TEMP/try" && cd "$RUNNER_TEMP/try"
          export FORM='#id=a&title=T&text=b&label=B&end'
          npm install --prefix . --offline ./*.tgz && npx --no-install aqf link "$FORM"
          node -e 'import("agent-question-forms").then(({ link }) => console.log(link(process.env.FORM, "https://a.example")))'
          pip install --no-index ./*.whl && aqf link "$FORM"
          python -c 'import agent_question_forms as a, os; print(a.link(os.environ["FORM"], "https://a.example"))'
      - name: Keep one copy of the archive that all platforms share
        if: matrix.os != 'ubuntu-24.04'
        run: rm dist/agent-question-forms-[0-9]*.tgz
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: make dist && tar -czf dist/static-site.tar.gz -C dist/static .
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/*.tar.gz

  draft:
    if: github.ref_type == 'tag'
    needs: [packages, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
