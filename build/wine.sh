#!/bin/bash
# Runs the tests with a Windows Python on Linux, and builds and plays the Windows packages there.
#
#   build/wine.sh test WORK ...         the test suite; further arguments go to pytest
#   build/wine.sh build WORK            the zip and the installer, into dist/
#   build/wine.sh smoke WORK            install, run the smoke test, uninstall
#   build/wine.sh scaled WORK PERCENT   build; then measure the window and play, on a scaled 1920x1080 desktop
#   build/wine.sh run WORK ...          any Windows program
#
# WORK is a folder that keeps a Windows Python and Wine's prefixes between runs.
# It needs uv, micromamba, and Debian's wine, wine64, nsis, xvfb, xauth and xdotool.
set -euo pipefail

if [[ $# -lt 2 || ! $1 =~ ^(test|build|smoke|scaled|run)$ || ($1 == scaled && ! ${3:-} =~ ^[1-9][0-9]{2}$) ]]; then
    sed -n '2,11s/^# \?//p' "$0" >&2
    exit 2
fi
if [[ $1 == scaled && -z ${ON_SCALED_SCREEN:-} ]]; then
    ON_SCALED_SCREEN=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24 -noreset" "$0" "$@"
elif [[ -z ${DISPLAY:-} ]]; then
    exec xvfb-run --auto-servernum --server-args="-screen 0 1400x900x24 -noreset" "$0" "$@"
fi

action=$1
mkdir -p "$2"
work=$(realpath "$2")
shift 2
root=$(realpath "$(dirname "$0")/..")
python=$work/py

export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
if [[ $action == scaled ]]; then
    WINEPREFIX+=-scaled # its desktop and its scale must not reach the other actions
fi
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b'
trap 'wineserver --kill 2>/dev/null || true' EXIT # ends only this prefix's programs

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

# The game's dependencies, and those of one group of pyproject.toml.
install_group() {
    uv pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version 3.11 --only-binary :all: \
        --target "$python/Lib/site-packages" --constraints build/release/pins.txt -r pyproject.toml --group "$1"
}

windows_python() { WINEPATH="Z:$python;Z:$python/Library/bin" windows "$python/python.exe" "$@"; }

freeze() {
    install_group package
    windows_python build/package.py --no-installer
}

# Start Wine's services now. If a test's command started them, they would keep its output open.
start_services() {
    wineserver --persistent
    wine wineboot >/dev/null 2>&1
}

case $action in
test)
    cd "$root"
    prepare
    install_group dev
    start_services
    windows_python -m pytest "$@"
    ;;
build)
    cd "$root"
    prepare
    freeze
    uv run --directory build python -m release.windows_installer
    ;;
smoke)
    cd "$root"
    prepare
    start_services
    uv run build/smoke.py --installer "$@"
    ;;
scaled)
    cd "$root"
    prepare
    freeze
    {
        windows reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d $((96 * $1 / 100)) /f
        # On the desktop named "shell", Wine draws the windows' frames and a task bar.
        windows reg add 'HKCU\Software\Wine\Explorer' /v Desktop /d shell /f
        windows reg add 'HKCU\Software\Wine\Explorer\Desktops' /v shell /d 1920x1080 /f
    } >/dev/null
    wineserver --wait
    start_services
    uv run build/trial_wine.py "$python/python.exe" "$@"
    ;;
run)
    prepare
    windows "$@"
    ;;
esac
