"""Builds the package of the system that it runs on, into dist/.

uv run --group package build/package.py
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from release import linux_package, windows_installer
from release.product import BUILD, DIST, FOLDERS, NAME, archive


def _freeze(folder: Path) -> None:
    """Run PyInstaller on the spec, and replace `folder` with its output."""
    with tempfile.TemporaryDirectory(prefix="work-", dir=DIST) as work:
        places = ["--workpath", work, "--distpath", str(Path(work, "made"))]
        command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places]
        subprocess.run([*command, str(BUILD / f"{NAME}.spec")], check=True)
        if folder.exists():
            shutil.rmtree(folder)
        if folder.suffix == ".app":
            Path(work, "made", folder.name).rename(folder)
        else:
            Path(work, "made", NAME).rename(folder)
            (folder / "_internal" / "licences").rename(folder / "licences")


def _pack(system: str, folder: Path, *, installer: bool) -> list[Path]:
    """Make the archive of `folder`, and on Windows the installer if it is wanted. Return their paths."""
    packed = archive(system)
    if system == "linux":
        linux_package.pack(folder, packed)
    elif system == "darwin":  # ditto keeps the links and the signature, which zipfile would break
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, packed], check=True)
    else:
        shutil.make_archive(str(packed.with_suffix("")), "zip", DIST, folder.name)
    return [packed, windows_installer.build()] if system == "win32" and installer else [packed]


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the package of this system into dist/.")
    parser.add_argument("--no-installer", action="store_true", help="Windows: make only the zip")
    args = parser.parse_args()
    if sys.platform not in FOLDERS:
        sys.exit(f"There is no package for {sys.platform}.")
    folder = FOLDERS[sys.platform]
    DIST.mkdir(exist_ok=True)
    try:
        _freeze(folder)
        for path in _pack(sys.platform, folder, installer=not args.no_installer):
            print(f"dist/{path.name}: {path.stat().st_size / 1e6:.1f} MB")
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed: {error}")


if __name__ == "__main__":
    main()
