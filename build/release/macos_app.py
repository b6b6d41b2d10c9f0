"""What the macOS app declares in its Info.plist: the oldest macOS that it runs on, and the files it takes."""

import struct
from collections.abc import Iterable
from pathlib import Path

from release.product import VERSION

Version = tuple[int, int, int]

_PROCESSORS = {"x86_64": 0x01000007, "arm64": 0x0100000C}
_UNIVERSAL, _THIN = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
# Where the minimum is, in the load commands LC_VERSION_MIN_MACOSX and LC_BUILD_VERSION.
_MINIMUM_OFFSETS = {0x24: 8, 0x32: 12}
# The layout of a Mach-O file, in bytes.
_FIRST_OFFSET_AT = 16  # in the table of a universal file
_TABLE_ENTRY_SIZE = 20
_COMMAND_COUNT_AT = 16
_HEADER_SIZE = 32


class Unfit(Exception):
    """A bundled program would not run on a Mac that the app is meant for."""


def _code_offsets(data: bytes) -> list[int]:
    """Return the offset of each processor's code in a Mach-O file."""
    if not data.startswith(_UNIVERSAL):
        return [0]
    (count,) = struct.unpack_from(">I", data, 4)
    return [
        struct.unpack_from(">I", data, _FIRST_OFFSET_AT + _TABLE_ENTRY_SIZE * index)[0]
        for index in range(count)
    ]


def needs(program: Path, processor: str) -> Version:
    """Return the macOS that a Mach-O file was built for."""
    data = program.read_bytes()
    for start in _code_offsets(data):
        if not data.startswith(_THIN + struct.pack("<I", _PROCESSORS[processor]), start):
            continue
        (commands,) = struct.unpack_from("<I", data, start + _COMMAND_COUNT_AT)
        at = start + _HEADER_SIZE
        for _ in range(commands):
            command, size = struct.unpack_from("<II", data, at)
            if command in _MINIMUM_OFFSETS:
                patch, minor, major = struct.unpack_from("<BBH", data, at + _MINIMUM_OFFSETS[command])
                return major, minor, patch
            at += size
    raise Unfit(f"{program} names no version of macOS for {processor}")


def _as_text(version: Version) -> str:
    return ".".join(map(str, version if version[2] else version[:2]))


def oldest_macos(programs: Iterable[Path], processor: str, target: str = "") -> str:
    """Return the oldest macOS that runs all the programs. Raises `Unfit` if that is newer than `target`."""
    found = {program: needs(program, processor) for program in programs}
    if target:
        limit = (*map(int, target.split(".")), 0, 0)[:3]
        if too_new := [f"{path} needs {_as_text(need)}" for path, need in found.items() if need > limit]:
            raise Unfit("\n".join([f"The app is meant for macOS {target}, but:", *too_new]))
    return _as_text(max(found.values()))


def info_plist(oldest: str) -> dict[str, object]:
    return {
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": oldest,
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Saved game",
                "CFBundleTypeRole": "Viewer",
                "LSItemContentTypes": ["public.json"],
                "LSHandlerRank": "None",  # takes a drop, and is never chosen to open such a file
            }
        ],
    }
