"""Tells a driving program, such as the smoke test, where the controls are in the real window."""

import contextlib
import json
from pathlib import Path

from game.ui.window import Window


def describe(app: Window) -> dict[str, object]:
    """Return the top scene and its controls, as x, y, width and height in window pixels."""
    unit = app.reader.unit
    return {
        "scene": app.scene.id,
        "controls": {c.id: [round(n / unit) for n in c.rect] for c in app.ui.controls.values()},
        "main": next((control.id for control in app.ui.controls.values() if control.main), None),
        "moving": app.ui.wake <= app.now,
        "window": [*app.window.position, *app.window.size],
        "unit": unit,
        **app.scene.probe(),
    }


def report(app: Window, path: Path, **more: object) -> None:
    """Write the description, with the fields in `more`, to a JSON file in one atomic step."""
    draft = path.with_suffix(".tmp")
    with contextlib.suppress(OSError):  # on Windows, while the reader has the file open
        draft.write_text(json.dumps(describe(app) | more), encoding="utf-8")
        draft.replace(path)
