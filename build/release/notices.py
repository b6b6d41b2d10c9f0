"""Gathers the licence of every file in a package, and refuses a file that has none.

What is under the LGPL must also have an exact version, and a place to get its source code.
"""

import os
import platform
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path

from release.product import BUILD, ROOT, TITLE, VERSION
from release.sources import release

Entry = tuple[str, str | None, str]  # PyInstaller's: a name in the package, its source and its kind

_TEXTS = BUILD / "release" / "licences"
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|^lgpl", re.IGNORECASE)
_LGPL = re.compile(r"LGPL|Lesser General Public", re.IGNORECASE)
_COPYLEFT = re.compile(rf"{_LGPL.pattern}|\bMPL\b", re.IGNORECASE)
# What a distribution has compiled in, and has no text for.
_COMPILED_IN = {"pygame-ce": ["sse2neon.txt"]}


class Unlicensed(Exception):
    """A file would be shipped without its licence, or without what its licence asks for."""


@dataclass
class Notice:
    title: str
    source: str
    texts: dict[str, Path] = field(default_factory=dict)  # by their place in the package's licence folder
    code: str = ""  # where the source code of this very version is


def _real_path(path: object) -> Path:
    return Path(os.path.realpath(str(path)))


def _stored_texts(names: Iterable[str]) -> dict[str, Path]:
    """Return licence texts of this repository, by their place in the package."""
    return {f"libraries/{name}": _TEXTS / name for name in names}


def _of_distribution(name: str) -> Notice:
    distribution = metadata.distribution(name)
    about = distribution.metadata
    links = [link.partition(",")[2].strip() for link in about.get_all("Project-URL", [])]
    links = [link for link in links if "github.com" in link] or about.get_all("Home-page", links)
    notice = Notice(f"{about['Name']} {distribution.version}", min(links, key=len, default=""))
    terms = [about.get_all(key, []) for key in ("License", "License-Expression", "Classifier")]
    if any(_COPYLEFT.search(term.partition("\n")[0]) for group in terms for term in group):
        notice.code = f"https://pypi.org/project/{name}/{distribution.version}/#files"
    for file in distribution.files or ():
        declared = file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses"
        if declared or (_LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyc", ".pyi")):
            inner = [part for part in file.parts[1:] if part != "licenses"]
            notice.texts[f"{name}/{'-'.join(inner[-3:])}"] = _real_path(file.locate())
    if not notice.texts:
        raise Unlicensed(f"{name} comes with no licence file")
    notice.texts |= _stored_texts(_COMPILED_IN.get(name, ()))
    return notice


def _of_python() -> Notice:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    text = next((path for folder in folders for path in sorted(folder.glob("LICENSE*.txt"))), None)
    if text is None:
        raise Unlicensed("this Python has no LICENSE.txt")
    texts = {"python/LICENSE.txt": text, **_stored_texts(["python-incorporated.txt"])}
    return Notice(f"Python {platform.python_version()}", "https://www.python.org", texts)


def _of_font(path: Path) -> Notice:
    family = path.stem.partition("-")[0]
    text = next(path.parent.glob(f"{family}-*.txt"), None)
    if text is None:
        raise Unlicensed(f"{path.name} has no licence beside it")
    return Notice(f"{family} (font)", "", {f"fonts/{text.name}": text})


def _of_library(path: Path) -> Notice:
    stem = re.split(r"[-.]", path.name.lower().removeprefix("lib"))[0]
    if re.fullmatch(r"python\d*", stem):
        return _of_python()
    for title, known in tomllib.loads((_TEXTS / "libraries.toml").read_text(encoding="utf-8")).items():
        if stem not in known["stems"]:
            continue
        notice = Notice(title, known["source"], _stored_texts(known.get("texts", ())))
        if wheel := known.get("wheel"):
            texts = _of_distribution(wheel).texts.items()
            words = known["says"].lower().encode()
            covering = {place: text for place, text in texts if words in text.read_bytes().lower()}
            if not covering:
                raise Unlicensed(f"the licence files of {wheel} do not cover {path.name}")
            notice.texts |= covering
        if "builds" in known or _LGPL.search(known.get("says", "")):
            if not (exact := release(path, known.get("builds", []))):
                raise Unlicensed(
                    f"build/release/licences/libraries.toml finds no version and source for {path}"
                )
            notice.title, notice.code = f"{title} {exact.version}", exact.source
        return notice
    raise Unlicensed(f"{path} is not in build/release/licences/libraries.toml")


def _owners() -> dict[Path, str]:
    """Return the installed distribution that each file belongs to."""
    owners: dict[Path, str] = {}
    for distribution in metadata.distributions():
        base, name = _real_path(distribution.locate_file("")), distribution.metadata["Name"].lower()
        owners |= {base / file: name for file in distribution.files or ()}
    return owners


def _belongs_to_python(path: Path) -> bool:
    base = Path(sys.base_prefix)
    folders = (sysconfig.get_path("stdlib"), base / "DLLs", base / "Resources")
    return "site-packages" not in path.parts and any(path.is_relative_to(_real_path(f)) for f in folders)


def _notices(entries: Iterable[Entry], also: Iterable[str]) -> list[Notice]:
    """Return the notices for all these files but the game's own. Raises `Unlicensed`."""
    owners = _owners()
    wheels = set(also)
    found = [_of_python()]
    errors = []
    for name, source, kind in entries:
        if kind == "SYMLINK" or source in (None, "-") or name == "base_library.zip":
            continue  # no file of its own, or a part of Python
        path = _real_path(source)
        try:
            if kind == "BINARY" and path.parent.name == "_native" and path in owners:
                wheels.add(owners[path])  # Prism's own
            elif kind == "BINARY":
                found.append(_of_library(path))
            elif path in owners:
                wheels.add(owners[path])
            elif path.is_relative_to(ROOT / "assets") and path.suffix in (".ttf", ".otf"):
                found.append(_of_font(path))
            elif not _belongs_to_python(path) and not any(
                path.is_relative_to(ROOT / own) for own in ("main.py", "game", "assets", "build")
            ):
                raise Unlicensed(f"{path} comes from no known source")
        except Unlicensed as error:
            errors.append(str(error))
    if errors:
        raise Unlicensed("\n".join(sorted(set(errors))))
    found += map(_of_distribution, wheels)
    return sorted({notice.title: notice for notice in found}.values(), key=lambda n: n.title.lower())


def write_notices(entries: Iterable[Entry], folder: Path, also: Iterable[str] = ()) -> None:
    """Fill `folder` with the licences of `entries` and of the distributions in `also`, and an index."""
    lines = [
        f"{TITLE} {VERSION} comes with the software below, each part under its own licence.",
        "The shared libraries are separate files, which you may replace with your own builds.",
        'For each part under the GNU LGPL or the MPL, "Source code" says where to get this version.',
        "The game is based in part on the work of the FreeType Team and of the Independent JPEG Group.",
    ]
    for notice in _notices(entries, also):
        details = (notice.source, notice.code and f"Source code: {notice.code}", *notice.texts)
        lines += ["", notice.title, *(f"    {line}" for line in details if line)]
        for place, text in notice.texts.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            (folder / place).write_bytes(text.read_bytes())
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
