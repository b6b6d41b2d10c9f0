"""Makes the frozen folder into the Linux archive. It needs binutils."""

import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from release.contents import only_for_speech
from release.product import BUILD, NAME, TITLE, VERSION

MAX_BYTES = 35_000_000
TEMPLATES = BUILD / "release" / "linux"
DESKTOP_ENTRY = TEMPLATES / f"{NAME}.desktop"

_README = """\
{title} {version}

To play, open {name}. It needs glibc {glibc} or newer, and no Python.
Reading aloud also needs glibc 2.34 and Speech Dispatcher.

To add the game to the desktop's menu, put this folder where it will stay and run add-to-menu.sh.
"add-to-menu.sh --remove" takes it off the menu again.

The licences of the software that comes with the game are in the folder "licences".
"""


def _programs(folder: Path) -> list[Path]:
    libraries = [path for path in folder.rglob("*.so*") if not path.is_symlink()]
    return [folder / NAME, *libraries]


def _strip(folder: Path) -> None:
    """Drop Python's own debugging symbols. Stripping a wheel's patched libraries would break them."""
    own = [p for p in _programs(folder) if p.name.startswith("libpython") or p.parent.name == "lib-dynload"]
    subprocess.run(["strip", "--strip-debug", *own], check=True)


def oldest_glibc(folder: Path) -> str:
    """Return the oldest version of glibc on which the game starts."""
    needed_to_start = [path for path in _programs(folder) if not only_for_speech(path)]
    headers = subprocess.run(["objdump", "-p", *needed_to_start], check=True, capture_output=True).stdout
    return f"2.{max(map(int, re.findall(rb'GLIBC_2[.]([0-9]+)', headers)))}"


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def pack(folder: Path, archive: Path) -> None:
    """Add the README and the menu script to `folder`, and archive it. Exit if the archive is too large."""
    _strip(folder)
    shutil.copyfile(DESKTOP_ENTRY, folder / "_internal" / DESKTOP_ENTRY.name)
    shutil.copyfile(TEMPLATES / "add-to-menu.sh", folder / "add-to-menu.sh")
    (folder / "add-to-menu.sh").chmod(0o755)
    glibc = oldest_glibc(folder)
    readme = _README.format(title=TITLE, version=VERSION, name=NAME, glibc=glibc)
    (folder / "README.txt").write_text(readme, encoding="utf-8")
    print(f"It needs glibc {glibc} or newer.")
    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    if (size := archive.stat().st_size) > MAX_BYTES:
        sys.exit(f"{archive.name} has {size / 1e6:.1f} MB, and the limit is {MAX_BYTES / 1e6:.0f} MB.")
