name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

# Each job installs its own choice of versions, which "uv run" must leave as it is.
env:
  UV_NO_SYNC: "1"

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - run: uv venv
      - run: uv pip install --only-binary ":all:" --requirements build/release/pins.txt
      - run: uv run ruff check
      - run: uv run ruff format --check
      - run: uv run mypy
      - run: uv run lint-imports

  lowest:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - run: uv venv
      - run: uv pip install --only-binary ":all:" --resolution lowest-direct -r pyproject.toml --group dev
      - run: uv run pytest

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, wheels: x86_64-manylinux_2_28 }
          - { os: windows-2025, wheels: x86_64-pc-windows-msvc }
          - { os: macos-15, wheels: aarch64-apple-darwin, oldest-macos: "11.0" }
          - { os: macos-15-intel, wheels: x86_64-apple-darwin, oldest-macos: "10.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7

      # The last 3.11 that python.org built for these two.
      - name: Set up Python (Windows, macOS)
        if: runner.os != 'Linux'
        id: python
        uses: actions/setup-python@v6
        with:
          python-version: "3.11.9"

      # The package needs the glibc that its Python was built for, and conda-forge builds for an old one.
      - name: Set up Python (Linux)
        if: runner.os == 'Linux'
        id: conda-forge
        uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: package
          create-args: --channel=conda-forge python=3.11.17
          init-shell: none
      - name: Set up a virtual screen (Linux)
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends binutils xvfb xdotool speech-dispatcher speech-dispatcher-espeak-ng libspeechd2

      - name: Set up NSIS (Windows)
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes

      - name: Make the environment
        env:
          PYTHON: ${{ steps.python.outputs.python-path || format('{0}/bin/python', steps.conda-forge.outputs.environment-path) }}
        run: uv venv --python "$PYTHON"
      # uv takes the wheels for this version of macOS, and the build refuses a file that needs a later one.
      - name: Aim at the oldest macOS
        if: runner.os == 'macOS'
        run: echo "MACOSX_DEPLOYMENT_TARGET=${{ matrix.oldest-macos }}" >>"$GITHUB_ENV"
      - name: Install what is bundled, for the oldest system
        run: >-
          uv pip install --only-binary :all: --constraints build/release/pins.txt --overrides build/release/no-speech.txt
          --python-platform ${{ matrix.wheels }} -r pyproject.toml --group package
      - name: Install speech and the tools of the tests, for this runner
        run: |
          env -u MACOSX_DEPLOYMENT_TARGET uv pip install --only-binary :all: --constraints build/release/pins.txt prismatoid --group dev

      - run: uv run pytest
      - run: uv run build/package.py
      - run: uv run build/smoke.py
      - name: Install, play and remove (Linux)
        if: runner.os == 'Linux'
        run: uv run build/smoke.py --deb --only dots
      - name: Install, play and uninstall (Windows)
        if: runner.os == 'Windows'
        run: uv run build/smoke.py --installer

      - uses: actions/upload-artifact@v5
        with:
          name: package-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.xz
            dist/*.deb
            dist/*.zip
            dist/*-setup.exe
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.os }}
          path: dist/smoke

  release:
    if: github.ref_type == 'tag'
    needs: [lint, lowest, package]
    runs-on: ubuntu-24.04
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
          gh release upload "$GITHUB_REF_NAME" dots-and-elevens* --clobber
