#!/bin/bash
# Builds the Windows packages on Linux, and tests them there.
#
#   build/wine.sh build WORK     the zip and the installer, into dist/
#   build/wine.sh smoke WORK     install, run the smoke test, uninstall
#   build/wine.sh run WORK ...   any Windows program
#
# WORK is a folder that keeps a Windows Python and a Wine prefix between runs.
# It needs uv, micromamba, and Debian's wine, wine64, nsis, xvfb, xauth and xdotool.
set -euo pipefail

if [[ $# -lt 2 || ! $1 =~ ^(build|smoke|run)$ ]]; then
    sed -n '2,9s/^# \?//p' "$0" >&2
    exit 2
fi
if [[ -z ${DISPLAY:-} ]]; then
    exec xvfb-run --auto-servernum --server-args="-screen 0 1400x900x24 -noreset" "$0" "$@"
fi

action=$1
mkdir -p "$2"
work=$(realpath "$2")
shift 2
root=$(realpath "$(dirname "$0")/..")
python=$work/py

export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b'
trap 'wineserver --kill 2>/dev/null || true' EXIT # of this prefix alone

# Windows programs fail under Wine when their output is a file.
windows() { wine "$@" </dev/null 2>&1 | cat; }

prepare() {
    if [[ ! -e $python/python.exe ]]; then
        micromamba create --yes --quiet --prefix "$python" --platform win-64 --channel conda-forge python=3.11
    fi
    if [[ ! -e $WINEPREFIX/ready ]]; then
        windows wineboot --init
        windows winecfg -v win10
        wineserver --wait
        # NumPy calls functions that Wine 8's own C library lacks, so the prefix gets Microsoft's.
        cp --remove-destination "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
        touch "$WINEPREFIX/ready"
    fi
}

case $action in
build)
    cd "$root"
    prepare
    uv pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
        --only-binary :all: --target "$python/Lib/site-packages" -r pyproject.toml --group package
    WINEPATH="Z:$python;Z:$python/Library/bin" windows "$python/python.exe" build/package.py --no-installer
    uv run build/windows_installer.py
    ;;
smoke)
    cd "$root"
    prepare
    # Started by a command of the test, Wine's own services would keep that command's output open.
    wineserver --persistent
    wine wineboot >/dev/null 2>&1
    uv run build/smoke.py --installer "$@"
    ;;
run)
    prepare
    windows "$@"
    ;;
esac
