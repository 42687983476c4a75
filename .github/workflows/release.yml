name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    # A login shell, so that micromamba's Python is the one found.
    shell: bash -leo pipefail {0}

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5

      # conda-forge's Python asks for a much older system than the runner's own does.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: release
          create-args: --channel conda-forge python=3.11

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: python -c 'import os; from game.version import VERSION; assert os.environ["GITHUB_REF_NAME"] == "v" + VERSION'

      - name: Install the system's libraries and a virtual screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libegl1 libgl1 libxcursor1 libxi6 libxrandr2 libxss1 xdotool xvfb

      - name: Build, pack and try the app
        run: python build/run.py package --test

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/realmtable-*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true

      - name: Draft the release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum --check ./*.sha256
          gh release create "$GITHUB_REF_NAME" ./realmtable-* --draft --verify-tag --generate-notes
