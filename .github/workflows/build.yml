name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - run: uv sync --all-groups
      - run: uv run ruff check
      - run: uv run ruff format --check
      - run: uv run mypy
      - run: uv run lint-imports

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7

      - name: Set up Python (Windows, macOS)
        if: runner.os != 'Linux'
        id: python
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Use it
        if: runner.os != 'Linux'
        env:
          PYTHON: ${{ steps.python.outputs.python-path }}
        run: echo "UV_PYTHON=$PYTHON" >>"$GITHUB_ENV"

      # The package needs the glibc that its Python was built for, and conda-forge builds for an old one.
      - name: Set up Python and a virtual screen (Linux)
        if: runner.os == 'Linux'
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/python" \
            --override-channels --channel conda-forge python=3.11
          echo "UV_PYTHON=$RUNNER_TEMP/python/bin/python" >>"$GITHUB_ENV"
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends binutils xvfb xdotool

      - name: Set up NSIS (Windows)
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes

      - run: uv run pytest
      - run: uv run --group package build/package.py
      - run: uv run --group package build/smoke.py
      - name: Install, play and uninstall (Windows)
        if: runner.os == 'Windows'
        run: uv run --group package build/smoke.py --installer

      - uses: actions/upload-artifact@v5
        with:
          name: package-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.xz
            dist/*.zip
            dist/*-setup.exe
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ runner.os }}
          path: dist/smoke

  release:
    if: github.ref_type == 'tag'
    needs: [lint, package]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: package-*
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: ls "dots-and-elevens-${GITHUB_REF_NAME#v}-windows.zip"
      - name: Attach the packages to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dots-and-elevens-* --clobber
