# The PyInstaller spec of all three systems. build/package.py runs it, and packs the result.

import os
import platform
import re
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from release.app_icon import write_icon
from release.contents import (
    EXCLUDED,
    at_start,
    font_tools_modules,
    needed,
    only_for_speech,
    registered_modules,
    speech_binaries,
)
from release.macos_app import info_plist, oldest_macos
from release.notices import write_notices
from release.product import BUILD, FOLDERS, NAME, ROOT, TITLE, VERSION

work = Path(workpath)
icon = write_icon(work)
used_font_tools, unused_font_tools = font_tools_modules()

found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "assets")],
    binaries=speech_binaries(),
    hiddenimports=[*registered_modules(), *used_font_tools, "_cffi_backend"],
    excludes=[*EXCLUDED, *unused_font_tools],
    runtime_hooks=[str(BUILD / "release" / "start_hook.py")],
)
# start_hook.py imports this one of PyInstaller's hooks, when it is needed.
deferred_hook = [(name, path, "PYMODULE") for name, path, _ in found.scripts if name == "pyi_rth_multiprocessing"]
modules = found.pure + deferred_hook
scripts, binaries, datas = at_start(found.scripts), needed(found.binaries), needed(found.datas)

# The executable itself is PyInstaller's bootloader.
write_notices([*modules, *scripts, *binaries, *datas], work / "licences", also=["pyinstaller"])
datas += [*Tree(str(work / "licences"), "licences"), (icon.name, str(icon), "DATA")]

details = {}
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    words = {
        "FileDescription": TITLE,
        "ProductName": TITLE,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
        "OriginalFilename": f"{NAME}.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    kids = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    details = {"icon": str(icon), "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), kids)}

program = EXE(PYZ(modules), scripts, name=NAME, exclude_binaries=True, console=False, upx=False, **details)
folder = COLLECT(program, binaries, datas, name=NAME, upx=False)

if sys.platform == "darwin":
    code = [program.name, *(source for _, source, kind in binaries if kind in ("BINARY", "EXTENSION"))]
    needed_to_start = [path for path in map(Path, code) if not only_for_speech(path)]
    oldest = oldest_macos(needed_to_start, platform.machine(), os.environ.get("MACOSX_DEPLOYMENT_TARGET", ""))
    print(f"It needs macOS {oldest} or newer.")
    BUNDLE(
        folder,
        name=FOLDERS["darwin"].name,
        icon=str(icon),
        bundle_identifier=f"org.{NAME}.game",
        version=VERSION,
        info_plist=info_plist(oldest),
    )
