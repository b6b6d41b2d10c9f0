"""Builds the package of the system that it runs on, into dist/.

uv run --group package build/package.py
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from release import debian_package, linux_package, windows_installer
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


def _archive(system: str, folder: Path) -> Path:
    packed = archive(system)
    if system == "linux":
        linux_package.pack(folder, packed)
    elif system == "darwin":  # ditto keeps the links and the signature, which zipfile would break
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, packed], check=True)
    else:
        shutil.make_archive(str(packed.with_suffix("")), "zip", DIST, folder.name)
    return packed


def installer(system: str, folder: Path) -> Path | None:
    """Make the installer of `folder`. Return None on macOS, and on Linux without dpkg-deb."""
    if system == "win32":
        return windows_installer.build()
    if system == "linux":
        if shutil.which("dpkg-deb"):
            return debian_package.build(folder, linux_package.oldest_glibc(folder))
        print("No Debian package was made, because dpkg-deb is not on the PATH. The archive is complete.")
    return None


def _report(path: Path) -> None:
    print(f"dist/{path.name}: {path.stat().st_size / 1e6:.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the package of this system into dist/.")
    parser.add_argument("--no-installer", action="store_true", help="make only the archive")
    args = parser.parse_args()
    if sys.platform not in FOLDERS:
        sys.exit(f"There is no package for {sys.platform}.")
    folder = FOLDERS[sys.platform]
    DIST.mkdir(exist_ok=True)
    try:
        _freeze(folder)
        _report(_archive(sys.platform, folder))
        if not args.no_installer and (made := installer(sys.platform, folder)):
            _report(made)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed: {error}")


if __name__ == "__main__":
    main()
