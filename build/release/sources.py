"""Reads a bundled library's exact version from its file, and says where that version's source code is."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NotRequired, TypedDict


class Build(TypedDict):
    """One way to know a library's version. licences/libraries.toml describes the fields."""

    pattern: str
    beside: NotRequired[str]
    version: NotRequired[str]
    source: NotRequired[str]


@dataclass(frozen=True)
class Release:
    version: str
    source: str


def _versions(library: Path, build: Build) -> set[str]:
    files = library.parent.glob(build["beside"]) if "beside" in build else [library]
    return {
        build.get("version") or found[1].decode()
        for file in files
        for found in re.finditer(build["pattern"].encode(), file.read_bytes())
    }


def release(library: Path, builds: list[Build]) -> Release | None:
    """Return the release found by the first of `builds` that has a source and matches exactly one version."""
    for build in builds:
        if (source := build.get("source")) and len(versions := _versions(library, build)) == 1:
            [version] = versions
            return Release(version, source.format(version=version))
    return None
