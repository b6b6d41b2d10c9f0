"""Makes the frozen folder into a Debian package. It needs dpkg-deb."""

import datetime
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from release.linux_package import DESKTOP_ENTRY, TEMPLATES
from release.product import NAME, VERSION

_APPSTREAM_ID = "org.dots_and_elevens.game"
_ICON_SIZES = (32, 48, 64, 128, 256)
_COPYRIGHT_ENDING = f"\nThe licence texts named above are in /usr/share/doc/{NAME}/licences.\n"


def _architecture() -> str:
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()


def path_in(folder: Path) -> Path:
    """Return where this machine's package is in `folder`, named as Debian names it."""
    return folder / f"{NAME}_{VERSION}_{_architecture()}.deb"


def _with_parents(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _fill_in(template: str, target: Path, **values: object) -> None:
    text = (TEMPLATES / template).read_text(encoding="utf-8").format(version=VERSION, **values)
    _with_parents(target).write_text(text, encoding="utf-8")


def _add_program(folder: Path, usr: Path) -> None:
    shutil.copytree(folder / "_internal", usr / "lib" / NAME / "_internal", symlinks=True)
    shutil.copyfile(folder / NAME, usr / "lib" / NAME / NAME)
    _with_parents(usr / "bin" / NAME).symlink_to(Path("..", "lib", NAME, NAME))


def _add_menu_entry(folder: Path, share: Path) -> None:
    """Add what menus and software centres show: the desktop entry, the icons and the AppStream data."""
    shutil.copyfile(DESKTOP_ENTRY, _with_parents(share / "applications" / DESKTOP_ENTRY.name))
    _fill_in("metainfo.xml", share / "metainfo" / f"{_APPSTREAM_ID}.metainfo.xml", date=datetime.date.today())
    with Image.open(folder / "_internal" / "icon.png") as icon:
        for size in _ICON_SIZES:
            path = share / "icons" / "hicolor" / f"{size}x{size}" / "apps" / f"{NAME}.png"
            icon.resize((size, size), Image.Resampling.LANCZOS).save(_with_parents(path))


def _add_licences(folder: Path, doc: Path) -> None:
    shutil.copytree(folder / "licences", doc / "licences")
    index = (doc / "licences" / "README.txt").read_text(encoding="utf-8")
    (doc / "copyright").write_text(index + _COPYRIGHT_ENDING, encoding="utf-8")


def _set_modes(root: Path) -> None:
    """Let everybody read and only the owner write, whatever the builder's umask. Only the program runs."""
    program = root / "usr" / "lib" / NAME / NAME
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)


def build(folder: Path, glibc: str) -> Path:
    """Pack the game in `folder`, which needs that version of glibc. Return the package's path."""
    package = path_in(folder.parent)
    with tempfile.TemporaryDirectory() as work:
        root = Path(work)
        _add_program(folder, root / "usr")
        _add_menu_entry(folder, root / "usr" / "share")
        _add_licences(folder, root / "usr" / "share" / "doc" / NAME)
        kilobytes = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
        control = root / "DEBIAN" / "control"
        _fill_in("control", control, architecture=_architecture(), glibc=glibc, kilobytes=kilobytes)
        _set_modes(root)
        # Ubuntu's default is zstd, which Debian 11 cannot unpack.
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", str(root), str(package)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return package
