"""The window, drawing, controls, text and sound."""

import os
import sys

# pygame can do without these, and so can the menu. They take a third of its import time.
_UNUSED = (
    "importlib.resources",
    *(f"pygame.{part}" for part in ("_debug", "system", "mixer", "mixer_music")),
)


def load_pygame() -> None:
    """Import pygame quietly and without those parts, which can still be imported by name later."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if "pygame" in sys.modules:
        return
    modules: dict[str, object] = sys.modules  # type: ignore[assignment]
    blocked = [name for name in _UNUSED if name not in modules]
    modules.update(dict.fromkeys(blocked))  # None makes an import fail, which pygame allows for
    try:
        import pygame  # noqa: F401
    finally:
        for name in blocked:
            del modules[name]
