"""Makes the Windows installer from the frozen folder. NSIS runs on Linux too, and so does this script."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path, PureWindowsPath

from release.product import BUILD, DIST, FOLDERS, NAME, VERSION

SETUP = DIST / f"{NAME}-{VERSION}-windows-setup.exe"


def _makensis() -> Path:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not found:
        sys.exit("The installer needs NSIS, and makensis is not on the PATH.")
    return Path(found)


def _nsis_licence(makensis: Path) -> Path:
    places = (makensis.with_name("COPYING"), Path("/usr/share/doc/nsis/copyright"))
    found = next((path for path in places if path.is_file()), None)
    if not found:
        sys.exit("The licence of NSIS was not found.")
    return found


def removals(folder: Path) -> str:
    """Return NSIS commands that remove each installed file by name, so that a player's own files stay."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):  # a folder comes after all that it holds
        inner = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{inner}"\n')
    return "".join(lines)


def build() -> Path:
    folder, makensis = FOLDERS["win32"], _makensis()
    with tempfile.TemporaryDirectory() as work:
        listing = Path(work, "removals.nsh")
        listing.write_text(removals(folder), encoding="utf-8-sig")
        values = {
            "VERSION": VERSION,
            "FILES": folder / "*",
            "ICON": folder / "_internal" / "icon.ico",
            "NSIS_LICENCE": _nsis_licence(makensis),
            "REMOVALS": listing,
            "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
            "SETUP": SETUP,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        subprocess.run([makensis, "-V2", "-WX", *defines, BUILD / "release" / "installer.nsi"], check=True)
    return SETUP


if __name__ == "__main__":
    print(f"dist/{SETUP.name}: {build().stat().st_size / 1e6:.1f} MB")
