"""What is left out of the packages, to keep them small and quick to start."""

import re
import subprocess
import sys
from collections.abc import Iterable
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path, PurePath

from release.notices import Entry
from release.product import ROOT

_UNUSED = {
    "": "setuptools pkg_resources _distutils_hack distutils tkinter unittest doctest pydoc pdb "
    "sqlite3 curses readline ssl _ssl _hashlib _uuid bz2 _bz2 lzma _lzma _zstd xmlrpc tarfile yaml psutil "
    "cffi pycparser",
    "numpy.": "f2py distutils testing",
    "pygame.": "_camera camera midi pypm examples tests docs freetype ftfont _freetype",
    "PIL.": "_avif _webp _imagingft _imagingcms _imagingtk _imagingmath ImageTk ImageQt ImageShow",
}
EXCLUDED = [prefix + name for prefix, names in _UNUSED.items() for name in names.split()]

_LEFT_OUT = re.compile(
    # Every Linux desktop has these, and its graphics drivers may need newer ones than the builder's.
    r"lib(stdc\+\+|gcc_s|z)\.so"
    # Windows has had these since version 10.
    r"|ucrtbase\.dll|api-ms-win-"
    # pygame's MIDI library and its fallback font.
    r"|portmidi\.dll|freesansbold\.ttf",
    re.IGNORECASE,
)


def needed(entries: Iterable[Entry]) -> list[Entry]:
    """Return the binaries or data files that must be shipped."""
    return [entry for entry in entries if not _LEFT_OUT.match(PurePath(entry[0]).name)]


def at_start(scripts: Iterable[Entry]) -> list[Entry]:
    """Return the scripts to run at each launch, without PyInstaller's hooks, which import too much."""
    return [script for script in scripts if not script[0].startswith("pyi_rth_")]


def registered_modules() -> list[str]:
    """Return the games' own modules. They are imported by name, which PyInstaller cannot follow."""
    sys.path.insert(0, str(ROOT))
    from game.match.registry import GAMES

    return [module for entry in GAMES.values() for module in entry]


_READ_A_FONT = """
import sys
from game.core.assets import ASSETS
from game.ui.painting.font_files import covers
assert covers(str(next((ASSETS / "fonts").glob("*.ttf"))), "a")
print(*(name for name in sys.modules if name.partition(".")[0] == "fontTools"))
"""


def font_tools_modules() -> tuple[list[str], list[str]]:
    """Return the modules of fontTools that reading a font's letters imports, and all its other modules."""
    used = subprocess.check_output([sys.executable, "-c", _READ_A_FONT], cwd=ROOT, text=True).split()
    sources = (file for file in metadata.files("fonttools") or () if file.suffix == ".py")
    every = {".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in sources}
    return used, sorted(every.difference(used))


def speech_binaries() -> list[tuple[str, str]]:
    """Return Prism's native libraries, each with its folder in the package. PyInstaller cannot find them."""
    spec = find_spec("prism")
    if not (spec and spec.origin and (native := Path(spec.origin).with_name("_native")).is_dir()):
        sys.exit("The package must carry prismatoid, and its wheel for this system is not installed.")
    files = native.iterdir()
    return [
        (str(file), "prism/_native") for file in files if file.suffix in (".so", ".dylib", ".dll", ".pyd")
    ]


def only_for_speech(path: PurePath) -> bool:
    """Return whether only speech needs a file. The game still starts on a system too old for such a file."""
    return path.parent.name in ("_native", "prismatoid.libs") or path.name.startswith("_cffi_backend")
