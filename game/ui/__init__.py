"""The window, drawing, controls, text and sound."""

import os
import sys

# Optional parts of pygame that the menu does not use, and that take a quarter of pygame's import time.
_UNUSED = ("pygame._debug", "pygame.system")


def load_pygame() -> None:
    """Import pygame quietly and without those parts, which can still be imported by name later."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if "pygame" in sys.modules:
        return
    modules: dict[str, object] = sys.modules  # type: ignore[assignment]
    modules.update(dict.fromkeys(_UNUSED))  # None makes an import fail, which pygame allows for
    try:
        import pygame  # noqa: F401
    finally:
        for name in _UNUSED:
            del modules[name]
