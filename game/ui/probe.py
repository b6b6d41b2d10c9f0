"""Tells a driving program, such as the smoke test, where the controls are in the real window."""

import contextlib
import json
from pathlib import Path

from game.ui.shell import Shell


def describe(shell: Shell) -> dict[str, object]:
    """The top scene and its controls, as x, y, width and height in window pixels."""
    unit = shell.reader.unit
    return {
        "scene": type(shell.scene).__name__,
        "controls": {c.id: [round(n / unit) for n in c.rect] for c in shell.ui.controls.values()},
        "main": next((control.id for control in shell.ui.controls.values() if control.main), None),
        "moving": shell.ui.wake <= shell.now,
        "window": [*shell.window.position, *shell.window.size],
        "unit": unit,
        **shell.scene.probe(),
    }


def report(shell: Shell, path: Path) -> None:
    draft = path.with_suffix(".tmp")
    with contextlib.suppress(OSError):  # on Windows, while the reader has the file open
        draft.write_text(json.dumps(describe(shell)), encoding="utf-8")
        draft.replace(path)
